"""The face-up displays: foreign markets, specialists and solar contracts."""

from dataclasses import replace

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.cards import CARD, Card, Pile
from desktop.games.pampero.regions import is_flat
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Placement, Size
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.formula import Icon
from desktop.table.parts.labels import NIGHT, Caption, Pill
from desktop.table.parts.sheets import ON_SHEET
from engines.pampero import previews
from engines.pampero.components import COUNTRIES, Deck
from engines.pampero.wording import describe

OFFER = NIGHT._replace(fill=theme.GO)
TITLES = {
    Deck.ACTION: "Action",
    Deck.SCORING: "Scoring",
    Deck.ARGENTINA: "Argentina",
    Deck.BRAZIL: "Brazil",
}


def cards_size(sketch: PamperoSketch) -> Size:
    return 1340, 2 * CARD.h * 1.2 + 36


def lay_markets(sketch: PamperoSketch, room: Box) -> None:
    emblems = {deck: formulas.icon(deck) for deck in COUNTRIES}
    for card, place in _lay_decks(sketch, emblems, room):
        face, detail = sketch.catalogue.market_cards[card]
        batteries, money = previews.export(sketch.view, sketch.components, sketch.owner, card)
        face = replace(face, batteries=batteries)
        text = describe.market_card(sketch.components.market_cards[card], batteries)
        detail = replace(detail, text=f"{text}\nIt would pay ${money} now.", face=face)
        offer = Pill((f" ${money} ",), OFFER)
        with sketch.placed(Placement.of(face.size, place)):
            _lay_card(sketch, card, (face, detail), face.box)
            at = face.width - 8 - offer.size[0] / 2, 49
            sketch.put(f"offer {card}", offer, at, ON_SHEET + 2)


def lay_specialists(sketch: PamperoSketch, room: Box) -> None:
    catalogue = sketch.catalogue
    emblems = {Deck.ACTION: formulas.SPECIALIST, Deck.SCORING: formulas.CROWN}
    for card, place in _lay_decks(sketch, emblems, room):
        _lay_card(
            sketch, card, catalogue.action_cards.get(card) or catalogue.scoring_cards[card], place
        )


def _lay_decks(
    sketch: PamperoSketch, emblems: dict[Deck, Icon], room: Box
) -> list[tuple[str, Box]]:
    """Lay each deck under its title, and give the place of each card on its display."""
    found: list[tuple[str, Box]] = []
    areas = room.inset(4, 6).grid(len(emblems), len(emblems) if is_flat(room) else 1, 20)
    for (deck, emblem), area in zip(emblems.items(), areas, strict=True):
        side, display = area.columns(area.w * 0.18, ..., gap=14)
        title, pile = Box.around(side.centre, side.w, min(side.h, CARD.h + 30)).rows(30, ...)
        sketch.lay(
            f"title {deck}", Caption(*title.size, TITLES[deck], theme.serif(22)), title, ON_SHEET
        )
        face = Pile(*CARD.size, emblem.art, len(sketch.state.decks[deck]))
        sketch.fit(f"deck {deck}", face, pile, ON_SHEET)
        cards = sketch.state.displays[deck]
        count = max(len(cards), sketch.components.limits.display)
        found += zip(cards, display.grid(count, count, 12), strict=False)
    return found


def _lay_card(sketch: PamperoSketch, card: str, entry: tuple[Card, Detail], place: Box) -> None:
    face, detail = entry
    sketch.fit(f"card {card}", face, place, ON_SHEET + 1, name=card, kind=card, detail=detail)
