"""The Action Phase: play an action card, retrieve them all, or take a battery."""

from collections.abc import Iterator, Sequence
from functools import partial

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.boards import TABS, Row
from engines.pampero.components import Components, Frame
from engines.pampero.effects import BUILDINGS, CONTRACTS, Deed
from engines.pampero.ids import BANK, company_id
from engines.pampero.rules import building, bulldozers, contracts, finance, gains, quotes, year
from engines.pampero.rules.checklist import Checklist, space_of
from engines.pampero.rules.frames import (
    Terms,
    next_tabs,
    open_tabs,
    perks_of,
    tab_under,
    tariff,
    why_not_afford,
)
from engines.pampero.rules.payment import can_pay, first_ways, receive, settle
from engines.pampero.rules.table import NOT_ON_OFFER, Table
from engines.pampero.state import Action, Played, State, Step
from engines.pampero.vocabulary import Account, Happened, Prompt, Refusal, Remark, Verb

RETRIEVE_ALL = Move(Verb.RETRIEVE_ALL)
TAKE_BATTERY = Move(Verb.TAKE_BATTERY)
EXPORT = Deed.EXPORT
FEWEST_TO_RETRIEVE = 2
TURN = note(Prompt.TURN)


class Turn:
    """What one company can do as the table stands. Make a new one after any change."""

    def __init__(self, state: State, box: Components, who: int) -> None:
        self.state, self.box, self.who = state, box, who
        self.company = company = state.companies[who]
        self.checklist = Checklist(state, box, who)
        self._sites = building.sites_ready(state, box, who)
        self._loans: list[Move] | None = None
        perks = perks_of(company, box)
        self._tariffs = {row: tariff(box, row, len(at), perks) for row, at in company.rows.items()}

    def terms(self, play: Move) -> Terms:
        return self._tariffs[TABS[play.target][0]][play.piece][play]

    def moves(self) -> list[Move]:
        company, cards, found = self.company, self.box.action_cards, []
        money, tariffs, can_do = company.money, self._tariffs.values(), self._can_do
        for key in company.hand:
            deeds = cards[key].deeds
            for row in tariffs:
                for move, terms in row[key].items():
                    prices = terms.prices
                    is_paid = prices[0].money <= money or (prices[1:] and can_pay(company, prices))
                    if is_paid and can_do(deeds, terms):
                        found.append(move)
        if sum(map(len, company.rows.values())) >= FEWEST_TO_RETRIEVE:
            found.append(RETRIEVE_ALL)
        return [*found, TAKE_BATTERY]

    def _can_do(self, deeds: tuple[Deed, ...], terms: Terms) -> bool:
        for deed in deeds:
            if deed in BUILDINGS:
                if (deed, terms.zone, terms.own_only) in self._sites:
                    return True
            elif deed in CONTRACTS:
                if self.checklist.has_a_move(deed, terms):
                    return True
            elif self._finance(deed, terms):
                return True
        return not deeds

    def ways(self, deed: Deed, terms: Terms) -> Sequence[Move]:
        """The moves that carry out the deed, for a company that can pay the zone cost."""
        if deed in BUILDINGS:
            return self._sites.get((deed, terms.zone, terms.own_only), ())
        if deed in CONTRACTS:
            return self.checklist.moves(deed, terms)
        return self._finance(deed, terms)

    def _finance(self, deed: Deed, terms: Terms) -> Sequence[Move]:
        if deed is EXPORT:
            return finance.exports(self.state, self.box, self.company, terms)
        if self._loans is None:
            self._loans = finance.loans(self.company, self.box)
        return self._loans

    def deeds(self, card: str, terms: Terms) -> list[Move]:
        deeds = self.box.action_cards[card].deeds
        return [move for deed in deeds for move in self.ways(deed, terms)]

    def open_deeds(self, card: str, terms: Terms) -> tuple[Deed, ...]:
        """Those of a playable card's deeds that can be carried out."""
        deeds = self.box.action_cards[card].deeds
        return deeds if len(deeds) == 1 else tuple(it for it in deeds if self._can_do((it,), terms))

    def payees(self, terms: Terms, deed: Move) -> list[str]:
        """Who would usually be paid the zone cost."""
        owners: Sequence[int | None] = [self.who]
        if deed.verb == Verb.BUILD:
            owners = [building.owner_at(self.state, deed.target)]
        elif (space := space_of(self.state, deed.piece)) in self.checklist.side.spaces:
            owners = self.checklist.proposed_providers(space, terms)
        return [BANK if it is None or it == self.who else company_id(it) for it in owners]

    def usual_way(self, terms: Terms, deed: Move) -> list[Move]:
        """Answers to all that a deed asks about paying: the first way on offer each time."""
        if deed.verb == Verb.FULFIL:
            return contracts.usual_way(self.checklist, terms, deed)
        owner = building.owner_at(self.state, deed.target) if deed.verb == Verb.BUILD else None
        return [] if owner is None else first_ways(self.company, terms.bill(self.who, [owner]))

    def quote(self, card: str, terms: Terms) -> Iterator[Note]:
        deeds = self.deeds(card, terms)
        payees = (payee for deed in deeds for payee in self.payees(terms, deed))
        return quotes.of_deeds(self.checklist, terms, deeds, payees)

    def why_not(self, move: Move) -> Note | None:
        if move == RETRIEVE_ALL:
            enough = len(self.company.played) >= FEWEST_TO_RETRIEVE
            return None if enough else note(Refusal.TOO_FEW_CARDS)
        if move.verb == Verb.SCORE:
            return note(Refusal.NOT_A_SCORING)
        if move.verb != Verb.PLAY:
            return None
        if move.piece not in self.company.hand:
            return note(Refusal.NOT_IN_HAND)
        row, zone = TABS[move.target]
        if not next_tabs(self.company, self.box, row):
            return note(Refusal.ROW_FULL, row=row)
        if move.target not in open_tabs(self.company, self.box):
            return note(Refusal.NO_SUCH_TAB, row=row, zone=zone)
        deeds = self.box.action_cards[move.piece].deeds
        terms = self.terms(Move(Verb.PLAY, move.piece, move.target))
        if (refusal := why_not_afford(self.company, terms)) or self._can_do(deeds, terms):
            return refusal
        if len(deeds) > 1:
            return note(Refusal.NO_USE, deeds=deeds, zone=zone)
        return self._why_none(deeds[0], terms)

    def _why_none(self, deed: Deed, terms: Terms) -> Note:
        state, box = self.state, self.box
        if deed in CONTRACTS:
            return contracts.why_none(self.checklist, deed, terms)
        if deed in BUILDINGS:
            return building.why_not(state, box, self.who, deed, terms)
        if deed is Deed.EXPORT:
            return finance.why_not_export(state, box, terms, finance.markets_on_show(state))
        return note(Refusal.NO_LOAN_SLOT)

    def why_not_deed(self, card: str, terms: Terms, move: Move) -> Note:
        state, box, deeds = self.state, self.box, self.box.action_cards[card].deeds
        if move.verb == Verb.FULFIL:
            return contracts.why_not(self.checklist, deeds, terms, move)
        if move.verb == Verb.BUILD:
            if (kind := Deed(move.piece)) not in deeds:
                return note(Refusal.WRONG_DEED, deed=kind)
            return building.why_not(state, box, self.who, kind, terms, move.target)
        if move.verb == Verb.EXPORT and Deed.EXPORT in deeds:
            return finance.why_not_export(state, box, terms, [move.piece])
        if move.verb == Verb.BORROW and Deed.VENTURE_CAPITAL in deeds:
            return note(Refusal.NO_LOAN_SLOT)
        return NOT_ON_OFFER


async def take_turn(table: Table) -> None:
    state, who = table.state, table.state.active
    turn = Turn(state, table.box, who)
    move = await table.ask(who, TURN, turn.moves, turn.why_not)
    if move == TAKE_BATTERY:
        if state.batteries:
            receive(table, who, batteries=1)
        else:
            table.tell(Happened.PASSED, who)
            table.foretell(Remark.NO_BATTERIES, who, missed=1)
        gains.move_up(table, who)
    elif move == RETRIEVE_ALL:
        retrieve_all(table, who)
    else:
        await play_card(table, turn, move)
    if move.verb == Verb.PLAY and bulldozers.stranded(state):
        state.step = Step.CLEAR_SITE
    else:
        end_turn(table)


async def clear_site(table: Table) -> None:
    if found := bulldozers.stranded(table.state):
        await bulldozers.clear_site(table, *found)
    end_turn(table)


def end_turn(table: Table) -> None:
    state = table.state
    state.step, state.turn = Step.ACT, state.turn + 1
    if state.turn == table.box.limits.actions * len(state.companies):
        state.step, state.turn = Step.CONSOLIDATE, 0


def actions_left(state: State, box: Components, who: int) -> int:
    """The actions that the company has yet to begin this year."""
    if state.step not in (Step.OPEN_YEAR, Step.ACT, Step.CLEAR_SITE):
        return 0
    begun = state.turn + (state.action is not None or state.step is Step.CLEAR_SITE)
    rounds, place = divmod(begun, len(state.companies))
    return box.limits.actions - rounds - (state.order.index(who) < place)


def retrieve_all(table: Table, who: int) -> None:
    company = table.state.companies[who]
    for row in Row:
        while company.rows[row]:
            year.take_back(company, row)
    table.tell(Happened.RETRIEVED_ALL, who)
    if table.is_previewed and year.alone_holds_back(table.state, table.box, who):
        table.foretell(Remark.GAME_SHORTER, who)
    year.advance_time(table, who)
    gains.move_up(table, who)


async def play_card(table: Table, turn: Turn, play: Move) -> None:
    state, who, company, card = table.state, turn.who, turn.company, play.piece
    (row, zone), face, terms = TABS[play.target], table.box.action_cards[card], turn.terms(play)
    company.hand.remove(card)
    company.rows[row].append(Played(card, zone))
    state.action = action = Action(card, row)
    table.tell(Happened.PLAYED, who, card=card, row=row, zone=zone)
    if table.is_previewed and face.frame is Frame.COST:
        value = tab_under(company, table.box, row, len(company.rows[row]) - 1).value
        if (price := terms.prices[0].money) < value:
            table.foretell(Remark.DISCOUNT, who, value=value, price=price)
    with table.pending(partial(quotes.of_card, state, table.box, who, card)):
        if face.deeds:
            action.deed = await _choose_deed(table, turn, card, terms)
            await _carry_out(table, turn, terms, action.deed)
        else:
            await settle(table, who, terms.bill(who))
    # A loan has already paid out the benefit, as a part of itself.
    benefit = 0 if action.deed and action.deed.verb == Verb.BORROW else terms.benefit
    if benefit or terms.energy:
        receive(table, who, money=benefit, energy=terms.energy, account=Account.SPECIALISTS)
    await gains.gain(table, who, face.then)
    state.action = None


async def _choose_deed(table: Table, turn: Turn, card: str, terms: Terms) -> Move:
    with table.pending(partial(turn.quote, card, terms)):
        return await table.ask(
            turn.who,
            note(Prompt.DEED, card=card, deeds=turn.open_deeds(card, terms), zone=terms.zone),
            lambda: turn.deeds(card, terms),
            lambda move: turn.why_not_deed(card, terms, move),
        )


async def _carry_out(table: Table, turn: Turn, terms: Terms, move: Move) -> None:
    who = turn.who
    match move.verb:
        case Verb.BUILD:
            await building.build(table, who, terms, Deed(move.piece), move.target)
        case Verb.FULFIL:
            await contracts.fulfil(table, turn.checklist, terms, move)
        case Verb.EXPORT:
            await finance.export(table, who, terms, move.piece)
        case Verb.BORROW:
            await finance.borrow(table, who, terms, move.target)
