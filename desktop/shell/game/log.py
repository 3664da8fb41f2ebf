"""The log: folded to a strip, or opened beside the table to be read, searched and filtered."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QListView, QWidget

from desktop.bridge.log import LogFilter, LogModel
from desktop.bridge.models import Role
from desktop.shell.game.drawers import LINE, Drawer
from desktop.shell.widgets.controls import Chips
from desktop.shell.widgets.style import button, scale_of, text_size_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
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
        self.sums_up = False
        """Whether play has come to rest, so that a turn can be told in place of its last line."""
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
        latest = (it for it in model.recaps().items() if it[1].is_news and self.sums_up)
        actor, recap = next(latest, (0, None))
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
            self.seats.picture(seat, model.emblems[seat], f"Lines by or about {name}")
        self.top.insertWidget(1, self.search, 3)
        self.column.insertWidget(1, self.seats)
        self.latest_button = button("Latest", "chevron_down")
        self.latest_button.setParent(self.list)
        self.latest_button.clicked.connect(self.go_to_end)
        self._follows = True
        """Whether it was left at the end, and so shows each new line."""
        self._top_row: int | None = None
        """The first line in sight while the log is replaced."""
        bar = self.list.verticalScrollBar()
        bar.valueChanged.connect(self._scrolled)
        bar.rangeChanged.connect(self._follow)
        self.pointed.connect(self._follow)
        self.search.textChanged.connect(self._filter)
        self.seats.chosen.connect(self._filter)
        self.opened.connect(self.go_to_end)
        self.closed.connect(self._forget)
        model.modelAboutToBeReset.connect(self._note_place)
        self.lines.modelReset.connect(self._return_to_place, Qt.ConnectionType.QueuedConnection)

    def go_to_end(self) -> None:
        self.list.clearSelection()
        self.list.scrollToBottom()
        self._follows, self._top_row = True, None
        self._offer_latest()

    def _scrolled(self, value: int) -> None:
        self._follows = value == self.list.verticalScrollBar().maximum()
        self._offer_latest()

    def _follow(self) -> None:
        """Not while the pointer or a choice is on a line, which would slide from under it."""
        is_held = self.list.underMouse() or bool(self.list.selectedIndexes())
        if self._follows and not is_held and self._top_row is None:
            bar = self.list.verticalScrollBar()
            bar.setValue(bar.maximum())
        self._offer_latest()

    def _offer_latest(self) -> None:
        bar, made = self.list.verticalScrollBar(), self.latest_button
        made.adjustSize()
        made.move(self.list.viewport().rect().bottomRight() - made.rect().bottomRight())
        made.setVisible(bar.value() < bar.maximum())

    def _note_place(self) -> None:
        if self.isVisible() and not self._follows and self._top_row is None:
            self._top_row = self.list.indexAt(QPoint(1, 1)).row()

    def _return_to_place(self) -> None:
        row, self._top_row = self._top_row, None
        if row is not None and 0 <= row < self.lines.rowCount():
            self.list.scrollTo(self.lines.index(row, 0), QListView.ScrollHint.PositionAtTop)
        elif self.isVisible():
            self.go_to_end()

    def _filter(self) -> None:
        seat = self.seats.value
        self.lines.keep(self.search.text(), None if seat == EVERYBODY else seat)
        self.caption.setText(NEWS if self.lines.rowCount() else "No line matches.")
        self.go_to_end()

    def _forget(self) -> None:
        self.search.clear()
        self.seats.choose(EVERYBODY)
