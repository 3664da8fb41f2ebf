"""John Company's colours, and the strokes that its faces share."""

from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box, Point
from desktop.table.typesetting import text_width

INK = "#33261A"
SOFT_INK = "#66553F"
PAPER = ("#F7EED6", "#E8D8B0")
IVORY = ("#FFFCF0", "#F3E9CF")
RULE = "#C2AC7C"
RED = "#8F1F2C"
WAX = ("#C43A4B", "#7D1624")
BAIZE = ("#2C6A52", "#1A4535")
SLATE = ("#2A3A42", "#17222A")
GOLD = ("#FFE594", "#E2AE3C")
GLOW = "#FFD65A"
GREEN = "#2C7A55"
ROSE = "#FFB3A6"
MIST = "#CFE0D6"
VIOLET = ("#4C3A78", "#2F2350")
LILAC = "#D9CBF5"


def piece_art(name: str) -> str:
    return f"john_company/pieces/{name}"


def icon_art(name: str) -> str:
    return f"john_company/icons/{name}"


def card_art(name: str) -> str:
    return f"john_company/cards/{name}"


def paper(canvas: Canvas, box: Box, radius: float = 8, fill: tuple[str, ...] = PAPER) -> None:
    canvas.cardboard(box, radius, fill)
    canvas.box(box.inset(4), radius - 3, None, RULE, 1)


def title(canvas: Canvas, box: Box, text: str, size: float = 20) -> None:
    """Red capitals between two rules."""
    style, (x, y) = theme.serif(size), box.centre
    canvas.text(box, text.upper(), style, RED)
    half = text_width(text.upper(), style) / 2 + 12
    for side in (-1, 1) if half < box.w / 2 else ():
        canvas.line((x + side * half, y), (x + side * box.w / 2, y), RULE, 1.2)
        canvas.disc((x + side * half, y), 2.5, RULE)


def coin(canvas: Canvas, centre: Point, side: float, text: str) -> None:
    canvas.icon(piece_art("coin"), centre, side)
    canvas.text(Box.around(centre, side - 3), text, theme.sans(max(16, side * 0.42), 700), INK)


def laurel(canvas: Canvas, centre: Point, side: float, text: str, colour: str = INK) -> None:
    canvas.icon(piece_art("laurel_gold" if colour == theme.CREAM else "laurel"), centre, side)
    canvas.text(Box.around(centre, side * 0.62), text, theme.sans(side * 0.44, 700), colour)


def seal(canvas: Canvas, centre: Point, radius: float, icon: str = "") -> None:
    canvas.disc((centre[0], centre[1] + 2), radius, theme.faint(theme.SHADE, 0.35))
    canvas.disc(centre, radius, WAX, "#55101A", 1.2)
    canvas.disc(centre, radius - 3.5, None, theme.faint("#FFD9D0", 0.45), 1)
    if icon:
        canvas.icon(icon, centre, radius * 1.15, theme.CREAM)
