"""The list of the editor's pages, each with how many of its values are still stand-ins."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from desktop.bridge.models import Index
from desktop.shell.editor.faces import AMBER, SourceMark
from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.labels import Pill, Tone
from engines.core.components import Source
from engines.core.wording import counted

ROW = 44
PROGRESS = Qt.ItemDataRole.UserRole
LEFT = Tone(AMBER, None, theme.INK)


class Progress(NamedTuple):
    title: str
    stand_ins: int
    own: int


class Contents(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Pages")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Rows(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Letters take up tools, and must not turn the page.
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def show_pages(self, pages: Sequence[Progress], current: int) -> None:
        self.blockSignals(True)
        while self.count() > len(pages):
            self.takeItem(self.count() - 1)
        for row, page in enumerate(pages):
            item = self.item(row) if row < self.count() else QListWidgetItem(self)
            item.setText(page.title)
            item.setToolTip(f"{counted(page.stand_ins, 'stand-in')} left")
            item.setData(PROGRESS, list(page[1:]))
        self.setCurrentRow(current)
        self.blockSignals(False)


class _Rows(QStyledItemDelegate):
    def __init__(self, contents: Contents) -> None:
        super().__init__(contents)
        self._contents = contents

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(ROW * scale_of(self._contents)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        canvas, scale, rect = Canvas(painter), scale_of(self._contents), option.rect
        row, (stand_ins, own) = Box(0, 0, rect.width() / scale, ROW), index.data(PROGRESS)
        with canvas.placed((rect.x(), rect.y()), scale):
            if QStyle.StateFlag.State_Selected in option.state:
                edge = theme.BRASS_LIGHT if self._contents.hasFocus() else None
                canvas.box(row.inset(1, 2), 8, theme.GO, edge, 1.5)
            badge = Pill(str(stand_ins), LEFT) if stand_ins else SourceMark(Source.OWNER)
            width = badge.size[0] if stand_ins or own else 0
            title, place = row.inset(10, 2).columns(..., width, gap=6)
            canvas.paragraph(title, index.data(), theme.sans(17, 600), theme.CREAM, "left")
            if width:
                with canvas.placed(Box.around(place.centre, *badge.size).at(0, 0)):
                    badge.paint(canvas)
