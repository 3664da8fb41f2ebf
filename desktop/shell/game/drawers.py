"""The log, folded to its last line or opened as a drawer, and the drawer that lists the moves."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QLabel,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from desktop.bridge.models import Index, LogModel, Role
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, scale_of, text_size_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height

LINE = theme.sans(17)
TEXT_LEFT = 44
TITLED = 420
"""A narrower strip leaves out the word Log, for the sake of its line."""


class LogStrip(QAbstractButton):
    """The last line, and how much has happened since the seat at the screen last acted."""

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
        edge = theme.BRASS_LIGHT if self.hasFocus() else theme.faint(theme.BRASS, 0.55)
        canvas.box(box.inset(1), 14, theme.PANEL, edge, 1.2)
        middle = box.h / 2
        canvas.icon(f"icons/chevron_{'down' if self.isChecked() else 'up'}", (26, middle), 22)
        rows, words = self._model.rowCount(), Box(46, 5, box.w - 58, box.h - 10)
        if box.w >= TITLED or not rows:
            title, words = words.columns(42, ..., gap=14)
            canvas.text(title, "Log", theme.serif(20), theme.BRASS_LIGHT, "left")
            canvas.line((92, 12), (92, box.h - 12), theme.PANEL_EDGE)
        if news := len(self._model.news()):
            words, corner = words.columns(..., 52, gap=6)
            pill = Box.around(corner.centre, corner.w, 28)
            canvas.box(pill, 14, theme.PANEL_EDGE)
            canvas.text(pill.inset(4), f"+{news}", theme.sans(16, 600), theme.CREAM)
        if rows:
            last = self._model.index(rows - 1)
            if colour := last.data(Role.COLOUR):
                shield, words = words.columns(26, ..., gap=4)
                canvas.art(f"icons/shield_{colour}", shield)
            canvas.paragraph(words, last.data(), LINE, theme.CREAM, "left")


class LineDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    @property
    def _scale(self) -> float:
        return scale_of(self._view) * text_size_of(self._view)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        scale, width = self._scale, self._view.viewport().width()
        room = max(1, width / scale - TEXT_LEFT - 8)
        return QSize(width, math.ceil((text_height(index.data(), LINE, room) + 12) * scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scale, rect = self._scale, option.rect
        box = Box(0, 0, rect.width() / scale, rect.height() / scale)
        canvas = Canvas(painter)
        with canvas.placed((rect.x(), rect.y()), scale):
            if option.state & QStyle.StateFlag.State_Selected:
                canvas.box(box.inset(1), 8, theme.GO)
            if index.data(Role.NEWS):
                canvas.box(box, 0, theme.faint(theme.LEGAL, 0.07))
                canvas.box(Box(0, 0, 4, box.h), 0, theme.LEGAL)
            if colour := index.data(Role.COLOUR):
                canvas.icon(f"icons/shield_{colour}", (23, box.h / 2), 24)
            words = Box(TEXT_LEFT, 0, box.w - TEXT_LEFT - 8, box.h)
            canvas.paragraph(words, index.data(), LINE, theme.CREAM, "left")


class Drawer(Chrome):
    """A list over the table, with things to do to the chosen line."""

    chosen = Signal(int, QModelIndex)
    """The verb's index and the line. Enter or a double click means the first verb."""
    opened = Signal()
    closed = Signal()

    def __init__(
        self,
        title: str,
        caption: str,
        verbs: Sequence[str],
        model: QAbstractItemModel,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.list = QListView()
        self.list.setAccessibleName(title)
        self.list.setItemDelegate(LineDelegate(self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self._is_at_end = False
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)
        self._model = model
        # Not `activated`: on KDE one click sends that, and on macOS Enter does not.
        self.list.doubleClicked.connect(partial(self.chosen.emit, 0))
        self.buttons = [button(verb) for verb in verbs]
        heading, self.caption = QLabel(title), QLabel(caption, wordWrap=True)
        heading.setProperty("role", "heading")
        self.caption.setProperty("role", "caption")
        shut = button("", "close", "flat")
        shut.setAccessibleName("Close")
        shut.clicked.connect(self.hide)
        top, foot, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(heading, 1)
        top.addWidget(shut)
        foot.addWidget(self.caption, 1)
        for verb, made in enumerate(self.buttons):
            made.clicked.connect(partial(self._choose, verb))
            foot.addWidget(made)
        column.setContentsMargins(16, 10, 12, 12)
        column.addLayout(top)
        column.addWidget(self.list)
        column.addLayout(foot)
        self.hide()

    def setVisible(self, visible: bool) -> None:
        # A hidden list would still measure every line after every move.
        self.list.setModel(self._model if visible else None)
        super().setVisible(visible)
        if visible:
            self.list.selectionModel().selectionChanged.connect(self._selection_changed)
            self._selection_changed()
            self.raise_()
            self.list.setFocus()
            self.opened.emit()
        else:
            self.closed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_at_end:
            QTimer.singleShot(0, self, self.list.scrollToBottom)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.list.hasFocus():
            self._choose(0)
        else:
            event.ignore()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box.inset(1), 14, theme.PANEL, theme.BRASS, 1.2)

    def _scrolled(self, value: int) -> None:
        self._is_at_end = 0 < value == self.list.verticalScrollBar().maximum()

    def _selection_changed(self) -> None:
        for made in self.buttons:
            made.setEnabled(bool(self.list.selectedIndexes()))

    def _choose(self, verb: int, checked: bool = False) -> None:
        for index in self.list.selectedIndexes():
            self.chosen.emit(verb, index)
