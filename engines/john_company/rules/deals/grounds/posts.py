"""What an office, a command or a ballot for the Chair is worth."""

from engines.john_company import names
from engines.john_company.common import holdings
from engines.john_company.common.company import director, holder_of
from engines.john_company.common.routes import best_routes
from engines.john_company.common.ships import unfitted
from engines.john_company.components import Components
from engines.john_company.names import CHAIRMAN, MILITARY, SHIPPING, Phase
from engines.john_company.rules.deals.grounds.case import Arguments, Case, reverse
from engines.john_company.rules.deals.grounds.goods import earns_a_bonus
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.deals.grounds.purse import best_prize
from engines.john_company.rules.india import armies
from engines.john_company.rules.offices import election, trade
from engines.john_company.state import State


def post(case: Case, office: str, winner: int) -> Arguments:
    """The office goes to one family, and so not to another with a candidate."""
    state, me, you = case.state, case.me, case.you
    pool = [] if state.hiring is None else state.hiring.pool
    loser = next((it for it in (me, you) if it != winner and it in pool), None)
    yield from _perquisites(case, office, loser, winner)
    yield from later_post(case, winner)
    if winner == me and case.pays > 0:
        yield from _dearness(case, office)
    if winner == you and len(pool) > 1:
        yield case.helps(you, Ground.RIVAL_CANDIDATES, families=len(pool))


def later_post(case: Case, winner: int) -> Arguments:
    """What any office is worth to the family."""
    if prize := best_prize(case, winner, case.cash(winner)):
        figures = {"cash": case.cash(winner), "cost": prize.cost, "vp": prize.vp}
        yield case.helps(winner, Ground.POST_RETIRES, who=case.who(winner), **figures)
    mine, yours = (len(holdings.offices_of(case.state, it)) for it in (case.me, case.you))
    if yours > mine:
        yield case.helps(winner, Ground.OFFICES_HELD, mine=mine, yours=yours)
    elif winner == case.me:
        yield case.helps(winner, Ground.POSTS_TO_RETIRE_FROM, offices=mine)


def dismissal(case: Case, office: str) -> Arguments:
    if (holder := holder_of(case.state, office)) is not None:
        yield from _perquisites(case, office, holder, None)
        yield from map(reverse, later_post(case, holder))


def presidents_bonus(state: State, box: Components, home: str) -> int:
    orders = max(map(len, best_routes(state, box, home).values()), default=0)
    return trade.bonuses(state, box, orders, ())[0]


def _perquisites(case: Case, office: str, loser: int | None, winner: int | None) -> Arguments:
    state, box = case.state, case.box
    if home := names.presided_by(office):
        ships, bonus = (
            len(state.seas[box.presidencies[home].sea]),
            presidents_bonus(state, box, home),
        )
        if bonus:
            kind, limit = Ground.PRESIDENT_EARNS, "ships" if ships == bonus else "orders"
            yield from case.passes(loser, winner, kind, home=home, limit=limit, bonus=bonus)
        elif winner is not None:
            yield case.belittles(winner, Ground.PRESIDENT_IDLE, home=home)
    elif region := names.governed_by(office):
        dice = box.regions[region].governor_dice
        yield from case.passes(loser, winner, Ground.GOVERNOR_ROLLS, region=region, dice=dice)
    elif office == CHAIRMAN and state.balance:
        yield from case.passes(loser, winner, Ground.CHAIR_SPENDS, balance=state.balance)
    elif office == director(state):
        vacant = sum(holder_of(state, names.president_of(it)) is None for it in box.presidencies)
        if vacant:
            kind = Ground.HIRES_PRESIDENTS
            yield from case.passes(loser, winner, kind, office=office, vacant=vacant)
    elif office == SHIPPING and winner is not None:
        yield from ships_waiting(case, winner)
    elif office == MILITARY and winner is not None and (new := state.trainees.count(winner)):
        yield case.helps(winner, Ground.ASSIGNS_OFFICERS, who=case.who(winner), officers=new)


def ships_waiting(case: Case, owner: int) -> Arguments:
    owners = [holdings.owner_of(case.state, it) for it in unfitted(case.state, case.box)]
    if ships := owners.count(owner):
        yield case.helps(owner, Ground.SHIPS_WAIT, who=case.who(owner), ships=ships)


def _dearness(case: Case, office: str) -> Arguments:
    if not earns_a_bonus(office):
        yield case.belittles(case.me, Ground.UNPAID_POST, price=case.pays)
    elif home := names.presided_by(office):
        bonus = presidents_bonus(case.state, case.box, home)
        if 0 < bonus <= case.pays and case.to_come(Phase.COMPANY_OPERATION):
            yield case.belittles(case.me, Ground.DEAR_POST, price=case.pays, bonus=bonus)


def ballot(case: Case, backer: int, candidate: int) -> Arguments:
    state, hiring = case.state, case.state.hiring
    if hiring is not None and hiring.office == CHAIRMAN:
        counted = election.tally(state, hiring).get(candidate, 0)
        joining = (it for it in {backer, candidate} if hiring.support.get(it) != candidate)
        count = counted + sum(state.families[it].shares for it in joining)
        figures = {"count": count, "needed": holdings.majority(state)}
        whom = case.who(candidate)
        if count >= holdings.majority(state):
            yield case.helps(candidate, Ground.BALLOT, whom=whom, **figures)
        else:
            yield case.belittles(candidate, Ground.SHORT_BALLOT, whom=whom, **figures)
    mine, yours = (holdings.shares_of(state, it) for it in (case.me, case.you))
    if candidate == case.you and mine >= yours:
        yield case.harms(case.me, Ground.SHARES_HELD, mine=mine, yours=yours)
    elif candidate == case.me and mine > yours:
        yield case.helps(case.me, Ground.SHARES_HELD, mine=mine, yours=yours)
    yield from post(case, CHAIRMAN, candidate)


def command(case: Case, home: str, winner: int) -> Arguments:
    army, strength = (
        case.state.presidencies[home],
        armies.ready_strength(case.state, case.box, home),
    )
    loser = case.other(winner) if case.other(winner) in (*army.officers, army.commander) else None
    yield from case.passes(loser, winner, Ground.COMMAND, home=home, strength=strength)
