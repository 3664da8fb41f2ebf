"""What the Chairman's money, ships, transfers, a Trade and dividends would bring."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import holdings
from engines.john_company.common.company import expectations, holder_of
from engines.john_company.common.routes import best_routes, value_of
from engines.john_company.common.ships import cost_of
from engines.john_company.mechanics.success import odds
from engines.john_company.names import COMPANY_SHIP, SHIPPING, Phase
from engines.john_company.rules import revenue
from engines.john_company.rules.deals.grounds import posts
from engines.john_company.rules.deals.grounds.case import Arguments, Case, for_company, unless
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.offices import trade
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

LIKELY = 0.6
"""The chance from which a check is spoken of as a good one."""
AMPLE = 0.85


def debt(case: Case, loans: int) -> Arguments:
    state, box = case.state, case.box
    if state.debt + loans <= box.tracks.debt:
        after = revenue.expenses(replace(state, debt=state.debt + loans), box).total
        yield for_company(Ground.DEBT_COSTS, is_good=False, debt=state.debt + loans, total=after)
        pounds = loans * box.money.loan
        yield for_company(Ground.DEBT_FUNDS, is_good=True, pounds=pounds, balance=state.balance)


def allocations(moves: Sequence[Move]) -> Counter[str]:
    sums = Counter[str]()
    for move in moves:
        if move.verb == Verb.ALLOCATE:
            sums[ids.name_of(move.target)] += move.amount
    return sums


def funding(case: Case, office: str, pounds: int) -> Arguments:
    state, holder = case.state, holder_of(case.state, office)
    held = state.offices[office].treasury
    total = held + pounds
    if office == SHIPPING:
        if ships := total // cost_of(state, case.box, next(iter(case.box.ship_names))):
            yield for_company(Ground.FUNDS_SHIPS, is_good=True, total=total, ships=ships)
            for family in (case.me, case.you):
                yield from posts.ships_waiting(case, family)
        return
    yield case.helps(holder, Ground.FUNDS_DICE, office=office, dice=total)
    if odds(held).success >= AMPLE:
        yield for_company(Ground.FUNDED_ALREADY, is_good=False, office=office, dice=held)
    else:
        yield for_company(Ground.FUNDS_DICE, is_good=True, office=office, dice=total)
    if odds(total).success < LIKELY and holder is not None:
        yield case.belittles(holder, Ground.FUNDS_TOO_LITTLE, office=office, dice=total)
    if (home := names.presided_by(office)) and not posts.presidents_bonus(state, case.box, home):
        yield for_company(Ground.PRESIDENT_IDLE, is_good=False, home=home)


def fitting(case: Case, ship: str) -> Arguments:
    owner = holdings.owner_of(case.state, ship)
    if owner is not None and (turns := case.to_come(Phase.BONUSES)):
        bonus = case.box.cards[ship].bonus
        yield case.helps(owner, Ground.CARD_PAYS, card=ship, bonus=bonus, turns=turns)


def fleets(case: Case, moves: Sequence[Move]) -> Arguments:
    """What the ships that are launched or moved do for each Presidency."""
    state, box, change = case.state, case.box, Counter[str]()
    for move in moves:
        if move.verb in (Verb.LAUNCH, Verb.TRANSFER) and ids.kind_of(move.piece) == "ship":
            change[ids.name_of(move.target)] += 1
            change[ids.place_of(move.piece)] -= 1
    for home, base in box.presidencies.items():
        if not change[base.sea]:
            continue
        ships = len(state.seas[base.sea]) + change[base.sea]
        after = replace(state, seas=state.seas | {base.sea: [COMPANY_SHIP] * ships})
        old, new = _richest(case, state, home), _richest(case, after, home)
        figures = {"ships": ships, "old": old, "new": new}
        if new != old:
            kind = Ground.ROUTE_GROWS if new > old else Ground.ROUTE_SHRINKS
            president = holder_of(state, names.president_of(home))
            yield for_company(kind, is_good=new > old, home=home, **figures)
            yield from unless(new < old, [case.helps(president, kind, home=home, **figures)])
        else:
            is_spare = change[base.sea] < 0
            yield for_company(Ground.ROUTE_STAYS, is_good=is_spare, home=home, **figures)


def _richest(case: Case, state: State, home: str) -> int:
    routes = best_routes(state, case.box, home).values()
    return max((sum(value_of(state, case.box, it) for it in route) for route in routes), default=0)


def writer(case: Case, owner: int, home: str, joining: int = 0) -> Arguments:
    state, box = case.state, case.box
    orders = max(map(len, best_routes(state, box, home).values()), default=0)
    writers = len(state.presidencies[home].writers) + joining
    if joining and writers > orders:
        yield case.harms(owner, Ground.WRITERS_IDLE, home=home, writers=writers, orders=orders)
    elif orders and (wage := trade.bonuses(state, box, 1, [owner])[1].get(owner)):
        kind = Ground.WRITER_EARNS
        yield case.helps(owner, kind, home=home, writers=writers, orders=orders, wage=wage)


def trading(case: Case, regions: Sequence[str], spend: int | None) -> Arguments:
    state, box, home = case.state, case.box, case.state.task.subject
    if (route := best_routes(state, box, home).get(tuple(regions))) is None:
        return
    income, cash = trade.proceeds(state, box, home, case.decider, route)
    yield for_company(Ground.TRADE_EARNS, is_good=True, orders=len(route), income=income)
    mine, yours = cash.get(case.me, 0), cash.get(case.you, 0)
    yield from case.pays_both(Ground.TRADE_PAYS, mine=mine, yours=yours)
    if spend is not None:
        yield from check(case, home, spend - len(regions) + 1)


def check(case: Case, place: str, dice: int) -> Arguments:
    """The roll of a Presidency or an office, on which the decider's post hangs."""
    is_likely = odds(dice).success >= LIKELY
    yield for_company(Ground.ODDS, is_good=is_likely, place=place, dice=dice)
    if is_likely:
        yield case.helps(case.decider, Ground.ODDS, place=place, dice=dice)
    else:
        yield case.harms(case.decider, Ground.DISMISSAL, who=case.who(case.decider), dice=dice)


def dividends(case: Case, number: int, instead_of: int | None = None) -> Arguments:
    state, box = case.state, case.box
    is_fewer = number < (1 if instead_of is None else instead_of)
    mine, yours = (holdings.shares_of(state, it) for it in (case.me, case.you))
    spoken_of = (instead_of or 1) if is_fewer else number
    paid = case.pays_both(
        Ground.DIVIDENDS_PAY, n=spoken_of, mine=mine * spoken_of, yours=yours * spoken_of
    )
    yield from unless(is_fewer, paid)
    shares, expected = holdings.total_shares(state), expectations(state, box)
    total = spoken_of * shares
    crosses = total > expected >= (number * shares if is_fewer else 0)
    if crosses and state.standing < len(box.tracks.expectations):
        kind = Ground.DIVIDENDS_RAISE_STANDING
        yield for_company(kind, is_good=not is_fewer, total=total, expected=expected)
    left = state.balance - number * shares
    if left >= 0 and state.phase is Phase.REVENUE and case.to_come(Phase.COMPANY_OPERATION):
        yield for_company(Ground.BALANCE_LEFT, is_good=is_fewer, n=number, left=left)
