"""The room in which the games are kept: its wall, its shelf and its sign."""

from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.games import GILT, letter
from desktop.shell.widgets.room import Room
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient, halo
from desktop.table.paint.typesetting import text_width

PAPER_PITCH = 56
LIP = 17
SIGN_WIDTH = 420
"""Of the shortest sign. The top buttons have the rest of the header."""


def paint_wall(canvas: Canvas, whole: Box, shelf_top: float) -> None:
    canvas.box(whole.inset(-2), 0, ("#101D2C", "#1B3049", "#14233A"))
    lamp = [theme.faint("#3E7890", opacity) for opacity in (0.26, 0.13, 0)]
    canvas.box(whole, 0, halo((whole.centre[0], whole.h / 4), whole.w * 0.52, lamp))
    paper = theme.faint(theme.MUTED, 0.045)
    for row, y in enumerate(range(int(whole.y), int(shelf_top), PAPER_PITCH)):
        for x in range(int(whole.x) + row % 2 * PAPER_PITCH // 2, int(whole.right), PAPER_PITCH):
            canvas.line((x - 4, y), (x + 4, y), paper, 1.5)
            canvas.line((x, y - 4), (x, y + 4), paper, 1.5)


def paint_shelf(canvas: Canvas, top: Box) -> None:
    """A walnut board seen from a little above, with its front edge and the shade below it."""
    shade = (theme.faint(theme.SHADE, 0.8), theme.faint(theme.SHADE, 0.25), "#00000000")
    canvas.box(Box(top.x, top.bottom + LIP - 1, top.w, 90), 0, shade)
    canvas.box(top, 0, ("#3A241C", theme.WALNUT[0], theme.WALNUT[1], "#63412B"))
    grain = Random(3)
    with canvas.clipped(top):
        for _ in range(int(top.w / 28)):
            x, y = grain.uniform(top.x - 300, top.right), grain.uniform(top.y, top.bottom)
            streak, length = QPainterPath(QPointF(x, y)), grain.uniform(300, 800)
            sway = [y + grain.uniform(-6, 6) for _ in range(3)]
            streak.cubicTo(
                x + length / 3, sway[0], x + length * 2 / 3, sway[1], x + length, sway[2]
            )
            colour = grain.choice((theme.SHADE, theme.SHADE, theme.BRASS))
            canvas.path(streak, None, theme.faint(colour, grain.uniform(0.04, 0.1)))
    canvas.box(Box(top.x, top.bottom, top.w, LIP), 0, ("#4E3222", "#2C1B16"))
    canvas.line((top.x, top.bottom), (top.right, top.bottom), theme.faint(theme.BRASS, 0.55), 1.5)
    edges = [theme.faint(theme.SHADE, opacity) for opacity in (0.4, 0.06, 0, 0.06, 0.4)]
    canvas.box(top._replace(h=top.h + LIP), 0, gradient((top.x, 0), (top.right, 0), edges))


def paint_sign(canvas: Canvas, room: Room, title: str, motto: str) -> None:
    style, left, y = theme.serif(52), room.header.x, room.header.centre[1]
    canvas.icon("icons/boardroom", (left + 40, y), 82)
    middle = left + 94 + text_width(title, style) / 2
    letter(canvas, (middle, y + 7), title, style, (*GILT, theme.BRASS))
    canvas.text(motto_of(room).inset(0, 2), motto, theme.serif(21, True), theme.MUTED, "left")


def motto_of(room: Room) -> Box:
    return Box(room.header.x + 96, room.header.centre[1] + 18, 640, 26)


def beside_sign(room: Room) -> Box:
    """Where a screen's top buttons go."""
    header = room.header
    return Box(header.x + SIGN_WIDTH, header.centre[1] - 31, header.w - SIGN_WIDTH, 62)


def paint_button(canvas: Canvas, box: Box, text: str) -> None:
    """The brass button that a lit box or card wears; the whole of it takes the click."""
    style = theme.sans(19, 700)
    canvas.shadow(box, 10)
    canvas.box(box, 10, ("#FAE7A8", "#E2B04E"), theme.BRASS_LIGHT)
    left = box.centre[0] - (text_width(text, style) + 28) / 2
    canvas.icon("icons/play", (left + 9, box.centre[1]), 24, theme.INK)
    canvas.text(Box(left + 28, box.y, box.w, box.h), text, style, theme.INK, "left")
