"""The cards that pictures are given to, in our own drawing."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from desktop.bridge.models import Index
from desktop.shell.editor.art.pane import Pane
from desktop.shell.rules.gallery import GalleryModel
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Align, Canvas
from desktop.table.parts.faces import Tick
from desktop.table.presenter import GalleryItem
from desktop.table.view.sprites import PixmapCache

GREATEST_ENLARGEMENT = 2.2
TICK = Tick(24, 24)


class CardGrid(PaintedGrid):
    """Each card with its name, and a tick if it has a picture. Typing a name goes to it."""

    def __init__(self, items: Sequence[GalleryItem], cell: Size) -> None:
        super().__init__("Cards and tiles", cell, self._paint_cell)
        self.items = items
        self._ticked: Collection[str] = ()
        self._cache = PixmapCache()
        self.setModel(GalleryModel(items, self))

    @property
    def card(self) -> GalleryItem | None:
        index = self.currentIndex()
        return self.items[index.row()] if index.isValid() else None

    def go_to(self, card: GalleryItem | None) -> None:
        index = QModelIndex() if card is None else self.model().index(self.items.index(card), 0)
        self.setCurrentIndex(index)

    def tick(self, places: Collection[str]) -> None:
        self._ticked = places
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """By its second click the list may have gone on to another card."""

    def _paint_cell(self, canvas: Canvas, index: Index, cell: Box, selected: bool) -> None:
        place, detail = self.items[index.row()]
        if selected:
            canvas.box(cell.inset(2), 10, theme.GO, theme.LEGAL, 1.5)
        is_row = cell.w > 2 * cell.h
        inner = cell.inset(6, 4)
        picture, name = inner.columns(72, ..., gap=8) if is_row else inner.rows(..., 42)
        align: Align = "left" if is_row else "centre"
        canvas.paragraph(name, detail.title, theme.sans(16, 600), theme.CREAM, align)
        if detail.face is not None:
            self._paint_face(canvas, detail.face, picture.inset(2))
        if place in self._ticked:
            with canvas.placed(cell.at(5, 5)):
                TICK.paint(canvas)

    def _paint_face(self, canvas: Canvas, face: Face, room: Box) -> None:
        sharpness = scale_of(self) * self.devicePixelRatioF()
        fit = room.fit(face.size, GREATEST_ENLARGEMENT).w / face.size[0]
        pixmap = self._cache.get(face, fit * sharpness)
        place = Box.around(room.centre, pixmap.width() / sharpness, pixmap.height() / sharpness)
        canvas.painter.drawPixmap(place.rect, pixmap, pixmap.rect().toRectF())


class NextCard(QWidget):
    """The card whose turn it is, enlarged above the others."""

    def __init__(self, items: Sequence[GalleryItem]) -> None:
        super().__init__()
        self.grid = CardGrid(items, (250, 56))
        self._enlarged = _Enlarged(self.grid)
        self.grid.selectionModel().currentChanged.connect(lambda: self._enlarged.update())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._enlarged, 1)
        column.addWidget(self.grid, 1)


class _Enlarged(Pane):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__("The next card")
        self._grid = grid

    def paint(self, canvas: Canvas) -> None:
        card, room = self._grid.card, self.box.inset(14)
        if card is None or (face := card.detail.face) is None:
            words = "Every card here has a picture. Pick one to replace its picture."
            canvas.paragraph(room, words, theme.sans(19), theme.MUTED)
            return
        picture, name = room.rows(..., 28, gap=8)
        picture = picture.fit(face.size, GREATEST_ENLARGEMENT)
        with canvas.placed((picture.x, picture.y), picture.w / face.size[0]):
            face.paint(canvas)
        canvas.text(name, card.detail.title, theme.serif(22), theme.BRASS_LIGHT)
