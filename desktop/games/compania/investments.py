"""The four investment tiles, and the cubes on their abilities."""

from desktop.games.compania import catalogue, regions
from desktop.games.compania.faces.investment import CUBE_SLOT, TILE, ability_box
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table import theme
from desktop.table.faces import Caption, Picture, WireCube, Zone
from desktop.table.geometry import Box, spread
from desktop.table.layout import Piece
from engines.compania.ids import CUBE, slot
from engines.compania.vocabulary import Prompt, Verb
from engines.core.moves import Move

PITCH = 149
PHASE_MARKER = Picture(36, 36, "compania/icons/phase_marker")


def lay_investments(sketch: CompaniaSketch) -> None:
    components, investing = sketch.components, sketch.sight.asks(Prompt.COMPANY)
    for index, investment in enumerate(sketch.view.investments):
        key = investment.tile
        place = TILE.moved(*regions.INVESTMENTS.at(0, PITCH * index))
        face = catalogue.investment(components, key)
        sketch.put(
            f"investment:{key}", face, place.centre, detail=catalogue.abilities(components, key)
        )
        if face.phase is sketch.view.phase:
            sketch.put("phase marker", PHASE_MARKER, place.at(place.w - 19, 13), 3)
        for level, seats in investment.cubes.items():
            ability, name = ability_box(level).moved(place.x, place.y), slot(key, level)
            zone, detail = Zone(*ability.inset(2).size), catalogue.ability(components, key, level)
            sketch.put(name, zone, ability.centre, 1, name=name, detail=detail)
            _lay_cubes(sketch, key, ability, seats)
            if investing:
                _offer(sketch, name, ability)
    if sketch.sight.moves_to(Verb.INVEST):
        words = Caption(250, 50, "Drag this cube to invest", theme.sans(18), theme.MUTED, "left")
        sketch.put("invest", words, regions.TRAY.at(205, 38), 2)
        cube = Picture(56, 56, sketch.cube(sketch.player.seat).art)
        sketch.put(CUBE, cube, regions.TRAY.at(42, 38), 3, name=CUBE)


def _lay_cubes(sketch: CompaniaSketch, key: str, ability: Box, seats: tuple[int, ...]) -> None:
    x, y = ability.at(*CUBE_SLOT)
    for index, seat in enumerate(seats):
        row, column = divmod(index, 3)
        xs = spread(min(3, len(seats) - 3 * row), x - 14, x + 14, 20)
        at = xs[column], y + (16 * row - 7 if len(seats) > 3 else 0)
        scale = 1 if len(seats) == 1 else 0.75
        cube, home = sketch.cube(seat), sketch.home_of(seat)
        sketch.put(f"{seat} invests in {key}", cube, at, 2 + index / 10, scale=scale, home=home)


def _offer(sketch: CompaniaSketch, name: str, ability: Box) -> None:
    move = Move(Verb.INVEST, CUBE, name)
    preview = (Piece("preview", WireCube(theme.LEGAL), ability.at(*CUBE_SLOT), 5),)
    sketch.offer(move, piece=CUBE, target=name, preview=preview)
    sketch.offer(move, piece=name, preview=preview, quiet=True)
