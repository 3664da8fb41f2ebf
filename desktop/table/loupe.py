"""The enlarged card that appears beside a piece while the pointer rests on it."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.table import theme
from desktop.table.canvas import Canvas, text_height
from desktop.table.geometry import Box
from desktop.table.layout import Detail

WIDTH = 400
MARGIN = 20
TALLEST_FACE = 380
GREATEST_ENLARGEMENT = 1.8
TITLE, TEXT, FOOTNOTE = theme.serif(26), theme.sans(19), theme.sans(16)


class Loupe(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.detail: Detail | None = None
        self._scale = 1.0
        self.hide()

    def show_detail(self, detail: Detail, beside: QRect, room: QRect, scale: float) -> None:
        self.detail = detail
        height = self._rows(detail)[-1].bottom + 2 * MARGIN
        self._scale = scale = min(scale, room.height() / height)
        self.resize(round((WIDTH + 2 * MARGIN) * scale), round(height * scale))
        fits_right = beside.right() + self.width() <= room.right()
        x = beside.right() if fits_right else max(room.left(), beside.left() - self.width())
        y = min(
            max(room.top(), beside.center().y() - self.height() // 2), room.bottom() - self.height()
        )
        self.move(QPoint(x, y))
        self.show()
        self.raise_()
        self.update()

    def dismiss(self) -> None:
        self.detail = None
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        detail = self.detail
        if detail is None:
            return
        face, title, text, footnote = self._rows(detail)
        with QPainter(self) as painter:
            painter.scale(self._scale, self._scale)
            canvas = Canvas(painter)
            canvas.panel(Box(MARGIN, MARGIN / 2, WIDTH, footnote.bottom + MARGIN / 2))
            if detail.face is not None:
                with canvas.placed((face.x, face.y), face.w / detail.face.size[0]):
                    detail.face.paint(canvas)
            canvas.paragraph(title, detail.title, TITLE, theme.BRASS_LIGHT)
            canvas.paragraph(text, detail.text, TEXT, theme.CREAM)
            canvas.paragraph(footnote, detail.footnote, FOOTNOTE, theme.MUTED)

    def _rows(self, detail: Detail) -> list[Box]:
        column = Box(2 * MARGIN, 1.5 * MARGIN, WIDTH - 2 * MARGIN, 0)
        rows = [column._replace(y=MARGIN * 0.7)]
        if detail.face is not None:
            width, height = detail.face.size
            factor = min(column.w / width, TALLEST_FACE / height, GREATEST_ENLARGEMENT)
            left = column.centre[0] - width * factor / 2
            rows = [Box(left, column.y, width * factor, height * factor + 4)]
        for words, style in (
            (detail.title, TITLE),
            (detail.text, TEXT),
            (detail.footnote, FOOTNOTE),
        ):
            height = text_height(words, style, column.w) + 1 if words else 0
            rows.append(column._replace(y=rows[-1].bottom + (8 if words else 0), h=height))
        return rows
