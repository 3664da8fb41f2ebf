"""The arguments about what a family would do: the moves of a term or a plan, and its pledges."""

from collections import Counter
from collections.abc import Sequence

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import holdings, ledger
from engines.john_company.common.company import acting
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.names import Duty, Law, Target
from engines.john_company.rules.deals.grounds import (
    armies,
    consents,
    operations,
    parliament,
    posts,
    purse,
)
from engines.john_company.rules.deals.grounds.case import Arguments, Case, unless
from engines.john_company.rules.parliament import voting
from engines.john_company.vocabulary import Prompt, Verb

SIGNS: dict[str, int] = {Verb.VOTE_FOR: 1, Verb.VOTE_AGAINST: -1}


def doing(case: Case, moves: Sequence[Move], instead_of: Sequence[Move] = ()) -> Arguments:
    """What the decider's moves do that the others would not."""
    funds = operations.allocations(moves)
    for office, _ in (funds - operations.allocations(instead_of)).most_common():
        yield from operations.funding(case, office, funds[office])
    loans, planned = (sum(it.verb == Verb.BORROW for it in each) for each in (moves, instead_of))
    if loans > planned:
        yield from operations.debt(case, loans)
    new = Counter(moves) - Counter(instead_of)
    for move in new:
        yield from _move(case, move, list(moves), instead_of)
    if _bearings(moves) != _bearings(instead_of):
        yield from operations.fleets(case, moves)
    if any(it.verb in (Verb.TRADE, Verb.SPEND) for it in new):
        named = (ids.each_of(it.piece) for it in moves if it.verb == Verb.TRADE)
        spend = next((it.amount for it in moves if it.verb == Verb.SPEND), None)
        yield from operations.trading(case, next(named, acting(case.state).regions), spend)
    if votes := sum(SIGNS.get(it.verb, 0) * it.amount for it in moves):
        bought = sum(it.amount for it in moves if it.verb in SIGNS and it.piece == ids.CASH)
        yield from parliament.votes(case, case.decider, votes, bought)


def _bearings(moves: Sequence[Move]) -> Counter[tuple[str, str]]:
    ships = (it for it in moves if ids.kind_of(it.piece) == "ship")
    return Counter((ids.place_of(it.piece), it.target) for it in ships)


def _move(case: Case, move: Move, moves: list[Move], instead_of: Sequence[Move]) -> Arguments:
    piece, target = ids.name_of(move.piece), ids.name_of(move.target)
    match move.verb, ids.kind_of(move.piece):
        case ((Verb.YES | Verb.NO), _) if case.matter:
            yield from unless(move.verb == Verb.NO, consents.given(case))
        case ((Verb.YES | Verb.NO), _) if case.at_hand == Prompt.ADD_WINDOW_TAX:
            yield from unless(move.verb == Verb.NO, parliament.window_tax(case))
        case ((Verb.YES | Verb.NO), _) if case.at_hand == Prompt.BOARD_OF_CONTROL:
            yield from unless(move.verb == Verb.NO, posts.dismissal(case, case.state.task.subject))
        case Verb.HIRE, _:
            yield from posts.post(case, target, int(piece))
        case Verb.SUPPORT, _:
            yield from posts.ballot(case, case.decider, int(target))
        case Verb.APPOINT, _:
            yield from posts.command(case, target, int(piece))
        case Verb.ACCUSE, _:
            yield from posts.dismissal(case, ids.place_of(move.piece))
        case Verb.LAUNCH | FirmVerb.FIT, _ if all(it.piece != move.piece for it in instead_of):
            yield from operations.fitting(case, piece)
        case Verb.TRANSFER, "writer":
            yield from operations.writer(case, int(piece), target, joining=1)
        case Verb.FILL, "writer":
            yield from operations.writer(case, int(piece), ids.place_of(move.piece))
        case ((Verb.TRANSFER | Verb.ASSIGN), ("officer" | "regiment" | "trainee")):
            yield from armies.posting(case, move, moves)
        case Verb.ENVOY, _:
            yield from operations.check(case, names.DIRECTOR, move.amount)
        case Verb.ALLY, _:
            yield from armies.alliance(case, piece)
        case Verb.DEPLOY, _:
            allies = [it.piece for it in moves if it.verb == Verb.ALLY]
            yield from armies.deployment(case, piece, target, allies)
        case Verb.PAY_DIVIDENDS, _ if moves == case.moves or not case.moves:
            planned = next((it.amount for it in instead_of), None)
            yield from operations.dividends(case, move.amount, planned)
        case Verb.SELECT, _:
            yield from parliament.proposal(case, Law(piece))
        case Verb.SWAP, _:
            yield from parliament.swap(case, Target(piece), Target(target))
        case Verb.TURN_DIAL, _:
            chosen = (Law(ids.name_of(it.piece)) for it in moves if it.verb == Verb.SELECT)
            yield from parliament.dial(case, int(target), next(chosen, None))
        case Verb.FINISH, _ if not instead_of and len(moves) == 1:
            yield from unless(True, _going_on(case))


def _going_on(case: Case) -> Arguments:
    """What the decider gives up by finishing, when it has announced no plan."""
    if case.at_hand == Prompt.BORROW:
        yield from operations.debt(case, 1)
    elif case.at_hand == Prompt.VOTE and (bill := case.state.bill) and bill.law:
        yield from unless(bill.support >= 0, parliament.passing(case, bill.law, bill.policy))


def pledge(case: Case, giver: int, taker: int, item: str, number: int) -> Arguments:
    state = case.state
    match duty := ledger.duty_of(item):
        case Duty.FUND:
            yield from operations.funding(case, ids.name_of(item), number)
        case Duty.NO_DEBT:
            yield from unless(True, operations.debt(case, 1))
        case Duty.DIVIDENDS:
            yield from operations.dividends(case, number)
        case Duty.HIRE if state.hiring is not None and giver == case.decider:
            yield from posts.post(case, state.hiring.office, taker)
        case Duty.HIRE:
            yield from posts.later_post(case, taker)
        case Duty.FIT:
            idle = set(state.families[taker].enterprises) - holdings.afloat(state)
            for ship in sorted(idle & set(case.box.ship_names))[:1]:
                yield from operations.fitting(case, ship)
        case Duty.WRITER:
            for home in filter(None, map(names.presided_by, holdings.offices_of(state, giver))):
                if taker in state.presidencies[home].writers:
                    yield from operations.writer(case, taker, home)
        case Duty.CONSENT if case.matter and giver == case.decider:
            yield from consents.given(case)
        case Duty.CONSENT:
            yield from consents.pledged(case, taker)
        case Duty.SUPPORT:
            yield from posts.ballot(case, giver, taker)
        case Duty.VOTES_FOR | Duty.VOTES_AGAINST:
            bought = max(0, number - sum(voting.voting_cards(state, case.box, giver).values()))
            yield from parliament.votes(case, giver, SIGNS[ledger.SIDES[duty]] * number, bought)
        case Duty.REPAY:
            yield from purse.loan(case, giver, taker, number)
