"""John Company's colours, and the strokes that its faces share."""

from typing import NamedTuple

from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, Fill
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.labels import Tone

INK = "#33261A"
SOFT_INK = "#66553F"
PAPER = ("#F7EED6", "#E8D8B0")
RULE = "#C2AC7C"
RED = "#8F1F2C"
WAX = ("#C43A4B", "#7D1624")
BAIZE = ("#2C6A52", "#1A4535")
GLOW = "#FFD65A"
GREEN = "#2C7A55"
ROSE = "#FFB3A6"
MIST = "#CFE0D6"
LILAC = "#D9CBF5"

IVORY = Tone(("#FFFCF0", "#F3E9CF"), RULE, INK)
GOLD = Tone(("#FFE594", "#E2AE3C"), "#8C6425", INK)
FADED = Tone("#DDD0AE", RULE, SOFT_INK)
SLATE = Tone(("#2A3A42", "#17222A"), "#5A6E78", theme.CREAM)
FELT = Tone(("#1C4A39", "#143829"), "#5F9480", theme.CREAM)
SEALED = Tone(WAX, "#55101A", theme.CREAM)
VIOLET = Tone(("#4C3A78", "#2F2350"), "#9C84D0", theme.CREAM)


class Livery(NamedTuple):
    """The colour of a heading, the ink that can be read on it, and its emblem."""

    colour: str = "#22313A"
    ink: str = theme.CREAM
    art: str = ""


PLAIN = Livery()


def piece_art(name: str) -> str:
    return f"john_company/pieces/{name}"


def icon_art(name: str) -> str:
    return f"john_company/icons/{name}"


def card_art(name: str) -> str:
    return f"john_company/cards/{name}"


def paper(canvas: Canvas, box: Box, radius: float = 8, fill: Fill = PAPER) -> None:
    canvas.cardboard(box, radius, fill)
    canvas.box(box.inset(4), radius - 3, None, RULE, 1)


def head(canvas: Canvas, box: Box, height: float, livery: Livery) -> Box:
    """Paint a coloured band along the top of a panel, and give the room for words on it."""
    band, (colour, _, art) = box._replace(h=height), livery
    with canvas.clipped(box, 8):
        canvas.box(band, 0, (colour, theme.darker(colour, 0.22)))
    icon, words = band.inset(7, 0).columns((height - 7) * bool(art), ..., gap=5)
    if art:
        canvas.art(art, icon)
    return words


def headline(
    canvas: Canvas, box: Box, name: str, size: float, remark: str, ink: str, remark_ink: str = ""
) -> None:
    """A name on the left and a remark on the right, which never meet."""
    type = theme.sans(16, 500 if remark_ink else 600)
    spare = max(box.w / 2, box.w - text_width(name, canvas.enlarged(theme.serif(size))) - 8)
    written = canvas.text(box.columns(..., spare)[1], remark, type, remark_ink or ink, "right")
    canvas.text(box.columns(..., written.w, gap=8)[0], name, theme.serif(size), ink, "left")


def picture(canvas: Canvas, box: Box, art: str) -> None:
    canvas.vignette(art, box, 12)
    canvas.box(box, 12, None, SOFT_INK, 1.2)


def title(canvas: Canvas, box: Box, text: str, size: float = 20) -> None:
    """Red capitals between two rules."""
    style, (x, y) = theme.serif(size), box.centre
    half = canvas.text(box, text.upper(), style, RED).w / 2 + 12
    for side in (-1, 1) if half < box.w / 2 else ():
        canvas.line((x + side * half, y), (x + side * box.w / 2, y), RULE, 1.2)
        canvas.disc((x + side * half, y), 2.5, RULE)


def coin(canvas: Canvas, centre: Point, side: float, text: str) -> None:
    canvas.icon(piece_art("coin"), centre, side)
    canvas.text(Box.around(centre, side - 3), text, theme.sans(max(16, side * 0.42), 700), INK)


def laurel(canvas: Canvas, centre: Point, side: float, text: str) -> None:
    canvas.icon(piece_art("laurel"), centre, side)
    canvas.text(Box.around(centre, side * 0.62), text, theme.sans(side * 0.44, 700), INK)


def seal(canvas: Canvas, centre: Point, radius: float, icon: str = "") -> None:
    canvas.disc((centre[0], centre[1] + 2), radius, theme.faint(theme.SHADE, 0.35))
    canvas.disc(centre, radius, WAX, "#55101A", 1.2)
    canvas.disc(centre, radius - 3.5, None, theme.faint("#FFD9D0", 0.45), 1)
    if icon:
        canvas.icon(icon, centre, radius * 1.15, theme.CREAM)
