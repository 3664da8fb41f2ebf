"""What postings, alliances and a Deploy would bring."""

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.company import holder_of
from engines.john_company.rules.deals.grounds import operations
from engines.john_company.rules.deals.grounds.case import Arguments, Case, for_company
from engines.john_company.rules.deals.grounds.kinds import Ground
from engines.john_company.rules.india import armies
from engines.john_company.rules.offices import deploy
from engines.john_company.vocabulary import Verb


def posting(case: Case, move: Move, moves: list[Move]) -> Arguments:
    """One of several moves of officers and regiments."""
    home, army = ids.name_of(move.target), case.state.presidencies[ids.name_of(move.target)]
    arriving = [it.piece for it in moves if it.target == move.target]
    leaving = [it.piece for it in moves if it.piece and ids.place_of(it.piece) == home]
    strength = armies.ready_strength(case.state, case.box, home) + len(arriving) - len(leaving)
    if ids.kind_of(move.piece) != "regiment":
        owner = ids.number_of(move.piece)
        gained, lost = (
            sum(ids.name_of(it) == str(owner) for it in pieces) for pieces in (arriving, leaving)
        )
        officers = army.officers.count(owner) + gained - lost
        kind, who = Ground.OFFICERS_THERE, case.who(owner)
        yield case.helps(owner, kind, who=who, home=home, officers=officers, strength=strength)
    yield case.helps(army.commander, Ground.ARMY_STRENGTH, home=home, strength=strength)
    yield for_company(Ground.ARMY_STRENGTH, is_good=True, home=home, strength=strength)
    if move.verb == Verb.TRANSFER:
        origin = ids.place_of(move.piece)
        joined = sum(it.target == ids.army(origin) for it in moves)
        gone = sum(bool(it.piece) and ids.place_of(it.piece) == origin for it in moves)
        left = armies.ready_strength(case.state, case.box, origin) + joined - gone
        commander = case.state.presidencies[origin].commander
        yield case.harms(commander, Ground.ARMY_WEAKENED, home=origin, strength=left)


def alliance(case: Case, name: str) -> Arguments:
    state, ally = case.state, case.box.alliances[name]
    home, office = ally.army, names.president_of(ally.army)
    strength = armies.ready_strength(state, case.box, home) + ally.strength
    commander = state.presidencies[home].commander
    yield case.helps(commander, Ground.ARMY_STRENGTH, home=home, strength=strength)
    figures = {"cost": ally.cost, "treasury": state.offices[office].treasury}
    yield case.harms(holder_of(state, office), Ground.ALLIANCE_COSTS, home=home, **figures)
    yield for_company(Ground.ALLIANCE_COSTS, is_good=False, home=home, **figures)


def deployment(case: Case, home: str, target: str, allies: list[str]) -> Arguments:
    state, box, commander = case.state, case.box, case.decider
    troops = [*armies.ready_troops(state, home), *allies]
    _, cash = deploy.spoils(state, box, commander, target, troops)
    mine, yours = cash.get(case.me, 0), cash.get(case.you, 0)
    yield from case.pays_both(Ground.LOOT, region=target, mine=mine, yours=yours)
    if tower := state.regions[target].tower:
        who = case.who(commander)
        yield case.helps(commander, Ground.TROPHIES, who=who, region=target, trophies=tower)
    dice = armies.strength_of(box, troops) - india.strength(state, target)
    yield from operations.check(case, home, dice)
    if officers := armies.officers_among(troops).count(case.me):
        yield case.harms(case.me, Ground.OFFICERS_AT_RISK, home=home, officers=officers)
