"""A component enlarged, with what it does in words under it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from desktop.shell.widgets.controls import Scroller
from desktop.shell.widgets.scaled_screen import on_screen
from desktop.shell.widgets.style import label, scale_of
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint.canvas import Canvas

SHADOW, PADDING = 14, 18
GREATEST_ENLARGEMENT = 2.4
LEAST_SHARE = 0.35
"""Of the height, which the picture keeps however long the words are."""


class DetailCard(QWidget):
    """In a low space the picture shrinks and then the words scroll, so that they stay legible."""

    def __init__(self) -> None:
        super().__init__()
        self.detail: Detail | None = None
        self._picture = self._panel = Box(0, 0, 0, 0)
        self._labels = [label(role=role, wrap=True) for role in ("title", "effect", "footnote")]
        words = QWidget()
        column = QVBoxLayout(words)
        column.setContentsMargins(0, 0, 0, 0)
        for made in self._labels:
            made.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(made)
        self._words = Scroller(words)
        self._words.setParent(self)

    def display(self, detail: Detail | None) -> None:
        self.detail = detail
        texts = (detail.title, detail.text, detail.footnote) if detail else ("", "", "")
        for made, text in zip(self._labels, texts, strict=True):
            made.setText(text)
            made.setVisible(bool(text))
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.detail is None:
            return
        with QPainter(self) as painter:
            painter.scale(scale_of(self), scale_of(self))
            canvas, picture = Canvas(painter), self._picture
            canvas.panel(self._panel)
            if (face := self.detail.face) is not None:
                with canvas.placed((picture.x, picture.y), picture.w / face.size[0]):
                    face.paint(canvas)

    def _arrange(self) -> None:
        scale = scale_of(self)
        panel = Box(0, 0, self.width() / scale, self.height() / scale).inset(SHADOW, SHADOW / 2)
        inner, top = panel.inset(PADDING), panel.y + PADDING
        words = self._words.heightForWidth(on_screen(inner, scale).width()) / scale + 1
        if self.detail is not None and self.detail.face is not None:
            width, height = self.detail.face.size
            tallest = max(inner.h - words - PADDING, inner.h * LEAST_SHARE)
            fit = min(inner.w / width, tallest / height, GREATEST_ENLARGEMENT)
            self._picture = Box(inner.centre[0] - width * fit / 2, top, width * fit, height * fit)
            top = self._picture.bottom + PADDING * 0.7
        place = inner._replace(y=top, h=min(words, inner.bottom - top))
        self._words.setGeometry(on_screen(place, scale))
        self._panel = panel._replace(h=place.bottom + PADDING - panel.y)
        self.update()
