"""The area selection board and the dice tray, and all that can be done with a die."""

from collections.abc import Iterator

from desktop.games.compania import catalogue
from desktop.games.compania.board import previewed_cubes, tile_name
from desktop.games.compania.faces.mat import TRAY, Square, square
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import spread
from desktop.table.layout import Detail, Face, Gesture
from desktop.table.paint import theme
from desktop.table.parts.faces import WireCube, Zone, dimmed, seat_die
from desktop.table.parts.labels import Pill
from engines.compania.layout import FACES, SPACES
from engines.compania.view import Crew
from engines.compania.vocabulary import Die, Prompt, Verb
from engines.core.moves import Move
from engines.core.wording import counted

DICE_TRAY = "tray"
CREWS = {Die.OWN: Crew.PLAYER, Die.SUBSIDIARY: Crew.SUBSIDIARY}
WORKERS_IN_A_ROW = 6
DIE_PITCH = 56
HOW_TO_TURN = "Turn the die with the wheel or a digit, or click to pick it up and again to turn it."
IN_THE_TRAY = Detail("A die to place", f"{HOW_TO_TURN} Drag it to a square or a tile.")


def lay_plan(sketch: CompaniaSketch) -> None:
    with sketch.placed(sketch.regions.on_mat):
        _lay_selection(sketch)
        sketch.lay(DICE_TRAY, Zone(*TRAY.size), TRAY, name=DICE_TRAY)
        if not sketch.sight.moves_to(Verb.INVEST):
            _lay_workers(sketch)
            for die in Die:
                _lay_spare_dice(sketch, die)
    if not sketch.sight.asks(Prompt.PLAN):
        return
    for die in Die:
        for space, face in _placed(sketch, die).items():
            _offer_rearrangements(sketch, space, face)
        if _spare(sketch, die):
            _offer_placements(sketch, die)
            sketch.gestures += _dial(sketch, die)
    _offer_clicks(sketch)
    sketch.offer(Move(Verb.CONFIRM), primary=True, warning=_left_unsent(sketch))


def planning_prompt(sketch: CompaniaSketch) -> str:
    if _faces(sketch, Die.OWN):
        return f"Place a die, with {counted(_workers_left(sketch), 'worker')} left, or confirm."
    if _faces(sketch, Die.SUBSIDIARY):
        return "Place a subsidiary die, or confirm."
    return "You can place no more dice. Change your plan, or confirm it."


def _workers_left(sketch: CompaniaSketch) -> int:
    return sketch.player.dice_sum_now - sum(_placed(sketch, Die.OWN).values())


def _left_unsent(sketch: CompaniaSketch) -> str:
    placed, workers = _placed(sketch, Die.OWN), counted(_workers_left(sketch), "worker")
    if _faces(sketch, Die.OWN):
        dice = counted(_spare(sketch, Die.OWN), "die|dice")
        return (
            f"You still have {workers} and {dice} left." if placed else "You have placed no dice."
        )
    if _faces(sketch, Die.SUBSIDIARY):
        return "You could still place a subsidiary die."
    turns = sketch.sight.moves_to(Verb.TURN)
    raised = [turn for turn in turns if turn.amount > placed.get(turn.piece, FACES[-1])]
    if (prospect := sketch.prospect) is not None and prospect.odds is not None:
        odds = prospect.odds.tiles
        raised = [
            it for it in raised if odds[it.piece][it.amount] != odds[it.piece][placed[it.piece]]
        ]
    return f"You still have {workers} left. Turn a die higher to send more." if raised else ""


def _lay_selection(sketch: CompaniaSketch) -> None:
    for area in sketch.view.board:
        art = "" if area.tile is None else catalogue.tile_art(area.tile)
        detail = catalogue.tile(sketch.components, area.tile)[1] if area.tile else None
        name = _square(area.space)
        sketch.lay(name, Square(area.space, art), square(area.space), name=name, detail=detail)
    for die in Die:
        for space, face in _placed(sketch, die).items():
            _lay_placed_die(sketch, die, space, face)


def _square(space: str) -> str:
    return f"square {space}"


def _die_on(space: str) -> str:
    return f"die on {space}"


def _placed(sketch: CompaniaSketch, die: Die) -> dict[str, int]:
    plan = sketch.player.plan
    return {} if plan is None else dict(plan.dice if die is Die.OWN else plan.subsidiary)


def _spare(sketch: CompaniaSketch, die: Die) -> int:
    owned = sketch.player.dice if die is Die.OWN else sketch.view.subsidiary_dice
    return owned - len(_placed(sketch, die))


def _faces(sketch: CompaniaSketch, die: Die) -> set[int]:
    """Those with which it may be placed."""
    return {move.amount for move in sketch.sight.moves_to(Verb.PLACE) if move.piece == die}


def face_in_hand(sketch: CompaniaSketch, die: Die) -> int:
    """The face that the player has turned the spare dice to."""
    turned: int = sketch.sight.draft.get(die, 1)
    return min(turned, max(_faces(sketch, die), default=1))


def _face(sketch: CompaniaSketch, die: Die, value: int) -> Face:
    return seat_die(value, sketch.colour(sketch.player.seat, CREWS[die]), 50, die is not Die.OWN)


def _lay_placed_die(sketch: CompaniaSketch, die: Die, space: str, face: int) -> None:
    sketch.put(
        _die_on(space),
        _face(sketch, die, face),
        square(space).at(46, 47),
        z=3,
        angle=SPACES.index(space) * 5 % 13 - 6,
        name=_die_on(space),
        kind=die,
        dial=face if sketch.sight.asks(Prompt.PLAN) else None,
        detail=_about_placed(sketch, space, face) if sketch.sight.asks(Prompt.PLAN) else None,
        pops=True,
    )


def _about_placed(sketch: CompaniaSketch, space: str, face: int) -> Detail:
    tile = next(area.tile for area in sketch.view.board if area.space == space and area.tile)
    title = f"{sketch.wording.tile(tile)}: {counted(face, 'worker')}"
    how = f"{HOW_TO_TURN} Drag it to another square, or back to the tray."
    return Detail(title, how, footnote=sketch.wording.effect(tile))


def _lay_workers(sketch: CompaniaSketch) -> None:
    """The dice-sum limit as a row of cubes, of which those sent are left as outlines."""
    player = sketch.player
    sent = sum(_placed(sketch, Die.OWN).values())
    across = max(WORKERS_IN_A_ROW, (player.dice_sum_now + 1) // 2)
    for index in range(player.dice_sum_now):
        row, column = divmod(index, across)
        at = TRAY.at(22 + column * 150 / across, 23 + 30 * row)
        if index < sent:
            sketch.put(f"worker {index}", WireCube(theme.PANEL_EDGE, 20), at, 1)
        else:
            sketch.put(f"worker {index}", sketch.cube(player.seat), at, 1, scale=0.82)


def _lay_spare_dice(sketch: CompaniaSketch, die: Die) -> None:
    spare, faces, value = _spare(sketch, die), _faces(sketch, die), face_in_hand(sketch, die)
    start, end = (196, 310) if not sketch.view.subsidiary_dice else (192, 226)
    if die is Die.SUBSIDIARY:
        start, end = 290, 312
    crowded = (spare - 1) * DIE_PITCH > end - start + 2
    if crowded:
        sketch.put(f"spare {die} tally", Pill(str(spare)), TRAY.at(end + 20, 14), 6)
    for index, x in enumerate(spread(spare, start, end, DIE_PITCH)):
        sketch.put(
            f"spare {die} {index}",
            dimmed(_face(sketch, die, value), not faces),
            TRAY.at(x, 38),
            z=(5 if die is Die.OWN else 4) + index / 100,
            angle=index * 7 % 11 - 5,
            name=die if index == spare - 1 or not crowded else "",
            kind=die,
            dial=value if faces else None,
            detail=IN_THE_TRAY if faces else None,
        )


def _offer_placements(sketch: CompaniaSketch, die: Die) -> None:
    face = face_in_hand(sketch, die)
    for space in SPACES:
        move, cell, tile = Move(Verb.PLACE, die, space, face), _square(space), tile_name(space)
        preview = previewed_cubes(sketch, space, face)
        sketch.offer(move, piece=die, target=cell, lights=(tile,), preview=preview)
        sketch.offer(move, piece=die, target=tile, lights=(cell,), preview=preview, quiet=True)


def _offer_clicks(sketch: CompaniaSketch) -> None:
    """A click on a free square or its tile places an own die, or else a subsidiary one."""
    die = next((die for die in Die if _faces(sketch, die)), Die.OWN)
    taken = _placed(sketch, Die.OWN) | _placed(sketch, Die.SUBSIDIARY)
    face = face_in_hand(sketch, die)
    for space in SPACES:
        if space not in taken:
            move, cell, tile = Move(Verb.PLACE, die, space, face), _square(space), tile_name(space)
            preview = previewed_cubes(sketch, space, face)
            sketch.offer(move, piece=cell, lights=(tile,), preview=preview, quiet=True)
            sketch.offer(move, piece=tile, lights=(cell,), preview=preview, quiet=True)


def _dial(sketch: CompaniaSketch, die: Die) -> Iterator[Gesture]:
    space = next((move.target for move in sketch.sight.moves_to(Verb.PLACE)), SPACES[0])
    for face in FACES:
        if face in _faces(sketch, die):
            label = f"Turn the die to {face}"
            yield Gesture(label, piece=die, dial=face, draft={die: face}, quiet=True)
        else:
            yield sketch.sight.gesture(Move(Verb.PLACE, die, space, face), piece=die, dial=face)


def _offer_rearrangements(sketch: CompaniaSketch, space: str, face: int) -> None:
    seat, die = sketch.player.seat, _die_on(space)
    sketch.offer(Move(Verb.LIFT, space, aside_of=seat), piece=die, target=DICE_TRAY)
    for other in SPACES:
        if other != space:
            shift = Move(Verb.SHIFT, space, other, aside_of=seat)
            cell, tile = _square(other), tile_name(other)
            sketch.offer(shift, piece=die, target=cell, lights=(tile,))
            sketch.offer(shift, piece=die, target=tile, lights=(cell,), quiet=True)
    for value in FACES:
        sketch.offer(Move(Verb.TURN, space, amount=value, aside_of=seat), piece=die, dial=value)
    one_more = Move(Verb.TURN, space, amount=face + 1, aside_of=seat)
    sketch.offer(one_more, piece=tile_name(space), lights=(die,), quiet=True)
