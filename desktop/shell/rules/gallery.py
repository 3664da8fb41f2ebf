"""Every card and tile in the box, with what it does in words."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.bridge.models import DISPLAY, ROOT, Index
from desktop.shell.widgets.detail_card import DetailCard
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.presenter import GalleryItem
from desktop.table.view.sprites import PixmapCache

DETAIL, WORDS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
CELL = 196, 216


class GalleryModel(QAbstractListModel):
    def __init__(self, items: Sequence[GalleryItem], parent: QWidget) -> None:
        super().__init__(parent)
        self._items = items

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._items)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        place, detail = self._items[index.row()]
        facts: dict[int, object] = {
            DISPLAY: detail.title,
            Qt.ItemDataRole.AccessibleDescriptionRole: detail.text,
            DETAIL: detail,
            WORDS: f"{place.replace('_', ' ')} {detail.title} {detail.text} {detail.footnote}",
        }
        return facts.get(role)


class Gallery(QWidget):
    def __init__(self, items: Sequence[GalleryItem]) -> None:
        super().__init__()
        self._cache = PixmapCache()
        self.found = QSortFilterProxyModel(self, filterRole=WORDS)
        self.found.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.found.setSourceModel(GalleryModel(items, self))
        self.list = PaintedGrid("Cards and tiles", CELL, self._paint_cell)
        self.list.setModel(self.found)
        self.list.selectionModel().currentChanged.connect(self._show)
        self.showcase = DetailCard()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.list, 5)
        row.addWidget(self.showcase, 2)
        self.search("")

    def search(self, words: str) -> None:
        self.found.setFilterFixedString(words)
        self.list.setCurrentIndex(self.found.index(0, 0))

    def _show(self, current: QModelIndex) -> None:
        self.showcase.display(current.data(DETAIL))

    def _paint_cell(self, canvas: Canvas, index: Index, cell: Box, selected: bool) -> None:
        detail: Detail = index.data(DETAIL)
        if selected:
            canvas.box(cell.inset(2), 12, theme.GO, theme.LEGAL, 1.5)
        name = Box(6, cell.h - 46, cell.w - 12, 42)
        canvas.paragraph(name, detail.title, theme.sans(16, 600), theme.CREAM)
        if (face := detail.face) is not None:
            fit = min((cell.w - 22) / face.size[0], (name.y - 10) / face.size[1], 2)
            sharpness = scale_of(self) * self.devicePixelRatioF()
            pixmap = self._cache.get(face, fit * sharpness)
            size = pixmap.width() / sharpness, pixmap.height() / sharpness
            place = Box.around((cell.w / 2, name.y / 2 + 5), *size)
            canvas.painter.drawPixmap(place.rect, pixmap, pixmap.rect().toRectF())
