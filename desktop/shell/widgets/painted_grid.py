"""A list of painted cells, in as many rows and columns as it has room for."""

import math
from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.bridge.models import Index
from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box, Size
from desktop.table.paint.canvas import Canvas

CellPainter: TypeAlias = Callable[[Canvas, Index, Box, bool], None]
"""Draws an item into its cell. The flag says whether it is selected."""


class PaintedGrid(QListView):
    """Cells are at least `least` units large, and stretch so that whole ones fill the view.

    Too few to fill it grow as far as `tallest`.
    """

    def __init__(self, name: str, least: Size, paint: CellPainter, tallest: float = 0) -> None:
        super().__init__(uniformItemSizes=True)
        self._least, self._tallest = least, tallest
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Cells(self, paint))

    def cell_size(self) -> QSize:
        # Qt keeps a strip for the scroll bar whether or not it is shown.
        strip = self.verticalScrollBar().sizeHint().width()
        width, height, scale = self.width() - strip - 2, self.height(), scale_of(self)
        columns = max(1, int(width / scale / self._least[0]))
        fitting = max(1, int(height / scale / self._least[1]))
        filled = max(1, math.ceil(self.model().rowCount() / columns))
        grown = min(height // filled, int(self._tallest * scale))
        return QSize(width // columns, max(height // fitting, grown))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: PaintedGrid, paint: CellPainter) -> None:
        super().__init__(grid)
        self._grid, self._paint = grid, paint

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.cell_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        canvas, scale, rect = Canvas(painter), scale_of(self._grid), option.rect
        cell = Box(0, 0, rect.width() / scale, rect.height() / scale)
        with canvas.placed((rect.x(), rect.y()), scale):
            self._paint(canvas, index, cell, QStyle.StateFlag.State_Selected in option.state)
