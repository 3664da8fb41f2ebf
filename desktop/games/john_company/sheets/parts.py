"""What the sheets share: their frame, headings, rows of cards and facedown blackmail."""

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import blackmail_back
from desktop.games.john_company.faces.common import Title
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box, Size
from desktop.table.paint import theme
from desktop.table.parts.labels import Pill, Tone
from desktop.table.parts.sheets import Look, lay_sheet

LOOK = Look(Tone(style.PAPER, theme.BRASS_DARK, style.SOFT_INK), style.RED, style.IVORY)


def open_sheet(sketch: CompanySketch, title: str, remark: str = "") -> Box:
    """Lay a sheet over the chart, and give the room on it."""
    place, closing = sketch.regions.chart, sketch.opening(sketch.sheet)
    return lay_sheet(sketch, place, title, remark, closing=closing, look=LOOK).inset(10, 6)


def section(sketch: CompanySketch, place: Box, title: str) -> Box:
    """Lay a heading, and give the room under it."""
    head, rest = place.rows(28, ..., gap=8)
    sketch.lay(f"heading {title}", Title(*head.size, title), head, 1)
    return rest


def stamp(sketch: CompanySketch, id: str, card: Box, text: str, down: float = 1) -> None:
    """A few words across a card, at a share of its height."""
    place = Box.around(card.at(card.w / 2, card.h * down), card.w, 22)
    pill = Pill(text, style.SEALED)
    sketch.lay(f"{id} mark", pill, place, 6, scale=min(1, place.w / pill.size[0]))


def count_pile(sketch: CompanySketch, id: str, card: Box, count: int) -> None:
    if count > 1:
        sketch.put(f"{id} count", Pill(str(count)), card.at(card.w - 8, 8), 6, scale=1.3)


def lay_secret(sketch: CompanySketch, id: str, number: int, place: Box, size: Size) -> None:
    """Lay blackmail, face up only for a seat that knows it and has the screen alone."""
    secret, title = sketch.board.secrets[number], f"No. {number + 1}"
    if secret.card:
        detail = catalogue.card(sketch.components, secret.card)
        sketch.card(id, detail, place, size, name=id)
        stamp(sketch, id, place, f"{title}, face down")
    else:
        may_look = sketch.offer_look(id, secret.seen_by)
        back = blackmail_back(size, title + "\nClick to look" * may_look)
        sketch.fit(id, back, place, 5, name=id)
