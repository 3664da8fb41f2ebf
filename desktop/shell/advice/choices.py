"""A line of advice as a button: a title, and a bar for its chance with the likely range."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QWidget

from desktop.shell.advice.page import Page
from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from engines.ai.coach.estimates import Estimate

MARGIN, BAR = 7, 9
CLEAR, CLOSE, OWN = "#8FA3C4", "#2FAE97", "#F0B02E"
WIDEST_FIGURE = "under 1% (100–100%)"


class Bar(NamedTuple):
    estimate: Estimate
    """In shares of the bar's full length."""
    figure: str
    range: str
    colour: str


class Row(NamedTuple):
    badge: str
    """A number, or the name of an icon."""
    title: str
    remark: str = ""
    bar: Bar | None = None
    description: str = ""


class ChoiceButton(QRadioButton):
    def __init__(self, row: Row, parent: QWidget) -> None:
        super().__init__(parent)
        self.row = row
        self._page = Page(0, 0, 0, 0)
        figure = "" if row.bar is None else f"{row.bar.figure} ({row.bar.range})"
        said = (row.badge * row.badge.isdigit(), row.title, row.remark, figure)
        self.setAccessibleName(". ".join(part.rstrip(".") for part in said if part))
        self.setAccessibleDescription(row.description)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_type(self, width: float, size: float) -> float:
        """Set it in so many units of width, and say how high it is."""
        row, page = self.row, Page(MARGIN + 2, MARGIN, width - 2 * MARGIN - 4, size)
        page.write(row.title, page.type(700), bullet=partial(paint_badge, row.badge, 1.3 * size))
        _, under = page.columns(1.6 * size, page.width - 1.6 * size)
        if row.remark:
            under.write(row.remark, colour=theme.SOFT_INK)
        if row.bar is not None:
            figure = text_width(WIDEST_FIGURE, page.type()) * 0.92
            track, words = under.columns(under.width - figure, figure)
            words.write(f"{row.bar.figure} ({row.bar.range})", page.type(600), align="right")
            box = Box(track.x, (track.y + words.y - BAR) / 2, track.width, BAR)
            words.strokes.append(partial(_paint_bar, box, row.bar))
            under.join([words])
        page.join([under])
        self._page = page
        self.update()
        return page.y + MARGIN - 2

    def hitButton(self, position: object) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            canvas = Canvas(painter)
            box = Box(0, 0, self.width() / scale, self.height() / scale).inset(1.5)
            if self.isChecked():
                edge = theme.INK if self.hasFocus() else theme.BRASS_DARK
                canvas.box(box, 10, ("#FFFBEE", "#FCEDBF"), edge, 2.2)
            else:
                lit = self.isEnabled() and (self.underMouse() or self.hasFocus())
                edge = theme.faint(theme.CARDBOARD, 1 if lit else 0.45)
                canvas.box(box, 10, theme.faint(theme.CARDBOARD, 0.1), edge, 1.4)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            self._page.paint(canvas)


def paint_badge(badge: str, size: float, canvas: Canvas, centre: Point) -> None:
    if badge.isdigit():
        canvas.disc(centre, size / 2, theme.INK)
        canvas.text(Box.around(centre, size), badge, theme.sans(size * 0.66, 700), theme.CREAM)
    else:
        canvas.icon(f"icons/{badge}", centre, size, "" if "shield" in badge else theme.INK)


def _paint_bar(box: Box, bar: Bar, canvas: Canvas) -> None:
    value, low, high = (box.x + share * box.w for share in bar.estimate)
    canvas.box(box, BAR / 2, theme.faint(theme.CARDBOARD, 0.25))
    canvas.box(box._replace(w=max(2, value - box.x)), BAR / 2, bar.colour)
    if high > low:
        canvas.line((low, box.centre[1]), (high, box.centre[1]), theme.INK, 1.6)
        for x in (low, high):
            canvas.line((x, box.y - 2), (x, box.bottom + 2), theme.INK, 1.6)
