"""The list of every saved game, finished or not."""

from collections.abc import Hashable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.bridge.models import Index
from desktop.bridge.storage.archive import SAVED_GAME, SavedGame, SavedGames
from desktop.shell.library.save_cards import ROW, paint_row, status_of, title_of
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Scroller, flush_right
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines.core.wording import counted


def _shelf(room: Room) -> Box:
    """On which the buttons stand."""
    depth = room.down(76, 95)
    return Box(0, room.height - scenery.LIP - depth, room.width, depth)


def _paint_game(canvas: Canvas, index: Index, cell: Box, lit: bool) -> None:
    paint_row(canvas, index.data(SAVED_GAME), cell._replace(w=cell.w - 6).inset(2, 5), lit)


class AllSaves(ScaledScreen):
    save_picked = Signal(object)
    review_requested = Signal(object)
    delete_requested = Signal(object)
    restore_requested = Signal()
    back_requested = Signal()

    def __init__(self, saved: SavedGames) -> None:
        super().__init__()
        self._saved = saved
        self.list = self.add(PaintedGrid("Saved games", ROW.size, _paint_game))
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
        self._foot = self.add(QWidget())
        row = QHBoxLayout(self._foot)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self.restore)
        row.addWidget(Scroller(self.whereabouts), 1)
        for made in (self.delete, self.review, self.resume):
            row.addWidget(made)
        self.back = button("Library", "chevron_left")
        self.back.clicked.connect(self.back_requested)
        self._header = self.add(flush_right(self.back))

        saved.modelReset.connect(self._rows_changed)
        saved.rowsRemoved.connect(self._rows_changed)
        self._rows_changed()

    def arrange(self, room: Room) -> None:
        body, shelf = room.body, _shelf(room)
        self.place(self._header, scenery.beside_sign(room))
        self.place(self.list, body._replace(h=shelf.y - room.down(8, 24) - body.y))
        self.place(self._foot, shelf.inset(body.x, 6))

    def scenery_key(self) -> Hashable:
        return self._saved.rowCount()

    def paint(self, canvas: Canvas, room: Room) -> None:
        count, shelf = self._saved.rowCount(), _shelf(room)
        scenery.paint_wall(canvas, room.whole, shelf.y)
        scenery.paint_shelf(canvas, shelf)
        motto = f"{counted(count, 'game')}, the newest first"
        scenery.paint_sign(canvas, room, "Saved games", motto)
        if not count:
            canvas.text(room.whole, "No game is saved", theme.serif(30, True), theme.MUTED)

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
