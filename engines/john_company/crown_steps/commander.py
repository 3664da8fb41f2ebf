"""The Crown as a Commander."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import india
from engines.john_company.common.agenda import again
from engines.john_company.common.company import acting
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import conduct, crown_of
from engines.john_company.crown.vocabulary import Business, Climate, Favor, Rule, Tie
from engines.john_company.crown_steps import deeds
from engines.john_company.rules.india import armies
from engines.john_company.rules.offices import deploy
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

INSTEAD = (
    Favor.COMMANDER_DEARER_ALLIANCE,
    Favor.COMMANDER_CHEAPER_ALLIANCE,
    Favor.COMMANDER_NO_ALLIANCE,
)


def _alliances(state: State, box: Components, home: str) -> list[Move]:
    """The alliances that the Crown could ask for, the cheapest first."""
    moves = (move for move in deploy.orders_for(state, box, home) if move.verb == Verb.ALLY)
    return sorted(moves, key=lambda move: move.amount)


def _wanted_alliance(state: State, box: Components, home: str) -> Deed | None:
    habit, moves = conduct(state, box), _alliances(state, box, home)
    strong = armies.ready_strength(state, box, home) >= habit.alliance_strength
    if habit.alliance is None or not (strong and moves) or deeds.done(state, Verb.ALLY):
        return None
    if habit.alliance == "cheapest":
        return Deed(moves[0], Rule.CHEAPEST_ALLIANCE)
    return Deed(moves[-1], Rule.DEAREST_ALLIANCE)


def _allying(home: str, state: State, box: Components) -> Iterator[Deed]:
    instead = cubes.bought(state, *INSTEAD)
    if not instead and (deed := _wanted_alliance(state, box, home)) is not None:
        yield deed
    for favor in instead + cubes.bought(state, Favor.COMMANDER_EXTRA_ALLIANCE):
        for move in _alliances(state, box, home):
            if move.piece == favor.piece:
                yield Deed(move, Rule.FAVOR)


def _dice(state: State, box: Components, home: str, target: str) -> int:
    habit, held = conduct(state, box), state.regions[target].presidency is not None
    printed = habit.restore_dice if held else habit.conquest_dice
    return cubes.dice_needed(state, Favor.COMMANDER_DICE, ids.commander(home, state.seats), printed)


def _allies_for(state: State, box: Components, home: str, target: str) -> tuple[list[str], int]:
    """The alliances to use, and how many other pieces make the dice come out exact."""
    short, allies = _dice(state, box, home, target) + india.strength(state, target), []
    for name in sorted(
        state.presidencies[home].alliances, key=lambda it: -box.alliances[it].strength
    ):
        if box.alliances[name].strength <= short:
            short -= box.alliances[name].strength
            allies.append(ids.alliance(name))
    return allies, short


def _legal(state: State, box: Components, home: str) -> list[str]:
    reach = deploy.in_reach(state, box, home)
    return [it for it in reach if deploy.why_not_deploy(state, box, home, it) is None]


def _feasible(state: State, box: Components, home: str) -> list[str]:
    regulars = len(state.presidencies[home].officers) + state.presidencies[home].regiments
    return [
        it for it in _legal(state, box, home) if _allies_for(state, box, home, it)[1] <= regulars
    ]


def _target(state: State, box: Components, home: str) -> tuple[str, Rule, Tie | None] | None:
    feasible = _feasible(state, box, home)
    for favor in cubes.bought(state, Favor.COMMANDER_PICK_TARGET):
        if ids.name_of(favor.target) in feasible:
            return ids.name_of(favor.target), Rule.FAVOR, None
    foreign = [it for it in feasible if state.regions[it].presidency is None]
    closed = [it for it in feasible if india.closed_orders(state, box, it)]
    own_closed = [it for it in closed if it not in foreign]
    tiers = [[home] * (home in foreign), foreign, own_closed]
    if crown_of(state).climate in (Climate.BULL, Climate.STAG):
        tiers = [[home] * (home in closed), own_closed, *tiers[:2]]
    if not (regions := next(filter(None, tiers), None)):
        return None
    region, tie = ai_cards.by_strip(state, box, regions)
    return region, Rule.CONQUER if region in foreign else Rule.RESTORE, tie


def _muster(state: State, box: Components, home: str, target: str) -> list[Deed]:
    allies, short = _allies_for(state, box, home, target)
    troops: list[tuple[str, Rule, Tie | None]] = [(it, Rule.MUSTER, None) for it in allies]
    officers = state.presidencies[home].officers.copy()
    for left in range(short, 0, -1):
        if not officers:
            troops.append((ids.regiment(home), Rule.MUSTER, None))
            continue
        # There is nothing to decide between the players if all of their officers must go.
        family, tie = (
            (officers[-1], None) if left >= len(officers) else ai_cards.own_first(state, officers)
        )
        officers.remove(family)
        troops.append((ids.officer(home, family), Rule.MUSTER, tie))
    ready = Counter(armies.ready_troops(state, home))
    for favor in cubes.use(state, Favor.COMMANDER_SWAP_PIECES):
        going = Counter(piece for piece, _, _ in troops)
        out, called = Counter(ids.each_of(favor.piece)), Counter(ids.each_of(favor.target))
        if out <= going and called <= ready - going:
            for piece in out.elements():
                troops.remove(next(it for it in troops if it[0] == piece))
            troops += [(piece, Rule.FAVOR, None) for piece in called.elements()]
    region = ids.region(target)
    return [Deed(Move(Verb.COMMIT, piece, region), rule, tie) for piece, rule, tie in troops]


def _means_to_deploy(state: State, box: Components) -> bool:
    if cubes.bought(state, Favor.COMMANDER_STOP):
        return False
    paid = len(cubes.bought(state, Favor.COMMANDER_DEPLOY_AGAIN))
    return conduct(state, box).deploys_again or len(deeds.done(state, Verb.DEPLOY)) <= paid


def procedure(home: str, state: State, box: Components) -> Iterator[Deed]:
    yield from _allying(home, state, box)
    if _means_to_deploy(state, box) and (found := _target(state, box, home)) is not None:
        target, rule, tie = found
        dice = _dice(state, box, home, target)
        cubes.use(state, Favor.COMMANDER_PICK_TARGET)
        yield from _muster(state, box, home, target)
        yield Deed(Move(Verb.DEPLOY, ids.army(home), ids.region(target), dice), rule, tie)


def favors(home: str, state: State, box: Components, family: int) -> Iterator[Move]:
    if (wanted := _wanted_alliance(state, box, home)) is not None:
        for move in _alliances(state, box, home):
            if move.amount != wanted.move.amount:
                dearer = move.amount > wanted.move.amount
                yield Move(INSTEAD[0] if dearer else INSTEAD[1], move.piece, amount=move.amount)
        if survey.presides(state, home):
            yield Move(Favor.COMMANDER_NO_ALLIANCE)
    table = Rehearsal(state, box)
    for deed in _allying(home, table.state, box):
        deeds.perform(table, deed)
    for move in _alliances(table.state, box, home):
        yield Move(Favor.COMMANDER_EXTRA_ALLIANCE, move.piece, amount=move.amount)
    if legal := _legal(table.state, box, home):
        yield from _deploy_favors(table.state, box, home, legal)


def _deploy_favors(state: State, box: Components, home: str, legal: list[str]) -> Iterator[Move]:
    position = ids.commander(home, state.seats)
    needed = max(_dice(state, box, home, target) for target in legal)
    if not _means_to_deploy(state, box):
        if _feasible(state, box, home):
            yield Move(Favor.COMMANDER_DEPLOY_AGAIN)
        elif not cubes.bought(state, Favor.COMMANDER_STOP):
            yield from cubes.dice_favors(Favor.COMMANDER_DICE, position, needed)
        return
    yield from cubes.dice_favors(Favor.COMMANDER_DICE, position, needed)
    target, *_ = _target(state, box, home) or (None,)
    for region in _feasible(state, box, home):
        if region != target:
            yield Move(Favor.COMMANDER_PICK_TARGET, ids.army(home), ids.region(region))
    if target is not None:
        if acting(state).deployed and conduct(state, box).deploys_again:
            yield Move(Favor.COMMANDER_STOP)
        going = Counter(deed.move.piece for deed in _muster(state, box, home, target))
        yield from _swaps(box, going, Counter(armies.ready_troops(state, home)) - going)


def _swaps(box: Components, going: Counter[str], staying: Counter[str]) -> Iterator[Move]:
    """The favors that swap one piece for one, or an alliance for its strength in others."""

    def matches(piece: str, pool: Counter[str]) -> Iterator[str]:
        strength = armies.strength_of(box, [piece])
        for size in range(1, strength + 1):
            for lot in combinations_with_replacement([it for it in pool if it != piece], size):
                if Counter(lot) <= pool and armies.strength_of(box, lot) == strength:
                    yield ids.several(lot)

    swap = Favor.COMMANDER_SWAP_PIECES
    for out in going:
        yield from (
            Move(swap, out, it, armies.strength_of(box, [out])) for it in matches(out, staying)
        )
    for new in staying:
        yield from (
            Move(swap, it, new, armies.strength_of(box, [new])) for it in matches(new, going)
        )


async def act(table: Table) -> None:
    state, home = table.state, table.state.task.subject
    position = ids.commander(home, state.seats)
    move = await deeds.follow(
        table, Business.COMMANDER, position, partial(procedure, home), partial(favors, home)
    )
    if move is not None:
        again(state)
        await deploy.march(table, state.seats, home, ids.name_of(move.target), move.amount)
