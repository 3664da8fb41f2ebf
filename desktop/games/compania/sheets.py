"""Things that are laid out to be picked from: at set-up, for the new tile, and for goods."""

import math
from typing import NamedTuple

from desktop.games.compania import catalogue, formulas
from desktop.games.compania.board import tile_name
from desktop.games.compania.cards import HAND
from desktop.games.compania.faces.mat import COMPANY_AT, SELECTION, SPONSOR_AT
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face
from desktop.table.paint.formula import Formula
from desktop.table.parts.faces import dimmed
from desktop.table.parts.labels import Heading, Option
from desktop.table.parts.sheets import ON_SHEET, lay_sheet
from engines.compania.effects import Convert, Count
from engines.compania.goods import Good
from engines.compania.layout import COLUMNS
from engines.compania.room import Room
from engines.compania.view import OfferView
from engines.compania.vocabulary import Prompt, Verb
from engines.core.moves import Move
from engines.core.wording import counted

OVER_THE_MAT = SELECTION.inset(-8)
OPTIONS_IN_A_ROW = 4


class Choice(NamedTuple):
    move: Move
    formula: Formula
    caption: str


def lay_sheets(sketch: CompaniaSketch) -> None:
    solo, offer = sketch.view.solo, sketch.player.offer
    if offer is not None and sketch.shown == sketch.view.viewer:
        _lay_dealt(sketch, offer)
        return
    choices = _for_points(sketch) if sketch.sight.asks(Prompt.SPEND) else _for_goods(sketch)
    with sketch.placed(sketch.regions.on_mat):
        if solo is not None and solo.tiles_on_offer:
            _lay_tiles(sketch, solo.tiles_on_offer)
        elif choices:
            _lay_choices(sketch, choices)


def _lay_dealt(sketch: CompaniaSketch, offer: OfferView) -> None:
    components, regions = sketch.components, sketch.regions
    patrons = [
        *((key, *catalogue.sponsor(components, key), SPONSOR_AT) for key in offer.sponsors),
        *((key, *catalogue.company(components, key), COMPANY_AT) for key in offer.companies),
    ]
    with sketch.placed(regions.on_mat):
        for key, card, detail, at in patrons:
            if key in offer.kept:
                sketch.put(f"{card.role.lower()}:{key}", card.medallion, at, 2, detail=detail)
    if sketch.player.ready:
        return

    def lay(id: str, key: str, face: Face, detail: Detail, cell: Box) -> None:
        if key not in offer.kept:
            spare = sketch.sight.prompt and Move(Verb.KEEP, key) not in sketch.sight.offered
            sketch.fit(id, dimmed(face, bool(spare)), cell, ON_SHEET, name=key, detail=detail)
            sketch.offer(Move(Verb.KEEP, key), piece=key)

    def row(room: Box, title: str, remark: str, count: int) -> list[Box]:
        heading, cards = room.inset(8, 4).rows(28, ..., gap=6)
        sketch.lay(f"dealt {title}", Heading(*heading.size, title, remark), heading, ON_SHEET)
        return cards.grid(count, count, 14)

    # The spaces that are still empty at set-up.
    _, place = regions.board.inset(18).columns(regions.board.w * 2 / len(COLUMNS) - 16, ...)
    upper, lower = place.rows(place.h * 0.56, ...)
    room = lay_sheet(sketch, place if patrons else upper)
    upper, lower = room.rows(room.h * 0.56, ...) if patrons else (room, lower)
    cells = row(upper, "Buildings", f"Keep {components.limits.cards_kept}", len(offer.cards))
    for key, cell in zip(offer.cards, cells, strict=True):
        lay(f"card:{key}", key, *catalogue.card(components, key), cell)
        sketch.offer(Move(Verb.KEEP, key), piece=key, target=HAND)
    if patrons:
        cells = row(lower, "Sponsors and companies", "Keep one of each", len(patrons))
        for (key, card, detail, _), cell in zip(patrons, cells, strict=True):
            lay(f"{card.role.lower()}:{key}", key, card, detail, cell)


def _lay_tiles(sketch: CompaniaSketch, tiles: tuple[str, ...]) -> None:
    room = lay_sheet(sketch, OVER_THE_MAT)
    for key, cell in zip(tiles, room.grid(len(tiles), len(tiles), 8), strict=True):
        face, detail = catalogue.tile(sketch.components, key)
        sketch.fit(f"tile:{key}", face, cell, ON_SHEET, name=key, detail=detail)
    for move in sketch.sight.moves_to(Verb.DEVELOP):
        space = tile_name(move.target)
        sketch.offer(move, piece=move.piece, lights=(space,))
        sketch.offer(move, piece=move.piece, target=space)


def _for_points(sketch: CompaniaSketch) -> list[Choice]:
    view = sketch.view
    choices = [
        Choice(Move(Verb.GAIN, good, amount=1), _received(sketch, good, 1), counted(price, "point"))
        for good, price in (view.prices.lots if view.prices else ())
    ]
    if view.solo is not None and view.active_space is None:
        character = sketch.components.characters[view.solo.character]
        move, price = Move(Verb.CHARACTER, view.solo.character), counted(character.points, "point")
        choices.append(Choice(move, formulas.effect(character.effect), price))
    return choices


def _for_goods(sketch: CompaniaSketch) -> list[Choice]:
    choices = []
    for move in sketch.sight.moves_to(Verb.GAIN, Verb.PAY, Verb.WAIVE, Verb.CONVERT, Verb.CLAIM):
        if move.verb == Verb.CLAIM:
            formula: Formula = (f"+{move.amount}", *formulas.COUNTS[Count(move.piece)])
            caption = "Solely controlled" if move.piece == Count.SOLELY else "Controlled"
        elif move.verb == Verb.CONVERT:
            gained = _received(sketch, Good(move.target), move.amount)
            paid = formulas.lot(move.piece, _conversion(sketch).pay[move.piece], repeat=False)
            formula = (*paid, formulas.ARROW, *gained)
            caption = sketch.wording.received(_room(sketch), Good(move.target), move.amount)
        elif move.verb == Verb.GAIN:
            formula = _received(sketch, Good(move.piece), move.amount)
            caption = sketch.sight.label(move)
        else:
            formula = formulas.lot(move.piece, move.amount, repeat=False)
            caption = sketch.sight.label(move)
        choices.append(Choice(move, formula, caption))
    return choices


def _room(sketch: CompaniaSketch) -> Room:
    assert sketch.view.room is not None
    return sketch.view.room


def _received(sketch: CompaniaSketch, good: Good, amount: int) -> Formula:
    got = _room(sketch).received(good, amount)
    if got[good]:
        return formulas.all_of(got, most_icons=1)
    if got:
        return (formulas.GOODS[good], formulas.ARROW, *formulas.all_of(got))
    return formulas.lot(good, 0, repeat=False)


def _conversion(sketch: CompaniaSketch) -> Convert:
    view = sketch.view
    tile = next(area.tile for area in view.board if area.tile and area.space == view.active_space)
    action = sketch.components.tiles[tile].action
    assert isinstance(action, Convert)
    return action


def _lay_choices(sketch: CompaniaSketch, choices: list[Choice]) -> None:
    rows = math.ceil(len(choices) / OPTIONS_IN_A_ROW)
    cells = lay_sheet(sketch, OVER_THE_MAT).grid(len(choices), math.ceil(len(choices) / rows), 8)
    for index, ((move, formula, caption), cell) in enumerate(zip(choices, cells, strict=True)):
        name, option = (
            f"choice {index}",
            Option(min(150, cell.w), min(120, cell.h), formula, caption),
        )
        sketch.lay(
            name, dimmed(option, move not in sketch.sight.offered), cell, ON_SHEET, name=name
        )
        sketch.offer(move, piece=name)
