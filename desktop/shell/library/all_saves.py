"""The list of every saved game, finished or not."""

from collections.abc import Hashable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop.bridge.storage.archive import SAVED_GAME, SavedGame, SavedGames
from desktop.shell.library.save_cards import ROW_HEIGHT, paint_row, status_of, title_of
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import flush_right
from desktop.shell.widgets.scaled_screen import LEFT, RIGHT, ScaledScreen
from desktop.shell.widgets.style import button, label
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box
from engines.core.wording import counted

LIST = Box(LEFT, 160, RIGHT - LEFT, 7 * ROW_HEIGHT)
SHELF_TOP = 968


class _Rows(QStyledItemDelegate):
    def __init__(self, screen: ScaledScreen) -> None:
        super().__init__(screen)
        self._screen = screen

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(1, int(ROW_HEIGHT * self._screen.scale))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        canvas, scale, rect = Canvas(painter), self._screen.scale, option.rect
        row = Box(0, 0, rect.width() / scale - 8, ROW_HEIGHT).inset(2, 5)
        with canvas.placed((rect.x(), rect.y()), scale):
            lit = QStyle.StateFlag.State_Selected in option.state
            paint_row(canvas, index.data(SAVED_GAME), row, lit)


class AllSaves(ScaledScreen):
    save_picked = Signal(object)
    review_requested = Signal(object)
    delete_requested = Signal(object)
    restore_requested = Signal()
    back_requested = Signal()

    def __init__(self, saved: SavedGames) -> None:
        super().__init__()
        self._saved = saved
        self.list = self.place(QListView(uniformItemSizes=True), LIST)
        self.list.setAccessibleName("Saved games")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setItemDelegate(_Rows(self))
        self.list.setModel(saved)
        self.list.doubleClicked.connect(self._resume)
        self.setFocusProxy(self.list)

        self.delete, self.resume = button("Delete…", "close"), button("Resume", "play", "brass")
        self.delete.clicked.connect(self._delete)
        self.resume.clicked.connect(self._resume)
        self.review = button("Review", "statistics")
        self.review.clicked.connect(self._review)
        self.list.selectionModel().currentChanged.connect(self._offer_review)
        self.restore = button("Restore", "undo")
        self.restore.clicked.connect(self._restore)
        self.whereabouts = label(wrap=True)
        row = QHBoxLayout(self.place(QWidget(), Box(LEFT, 984, RIGHT - LEFT, 62)))
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self.restore)
        row.addWidget(self.whereabouts, 1)
        for made in (self.delete, self.review, self.resume):
            row.addWidget(made)
        self.back = button("Library", "chevron_left")
        self.back.clicked.connect(self.back_requested)
        self.place(flush_right(self.back), scenery.HEADER)

        saved.modelReset.connect(self._rows_changed)
        saved.rowsRemoved.connect(self._rows_changed)
        self._rows_changed()

    def scenery_key(self) -> Hashable:
        return self._saved.rowCount()

    def paint(self, canvas: Canvas, whole: Box) -> None:
        count = self._saved.rowCount()
        scenery.paint_wall(canvas, whole, SHELF_TOP)
        scenery.paint_shelf(canvas, Box(whole.x, SHELF_TOP, whole.w, 95))
        scenery.paint_sign(canvas, "Saved games", f"{counted(count, 'game')}, the newest first")
        if not count:
            canvas.text(LIST, "No game is saved", theme.serif(30, True), theme.MUTED)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.list.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Escape:
                self.back_requested.emit()
            case Qt.Key.Key_Delete | Qt.Key.Key_Backspace:
                self._delete()
            case Qt.Key.Key_Return | Qt.Key.Key_Enter if self.focusWidget() is self.list:
                self._resume()
            case _:
                super().keyPressEvent(event)

    def _current(self) -> SavedGame | None:
        game: SavedGame | None = self.list.currentIndex().data(SAVED_GAME)
        return game

    def _resume(self) -> None:
        if game := self._current():
            self.save_picked.emit(game.path)

    def _review(self) -> None:
        if game := self._current():
            self.review_requested.emit(game.path)

    def _offer_review(self) -> None:
        game = self._current()
        self.review.setEnabled(game is not None and game.finished and not game.problem)

    def _delete(self) -> None:
        if game := self._current():
            self.delete_requested.emit(game)

    def _restore(self) -> None:
        path = self._saved.deleted[-1].game.path
        self.restore_requested.emit()
        self.list.setCurrentIndex(self._saved.index(self._saved.row_of(path)))
        self._rows_changed()

    def _rows_changed(self) -> None:
        self.restore.setVisible(bool(self._saved.deleted))
        self.whereabouts.clear()
        for game, files in self._saved.deleted[-1:]:
            self.whereabouts.setText(
                f"{title_of(game)} ({status_of(game)}) is in {files[-1].place}."
            )
        if not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self._saved.index(0))
        for action in (self.delete, self.resume):
            action.setEnabled(self._saved.rowCount() > 0)
        self._offer_review()
        self.update()
