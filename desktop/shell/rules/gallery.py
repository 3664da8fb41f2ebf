"""Every card and tile in the box, with what it does in words."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, QSortFilterProxyModel, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop.bridge.models import DISPLAY, ROOT, Index
from desktop.shell.widgets.style import scale_for
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.loupe import Showcase
from desktop.table.presenter import GalleryItem
from desktop.table.sprites import PixmapCache

DETAIL, WORDS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
CELL = Box(0, 0, 196, 216)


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


class _Cells(QStyledItemDelegate):
    def __init__(self, view: QWidget, scale: float) -> None:
        super().__init__(view)
        self._scale = scale
        self._cache = PixmapCache()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(round(CELL.w * self._scale), round(CELL.h * self._scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        detail: Detail = index.data(DETAIL)
        canvas = Canvas(painter)
        with canvas.placed((option.rect.x(), option.rect.y()), self._scale):
            if option.state & QStyle.StateFlag.State_Selected:
                canvas.box(CELL.inset(2), 12, theme.GO, theme.LEGAL, 1.5)
            name = Box(6, CELL.h - 32, CELL.w - 12, 26)
            canvas.text(name, detail.title, theme.sans(16, 600), theme.CREAM)
            if (face := detail.face) is not None:
                fit = min((CELL.w - 22) / face.size[0], (CELL.h - 48) / face.size[1], 2)
                sharpness = self._scale * painter.device().devicePixelRatioF()
                pixmap = self._cache.get(face, fit * sharpness)
                size = pixmap.width() / sharpness, pixmap.height() / sharpness
                place = Box.around((CELL.w / 2, CELL.h / 2 - 14), *size)
                painter.drawPixmap(place.rect, pixmap, pixmap.rect().toRectF())


class Gallery(QWidget):
    def __init__(self, items: Sequence[GalleryItem], window: QWidget) -> None:
        super().__init__()
        scale = scale_for(window.size())
        self.found = QSortFilterProxyModel(self, filterRole=WORDS)
        self.found.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.found.setSourceModel(GalleryModel(items, self))
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("Cards and tiles")
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setItemDelegate(_Cells(self.list, scale))
        self.list.setModel(self.found)
        self.list.selectionModel().currentChanged.connect(self._show)
        self.showcase = Showcase()
        self.showcase.setFixedWidth(round(440 * scale))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.list, 1)
        row.addWidget(self.showcase)
        self.search("")

    def search(self, words: str) -> None:
        self.found.setFilterFixedString(words)
        self.list.setCurrentIndex(self.found.index(0, 0))

    def _show(self, current: QModelIndex) -> None:
        self.showcase.display(current.data(DETAIL))
