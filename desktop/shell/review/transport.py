"""The review's slider and its buttons, and the card that says where in the game they stand."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from desktop.bridge.timeline import Caption
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.controls import Chips, Slider
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height
from engines import Seat


class Transport(Chrome):
    def __init__(self, length: int, back: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.slider = slider = Slider(Qt.Orientation.Horizontal)
        slider.setMaximum(length)
        slider.setAccessibleName("Move")
        self.back_button = button(back, "close")
        self.play_on_button = button("Play on from here", "play", "brass")
        self.first = _stepper("step_back", "To the start")
        self.previous = _stepper("chevron_left", "Previous move")
        self.next = _stepper("chevron_right", "Next move")
        self.last = _stepper("skip", "To the end")
        self.first.clicked.connect(lambda: slider.setValue(0))
        self.previous.clicked.connect(lambda: self.step(-1))
        self.next.clicked.connect(lambda: self.step(1))
        self.last.clicked.connect(lambda: slider.setValue(length))
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for made in (self.first, self.previous, self.next, self.last, slider):
            self._row.addWidget(made)
        self._row.addWidget(self.back_button)
        self._row.addWidget(self.play_on_button)

    def fit(self) -> None:
        self._row.setSpacing(self.px(10))

    def step(self, moves: int) -> None:
        self.slider.setValue(self.slider.value() + moves)


class Bookmark(Chrome):
    """The move, what has just happened, what was played next, and whose table is shown."""

    def __init__(self, seats: Sequence[Seat], parent: QWidget) -> None:
        super().__init__(parent)
        self._seats, self._title = seats, ""
        self._caption = Caption("", "", None, "")
        self.viewer = Chips(dict.fromkeys(range(len(seats)), ""), "Seen as")
        for index, seat in enumerate(seats):
            emblem = f"icons/shield_{seat.colour}"
            self.viewer.picture(index, emblem, f"See the table as {seat.name}")
        row, self._column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(label("Seen as", "caption"))
        row.addWidget(self.viewer)
        row.addStretch()
        self._column.addStretch()
        self._column.addLayout(row)

    def fit(self) -> None:
        self._column.setContentsMargins(*[self.px(14)] * 4)

    def say(self, title: str, caption: Caption) -> None:
        if caption.mover is not None:
            caption = caption._replace(
                coming=f"{self._seats[caption.mover].name} chose: {caption.coming}"
            )
        self._title, self._caption = title, caption
        parts = (title, caption.stage, caption.last, caption.coming)
        self.setAccessibleName(". ".join(part.rstrip(".") for part in parts if part))
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box.inset(1), 14, theme.PANEL, theme.faint(theme.BRASS, 0.55), 1.2)
        caption, line, size = self._caption, Box(16, 10, box.w - 32, 34), self.text_size
        canvas.text(line, self._title, theme.serif(26), theme.BRASS_LIGHT, "left")
        canvas.text(line.moved(0, 28), caption.stage, theme.sans(17), theme.CREAM, "left")
        words = Box(line.x, 70, line.w, self.viewer.y() / self.scale - 76)
        plain, strong = theme.sans(17 * size), theme.sans(18 * size, 600)
        needs = (
            text_height(caption.last, plain, words.w),
            text_height(caption.coming, strong, words.w - 40),
        )
        # An equal share each, unless that would leave the longer one short of room.
        is_roomy = max(needs) <= words.h / 2
        last, coming = words.rows(... if is_roomy else words.h * needs[0] / sum(needs), ..., gap=4)
        canvas.paragraph(last, caption.last, plain, theme.MUTED, "left")
        canvas.line((last.x, last.bottom + 2), (last.right, last.bottom + 2), theme.PANEL_EDGE)
        mover = caption.mover
        emblem = "trophy" if mover is None else f"shield_{self._seats[mover].colour}"
        canvas.icon(f"icons/{emblem}", (line.x + 15, coming.centre[1]), 32)
        canvas.paragraph(coming.columns(40, ...)[1], caption.coming, strong, theme.CREAM, "left")


def _stepper(icon: str, name: str) -> QPushButton:
    made = button("", icon)
    made.setAccessibleName(name)
    made.setToolTip(name)
    made.setAutoRepeat(True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made
