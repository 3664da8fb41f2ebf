"""A card enlarged, with its effect in words, beside the piece on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height
from desktop.table.view.placing import place_beside

MARGIN = 20
WIDTH = 400 + 2 * MARGIN
TALLEST_FACE = 380
GREATEST_ENLARGEMENT = 1.8
TITLE, TEXT, FOOTNOTE = theme.serif(26), theme.sans(19), theme.sans(16)


class Loupe(QWidget):
    """Appears beside a piece while the pointer rests on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.detail: Detail | None = None
        self.spared: list[QWidget] = []
        """What may lie beside the same piece, and must not be covered."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        detail = self.detail
        if detail is None:
            return
        face, title, text, footnote = _rows(detail)
        scale = min(self.width() / WIDTH, self.height() / _height(detail))
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            canvas = Canvas(painter)
            canvas.panel(Box(MARGIN, MARGIN / 2, WIDTH - 2 * MARGIN, footnote.bottom + MARGIN / 2))
            if detail.face is not None:
                with canvas.placed((face.x, face.y), face.w / detail.face.size[0]):
                    detail.face.paint(canvas)
            canvas.paragraph(title, detail.title, TITLE, theme.BRASS_LIGHT)
            canvas.paragraph(text, detail.text, TEXT, theme.CREAM)
            canvas.paragraph(footnote, detail.footnote, FOOTNOTE, theme.MUTED)

    def show_detail(
        self, detail: Detail, beside: QRect, room: QRect, scale: float, lit: Sequence[QRect] = ()
    ) -> None:
        self.detail = detail
        self.setAccessibleName(f"{detail.title}. {detail.text} {detail.footnote}")
        height = _height(detail)
        scale = min(scale, room.height() / height)
        self.resize(round(WIDTH * scale), round(height * scale))
        for other in self.spared:
            beside = beside if other.isHidden() else beside.united(other.geometry())
        self.setGeometry(place_beside(self.size(), beside, room, lit))
        self.show()
        self.raise_()
        self.update()

    def dismiss(self) -> None:
        self.detail = None
        self.setAccessibleName("")
        self.hide()


def _height(detail: Detail) -> float:
    return _rows(detail)[-1].bottom + 2 * MARGIN


def _rows(detail: Detail) -> list[Box]:
    column = Box(2 * MARGIN, 1.5 * MARGIN, WIDTH - 4 * MARGIN, 0)
    rows = [column._replace(y=MARGIN * 0.7)]
    if detail.face is not None:
        width, height = detail.face.size
        factor = min(column.w / width, TALLEST_FACE / height, GREATEST_ENLARGEMENT)
        left = column.centre[0] - width * factor / 2
        rows = [Box(left, column.y, width * factor, height * factor + 4)]
    for words, style in ((detail.title, TITLE), (detail.text, TEXT), (detail.footnote, FOOTNOTE)):
        height = text_height(words, style, column.w) + 1 if words else 0
        rows.append(column._replace(y=rows[-1].bottom + (8 if words else 0), h=height))
    return rows
