"""The strip under the ribbon that says what a scenario is played for."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

HEIGHT, MARGIN = 34, 16
GREEN = "#1F7566", "#14504A"


class GoalStrip(Chrome):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = self.goal = ""
        self.again_button = button("Start again", role="chip")
        self.leave_button = button("Leave", role="chip")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        row.addStretch()
        for made in (self.again_button, self.leave_button):
            made.setProperty("low", True)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(made)
        self.hide()

    def say(self, title: str, goal: str) -> None:
        self.title, self.goal = title, goal
        self.setAccessibleName(f"{title}. {goal}")
        self.show()
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, 0, GREEN)
        line = Box(MARGIN, 1, self.again_button.x() / self.scale - 2 * MARGIN, box.h - 2)
        heading = line._replace(w=line.w * 0.36)
        used = canvas.text(
            heading, self.title, theme.serif(21 * self.text_size), theme.BRASS_LIGHT, "left"
        )
        sign, rest = line.columns(used.w + MARGIN, 24, ..., gap=8)[1:]
        canvas.icon("icons/flag", sign.centre, 24)
        canvas.text(rest, self.goal, theme.sans(18 * self.text_size, 600), theme.CREAM, "left")
