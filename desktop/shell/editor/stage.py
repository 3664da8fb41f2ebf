"""The middle of the editor: a page's drawing, with its tools and buttons around it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from desktop.shell.editor.drawing_view import DrawingView
from desktop.shell.editor.toolbox import Toolbox
from desktop.shell.widgets.controls import Scroller, centred, give_menu
from desktop.shell.widgets.style import button, label, literal, scale_of
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Tool

TOOLS_WIDTH, HINT_HEIGHT = 186, 46


class Stage(QWidget):
    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self.view, self.tools, self.hint = (
            DrawingView(drawing),
            Toolbox(),
            label(role="caption", wrap=True),
        )
        self.pictures, self.more = button("Photo", "open"), button("More", "chevron_down")
        self.copy, self.remove = button("Add one like it", "plus"), button("Remove", "minus")
        self.closer, self.whole = button("", "zoom_in"), button("", "fit")
        self._commands = QMenu(self, toolTipsVisible=True)
        give_menu(self.more, self._commands)
        self._hint = ""
        self._words = Scroller(centred(self.hint))
        bar = QHBoxLayout()
        bar.setSpacing(6)
        for made in (self.pictures, self.more, self.copy, self.remove, self.closer, self.whole):
            made.setProperty("small", True)
            bar.addWidget(made)
        bar.insertStretch(4)
        for made, name in ((self.closer, "Zoom in"), (self.whole, "Show it whole")):
            made.setAccessibleName(name)
            made.setToolTip(f"{name}. The wheel zooms too, and dragging the board moves it.")
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        middle = QHBoxLayout()
        middle.setSpacing(8)
        middle.addWidget(self.tools)
        middle.addWidget(self.view, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addLayout(bar)
        column.addLayout(middle, 1)
        column.addWidget(self._words)
        self.closer.clicked.connect(lambda: self.view.zoom_by(1.5))
        self.whole.clicked.connect(self.view.zoom_to_fit)
        self.tools.taken.connect(self._show_tool)
        self.tools.taken.connect(self.view.setFocus)

    def offer(self, hint: str, tools: Sequence[Tool], commands: Sequence[Command]) -> None:
        self._hint = hint
        self.tools.offer(tools)
        self._show_tool()
        menu = self._commands
        menu.clear()
        for command in commands:
            action = menu.addAction(literal(command.label), partial(self.view.attempt, command.act))
            action.setToolTip(command.hint)
        self.more.setVisible(bool(commands))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.tools.setFixedWidth(round(TOOLS_WIDTH * scale_of(self)))
            self._words.setFixedHeight(round(HINT_HEIGHT * scale_of(self)))
        return super().event(event)

    def _show_tool(self) -> None:
        tool = self.tools.tool
        self.view.take_tool(tool)
        self.hint.setText(self._hint if tool is None else f"{tool.hint} Esc puts the tool down.")
