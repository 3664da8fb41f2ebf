"""The board: its tiles, the cubes on them, and the dice that are rolled over it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from desktop.games.compania import catalogue
from desktop.games.compania.faces.board import GEAR, TICK, TILE, Board, EmptySpace
from desktop.games.compania.faces.panels import EMBER, SOOT
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Point
from desktop.table.layout import Face, Piece
from desktop.table.paint import theme
from desktop.table.parts.faces import Die, WireCube, seat_die
from desktop.table.parts.labels import ALERT, Pill
from engines.compania.layout import COLUMNS, Phase
from engines.compania.view import AreaView, Crew
from engines.compania.vocabulary import Happened, Prompt, Verb
from engines.compania.wording import describe
from engines.compania.wording.position import cubes_in_words
from engines.core.moves import Move
from engines.core.wording import counted

CUBE_PITCH = 27
LONGEST_ROW = 6
LAST_CUBE = (212, 122)


class Pile(NamedTuple):
    kind: str
    face: Face
    cubes: int
    home: Point | None


def tile_name(space: str) -> str:
    return f"tile {space}"


def lay_board(sketch: CompaniaSketch) -> None:
    regions = sketch.regions
    sketch.lay("board", Board(*regions.board.size), regions.board, -10, enlarges=True)
    for area in sketch.view.board:
        with sketch.placed(regions.on_tile(area.space)):
            _lay_area(sketch, area)
    _lay_dice(sketch)


def previewed_cubes(sketch: CompaniaSketch, space: str, count: int) -> tuple[Piece, ...]:
    (x, y), cube, on_tile = LAST_CUBE, WireCube(theme.LEGAL), sketch.regions.on_tile(space)
    cubes = (Piece(f"preview {n}", cube, (x - CUBE_PITCH * n, y - 32), 5) for n in range(count))
    return tuple(piece.placed(on_tile) for piece in cubes)


def _lay_area(sketch: CompaniaSketch, area: AreaView) -> None:
    view, name = sketch.view, tile_name(area.space)
    if area.tile is None:
        sketch.lay(name, EmptySpace(*TILE.size, area.space), TILE, name=name)
        return
    face, detail = catalogue.tile(sketch.components, area.tile, area.space)
    names = [seat.name for seat in sketch.seats]
    cubes = (cubes_in_words(cubes, names) for cubes in area.cubes)
    lines = (detail.text, *cubes, *_odds_in_words(sketch, area.space))
    detail = replace(detail, text="\n".join(lines))
    sketch.lay(f"tile:{area.tile}", face, TILE, 1, name=name, detail=detail)
    _lay_cubes(sketch, area)
    if view.phase is Phase.PLANNING and area.space == str(view.round):
        sketch.put("new", Pill("New", ALERT), (68, -4), 4)
    if sketch.shown in area.used_by and view.phase is not Phase.PLANNING:
        sketch.put(f"used {area.space}", TICK, (24, 58), 4)
    if sketch.sight.asks(Prompt.AREA):
        sketch.offer(Move(Verb.USE, area.space), piece=name)


def _odds_in_words(sketch: CompaniaSketch, space: str) -> Iterator[str]:
    """For each number of workers that changes them."""
    if (prospect := sketch.prospect) is None or prospect.odds is None:
        return
    by_workers = prospect.odds.tiles[space]
    for workers, odds in enumerate(by_workers):
        if odds.controlled and odds not in by_workers[:workers]:
            chances = describe.odds(odds.solely, odds.shared, odds.lost)
            yield f"With {counted(workers, 'worker')}: {chances}."


def _lay_cubes(sketch: CompaniaSketch, area: AreaView) -> None:
    leaders, strays = [], []
    for cubes in area.cubes:
        kind = f"{cubes.crew} {cubes.seat} on {area.space}"
        pile = Pile(kind, sketch.cube(cubes.seat, cubes.crew), 0, sketch.home_of(cubes.seat))
        leaders += [pile._replace(cubes=cubes.on_gear)] if cubes.on_gear else []
        strays += [pile._replace(cubes=cubes.off_gear)] if cubes.off_gear else []
    x, y = GEAR
    for index, pile in enumerate(leaders):
        at = x + 2, y - index * min(CUBE_PITCH, 56 / max(1, len(leaders) - 1))
        z = 3 - index / 10
        sketch.put(f"{pile.kind} gear", pile.face, at, z, kind=pile.kind, home=pile.home)
    if leaders:
        _count(sketch, f"gear {area.space}", leaders[0].cubes, (x - 13, y + 18))
    _line_up(sketch, [*strays, *_planned(sketch, area.space)], LAST_CUBE)


def _planned(sketch: CompaniaSketch, space: str) -> list[Pile]:
    plan, seat = sketch.player.plan, sketch.player.seat
    if plan is None or sketch.view.revealed:
        return []
    return [
        Pile(f"plan {space}", WireCube(theme.SEAT_COLOURS[sketch.colour(seat, crew)]), face, None)
        for crew, dice in ((Crew.PLAYER, plan.dice), (Crew.SUBSIDIARY, plan.subsidiary))
        for planned, face in dice
        if planned == space
    ]


def _line_up(sketch: CompaniaSketch, piles: Sequence[Pile], last: Point) -> None:
    """Cube by cube while they fit, and otherwise a counted heap for each colour."""
    x, y = last
    if sum(pile.cubes for pile in piles) > LONGEST_ROW:
        pitch = min(44, 134 / max(1, len(piles) - 1))
        for index, pile in enumerate(reversed(piles)):
            at, z = (x - 4 - pitch * index, y), 3 - index / 10
            sketch.put(f"{pile.kind} 0", pile.face, at, z, kind=pile.kind, home=pile.home)
            _count(sketch, pile.kind, pile.cubes, (at[0] + 9, y - 19))
        return
    for pile in reversed(piles):
        for n in range(pile.cubes):
            sketch.put(f"{pile.kind} {n}", pile.face, (x, y), 3, kind=pile.kind, home=pile.home)
            x -= CUBE_PITCH


def _count(sketch: CompaniaSketch, heap: str, cubes: int, at: Point) -> None:
    if cubes > 1:
        sketch.put(f"{heap} tally", Pill(str(cubes)), at, 4, pops=True)


def _lay_dice(sketch: CompaniaSketch) -> None:
    view, sight = sketch.view, sketch.sight
    rolling = sight.shows(Happened.ROLLED, Happened.REROLLED) or sight.asks(Prompt.REROLL)
    if view.roll is not None and rolling:
        die = seat_die(view.roll.face, sketch.colour(view.roll.seat), side=96)
        home, board = sketch.home_of(view.roll.seat), sketch.regions.board
        sketch.lay("roll", die, board, 50, angle=6, roll=view.roll.number, home=home)
    if view.solo is not None:
        for column, face in zip(COLUMNS, view.solo.saboteur_dice, strict=False):
            at, rolls = (
                sketch.regions.on_tile(column[0]).point((116, -14)),
                view.solo.saboteur_rolls,
            )
            sketch.put(f"saboteur die {column[0]}", Die(face, SOOT, EMBER, 34), at, 5, roll=rolls)
