"""What a family can pledge in a deal, and the repaying of loans."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import holdings, ledger, sales
from engines.john_company.common.company import director, has_failed, holder_of, treasuries
from engines.john_company.common.ships import unfitted
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import NO, ask
from engines.john_company.names import CHAIRMAN, SHIPPING, Duty, Phase
from engines.john_company.rules.deals import plans
from engines.john_company.rules.parliament import voting
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

LARGEST_SUM = 30
MOST_DIVIDENDS = 5
IN_POUNDS = (Duty.FUND, Duty.REPAY)
CONTRARIES = {Duty.VOTES_FOR: Duty.VOTES_AGAINST, Duty.VOTES_AGAINST: Duty.VOTES_FOR}
PHASES = list(Phase)
HELD_IN = {
    Duty.DIVIDENDS: Phase.REVENUE,
    Duty.HIRE: Phase.HIRING,
    Duty.SUPPORT: Phase.HIRING,
    Duty.CONSENT: Phase.PARLIAMENT,
    Duty.VOTES_FOR: Phase.PARLIAMENT,
    Duty.VOTES_AGAINST: Phase.PARLIAMENT,
    Duty.REPAY: Phase.PARLIAMENT,
}
"""The last phase of the game in which each can be pledged. The rest wait on an office's turn."""


def limits(state: State, box: Components, giver: int) -> dict[str, int]:
    """Every pledge that there is, and the most of it that the family might give."""
    votes = sum(voting.voting_cards(state, box, giver).values())
    votes += state.families[giver].cash // voting.price_of_a_vote(state, box)
    most = {Duty.DIVIDENDS: MOST_DIVIDENDS, Duty.REPAY: LARGEST_SUM}
    if state.task.step is Step.DIVIDENDS:
        most[Duty.DIVIDENDS] = min(MOST_DIVIDENDS, state.balance // holdings.total_shares(state))
    most |= dict.fromkeys(ledger.SIDES, min(votes, LARGEST_SUM))
    funds = (ids.obligation(Duty.FUND, office) for office in treasuries(state, box))
    others = {ids.obligation(it): most.get(it, 1) for it in Duty if it is not Duty.FUND}
    return dict.fromkeys(funds, LARGEST_SUM) | others


def why_not(state: State, box: Components, giver: int, taker: int, item: str) -> Note | None:
    """Why the pledge could never fall due, and so would be worth nothing."""
    duty = ledger.duty_of(item)
    offices = _offices_for(state, box, duty)
    if offices and not (offices := [it for it in offices if holder_of(state, it) == giver]):
        return note(Refusal.NOT_IN_OFFICE, family=giver)
    if not _has_time(state, box, duty, offices):
        return note(Refusal.TOO_LATE_TO_PLEDGE)
    owed = (it.left for it in ledger.owed_by(state, giver, duty) if it.to == taker)
    if duty not in IN_POUNDS and any(owed):
        return note(Refusal.ALREADY_PLEDGED, family=giver)
    if duty in ledger.SIDES:
        return _why_not_votes(state, box, giver, taker, duty)
    return _why_not_of_use(state, box, giver, taker, duty, offices)


def _offices_for(state: State, box: Components, duty: Duty) -> list[str]:
    presidents = [*map(names.president_of, box.presidencies)]
    match duty:
        case Duty.FUND | Duty.NO_DEBT | Duty.DIVIDENDS:
            return [CHAIRMAN]
        case Duty.HIRE:
            governed = (it for it in state.offices if names.governed_by(it))
            homes = {state.regions[names.governed_by(it) or ""].presidency for it in governed}
            return [CHAIRMAN, director(state), *(names.president_of(it) for it in homes if it)]
        case Duty.FIT:
            return [SHIPPING]
        case Duty.WRITER:
            return presidents
    return []


def _has_time(state: State, box: Components, duty: Duty, offices: list[str]) -> bool:
    if state.turn < box.scenarios[state.scenario].last_turn:
        return True
    last, now = PHASES.index(HELD_IN.get(duty, Phase.COMPANY_OPERATION)), PHASES.index(state.phase)
    if duty in (Duty.HIRE, Duty.SUPPORT) and now > PHASES.index(Phase.LONDON_SEASON):
        vacant = [name for name, office in state.offices.items() if office.holder is None]
        return now <= last and (CHAIRMAN in vacant if duty is Duty.SUPPORT else bool(vacant))
    if duty in HELD_IN or now != last:
        return now <= last
    waiting = [it.subject for it in state.agenda if it.step is Step.OPEN_OFFICE]
    if state.operation is not None and state.task.step is not Step.CLOSE_OFFICE:
        waiting.append(state.operation.office)
    return any(office in waiting for office in offices)


def _why_not_votes(
    state: State, box: Components, giver: int, taker: int, duty: Duty
) -> Note | None:
    side, bill = ledger.SIDES[duty], state.bill
    if not limits(state, box, giver)[ids.obligation(duty)]:
        return note(Refusal.NO_VOTES_TO_PLEDGE, family=giver)
    if ledger.owed_by(state, giver, CONTRARIES[duty]):
        return note(Refusal.PLEDGED, family=giver)
    if bill is None or not bill.round:
        opposes = side is Verb.VOTE_AGAINST and giver == state.prime_minister
        return note(Refusal.MINISTERS_HONOR) if opposes else None
    if state.task.step not in ledger.VOTING:
        return note(Refusal.NO_TURN_TO_VOTE, family=giver)
    has_a_turn = Task(Step.VOTE, family=giver) in (state.task, *state.agenda)
    if not has_a_turn and not (bill.cast_this_round and state.prime_minister in (giver, taker)):
        return note(Refusal.NO_TURN_TO_VOTE, family=giver)
    return voting.why_not_side(state, giver, side)


def _why_not_of_use(
    state: State, box: Components, giver: int, taker: int, duty: Duty, offices: list[str]
) -> Note | None:
    if duty is Duty.SUPPORT:
        outside = (it for it in (giver, taker) if not holdings.shares_of(state, it))
        return next((note(Refusal.NO_SHARE, family=it) for it in outside), None)
    owners = (holdings.owner_of(state, ship) for ship in unfitted(state, box))
    if duty is Duty.FIT and taker not in owners:
        return note(Refusal.NO_SHIP_TO_FIT, family=taker)
    if duty is Duty.WRITER:
        homes = (state.presidencies[names.presided_by(it) or ""] for it in offices)
        if not any(taker in home.writers for home in homes):
            return note(Refusal.NO_WRITER_TO_PLACE, family=taker)
    return None


def is_planned(state: State, giver: int, taker: int, item: str, amount: int) -> bool:
    """Whether the family has announced a plan that does what the pledge would ask of it."""
    plan, duty = sales.planned(state, giver), ledger.duty_of(item)
    if not plan or state.plan is None or state.plan.at_hand not in ledger.OCCASIONS[duty]:
        return False
    match duty:
        case Duty.FUND:
            office = ids.office(ids.name_of(item))
            return plans.covers(plan, [Move(Verb.ALLOCATE, ids.BALANCE, office, amount)])
        case Duty.NO_DEBT:
            return all(move.verb != Verb.BORROW for move in plan)
        case Duty.DIVIDENDS:
            return plan[0].amount >= amount
        case Duty.HIRE:
            return ids.number_of(plan[0].piece) == taker
        case Duty.FIT:
            ships = (ids.name_of(move.piece) for move in plan if move.verb == Verb.LAUNCH)
            return any(holdings.owner_of(state, ship) == taker for ship in ships)
        case Duty.VOTES_FOR | Duty.VOTES_AGAINST:
            return plans.covers(plan, [Move(ledger.SIDES[duty], amount=amount)])
    return False


async def call_in_loans(table: Table) -> None:
    """Ask each debtor, at the end of the turn, whether it repays."""
    state = table.state
    for owed in [it for it in state.ledger if ledger.duty_of(it.item) is Duty.REPAY]:
        if owed.last_turn <= state.turn and not has_failed(state):
            await _repay(table, owed.family, owed.to, owed.left)


async def _repay(table: Table, debtor: int, creditor: int, owed: int) -> None:
    families = table.state.families

    def moves() -> list[Move]:
        amount = min(owed, families[debtor].cash)
        return [Move(Verb.REPAY, "", ids.family(creditor), amount), NO] if amount else [NO]

    move = await ask(table, debtor, note(Prompt.REPAY, to=creditor, owed=owed), moves, pause=True)
    if move != NO:
        families[debtor].cash -= move.amount
        families[creditor].cash += move.amount
        table.tell(Happened.REPAID, debtor, to=creditor, amount=move.amount)
