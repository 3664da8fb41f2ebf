"""A list that opens at the side of the table, as the log and the list of moves do."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QObject,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from desktop.bridge.models import Index, Role
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, scale_of, text_size_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height

LINE = theme.sans(17)
TEXT_LEFT = 44
ACTION_GAP = 9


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
        opens = index.data(Role.OPENS)
        gap = 12 if opens is None else 4 + ACTION_GAP * opens
        return QSize(width, math.ceil((text_height(index.data(), LINE, room) + gap) * scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scale, rect = self._scale, option.rect
        box = Box(0, 0, rect.width() / scale, rect.height() / scale)
        canvas, emblem, opens = Canvas(painter), index.data(Role.EMBLEM), index.data(Role.OPENS)
        with canvas.placed((rect.x(), rect.y()), scale):
            if index.data(Role.NEWS):
                canvas.box(box, 0, theme.faint(theme.LEGAL, 0.07))
                canvas.box(Box(0, 0, 4, box.h), 0, theme.LEGAL)
            if opens:
                gap, box = box.rows(ACTION_GAP, ...)
                canvas.line(gap.at(10, gap.h / 2), gap.at(gap.w, gap.h / 2), theme.PANEL_EDGE)
            if option.state & QStyle.StateFlag.State_Selected:
                canvas.box(box.inset(1, 0), 8, theme.GO)
            above = index.sibling(index.row() - 1, 0)
            if emblem and (opens or emblem != above.data(Role.EMBLEM)):
                canvas.icon(emblem, box.at(23, 12), 22)
            colour = theme.MUTED if index.data(Role.IS_DETAIL) else theme.CREAM
            canvas.paragraph(box.columns(TEXT_LEFT, ..., 8)[1], index.data(), LINE, colour, "left")


class Drawer(Chrome):
    """A list with things to do to the chosen line."""

    chosen = Signal(int, QModelIndex)
    """The verb's index and the line. Enter or a double click means the first verb."""
    pointed = Signal(QModelIndex)
    """The line under the pointer, or else the chosen one. It is invalid if there is neither."""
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
        # Or else the rows are not measured again when the scroll bar narrows them.
        self.list.setWordWrap(True)
        self.list.setMouseTracking(True)
        self.list.entered.connect(self.pointed)
        self.list.viewportEntered.connect(self._point_at_chosen)
        for part in (self.list, self.list.viewport()):
            part.installEventFilter(self)
        model.modelAboutToBeReset.connect(lambda: self.pointed.emit(QModelIndex()))
        model.modelReset.connect(self._selection_changed, Qt.ConnectionType.QueuedConnection)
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
        self.top, self.column = top, column
        top.addWidget(heading, 1)
        top.addWidget(shut)
        foot.addStretch()
        for verb, made in enumerate(self.buttons):
            made.clicked.connect(partial(self._choose, verb))
            foot.addWidget(made)
        column.setContentsMargins(16, 10, 12, 12)
        column.addLayout(top)
        column.addWidget(self.list)
        column.addWidget(self.caption)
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
            self.pointed.emit(QModelIndex())
            self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at_chosen()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.list.hasFocus():
            self._choose(0)
        else:
            event.ignore()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box.inset(1), 14, theme.PANEL, theme.BRASS, 1.2)

    def _selection_changed(self) -> None:
        for made in self.buttons:
            made.setEnabled(bool(self.list.selectedIndexes()))
        self._point_at_chosen()

    def _point_at_chosen(self) -> None:
        self.pointed.emit(next(iter(self.list.selectedIndexes()), QModelIndex()))

    def _choose(self, verb: int, checked: bool = False) -> None:
        for index in self.list.selectedIndexes():
            self.chosen.emit(verb, index)
