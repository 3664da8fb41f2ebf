"""The column of a board's tools, of which one is always in hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from desktop.shell.widgets.controls import Scroller
from desktop.shell.widgets.style import button
from desktop.table.editing.tools import Tool
from desktop.table.view.sprites import render

SELECT = "Select"
ICON_PIXELS = 56


class Toolbox(Scroller):
    taken = Signal()

    def __init__(self) -> None:
        holder = QWidget()
        super().__init__(holder)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column = QVBoxLayout(holder)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(3)
        self._column.addStretch()
        self._tools: dict[str, Tool] = {}
        self._label = SELECT
        self.buttons: dict[str, QPushButton] = {}

    @property
    def tool(self) -> Tool | None:
        return self._tools.get(self._label)

    def offer(self, tools: Sequence[Tool]) -> None:
        """The one in hand stays there, if it is among them."""
        labels, self._tools = list(self._tools), {tool.label: tool for tool in tools}
        if labels != list(self._tools):
            for made in self.buttons.values():
                made.hide()
                made.deleteLater()
            self.buttons = {SELECT: self._button(SELECT, "Esc", None)}
            self.buttons |= {it.label: self._button(it.label, it.key, it) for it in tools}
            self._label = SELECT
        self.setVisible(bool(tools))
        self._mark()

    def take(self, label: str = SELECT) -> None:
        self._label = label
        self._mark()
        self.taken.emit()

    def take_by_key(self, key: str) -> None:
        for tool in self._tools.values():
            if key and tool.key.upper() == key:
                self.take(tool.label)

    def _mark(self) -> None:
        for label, made in self.buttons.items():
            made.setChecked(label == self._label)

    def _button(self, label: str, key: str, tool: Tool | None) -> QPushButton:
        made = button(f"{label}  ({key})" if key else label, role="chip")
        made.setProperty("tool", True)
        made.setCheckable(True)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if tool is not None and tool.face is not None:
            resolution = ICON_PIXELS / max(tool.face.size)
            picture, bleed = render(tool.face, resolution), round(tool.face.bleed * resolution) - 2
            made.setIcon(QIcon(picture.copy(picture.rect().adjusted(bleed, bleed, -bleed, -bleed))))
        made.clicked.connect(partial(self.take, label))
        self._column.insertWidget(self._column.count() - 1, made)
        return made
