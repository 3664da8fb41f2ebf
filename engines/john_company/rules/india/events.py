"""Events in India: the storm die, then the event tiles."""

from engines.core.chance import Chance
from engines.john_company.common import india
from engines.john_company.common.agenda import schedule
from engines.john_company.common.holdings import owner_of
from engines.john_company.components import Components, StormFace
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.names import CHINA, EAST, EventKind, Shape
from engines.john_company.rules.india import attacks, elephant
from engines.john_company.state import EventStack, Step, Table, Task
from engines.john_company.vocabulary import Happened

TIRES_AT = 3
SINKS_AT = 5


def roll_storm_die(table: Table) -> StormFace:
    faces = table.components.storm_die.faces
    if table.is_previewed:
        seas = (it.sea for it in table.components.presidencies.values())
        stormy = tuple(sum(sea in face.storms for face in faces) for sea in seas)
        table.foretell(Foretold.STORM_DIE, seas=stormy)
    rolled = table.state.events.storm_face = table.chance.roll(len(faces)) - 1
    return faces[rolled]


async def storms(table: Table) -> None:
    state, face = table.state, roll_storm_die(table)
    kind = Happened.STORMS if face.storms else Happened.CALM
    table.tell(kind, storms=face.storms, events=face.events)
    firms = ((firm.strategy, firm.ships) for _, firm in sorted(state.firms.items()))
    for sea, ships in (*state.seas.items(), *firms):
        if (EAST if sea == CHINA else sea) in face.storms:
            for ship in [ship for ship in ships if ship in table.components.ship_names]:
                _weather(table, sea, ships, ship)
    schedule(state, *[Task(Step.EVENT)] * face.events)


def _weather(table: Table, sea: str, fleet: list[str], ship: str) -> None:
    state, face, kind = table.state, table.chance.roll(), Happened.SHIP_SAFE
    if face >= (TIRES_AT if ship in state.fatigued else SINKS_AT):
        fleet.remove(ship)
        state.fatigued = [it for it in state.fatigued if it != ship]
        kind = Happened.SHIP_SUNK
    elif face >= TIRES_AT:
        state.fatigued.append(ship)
        kind = Happened.SHIP_FATIGUED
    table.tell(kind, owner_of(state, ship), ship=ship, sea=sea, face=face)


def show_top(stack: EventStack, box: Components, chance: Chance) -> None:
    stack.layers = [layer for layer in stack.layers if layer]
    if not stack.layers:
        stack.layers, stack.discards = [stack.discards], []
    stack.top = box.events[chance.pick(stack.layers[-1])].back


async def resolve_event(table: Table) -> None:
    state, box, stack = table.state, table.components, table.state.events
    name = table.chance.pick([it for it in stack.layers[-1] if box.events[it].back == stack.top])
    stack.layers[-1].remove(name)
    stack.current, stack.cascaded = name, []
    tile, was_last = box.events[name], not any(stack.layers)
    show_top(stack, box, table.chance)
    region = stack.top
    shape = tile.shape or Shape.CIRCLE
    if tile.kind in (EventKind.CRISIS, EventKind.PEACE):
        region = state.elephant.tail
    table.tell(Happened.EVENT, tile=name, event=tile.kind, region=region, modifier=tile.modifier)
    match tile.kind:
        case EventKind.TURMOIL:
            india.close_northernmost(table, region)
        case EventKind.WINDFALL:
            _windfall(table, region)
        case EventKind.LEADER:
            await _leader(table, region, tile.modifier, shape)
        case EventKind.PEACE:
            _peace(table, shape)
        case EventKind.CRISIS:
            await _crisis(table, tile.modifier, shape)
        case EventKind.FOREIGN_INVASION:
            await invade_from_the_sea(table, when_calm=region)
        case EventKind.SHUFFLE:
            _shuffle(table, name, shape, was_last)
    if tile.kind is not EventKind.SHUFFLE:
        stack.discards.append(name)
    stack.current, stack.cascaded = None, []


def _windfall(table: Table, region: str) -> None:
    state, box = table.state, table.components
    regions = (region, *box.regions[region].neighbours)
    writers = [
        it.writer for order, it in state.filled.items() if box.orders[order].region in regions
    ]
    for family in state.seating:
        if amount := writers.count(family):
            state.families[family].cash += amount
            table.tell(Happened.WINDFALL, family, amount=amount, regions=regions)


def _shuffle(table: Table, tile: str, shape: Shape, was_last: bool) -> None:
    stack = table.state.events
    if was_last:
        # The discards have been shuffled already, and go on top of this tile alone.
        stack.layers.insert(0, [tile])
        table.tell(Happened.SHUFFLED, top=stack.top)
        elephant.march(table, shape)
        return
    elephant.march(table, shape)
    stack.layers = [[tile, *(it for layer in stack.layers for it in layer)], stack.discards]
    stack.discards = []
    show_top(stack, table.components, table.chance)
    table.tell(Happened.SHUFFLED, top=stack.top)


async def _leader(table: Table, region: str, modifier: int, shape: Shape) -> None:
    state = table.state
    if india.is_sovereign(state, region):
        india.change_tower(table, region, 1)
        return
    lair = state.regions[state.elephant.tail]
    was_within = state.elephant.facing is None and lair.presidency is not None
    await _rebellion(table, region, modifier)
    if was_within and lair.presidency is None:
        elephant.march(table, shape)


def _peace(table: Table, shape: Shape) -> None:
    state, box = table.state, table.components
    tail, facing = state.elephant.tail, state.elephant.facing
    if facing is None:
        india.restore_order(table, tail)
    else:
        for near, far in ((tail, facing), (facing, tail)):
            across = {it for order in box.orders_in[far] for it in box.orders[order].connections}
            india.reopen(
                table, [it for it in india.closed_orders(state, box, near) if it in across]
            )
    for region in (tail, facing):
        if region is not None and state.regions[region].presidency is None:
            india.change_tower(table, region, 1)
    elephant.march(table, shape)


async def _crisis(table: Table, modifier: int, shape: Shape) -> None:
    attacker, defender = table.state.elephant.tail, table.state.elephant.facing
    conquered = False
    if not india.is_sovereign(table.state, attacker):
        await _rebellion(table, attacker, modifier)
    elif defender is not None:
        conquered = await _invasion(table, attacker, defender, modifier)
    elephant.march(table, shape, attacker if conquered else None)


async def _invasion(table: Table, attacker: str, defender: str, modifier: int) -> bool:
    state = table.state
    towers, defence = india.strength(state, attacker), india.strength(state, defender)
    against_company = state.regions[defender].presidency is not None
    if against_company:
        table.tell(
            Happened.MARCHED_ON_COMPANY,
            attacker=attacker,
            defender=defender,
            towers=towers,
            modifier=modifier,
        )
        won = await attacks.attack(table, defender, towers + modifier, invader=attacker)
    else:
        won = _clash(table, Happened.INVASION, attacker, defender, towers, modifier, defence)
        if won:
            india.annex(table, attacker, defender)
    if not won:
        india.change_tower(table, attacker, -1)
    if against_company:
        await attacks.spread_unrest(table)
    return won


async def _rebellion(table: Table, region: str, modifier: int) -> None:
    regions = table.state.regions
    capital = regions[region].empire
    if capital is None:
        await attacks.attack(table, region, modifier)
        await attacks.spread_unrest(table)
        return
    towers, defence = regions[region].tower, regions[capital].tower
    if _clash(table, Happened.REBELLION, region, capital, towers, modifier, defence):
        india.lower_flag(table, region)
        table.tell(Happened.FREED, region=region)
        india.close_all(table, region)
    else:
        india.change_tower(table, capital, -1)


def _clash(
    table: Table,
    kind: Happened,
    attacker: str,
    defender: str,
    towers: int,
    modifier: int,
    defence: int,
) -> bool:
    strength = towers + modifier
    table.tell(
        kind,
        attacker=attacker,
        defender=defender,
        towers=towers,
        modifier=modifier,
        strength=strength,
        defence=defence,
        succeeded=strength > defence,
    )
    return strength > defence


async def invade_from_the_sea(table: Table, when_calm: str | None) -> None:
    """A Foreign Invasion of each home region whose sea the storm die shows."""
    face = roll_storm_die(table)
    regions = [name for name, it in table.components.presidencies.items() if it.sea in face.storms]
    if not regions and when_calm is not None:
        regions = [when_calm]
    table.tell(Happened.INVADERS_SIGHTED, storms=face.storms, regions=tuple(regions))
    held = [name for name in regions if table.state.regions[name].presidency is not None]
    for region in regions:
        await _foreign_invasion(table, region)
    # Version 1 has had the Rebellions already.
    if held and table.version >= 2:
        await _after_invading_the_company(table, held)


async def _after_invading_the_company(table: Table, invaded: list[str]) -> None:
    await attacks.spread_unrest(table)
    if table.state.elephant.facing is None and table.state.elephant.tail in invaded:
        elephant.march(table, Shape.CIRCLE)


async def _foreign_invasion(table: Table, name: str) -> None:
    state, region, strength = table.state, table.state.regions[name], table.chance.roll()
    if region.presidency is not None:
        table.tell(Happened.INVADERS_LANDED, region=name, strength=strength)
        await attacks.attack(table, name, strength, tower=strength // 2)
        if table.version < 2:
            # Version 1 had the Rebellions follow each invasion.
            await _after_invading_the_company(table, [name])
        return
    defence = india.strength(state, name)
    won = strength > defence
    table.tell(
        Happened.FOREIGN_INVASION, region=name, strength=strength, defence=defence, succeeded=won
    )
    if won:
        india.lower_flag(table, name)
        india.change_tower(table, name, strength // 2 - region.tower)
        india.close_all(table, name)
