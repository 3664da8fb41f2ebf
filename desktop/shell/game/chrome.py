"""The base of the widgets that are painted in the house style around the table."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.shell.widgets.style import scale_of, text_size_of
from desktop.table.geometry import Box
from desktop.table.paint.canvas import Canvas


class Chrome(QWidget):
    """Paints in the units of a 1920x1080 window, whatever the size of the real one."""

    @property
    def scale(self) -> float:
        return scale_of(self)

    @property
    def text_size(self) -> float:
        return text_size_of(self)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def paint(self, canvas: Canvas, box: Box) -> None: ...

    def event(self, event: QEvent) -> bool:
        # What is painted lies between the buttons, which move after a resize has been painted.
        if event.type() == QEvent.Type.LayoutRequest:
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.scale
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            self.paint(Canvas(painter), Box(0, 0, self.width() / scale, self.height() / scale))
