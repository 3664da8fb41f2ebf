"""The terms with which a family would naturally begin a bid. It may then change them at will."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import sales
from engines.john_company.common.company import acting, holder_of, treasuries
from engines.john_company.common.holdings import total_shares
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import FINISH, NO, YES
from engines.john_company.names import Duty
from engines.john_company.rules.deals import interests, plans, pledges, terms
from engines.john_company.rules.offices import (
    chairman,
    deploy,
    director,
    election,
    hiring,
    military,
    shipping,
    trade,
)
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.rules.revenue import MOST_DIVIDENDS
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb, is_consent

FURTHER_FUNDS = 3
BUDGETS = (Prompt.ALLOCATE, Prompt.BORROW)
PIECEMEAL = (Prompt.DIRECT, Prompt.SHIPPING, Prompt.MILITARY, Prompt.ASSIGN)
"""At these one more move adds to the plan. At any other it takes the plan's place."""
SLIGHT = 0.1


class Wish(NamedTuple):
    """A binding term, or else a pledge."""

    moves: tuple[Move, ...] = ()
    pledge: str = ""


class Bidder:
    """A family that weighs a bid for the seller's decision."""

    def __init__(
        self, state: State, box: Components, family: int, seller: int, at_hand: str
    ) -> None:
        self.state, self.box, self.family = state, box, family
        self.seller, self.at_hand = seller, at_hand
        self.plan = sales.planned(state, seller)
        self.rivals = [it for it in sales.bids(state) if it.opener != family]
        self._ranked = self._ranking()

    def wish(self, place: str = "") -> Wish:
        """What the family would ask for, at that place if there is anything to ask there."""
        if self.at_hand in BUDGETS:
            return self._of_the_budget(place)
        there = (it for it in self._ranked if it.target == place and self.at_hand in PIECEMEAL)
        return Wish(tuple([*there, *self._ranked][:1]))

    def edits(self, wish: Wish) -> list[Move]:
        """The moves that write the wish into a new bid, or raise the price of a standing one."""
        own = sales.bid_of(self.state, self.family)
        if own is None and not any(wish):
            return []
        paid = 0 if own is None else own.gives[self.family].get(ids.CASH, 0)
        best = max([paid, *(it.gives[it.opener].get(ids.CASH, 0) for it in self.rivals)])
        edits = [*self._coins(min(best + 1, self.state.families[self.family].cash) - paid)]
        if own is not None:
            return edits
        if wish.pledge:
            edits.append(Move(Verb.ADD, wish.pledge, ids.family(self.seller), 1))
        table, has_a_choice = Rehearsal(self.state, self.box), True
        for move in wish.moves:
            # A lone move is bound unasked.
            edits += [terms.BIND, move] if has_a_choice else [terms.BIND]
            sequel = plans.perform(table, self.seller, move)
            has_a_choice = sequel is not None and len(sequel.moves) > 1
        return edits

    def _coins(self, amount: int) -> Iterator[Move]:
        for coin in reversed(terms.COINS):
            count, amount = divmod(amount, coin)
            yield from [Move(Verb.ADD, ids.CASH, ids.family(self.family), coin)] * count

    def _worth(self, moves: Sequence[Move]) -> float:
        items = interests.account(self.state, self.box, self.seller, self.at_hand, moves)
        worth = 0.0
        for effect in (it for item in items for it in item.effects_on(self.family)):
            size = effect.gist.facts.get("n")
            weight = 1 + abs(size) if isinstance(size, int) else 1
            worth += effect.change * (weight if effect.is_stake else SLIGHT)
        return worth

    def _ranking(self) -> list[Move]:
        """The seller's moves that the family would pay for, the best first."""
        moves, least = self._on_offer(), 0.0
        if self.at_hand in PIECEMEAL and not self.rivals:
            taken = {it.piece for it in self.plan if ids.name_of(it.piece) in self.box.ship_names}
            moves = [it for it in moves if it not in self.plan and it.piece not in taken]
        elif self.plan and not self.rivals:
            least = self._worth(self.plan)
            moves = [it for it in moves if not plans.covers(self.plan, [it])]
        elif self.rivals and self.at_hand not in PIECEMEAL:
            least = min(self._worth(it.moves) for it in self.rivals)
        worth = {move: self._worth([move]) for move in moves}
        return sorted((it for it in moves if worth[it] > least), key=lambda it: -worth[it])

    def _on_offer(self) -> Sequence[Move]:
        state, box, seller, home = self.state, self.box, self.seller, self.state.task.subject
        match self.at_hand:
            case Prompt.HIRE:
                return hiring.hires(state, seller)
            case Prompt.ELECT | Prompt.BREAK_DEADLOCK:
                return [*map(election.support_for, election.shareholders(state))]
            case Prompt.DIRECT:
                return director.transfers(state)
            case Prompt.SHIPPING:
                return shipping.moves(state, box)
            case Prompt.MILITARY | Prompt.ASSIGN:
                return military.moves(state)
            case Prompt.PRESIDE:
                return trade.declarations(state, box, home)
            case Prompt.COMMAND:
                return [*deploy.orders_for(state, box, home), FINISH]
            case Prompt.DIVIDENDS if (most := state.balance // total_shares(state)) > 0:
                return [Move(Verb.PAY_DIVIDENDS, amount=min(most, MOST_DIVIDENDS - 1))]
            case Prompt.SELECT_LAW:
                return [
                    Move(Verb.SELECT, ids.law(it)) for it in voting.before_the_house(state).drawn
                ]
            case Prompt.POLICY if (law := voting.before_the_house(state).law) is not None:
                return policy.turns(policy.reachable(state, box, law))
            case Prompt.NEW_POLICY:
                return policy.turns(policy.adjacent(state, box))
            case Prompt.VOTE:
                return [it for it in voting.moves(state, box, seller) if it.piece != ids.CASH]
        is_yes_or_no = is_consent(self.at_hand) or self.at_hand == Prompt.BOARD_OF_CONTROL
        return (YES, NO) if is_yes_or_no else ()

    def _of_the_budget(self, place: str) -> Wish:
        state, box, family = self.state, self.box, self.family
        if place == ids.DEBT:
            pledge = ids.obligation(Duty.NO_DEBT)
            borrows = any(it.verb == Verb.BORROW for it in self.plan)
            is_open = pledges.why_not(state, box, self.seller, family, pledge) is None
            return Wish(pledge=pledge if borrows and is_open else "")
        offices = treasuries(state, box)
        own = [it for it in offices if holder_of(state, it) == family]
        own.sort(key=lambda it: (names.presided_by(it) is None, self._planned_for(it)))
        office = next(iter([it for it in offices if ids.office(it) == place] + own), None)
        return Wish() if office is None else Wish((*self._funding(office),))

    def _planned_for(self, office: str) -> int:
        return sum(it.amount for it in self.plan if it.target == ids.office(office))

    def _funding(self, office: str) -> Iterator[Move]:
        """A few pounds more than is planned, with such Debt as that needs and nobody can refuse."""
        state, box = self.state, self.box
        wanted, balance = self._planned_for(office) + FURTHER_FUNDS, state.balance
        loans = min(box.money.free_loans - acting(state).loans, box.tracks.debt - state.debt)
        for _ in range(loans if chairman.why_not_borrow(state, box) is None else 0):
            if balance < wanted:
                balance += box.money.loan
                yield Move(Verb.BORROW, amount=box.money.loan)
        left = min(wanted, balance)
        while left:
            amount = min(left, chairman.LARGEST_STEP)
            left -= amount
            yield Move(Verb.ALLOCATE, ids.BALANCE, ids.office(office), amount)
