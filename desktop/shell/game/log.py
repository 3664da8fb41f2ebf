"""The log: folded to a strip, or opened beside the table to be read, searched and filtered."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QListView, QWidget

from desktop.bridge.models import LogFilter, LogModel, Role
from desktop.shell.game.drawers import LINE, Drawer
from desktop.shell.widgets.controls import Chips
from desktop.shell.widgets.style import scale_of, text_size_of
from desktop.table.geometry import Box
from desktop.table.paint import art, theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.standings import fitting_recap

LOOK_UP, LOOK_BACK, REWIND = range(3)
"""What can be done to a line of the log."""
TITLED = 420
"""A narrower strip leaves out the word Log, for the sake of its line."""
EVERYBODY = -1
NEWS = "A green bar marks what has happened since you last acted."


class LogStrip(QAbstractButton):
    """What the last rival did, or else the last line, and how many lines are news."""

    def __init__(self, model: LogModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self.setText("Log")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for signal in (model.modelReset, model.rowsInserted, model.dataChanged):
            signal.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        box = Box(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            self._paint(Canvas(painter, text_size_of(self)), box)

    def _refresh(self) -> None:
        self.update()

    def _paint(self, canvas: Canvas, box: Box) -> None:
        model = self._model
        edge = theme.BRASS_LIGHT if self.hasFocus() else theme.faint(theme.BRASS, 0.55)
        canvas.box(box.inset(1), 14, theme.PANEL, edge, 1.2)
        middle = box.h / 2
        canvas.icon(f"icons/chevron_{'down' if self.isChecked() else 'up'}", (26, middle), 22)
        rows, words = model.rowCount(), Box(46, 5, box.w - 58, box.h - 10)
        if box.w >= TITLED or not rows:
            title, words = words.columns(42, ..., gap=14)
            canvas.text(title, "Log", theme.serif(20), theme.BRASS_LIGHT, "left")
            canvas.line((92, 12), (92, box.h - 12), theme.PANEL_EDGE)
        if news := model.count_news():
            words, corner = words.columns(..., 52, gap=6)
            pill = Box.around(corner.centre, corner.w, 28)
            canvas.box(pill, 14, theme.PANEL_EDGE)
            canvas.text(pill.inset(4), f"+{news}", theme.sans(16, 600), theme.CREAM)
        if not rows:
            return
        last = model.index(rows - 1)
        actor, recap = next(iter(model.recaps().items()), (0, None))
        recap = recap if recap and recap.is_news else None
        if emblem := model.emblems[actor] if recap else last.data(Role.EMBLEM):
            shield, words = words.columns(26, ..., gap=4)
            canvas.art(emblem, shield)
        text = fitting_recap(recap, words, LINE, named=True) if recap else last.data()
        canvas.paragraph(words, text, LINE, theme.CREAM, "left")


class LogDrawer(Drawer):
    def __init__(self, model: LogModel, names: Sequence[str], parent: QWidget) -> None:
        self.lines = LogFilter(model)
        super().__init__("Log", NEWS, ("Rule", "Look back", "Rewind to before"), self.lines, parent)
        self.lines.setParent(self)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the log")
        self.seats = Chips({EVERYBODY: "All"} | dict.fromkeys(range(len(names)), ""), "Whose lines")
        for seat, name in enumerate(names):
            chip = self.seats.chips[seat]
            chip.setProperty("tight", True)
            chip.setIcon(art.icon(model.emblems[seat]))
            chip.setAccessibleName(f"Only {name}")
            chip.setToolTip(chip.accessibleName().replace("<", "‹"))
        self.top.insertWidget(1, self.search, 3)
        self.column.insertWidget(1, self.seats)
        self._top_row: int | None = None
        """The first line in sight while the log is replaced, unless it is following the end."""
        self.search.textChanged.connect(self._filter)
        self.seats.chosen.connect(self._filter)
        self.closed.connect(self._forget)
        model.modelAboutToBeReset.connect(self._note_place)
        self.lines.modelReset.connect(self._return_to_place)
        self.lines.rowsInserted.connect(self._follow)

    @property
    def _is_being_read(self) -> bool:
        bar, lines = self.list.verticalScrollBar(), self.list
        return bar.value() < bar.maximum() or lines.underMouse() or bool(lines.selectedIndexes())

    def _follow(self) -> None:
        if self.isVisible() and not self._is_being_read:
            self.list.scrollToBottom()

    def _note_place(self) -> None:
        is_kept = self.isVisible() and self._is_being_read
        self._top_row = self.list.indexAt(QPoint(1, 1)).row() if is_kept else None

    def _return_to_place(self) -> None:
        if not self.isVisible():
            return
        if self._top_row is not None and 0 <= self._top_row < self.lines.rowCount():
            self.list.scrollTo(
                self.lines.index(self._top_row, 0), QListView.ScrollHint.PositionAtTop
            )
        else:
            self.list.scrollToBottom()

    def _filter(self) -> None:
        seat, self._top_row = self.seats.value, None
        self.lines.keep(self.search.text(), None if seat == EVERYBODY else seat)
        self.caption.setText(NEWS if self.lines.rowCount() else "No line matches.")
        self.list.scrollToBottom()

    def _forget(self) -> None:
        self.search.clear()
        self.seats.choose(EVERYBODY)
