"""The area selection board and the dice tray, and all that can be done with a die."""

from collections.abc import Iterator

from desktop.games.compania import catalogue, regions
from desktop.games.compania.board import previewed_cubes, tile_name
from desktop.games.compania.faces.mat import Square
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table import theme
from desktop.table.faces import Tally, WireCube, Zone, dimmed, seat_die
from desktop.table.geometry import spread
from desktop.table.layout import Face, Gesture
from engines.compania.layout import FACES, SPACES
from engines.compania.view import Crew
from engines.compania.vocabulary import Die, Prompt, Verb
from engines.core.moves import Move

TRAY = "tray"
CREWS = {Die.OWN: Crew.PLAYER, Die.SUBSIDIARY: Crew.SUBSIDIARY}
WORKERS_IN_A_ROW = 6
DIE_PITCH = 56


def lay_plan(sketch: CompaniaSketch) -> None:
    for area in sketch.view.board:
        art = "" if area.tile is None else catalogue.tile_art(area.tile)
        detail = catalogue.tile(sketch.components, area.tile)[1] if area.tile else None
        at, name = regions.square(area.space).centre, _square(area.space)
        sketch.put(name, Square(area.space, art), at, name=name, detail=detail)
    planning = sketch.sight.asks(Prompt.PLAN)
    for die in Die:
        for space, face in _placed(sketch, die).items():
            _lay_placed_die(sketch, die, space, face)
            if planning:
                _offer_rearrangements(sketch, space, face)
    if not sketch.sight.moves_to(Verb.INVEST):
        _lay_workers(sketch)
        _lay_spare_dice(sketch, Die.OWN, sketch.player.dice)
        _lay_spare_dice(sketch, Die.SUBSIDIARY, sketch.view.subsidiary_dice)
    if planning:
        sketch.put(TRAY, Zone(*regions.TRAY.size), regions.TRAY.centre, name=TRAY)
        own_die_fits = any(move.piece == Die.OWN for move in sketch.sight.moves_to(Verb.PLACE))
        idle = "You have placed no dice." if own_die_fits and not _placed(sketch, Die.OWN) else ""
        sketch.offer(Move(Verb.CONFIRM), primary=True, warning=idle)


def _square(space: str) -> str:
    return f"square {space}"


def _die_on(space: str) -> str:
    return f"die on {space}"


def _placed(sketch: CompaniaSketch, die: Die) -> dict[str, int]:
    plan = sketch.player.plan
    return {} if plan is None else dict(plan.dice if die is Die.OWN else plan.subsidiary)


def _face(sketch: CompaniaSketch, die: Die, value: int) -> Face:
    return seat_die(value, sketch.colour(sketch.player.seat, CREWS[die]), 50, die is not Die.OWN)


def _lay_placed_die(sketch: CompaniaSketch, die: Die, space: str, face: int) -> None:
    sketch.put(
        _die_on(space),
        _face(sketch, die, face),
        regions.square(space).at(44, 44),
        z=3,
        angle=SPACES.index(space) * 5 % 13 - 6,
        name=_die_on(space),
        kind=die,
        dial=face if sketch.sight.asks(Prompt.PLAN) else None,
        pops=True,
    )


def _lay_workers(sketch: CompaniaSketch) -> None:
    """The dice-sum limit as a row of cubes, of which those sent are left as outlines."""
    player = sketch.player
    sent = sum(_placed(sketch, Die.OWN).values())
    across = max(WORKERS_IN_A_ROW, (player.dice_sum_now + 1) // 2)
    for index in range(player.dice_sum_now):
        row, column = divmod(index, across)
        at = regions.TRAY.at(22 + column * 150 / across, 23 + 30 * row)
        if index < sent:
            sketch.put(f"worker {index}", WireCube(theme.PANEL_EDGE, 20), at, 1)
        else:
            sketch.put(f"worker {index}", sketch.cube(player.seat), at, 1, scale=0.82)


def _lay_spare_dice(sketch: CompaniaSketch, die: Die, owned: int) -> None:
    sight, spare = sketch.sight, owned - len(_placed(sketch, die))
    faces = {move.amount for move in sight.moves_to(Verb.PLACE) if move.piece == die}
    value = min(sight.draft.get(die, 1), max(faces, default=1))
    start, end = (196, 310) if not sketch.view.subsidiary_dice else (192, 226)
    if die is Die.SUBSIDIARY:
        start, end = 290, 312
    crowded = (spare - 1) * DIE_PITCH > end - start + 2
    if crowded:
        sketch.put(f"spare {die} tally", Tally(spare), regions.TRAY.at(end + 20, 14), 6)
    for index, x in enumerate(spread(spare, start, end, DIE_PITCH)):
        sketch.put(
            f"spare {die} {index}",
            dimmed(_face(sketch, die, value), not faces),
            regions.TRAY.at(x, 38),
            z=(5 if die is Die.OWN else 4) + index / 100,
            angle=index * 7 % 11 - 5,
            name=die if index == spare - 1 or not crowded else "",
            kind=die,
            dial=value if faces else None,
        )
    if spare and sight.asks(Prompt.PLAN):
        _offer_placements(sketch, die, value)
        sketch.gestures += _dial(sketch, die, faces)


def _offer_placements(sketch: CompaniaSketch, die: Die, face: int) -> None:
    taken = _placed(sketch, Die.OWN) | _placed(sketch, Die.SUBSIDIARY)
    for space in SPACES:
        move, square, tile = Move(Verb.PLACE, die, space, face), _square(space), tile_name(space)
        preview = previewed_cubes(space, face)
        sketch.offer(move, piece=die, target=square, lights=(tile,), preview=preview)
        sketch.offer(move, piece=die, target=tile, lights=(square,), preview=preview, quiet=True)
        if die is Die.OWN and space not in taken:
            sketch.offer(move, piece=square, lights=(tile,), preview=preview, quiet=True)
            sketch.offer(move, piece=tile, lights=(square,), preview=preview, quiet=True)


def _dial(sketch: CompaniaSketch, die: Die, faces: set[int]) -> Iterator[Gesture]:
    space = next((move.target for move in sketch.sight.moves_to(Verb.PLACE)), SPACES[0])
    for face in FACES:
        if face in faces:
            label = f"Turn the die to {face}"
            yield Gesture(label, piece=die, dial=face, draft={die: face}, quiet=True)
        else:
            yield sketch.sight.gesture(Move(Verb.PLACE, die, space, face), piece=die, dial=face)


def _offer_rearrangements(sketch: CompaniaSketch, space: str, face: int) -> None:
    seat, die = sketch.player.seat, _die_on(space)
    sketch.offer(Move(Verb.LIFT, space, aside_of=seat), piece=die, target=TRAY)
    for other in SPACES:
        if other != space:
            shift = Move(Verb.SHIFT, space, other, aside_of=seat)
            sketch.offer(shift, piece=die, target=_square(other), lights=(tile_name(other),))
    for value in FACES:
        turn = Move(Verb.TURN, space, amount=value, aside_of=seat)
        sketch.offer(turn, piece=die, dial=value)
        if value == face + 1:
            sketch.offer(turn, piece=tile_name(space), lights=(die,), quiet=True)
