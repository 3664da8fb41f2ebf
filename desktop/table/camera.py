"""A view of the table that fits the window, and can be zoomed and panned."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from desktop.table.canvas import Canvas
from desktop.table.geometry import Box, Point
from desktop.table.layout import TABLE
from desktop.table.scene import TableScene
from desktop.table.theme import Timing
from desktop.table.wood import paint_wood

CLOSEST = 3.0


class Camera(QGraphicsView):
    aimed = Signal()

    def __init__(self, scene: TableScene, parent: QWidget | None = None) -> None:
        super().__init__(scene, parent)
        self.table = scene
        self.zoom = 1.0
        self._centre = QPointF(*TABLE.centre)
        self._wood = QPixmap()
        self._settling = QTimer(self, singleShot=True, interval=Timing.ZOOM_SETTLE)
        self._settling.timeout.connect(self.sharpen)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setInteractive(False)

    @property
    def fit(self) -> float:
        """Pixels to a unit when the whole table shows."""
        return min(self.viewport().width() / TABLE.w, self.viewport().height() / TABLE.h)

    def on_table(self, position: QPointF) -> Point:
        point = self.viewportTransform().inverted()[0].map(position)
        return point.x(), point.y()

    def on_screen(self, box: Box) -> QRect:
        return self.mapFromScene(box.rect).boundingRect()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom, keeping the point of the table that is at `about` in the viewport where it is."""
        anchor = self._centre if about is None else QPointF(*self.on_table(about))
        before, self.zoom = self.zoom, min(CLOSEST, max(1.0, self.zoom * factor))
        if self.zoom != before:
            self._centre = anchor + (self._centre - anchor) * (before / self.zoom)
            self.table.set_smooth(False)
            self._aim()

    def zoom_to_fit(self) -> None:
        self.zoom_by(1 / self.zoom)

    def pan_by(self, pixels: QPointF) -> None:
        if self.zoom > 1:
            self._centre -= pixels / (self.fit * self.zoom)
            self._aim()

    def bring_into_view(self, box: Box) -> None:
        if not self.sceneRect().contains(box.rect):
            self._centre = QPointF(*box.centre)
            self._aim()

    def sharpen(self) -> None:
        self._settling.stop()
        resolution = self.fit * self.zoom * self.devicePixelRatioF()
        self.table.set_resolution(resolution, self.sceneRect())
        self._plane_wood()
        self.viewport().update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._settling.start()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._aim()
        if self._wood.isNull():
            self.sharpen()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawPixmap(self.viewport().rect(), self._wood)
        painter.restore()

    def _aim(self) -> None:
        scale = self.fit * self.zoom
        if scale <= 0:
            return
        width, height = self.viewport().width() / scale, self.viewport().height() / scale
        x = _within(self._centre.x(), width, TABLE.w)
        y = _within(self._centre.y(), height, TABLE.h)
        self._centre = QPointF(x, y)
        self.setTransform(QTransform.fromScale(scale, scale))
        self.setSceneRect(Box.around((x, y), width, height).inset(1 / scale).rect)
        self.viewport().update()
        self._settling.start()
        self.aimed.emit()

    def _plane_wood(self) -> None:
        size = self.viewport().size() * self.devicePixelRatioF()
        if self._wood.size() != size and not size.isEmpty():
            self._wood = QPixmap(size)
            scale = self.fit * self.devicePixelRatioF()
            with QPainter(self._wood) as painter:
                painter.scale(scale, scale)
                paint_wood(Canvas(painter), Box(0, 0, size.width() / scale, size.height() / scale))


def _within(centre: float, seen: float, whole: float) -> float:
    return whole / 2 if seen >= whole else min(max(centre, seen / 2), whole - seen / 2)
