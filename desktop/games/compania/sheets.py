"""Things that are laid out to be picked from: at set-up, for the new tile, and for goods."""

import math
from typing import NamedTuple

from desktop.games.compania import catalogue, formulas, regions
from desktop.games.compania.board import tile_name
from desktop.games.compania.cards import HAND
from desktop.games.compania.faces.mat import Sheet, Token
from desktop.games.compania.mat import COMPANY_AT, SPONSOR_AT
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.faces import Heading, dimmed
from desktop.table.formula import Formula
from desktop.table.geometry import Box, spread
from desktop.table.layout import Detail, Face
from engines.compania.effects import Count
from engines.compania.view import OfferView
from engines.compania.vocabulary import Prompt, Verb
from engines.compania.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted

OVER_THE_MAT = regions.SELECTION.inset(-4)
TOKENS_IN_A_ROW = 4


class Choice(NamedTuple):
    move: Move
    formula: Formula
    caption: str


def lay_sheets(sketch: CompaniaSketch) -> None:
    solo, offer = sketch.view.solo, sketch.player.offer
    if offer is not None and sketch.player.seat == sketch.view.viewer:
        _lay_dealt(sketch, offer)
    elif solo is not None and solo.tiles_on_offer:
        _lay_tiles(sketch, solo.tiles_on_offer)
    elif choices := _for_points(sketch) if sketch.sight.asks(Prompt.SPEND) else _for_goods(sketch):
        _lay_tokens(sketch, choices)


def _lay_sheet(sketch: CompaniaSketch, place: Box) -> None:
    sketch.put("sheet", Sheet(*place.size), place.centre, 20, name="sheet", covers=True)


def _lay_dealt(sketch: CompaniaSketch, offer: OfferView) -> None:
    components, place = sketch.components, regions.DEALT
    patrons = [
        *((key, *catalogue.sponsor(components, key), SPONSOR_AT) for key in offer.sponsors),
        *((key, *catalogue.company(components, key), COMPANY_AT) for key in offer.companies),
    ]
    for key, card, detail, at in patrons:
        if key in offer.kept:
            sketch.put(f"{card.role.lower()}:{key}", card.medallion, at, 2, detail=detail)
    if sketch.player.ready:
        return
    _lay_sheet(sketch, place if patrons else place._replace(h=310))

    def lay(id: str, key: str, face: Face, detail: Detail, x: float, y: float) -> None:
        if key not in offer.kept:
            spare = sketch.sight.prompt and Move(Verb.KEEP, key) not in sketch.sight.offered
            sketch.put(id, dimmed(face, bool(spare)), (x, y), 21, name=key, detail=detail)
            sketch.offer(Move(Verb.KEEP, key), piece=key)

    def columns(count: int) -> list[float]:
        return spread(count, place.x + 102, place.right - 102, 175)

    heading = Heading(place.w - 48, 28, "Buildings", f"Keep {components.limits.cards_kept}")
    sketch.put("dealt cards", heading, place.at(place.w / 2, 32), 21)
    for key, x in zip(offer.cards, columns(len(offer.cards)), strict=True):
        lay(f"card:{key}", key, *catalogue.card(components, key), x, place.y + 172)
        sketch.offer(Move(Verb.KEEP, key), piece=key, target=HAND)
    if patrons:
        heading = Heading(place.w - 48, 28, "Sponsors and companies", "Keep one of each")
        sketch.put("dealt patrons", heading, place.at(place.w / 2, 326), 21)
    for (key, card, detail, _), x in zip(patrons, columns(len(patrons)), strict=True):
        lay(f"{card.role.lower()}:{key}", key, card, detail, x, place.y + 436)


def _lay_tiles(sketch: CompaniaSketch, tiles: tuple[str, ...]) -> None:
    place = OVER_THE_MAT
    _lay_sheet(sketch, place)
    for key, x in zip(tiles, spread(len(tiles), place.x, place.right, 208), strict=True):
        face, detail = catalogue.tile(sketch.components, key)
        at = x, place.centre[1]
        sketch.put(f"tile:{key}", face, at, 21, scale=0.85, name=key, detail=detail)
    for move in sketch.sight.moves_to(Verb.DEVELOP):
        space = tile_name(move.target)
        sketch.offer(move, piece=move.piece, lights=(space,))
        sketch.offer(move, piece=move.piece, target=space)


def _for_points(sketch: CompaniaSketch) -> list[Choice]:
    view = sketch.view
    choices = [
        Choice(Move(Verb.GAIN, good, amount=1), formulas.lot(good, 1), counted(price, "point"))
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
            gained = formulas.lot(move.target, move.amount, repeat=False)
            formula = (*formulas.lot(move.piece, 1), formulas.ARROW, *gained)
            caption = describe.lots([(move.target, move.amount)])
        else:
            formula = formulas.lot(move.piece, move.amount, repeat=False)
            caption = sketch.sight.label(move)
        choices.append(Choice(move, formula, caption))
    return choices


def _lay_tokens(sketch: CompaniaSketch, choices: list[Choice]) -> None:
    place = OVER_THE_MAT
    _lay_sheet(sketch, place)
    rows = math.ceil(len(choices) / TOKENS_IN_A_ROW)
    across = math.ceil(len(choices) / rows)
    width = min(150, (place.w - 12) / across - 10)
    xs = spread(across, place.x, place.right, width + 10)
    ys = spread(rows, place.y, place.bottom, 122)
    for index, (move, formula, caption) in enumerate(choices):
        name, at = f"choice {index}", (xs[index % across], ys[index // across])
        token = dimmed(Token(width, 110, formula, caption), move not in sketch.sight.offered)
        sketch.put(name, token, at, 21, name=name)
        sketch.offer(move, piece=name)
