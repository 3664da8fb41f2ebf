"""The Corporation boards with everybody's levels, and choosing a corporation or department."""

import math
from dataclasses import replace

from desktop.games.nomad_city import regions
from desktop.games.nomad_city.catalogue import PROSPECTUS
from desktop.games.nomad_city.faces.corporations import level_box, track_point
from desktop.games.nomad_city.faces.marks import Cube, Ring
from desktop.games.nomad_city.faces.panels import Well
from desktop.games.nomad_city.sketch import SHEET, NomadSketch
from desktop.table import theme
from desktop.table.faces import WireCube, Zone, dimmed
from desktop.table.geometry import Box, spread
from desktop.table.layout import Detail, Face, Piece
from engines.core.moves import Move
from engines.nomad_city.ids import part_id
from engines.nomad_city.vocabulary import Prompt, Verb


def lay_corporations(sketch: NomadSketch) -> None:
    view, count = sketch.view, sketch.components.rules.corporations
    if not view.module:
        return
    sketch.head(regions.CORPORATIONS, "Corporations")
    count = max(count, len(view.corporations))
    for index in range(count):
        place = regions.grid(regions.body(regions.CORPORATIONS), index, 1, count, 8)
        if index < len(view.corporations):
            _lay_board(sketch, view.corporations[index], place)
        else:
            sketch.lay(f"corporation {index}", Well(*place.size, "A corporation joins here"), place)
    for move in sketch.moves(Verb.TRIGGER, Verb.CONSULT, Verb.PARTNER, Verb.ACTIVATE):
        sketch.play(move, piece=move.piece)
    catalogue = sketch.catalogue
    offers: dict[str, tuple[Face, Detail]] = {}
    for move in sketch.moves(Verb.PARTNER):
        corporation = catalogue.corporation(move.piece, None)
        offers[move.piece] = corporation.prospectus, corporation.detail
    offers |= {
        move.piece: catalogue.departments[move.piece] for move in sketch.moves(Verb.ACTIVATE)
    }
    if offers:
        _lay_offers(sketch, offers)


def _lay_board(sketch: NomadSketch, key: str, place: Box) -> None:
    corporation = sketch.catalogue.corporation(key, sketch.view.department)
    board, top = replace(corporation.board, height=place.h), len(corporation.levels)
    sketch.lay(key, board, place, name=key, detail=corporation.detail)
    event = sketch.sight.event
    for level, detail in enumerate(corporation.levels, 1):
        part, zone = part_id(key, level), level_box(place, level, top)
        name = part if sketch.sight.asks(Prompt.TRIGGER) else ""
        sketch.lay(part, Zone(*zone.size), zone, 1, name=name, detail=detail)
        sketch.explain(part, Move(Verb.TRIGGER, part))
        if Move(Verb.TRIGGER, part) in sketch.sight.offered:
            sketch.lay(f"{part} open", Ring(*zone.size, 7, theme.GO), zone, 0.5)
        elif name:
            sketch.lay(f"{part} shut", dimmed(Zone(*zone.size), True), zone, 0.5)
        if event is not None and event.facts.get("origin") == part:
            sketch.lay("triggered", Ring(*zone.size, 7, theme.BRASS_LIGHT), zone, 2)
    levels = [player.levels[key] for player in sketch.view.players]
    for level in set(levels):
        seats = [seat for seat, reached in enumerate(levels) if reached == level]
        x, y = track_point(place, level, top)
        for index, seat in enumerate(seats):
            if len(seats) > 2:
                at = x - 10 + 20 * (index % 2), y - 7 + 13 * (index // 2)
            else:
                at = spread(len(seats), x - 11, x + 11, 22)[index], y
            cube, home = Cube(sketch.colour(seat), 21), sketch.home_of(seat)
            sketch.put(
                f"{key} level of {seat}",
                cube,
                at,
                2 + index / 10,
                scale=0.85 if len(seats) > 2 else 1,
                home=home,
            )
    if (advance := Move(Verb.ADVANCE, key)) in sketch.sight.offered:
        goal = min(top, levels[sketch.seat] + sketch.fact("levels"))
        coming = Piece("coming", WireCube(theme.LEGAL), track_point(place, goal, top), 3)
        label = f"{sketch.sight.label(advance)}. Level {goal}: {corporation.levels[goal - 1].text}"
        sketch.play(advance, label=label, piece=key, preview=(coming,))
    elif Verb.ADVANCE in sketch.by_verb:
        sketch.explain(key, advance)


def _lay_offers(sketch: NomadSketch, offers: dict[str, tuple[Face, Detail]]) -> None:
    rows = math.ceil(len(offers) / 3)
    columns = math.ceil(len(offers) / rows)
    width, height = (PROSPECTUS[0] + 14) * columns - 14, (PROSPECTUS[1] + 14) * rows - 14
    room = Box.around(regions.MAP.centre, width, height)
    sheet = Box(room.x - 16, room.y - 46, room.w + 32, room.h + 64)
    partner = sketch.sight.asks(Prompt.PARTNER)
    sketch.spread_sheet(sheet, "Choose a corporation" if partner else "Choose a department")
    for index, (key, (face, detail)) in enumerate(offers.items()):
        place = regions.grid(room, index, columns, rows, 14)
        sketch.lay(key, face, place, SHEET + 1, name=key, detail=detail)
