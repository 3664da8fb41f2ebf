"""Attacks against the Company, and Region Loss."""

from itertools import combinations

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import india
from engines.john_company.common.company import (
    dismiss,
    foretell_failure,
    holder_of,
    law_amount,
    lower_standing,
)
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import Law
from engines.john_company.rules.india import armies
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Setback, Verb


def unrest_strength(state: State, box: Components, region: str) -> int:
    return state.regions[region].unrest * law_amount(state, box, Law.SEPOY_RECRUITMENT, 1)


def defender(state: State, home: str) -> int:
    """The Commander, or whoever stands in."""
    in_line = (state.presidencies[home].commander, holder_of(state, names.MILITARY))
    return next((family for family in in_line if family is not None), state.chair_marker)


async def attack(
    table: Table, region: str, force: int, *, invader: str | None = None, tower: int | None = None
) -> bool:
    """Resolve an attack, and say whether it took the region. A Foreign Invasion gives a `tower`."""
    state, box = table.state, table.components
    home = state.regions[region].presidency
    assert home is not None
    unrest = unrest_strength(state, box, region) if tower is None else 0
    strength, ready = force + unrest, armies.ready_strength(state, box, home)
    table.tell(
        Happened.COMPANY_ATTACKED,
        region=region,
        army=home,
        invader=invader,
        force=force,
        unrest=unrest,
        strength=strength,
        defence=ready,
        succeeded=strength > ready,
    )
    troops = await _defending_troops(table, home, strength)
    for piece in troops:
        armies.exhaust(state, home, piece)
    if strength > ready:
        _lose_region(table, region, home, invader, 1 if tower is None else tower)
        return True
    state.regions[region].unrest = 0
    table.foretell(
        Foretold.REGION_HOLDS, region=region, ready=armies.ready_strength(state, box, home)
    )
    table.tell(Happened.HELD, region=region, army=home, troops=tuple(troops))
    if (commander := state.presidencies[home].commander) is not None:
        armies.award_trophies(table, commander, 1)
    return False


async def _defending_troops(table: Table, home: str, strength: int) -> list[str]:
    """The troops that defend. Officers and regiments are alike, so only alliances are a choice."""
    state, box = table.state, table.components
    ready = armies.ready_troops(state, home)
    if armies.strength_of(box, ready) <= strength:
        return ready
    allies = [piece for piece in ready if ids.kind_of(piece) == "alliance"]
    regulars = ready[len(allies) :]
    moves = []
    for size in range(len(allies), -1, -1):
        for called in combinations(allies, size):
            short = strength - armies.strength_of(box, called)
            all_needed = all(short + armies.strength_of(box, [ally]) > 0 for ally in called)
            if all_needed and short <= len(regulars):
                moves.append(Move(Verb.DEFEND, ids.several(called), amount=max(0, short)))
    prompt = note(Prompt.DEFEND, army=home, strength=strength)
    move = await ask(table, defender(state, home), prompt, lambda: moves)
    return ids.each_of(move.piece) + regulars[: move.amount]


async def spread_unrest(table: Table) -> None:
    """Have each other region with unrest rebel, after an attack on the Company."""
    for home in table.state.presidencies:
        while await _next_rebellion(table, home):
            pass


async def _next_rebellion(table: Table, home: str) -> bool:
    state = table.state
    restless = [it for it in india.controlled(state, home) if state.regions[it].unrest]
    if restless:
        moves = [Move(Verb.FACE, target=ids.region(region)) for region in restless]
        prompt = note(Prompt.ORDER_REBELLIONS, army=home)
        move = await ask(table, defender(state, home), prompt, lambda: moves)
        await attack(table, ids.name_of(move.target), 0)
    return bool(restless)


def _lose_region(table: Table, name: str, home: str, invader: str | None, tower: int) -> None:
    state, army = table.state, table.state.presidencies[home]
    table.foretell(Foretold.REGION_FALLS, region=name, spaces=state.regions_lost + 1)
    foretell_failure(table, state.regions_lost + 1)
    armies.disgrace_commander(table, home)
    armies.roll_for_losses(table, home, army.officers + army.exhausted_officers)
    office = names.governor_of(name)
    if (governor := holder_of(state, office)) is not None:
        state.families[governor].governors_lost += 1
        dismiss(table, office)
    state.offices.pop(office, None)
    region = state.regions[name]
    region.presidency, region.unrest, region.hull = None, 0, False
    region.tower = min(tower, india.levels_left(state, table.components))
    state.regions_lost += 1
    table.tell(Happened.REGION_LOST, region=name, army=home, tower=region.tower)
    if invader is not None:
        india.annex(table, invader, name)
    india.close_all(table, name)
    lower_standing(table, state.regions_lost, Setback.REGION_LOST)
