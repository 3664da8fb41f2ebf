"""The face-up displays: foreign markets, specialists and solar contracts."""

import math

from desktop.games.pampero import formulas, regions
from desktop.games.pampero.contracts import lay_contract, lay_transformer
from desktop.games.pampero.faces.board import Wire
from desktop.games.pampero.faces.cards import CARD, Card, Pile
from desktop.games.pampero.faces.pieces import Chip
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table import theme
from desktop.table.faces import Picture
from desktop.table.geometry import Box, Point, spread
from desktop.table.labels import Caption
from desktop.table.layout import Detail
from engines.pampero import previews
from engines.pampero.components import COUNTRIES, SPECIALISTS, Deck

Z = regions.SHEET_Z + 1
ENLARGED = 1.2
ROW = CARD.h * ENLARGED + 18
SOLAR_PITCH, SOLAR_SCALE = 92, 1.6
TITLES = {
    Deck.ACTION: "Action",
    Deck.SCORING: "Scoring",
    Deck.ARGENTINA: "Argentina",
    Deck.BRAZIL: "Brazil",
}


def cards_height(sketch: PamperoSketch) -> float:
    return 2 * ROW


def lay_markets(sketch: PamperoSketch, room: Box) -> None:
    for row, deck in enumerate(COUNTRIES):
        for card, (x, y) in _lay_deck(sketch, deck, formulas.icon(deck).art, room, row).items():
            face, detail = sketch.catalogue.market_cards[card]
            batteries, money = previews.export(sketch.view, sketch.components, sketch.shown, card)
            text = f"{detail.text}\nIt would pay ${money} now."
            _lay_card(
                sketch, card, (face, Detail(detail.title, text, face, detail.footnote)), (x, y)
            )
            cheaper = (formulas.BATTERY, f"{batteries} ") * (batteries != face.batteries)
            offer = Chip((*cheaper, f" ${money} "), theme.GO)
            at = x + 72 - offer.size[0] * ENLARGED / 2, y - 34
            sketch.put(f"offer {card}", offer, at, Z + 2, scale=ENLARGED)


def lay_specialists(sketch: PamperoSketch, room: Box) -> None:
    catalogue = sketch.catalogue
    for row, deck in enumerate(SPECIALISTS):
        cards = catalogue.action_cards if deck is Deck.ACTION else catalogue.scoring_cards
        emblem = formulas.SPECIALIST if deck is Deck.ACTION else formulas.CROWN
        for card, at in _lay_deck(sketch, deck, emblem.art, room, row).items():
            _lay_card(sketch, card, cards[card], at)


def _lay_deck(
    sketch: PamperoSketch, deck: Deck, emblem: str, room: Box, row: int
) -> dict[str, Point]:
    """Gives the place of each card on its display."""
    y, cards = room.y + ROW * (row + 0.5), sketch.state.displays[deck]
    title = Caption(124, 30, TITLES[deck], theme.serif(22))
    sketch.put(f"title {deck}", title, (room.x + 62, y), Z)
    pile = Pile(*CARD.size, emblem, len(sketch.state.decks[deck]))
    sketch.put(f"deck {deck}", pile, (room.x + 190, y), Z)
    places = max(len(cards), sketch.components.limits.display)
    across = spread(places, room.x + 360, room.right - 100, 190)
    return {card: (x, y) for card, x in zip(cards, across, strict=False)}


def _lay_card(sketch: PamperoSketch, card: str, entry: tuple[Card, Detail], at: Point) -> None:
    face, detail = entry
    sketch.put(f"card {card}", face, at, Z + 1, scale=ENLARGED, name=card, kind=card, detail=detail)


def solar_height(sketch: PamperoSketch) -> float:
    return SOLAR_PITCH * (1 + max(space.at[1] for space in sketch.components.atlas.solar.values()))


def lay_solar(sketch: PamperoSketch, room: Box) -> None:
    spaces = sketch.components.atlas.solar
    pitch = (room.w - 60) / (1 + max(space.at[0] for space in spaces.values()))
    places = {
        key: room.at(60 + pitch * (space.at[0] + 0.5), SOLAR_PITCH * (space.at[1] + 0.5))
        for key, space in spaces.items()
    }
    next_in_line = previews.next_in_line(sketch.view, sketch.components)
    for key, space in spaces.items():
        x, y = at = places[key]
        x0, y0 = start = places.get(space.after, (room.x + 30, y))
        if not space.after:
            sketch.put(f"arrow {key}", Picture(44, 44, formulas.MOVE.art), start, Z + 1)
        wire = Wire(math.dist(start, at), key in next_in_line or key in sketch.state.transformers)
        angle = math.degrees(math.atan2(y - y0, x - x0))
        sketch.put(f"wire {key}", wire, ((x + x0) / 2, (y + y0) / 2), Z, angle=angle)
        if key in sketch.state.contracts:
            remark = "It is next in line." * (key in next_in_line)
            lay_contract(sketch, sketch.state.contracts[key], at, Z + 2, SOLAR_SCALE, remark)
        elif key in sketch.state.transformers:
            lay_transformer(sketch, key, at, Z + 2, SOLAR_SCALE)
