"""The curtain that hangs over the private part of the table while the screen changes hands."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.style import button
from desktop.table import theme
from desktop.table.canvas import Canvas, brass, gradient
from desktop.table.geometry import Box
from engines.core.seats import Seat

VELVET = ("#3A0F1C", "#7C2028", "#5A1622", "#3A0F1C")
FOLD = 64
RECAP_LINES = 7


class Curtain(Chrome):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat: Seat | None = None
        self._news: Sequence[str] = ()
        self.lift_button = button("Lift the curtain", "eye", "brass")
        self.lift_button.setParent(self)
        self.lift_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lift_button.setAutoDefault(True)
        self.hide()

    def await_seat(self, seat: Seat, news: Sequence[str]) -> None:
        self.seat, self._news = seat, news
        self.lift_button.setText(f"I am {seat.name}".replace("&", "&&"))
        self._place_button()
        self.show()
        self.update()
        self.lift_button.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_button()

    def paint(self, canvas: Canvas, box: Box) -> None:
        for x in range(0, int(box.w) + 1, FOLD):
            canvas.box(Box(x - 1, 0, FOLD + 2, box.h), 0, gradient((x, 0), (x + FOLD, 0), VELVET))
        canvas.box(box, 0, tuple(theme.faint(theme.SHADE, share) for share in (0.5, 0, 0.1, 0.45)))
        canvas.box(Box(0, 0, box.w, 8), 0, brass(Box(0, 0, 0, 8)))
        if self.seat is None:
            return
        call = self._call(box)
        canvas.icon(f"icons/shield_{self.seat.colour}", call.at(call.w / 2, 44), 88)
        words = f"Pass the screen to {self.seat.name}"
        canvas.text(Box(call.x, call.y + 96, call.w, 50), words, theme.serif(38), theme.BRASS_LIGHT)
        if self._news:
            self._paint_news(
                canvas, Box(box.w / 2 + 20, call.y - 20, min(720, box.w / 2 - 40), 266)
            )

    def _paint_news(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        row = Box(box.x + 20, box.y + 12, box.w - 40, 34)
        canvas.text(row, "Since you last acted", theme.serif(22), theme.BRASS_LIGHT, "left")
        if (more := len(self._news) - RECAP_LINES) > 0:
            canvas.text(row, f"{more} more in the log", theme.sans(16), theme.MUTED, "right")
        for index, line in enumerate(self._news[-RECAP_LINES:]):
            canvas.text(row.moved(0, 38 + 29 * index), line, theme.sans(17), theme.CREAM, "left")

    def _call(self, box: Box) -> Box:
        return Box.around((box.w / 2 - (360 if self._news else 0), box.h / 2 + 4), 700, 226)

    def _place_button(self) -> None:
        call = self._call(Box(0, 0, self.width() / self.scale, self.height() / self.scale))
        self.lift_button.adjustSize()
        x = self.px(call.centre[0]) - self.lift_button.width() // 2
        self.lift_button.move(x, self.px(call.y + 166))
