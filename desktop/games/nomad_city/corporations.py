"""The Corporation boards with everybody's levels, and choosing a corporation or department."""

from dataclasses import replace

from desktop.games.nomad_city.catalogue import PROSPECTUS, Entry
from desktop.games.nomad_city.faces.corporations import LOW, level_box, track_point
from desktop.games.nomad_city.faces.marks import Cube
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import Box, spread
from desktop.table.layout import Piece
from desktop.table.paint import theme
from desktop.table.parts.faces import WireCube, Zone, dimmed
from desktop.table.parts.labels import Placeholder
from desktop.table.parts.sheets import ON_SHEET
from engines.core.moves import Move
from engines.nomad_city.ids import part_id
from engines.nomad_city.vocabulary import Prompt, Verb

HEADED = 500
"""A column of corporations so tall has room for a heading."""


def lay_corporations(sketch: NomadSketch) -> None:
    view, count = sketch.view, sketch.components.rules.corporations
    if not view.module:
        return
    room, count = sketch.regions.corporations, max(count, len(view.corporations))
    if room.h >= HEADED:
        room = sketch.head("corporations", room, "Corporations")
    gap = 7 if room.h > LOW * count else 4
    for index, place in enumerate(room.grid(count, 1 if room.h > room.w else 2, gap)):
        if index < len(view.corporations):
            _lay_board(sketch, view.corporations[index], place)
        else:
            empty = Placeholder(*place.size, "A corporation joins here")
            sketch.lay(f"corporation {index}", empty, place, enlarges=True)
    for move in sketch.moves(Verb.TRIGGER, Verb.CONSULT, Verb.PARTNER, Verb.ACTIVATE):
        sketch.play(move, piece=move.piece)
    _lay_offers(sketch)


def _lay_board(sketch: NomadSketch, key: str, place: Box) -> None:
    corporation = sketch.catalogue.corporation(key, sketch.view.department)
    levels, top = [player.levels[key] for player in sketch.view.players], len(corporation.levels)
    board = replace(corporation.board, width=place.w, height=place.h, taken=frozenset(levels))
    sketch.lay(key, board, place, name=key, detail=corporation.detail, enlarges=True)
    for level, detail in enumerate(corporation.levels, 1):
        part, zone = part_id(key, level), level_box(place, level, top)
        name = part if sketch.sight.asks(Prompt.TRIGGER) else ""
        sketch.lay(part, Zone(*zone.size), zone, 1, name=name, detail=detail)
        sketch.explain(part, Move(Verb.TRIGGER, part))
        if Move(Verb.TRIGGER, part) in sketch.sight.offered:
            sketch.ring(f"{part} open", zone, 0.5, theme.GO)
        elif name:
            sketch.lay(f"{part} shut", dimmed(Zone(*zone.size), True), zone, 0.5)
        if sketch.sight.told("origin") == part:
            sketch.ring("triggered", zone, 2)
    for level in board.taken:
        seats = [seat for seat, reached in enumerate(levels) if reached == level]
        (x, y), is_crowded = track_point(place, level, top), len(seats) > 2
        side = 18 if is_crowded or place.h < LOW else 21
        for index, seat in enumerate(seats):
            if is_crowded and place.h >= LOW:
                at = x - 10 + 20 * (index % 2), y - 7 + 13 * (index // 2)
            else:
                at = spread(len(seats), x - 17, x + 17, side + 1)[index], y
            cube, home = Cube(sketch.colour(seat), side), sketch.home_of(seat)
            sketch.put(f"{key} level of {seat}", cube, at, 2 + index / 10, home=home)
    if (advance := Move(Verb.ADVANCE, key)) in sketch.sight.offered:
        goal = min(top, levels[sketch.shown] + sketch.sight.fact("levels"))
        coming = Piece("coming", WireCube(theme.LEGAL), track_point(place, goal, top), 3)
        sketch.play(advance, piece=key, preview=(coming,))
    elif Verb.ADVANCE in sketch.by_verb:
        sketch.explain(key, advance)


def _lay_offers(sketch: NomadSketch) -> None:
    catalogue = sketch.catalogue
    offers = {move.piece: catalogue.departments[move.piece] for move in sketch.moves(Verb.ACTIVATE)}
    for move in sketch.moves(Verb.PARTNER):
        corporation = catalogue.corporation(move.piece, None)
        offers[move.piece] = Entry(corporation.prospectus, corporation.detail)
    if not offers:
        return
    title = "Choose a corporation" if sketch.sight.asks(Prompt.PARTNER) else "Choose a department"
    size = max(face.size for face, _ in offers.values())
    places = sketch.spread_cards(title, len(offers), size, 3 if size == PROSPECTUS else 2)
    for (key, (face, detail)), place in zip(offers.items(), places, strict=True):
        sketch.fit(f"offered {key}", face, place, ON_SHEET, name=key, detail=detail)
