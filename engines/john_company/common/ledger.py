"""The Ledger of pledges. A pledge binds nobody: the rules only record whether it was kept."""

from engines.core.events import Note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.company import acting
from engines.john_company.common.holdings import is_over, owner_of, total_shares
from engines.john_company.common.routes import best_routes, filled_by, next_orders, writers_in_turn
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.components import Components
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.names import SHIPPING, Duty, Phase, Verdict
from engines.john_company.state import Obligation, State, Step, Table
from engines.john_company.vocabulary import ELECTION, Happened, Prompt, Verb, is_consent

BEYOND_A_PLEDGE = (FirmPrompt.ALLOW_TAKEOVER, FirmPrompt.ALLOW_MERGER, FirmPrompt.ALLOW_DISSOLUTION)
"""Matters that a pledge of consent does not cover, lest one sold for a ship cost a firm."""
CONSENTS = tuple(filter(is_consent, (*Prompt, *FirmPrompt)))
SIDES = {Duty.VOTES_FOR: Verb.VOTE_FOR, Duty.VOTES_AGAINST: Verb.VOTE_AGAINST}
OCCASIONS: dict[Duty, tuple[str, ...]] = {
    Duty.FUND: (Prompt.ALLOCATE, Prompt.BORROW),
    Duty.NO_DEBT: (Prompt.ALLOCATE, Prompt.BORROW),
    Duty.DIVIDENDS: (Prompt.DIVIDENDS,),
    Duty.HIRE: (Prompt.HIRE,),
    Duty.FIT: (Prompt.SHIPPING,),
    Duty.WRITER: (Prompt.FILL,),
    Duty.CONSENT: tuple(it for it in CONSENTS if it not in BEYOND_A_PLEDGE),
    Duty.SUPPORT: ELECTION,
    Duty.VOTES_FOR: (Prompt.VOTE, Prompt.CLOSE_VOTE),
    Duty.VOTES_AGAINST: (Prompt.VOTE, Prompt.CLOSE_VOTE),
    Duty.REPAY: (Prompt.REPAY,),
}
"""The questions at which each kind of pledge is kept or broken."""
REVERSIBLE = (Duty.SUPPORT, *SIDES)
"""A later ballot or round could undo these, so they are kept only once the count is over."""
VOTING = (Step.VOTE, Step.CLOSE_ROUND)
ANNOUNCEMENTS = {
    Verdict.KEPT: Happened.PLEDGE_KEPT,
    Verdict.BROKEN: Happened.PLEDGE_BROKEN,
    Verdict.LAPSED: Happened.PLEDGE_LAPSED,
}


def duty_of(item: str) -> Duty:
    return Duty(ids.place_of(item))


def owed_by(state: State, family: int, *duties: Duty) -> list[Obligation]:
    """The family's open pledges, of these kinds or else of any."""
    own = (it for it in state.ledger if it.family == family)
    return [it for it in own if not duties or duty_of(it.item) in duties]


def settled(state: State, family: int, verdict: Verdict) -> list[Obligation]:
    return [it for it in state.past_pledges if it.family == family and it.verdict is verdict]


def enter(
    state: State,
    box: Components,
    family: int,
    to: int,
    item: str,
    amount: int,
    *,
    is_implied: bool = False,
) -> None:
    last = last_turn_for(state, box, duty_of(item))
    for owed in state.ledger:
        if (owed.family, owed.to, owed.item, owed.last_turn) == (family, to, item, last):
            owed.amount, owed.left = owed.amount + amount, owed.left + amount
            owed.is_implied &= is_implied
            return
    state.ledger.append(
        Obligation(
            family=family,
            to=to,
            item=item,
            amount=amount,
            left=amount,
            last_turn=last,
            is_implied=is_implied,
        )
    )


def last_turn_for(state: State, box: Components, duty: Duty) -> int:
    """The turn at whose end a pledge that is made now falls due, or else lapses."""
    is_for_this_turn = duty is Duty.REPAY and state.phase is not Phase.UPKEEP
    return min(state.turn + (not is_for_this_turn), box.scenarios[state.scenario].last_turn)


def due_at(state: State, box: Components, family: int, prompt: Note) -> list[Obligation]:
    """The family's pledges that this question puts to the test."""
    return [
        owed
        for owed in owed_by(state, family)
        if prompt.kind in OCCASIONS[duty_of(owed.item)]
        and "for_crown" not in prompt.facts
        and can_be_kept(state, box, owed, prompt)
    ]


def can_be_kept(state: State, box: Components, owed: Obligation, prompt: Note) -> bool:
    match duty_of(owed.item):
        case Duty.DIVIDENDS:
            return state.balance >= total_shares(state)
        case Duty.HIRE:
            hiring = state.hiring
            rivals = [] if hiring is None or hiring.preferred is not None else hiring.pool
            return owed.to in rivals and len(rivals) > 1
        case Duty.FIT:
            return _fitting_leaves(state, box, owed.to) >= 0
        case Duty.WRITER:
            return owed.to in state.presidencies[state.task.subject].writers
        case Duty.CONSENT:
            return prompt.facts["asker"] == owed.to
        case Duty.SUPPORT:
            return state.families[owed.to].shares > 0
        case Duty.VOTES_FOR | Duty.VOTES_AGAINST if prompt.kind == Prompt.CLOSE_VOTE:
            return owed.left > 0 and state.bill is not None and state.bill.cast_this_round
        case Duty.REPAY:
            return prompt.facts["to"] == owed.to and owed.last_turn <= state.turn
    return True


def _fitting_leaves(state: State, box: Components, owner: int) -> int:
    """What Shipping would have after fitting one of the owner's ships. Below 0 if it cannot."""
    ship = next((it for it in unfitted(state, box) if owner_of(state, it) == owner), None)
    return -1 if ship is None else state.offices[SHIPPING].treasury - cost_of(state, box, ship)


def _credit(state: State, box: Components) -> int:
    """What the Chairman could still borrow without asking the Court."""
    loans = min(box.money.free_loans - acting(state).loans, box.tracks.debt - state.debt)
    return max(0, loans) * box.money.loan


def performs(state: State, box: Components, owed: Obligation, move: Move) -> int:
    """How much of a pledge that is due the move makes good."""
    duty = duty_of(owed.item)
    match duty, move.verb:
        case Duty.FUND, Verb.ALLOCATE:
            return move.amount * (ids.name_of(move.target) == ids.name_of(owed.item))
        case (Duty.NO_DEBT, Verb.FINISH) | (Duty.CONSENT, Verb.YES):
            return owed.left
        case Duty.DIVIDENDS, Verb.PAY_DIVIDENDS:
            return owed.left * (move.amount >= owed.left)
        case (Duty.HIRE, Verb.HIRE) | (Duty.WRITER, Verb.FILL):
            return owed.left * (ids.number_of(move.piece) == owed.to)
        case Duty.WRITER, Verb.FILL_ALL:
            home = state.task.subject
            route = best_routes(state, box, home)[tuple(acting(state).regions)]
            return owed.left * (owed.to in writers_in_turn(state, home, owed.family)[: len(route)])
        case Duty.FIT, Verb.LAUNCH:
            return owed.left * (owner_of(state, ids.name_of(move.piece)) == owed.to)
        case Duty.SUPPORT, Verb.SUPPORT:
            return int(ids.number_of(move.target) == owed.to)
        case Duty.REPAY, Verb.REPAY:
            return move.amount
    return move.amount * (SIDES.get(duty) == move.verb)


def breaks(state: State, box: Components, owed: Obligation, move: Move) -> bool:
    """Whether the move breaks a pledge that is due."""
    duty, done = duty_of(owed.item), performs(state, box, owed, move)
    match duty, move.verb:
        case Duty.FUND, Verb.ALLOCATE:
            return not done and state.balance + _credit(state, box) - move.amount < owed.left
        case Duty.FUND, Verb.FINISH:
            return _credit(state, box) > 0
        case Duty.FUND, _:
            return False
        case Duty.NO_DEBT, _:
            return move.verb == Verb.BORROW
        case Duty.DIVIDENDS, _:
            return move.amount < min(owed.left, state.balance // total_shares(state))
        case Duty.FIT, Verb.LAUNCH:
            return not done and move.amount > _fitting_leaves(state, box, owed.to)
        case Duty.WRITER, Verb.FILL:
            home = state.task.subject
            route = [*filled_by(state, home), ids.name_of(move.target)]
            return not done and not next_orders(state, box, home, route)
        case ((Duty.VOTES_FOR | Duty.VOTES_AGAINST), (Verb.FINISH | Verb.RESOLVE)):
            return owed.left > 0
        case ((Duty.VOTES_FOR | Duty.VOTES_AGAINST), Verb.BACK):
            return duty is Duty.VOTES_FOR
        case Duty.REPAY, _:
            return done < owed.left
    return not done and move.verb not in (PASS.verb, Verb.VOTE_AGAIN)


def broken_by(
    state: State, box: Components, family: int, prompt: Note, move: Move
) -> list[Obligation]:
    return [it for it in due_at(state, box, family, prompt) if breaks(state, box, it, move)]


def judge(table: Table, family: int, prompt: Note, move: Move) -> None:
    """Record what a move, which is about to be carried out, does to the family's pledges."""
    state, box = table.state, table.components
    for owed in due_at(state, box, family, prompt):
        is_broken = breaks(state, box, owed, move)
        owed.left = max(0, owed.left - performs(state, box, owed, move))
        if is_broken:
            _settle(table, owed, Verdict.BROKEN)
        elif not owed.left and duty_of(owed.item) not in REVERSIBLE:
            _settle(table, owed, Verdict.KEPT)


def review(table: Table) -> None:
    """Settle the pledges whose time has passed, as a step begins."""
    state = table.state
    is_counted = state.task.step in (Step.RESOLVE, Step.CLOSE_SESSION)
    for owed in state.ledger.copy():
        duty = duty_of(owed.item)
        if not owed.left and state.task.step not in VOTING:
            _settle(table, owed, Verdict.KEPT)
        elif is_over(state) or state.turn > owed.last_turn or (is_counted and duty in SIDES):
            _settle(table, owed, Verdict.LAPSED)


def _settle(table: Table, owed: Obligation, verdict: Verdict) -> None:
    state, lot = table.state, (owed.item, owed.amount)
    state.ledger.remove(owed)
    if owed.is_implied and verdict is not Verdict.BROKEN:
        return
    owed.verdict, owed.last_turn = verdict, state.turn
    state.past_pledges.append(owed)
    if verdict is not Verdict.LAPSED:
        kind = Foretold.KEEPS_PLEDGE if verdict is Verdict.KEPT else Foretold.BREAKS_PLEDGE
        table.foretell(kind, family=owed.family, to=owed.to, pledge=lot)
    table.tell(ANNOUNCEMENTS[verdict], owed.family, to=owed.to, pledge=lot)
