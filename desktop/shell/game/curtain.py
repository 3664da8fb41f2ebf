"""The curtain that hangs over the private part of the table while the screen changes hands."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, literal
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass, gradient
from desktop.table.parts.standings import fitting_recap
from engines.core.recaps import Recap
from engines.core.seats import Seat

RED_VELVET = ("#3A0F1C", "#7C2028", "#5A1622", "#3A0F1C")
GREEN_VELVET = ("#0C2A26", "#1C5A4C", "#14433A", "#0C2A26")
FOLD = 64
CALL = 700, 226
ASIDE = 360
NEWS_WIDTH = 860

Told: TypeAlias = Sequence[tuple[str, Recap]]
"""Recaps, each with its actor's emblem."""


class Curtain(Chrome):
    """Red while one person takes the screen, and green while everybody comes back to it."""

    cancelled = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat: Seat | None = None
        self._words = ""
        self.news: Told = ()
        self._covered = 0
        self.lift_button = button("Lift the curtain", "eye", "brass")
        self.cancel_button = button("Cancel")
        self.cancel_button.clicked.connect(self.cancelled)
        self._buttons = QWidget(self)
        row = QHBoxLayout(self._buttons)
        row.setContentsMargins(0, 0, 0, 0)
        for made in (self.lift_button, self.cancel_button):
            made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            made.setAutoDefault(True)
            row.addWidget(made)
        self.hide()

    def await_seat(self, seat: Seat, news: Told) -> None:
        self._fall(seat, f"Pass the screen to {seat.name}", f"I am {seat.name}", news)

    def await_look(self, seat: Seat) -> None:
        self._fall(seat, f"All but {seat.name}, look away", f"I am {seat.name}", may_cancel=True)

    def await_everybody(self) -> None:
        self._fall(None, "Call everybody back", "Everybody is looking")

    def keep_clear(self, covered: int) -> None:
        """So many pixels on the left lie under a drawer."""
        self._covered = covered
        self._place_buttons()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paint(self, canvas: Canvas, box: Box) -> None:
        velvet = GREEN_VELVET if self.seat is None else RED_VELVET
        for x in range(0, int(box.w) + 1, FOLD):
            canvas.box(Box(x - 1, 0, FOLD + 2, box.h), 0, gradient((x, 0), (x + FOLD, 0), velvet))
        canvas.box(box, 0, tuple(theme.faint(theme.SHADE, share) for share in (0.5, 0, 0.1, 0.45)))
        canvas.box(Box(0, 0, box.w, 8), 0, brass(Box(0, 0, 0, 8)))
        call = self._call()
        emblem = "icons/boardroom" if self.seat is None else f"icons/shield_{self.seat.colour}"
        canvas.icon(emblem, call.at(call.w / 2, 44), 88)
        line = Box(call.x, call.y + 96, call.w, 50)
        canvas.text(line, self._words, theme.serif(38), theme.BRASS_LIGHT)
        if self._shows_news:
            height = min(box.h - 28, 60 + 64 * len(self.news) * self.text_size)
            width = min(NEWS_WIDTH, box.w / 2 - 30)
            self._paint_news(canvas, Box(box.w / 2 + 10, (box.h - height) / 2 + 4, width, height))

    @property
    def _shows_news(self) -> bool:
        return bool(self.news) and not self._covered

    def _fall(
        self,
        seat: Seat | None,
        words: str,
        answer: str,
        news: Told = (),
        may_cancel: bool = False,
    ) -> None:
        is_new = self.isHidden() or words != self._words
        self.seat, self._words, self.news = seat, words, news
        self.setAccessibleName(words)
        self.lift_button.setText(literal(answer))
        self.cancel_button.setVisible(may_cancel)
        self.show()
        self._place_buttons()
        self.update()
        if is_new:
            self.lift_button.setFocus()

    def _paint_news(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        canvas.text_size = self.text_size
        title, body = box.inset(18, 8).rows(36, ...)
        canvas.text(title, "Since you last acted", theme.serif(22), theme.BRASS_LIGHT, "left")
        for (emblem, recap), row in zip(self.news, body.grid(len(self.news), 1), strict=True):
            shield, words = row.columns(30, ..., gap=10)
            canvas.art(emblem, shield)
            text = fitting_recap(recap, words, theme.sans(17), named=True)
            canvas.paragraph(words, text, theme.sans(17), theme.CREAM, "left")

    def _call(self) -> Box:
        free = (self.width() - self._covered) / self.scale
        # Everybody's button lies apart, so that one click too many does not claim a seat.
        shift = min(ASIDE, free / 4) if self.seat is None else -ASIDE * self._shows_news
        x = self._covered / self.scale + free / 2 + shift
        return Box.around(
            (x, self.height() / self.scale / 2 + 4), min(CALL[0], free - 2 * abs(shift)), CALL[1]
        )

    def _place_buttons(self) -> None:
        call = self._call()
        self._buttons.adjustSize()
        x = self.px(call.centre[0]) - self._buttons.width() // 2
        self._buttons.move(x, self.px(call.y + 166))
