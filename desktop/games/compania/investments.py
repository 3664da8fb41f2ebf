"""The four investment tiles, and the cubes on their abilities."""

from dataclasses import replace

from desktop.games.compania import catalogue
from desktop.games.compania.faces.investment import TILE, ability_box, rack
from desktop.games.compania.faces.mat import TRAY
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Box, Placement
from desktop.table.layout import Piece
from desktop.table.paint import theme
from desktop.table.parts.faces import Picture, WireCube, Zone
from desktop.table.parts.labels import Caption
from engines.compania.ids import CUBE, slot
from engines.compania.view import InvestmentView
from engines.compania.vocabulary import Prompt, Verb
from engines.core.moves import Move
from engines.core.wording import listed

CUBE_PITCH = 26
PHASE_MARKER = Picture(34, 34, "compania/icons/phase_marker")


def lay_investments(sketch: CompaniaSketch) -> None:
    investments, regions = sketch.view.investments, sketch.regions
    cells = regions.investments.grid(len(investments), 1, 12)
    for investment, cell in zip(investments, cells, strict=True):
        with sketch.placed(Placement.of(TILE.size, cell)):
            _lay_tile(sketch, investment)
    if sketch.sight.moves_to(Verb.INVEST):
        spot, words = TRAY.inset(8).columns(68, ..., gap=4)
        advice = Caption(
            *words.size, "Drag this cube to invest", theme.sans(18), theme.MUTED, "left"
        )
        with sketch.placed(regions.on_mat):
            sketch.lay("invest", advice, words, 2)
            sketch.lay(CUBE, Picture(56, 56, sketch.cube(sketch.shown).art), spot, 3, name=CUBE)


def _lay_tile(sketch: CompaniaSketch, investment: InvestmentView) -> None:
    components, key = sketch.components, investment.tile
    face, detail = catalogue.investment(components, key), catalogue.abilities(components, key)
    sketch.lay(f"investment:{key}", face, TILE, detail=detail, enlarges=True)
    if face.phase is sketch.view.phase:
        sketch.put("phase marker", PHASE_MARKER, (TILE.w - 19, 10), 3)
    for level, seats in investment.cubes.items():
        name, place, detail = (
            slot(key, level),
            ability_box(level),
            catalogue.ability(components, key, level),
        )
        if seats:
            holders = listed(sketch.seats[seat].name for seat in seats)
            detail = replace(detail, text=f"{detail.text}\nHeld by {holders}.")
        sketch.lay(name, Zone(*place.inset(2).size), place, 1, name=name, detail=detail)
        for seat, cell in zip(seats, _cells(rack(level), len(seats)), strict=True):
            id, home = f"{seat} invests in {key}", sketch.home_of(seat)
            sketch.lay(id, sketch.cube(seat), cell, 2, scale=cell.w / CUBE_PITCH * 0.95, home=home)
        if sketch.sight.asks(Prompt.COMPANY):
            move, free = Move(Verb.INVEST, CUBE, name), _cells(rack(level), len(seats) + 1)[-1]
            preview = (Piece("preview", WireCube(theme.LEGAL), free.centre, 5),)
            sketch.offer(move, piece=CUBE, target=name, preview=preview)
            sketch.offer(move, piece=name, preview=preview, quiet=True)


def _cells(room: Box, cubes: int) -> list[Box]:
    return room.grid(cubes, cubes, largest=(CUBE_PITCH, room.h))
