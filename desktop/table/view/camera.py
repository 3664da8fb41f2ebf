"""A view of the table that fits the window, and can be zoomed and panned."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from desktop.table.geometry import Box, Point, Size, clamp
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Timing
from desktop.table.paint.wood import paint_wood
from desktop.table.regions import SMALLEST_ROOM, room_for
from desktop.table.view.scene import TableScene
from desktop.table.view.wheel import Scroll, WheelReader

CLOSEST = 4.0
ZOOM_STEP = 1.2
LEAST_ENLARGEMENT = 1.5


class Camera(QGraphicsView):
    aimed = Signal()
    settled = Signal()
    """A zoom, a pan or a resize has come to rest."""
    room_changed = Signal()
    """The table should be laid again, for `room` and `text_size`."""

    def __init__(self, scene: TableScene, parent: QWidget | None = None) -> None:
        super().__init__(scene, parent)
        self.table = scene
        self.zoom = 1.0
        self.room: Size = SMALLEST_ROOM
        self.text_size = 1.0
        self._bounds = Box(0, 0, *self.room)
        self._centre = QPointF(*self._bounds.centre)
        self._wheel = WheelReader()
        self._wood = QPixmap()
        self._stills: list[tuple[QRectF, QPixmap]] = []
        """Pictures that stand in for the pieces until a zoom settles, at a fraction of the cost."""
        self._settling = QTimer(self, singleShot=True, interval=Timing.ZOOM_SETTLE)
        self._settling.timeout.connect(self.sharpen)
        self._settling.timeout.connect(self.settled)
        self._resizing = QTimer(self, singleShot=True, interval=Timing.RESIZE_SETTLE)
        self._resizing.timeout.connect(self.measure_room)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setInteractive(False)

    @property
    def fit(self) -> float:
        """Pixels to a unit when the whole table shows."""
        viewport, bounds = self.viewport(), self._bounds
        return min(viewport.width() / bounds.w, viewport.height() / bounds.h)

    @property
    def bounds(self) -> Box:
        return self._bounds

    @property
    def in_sight(self) -> Box:
        return Box.of(self.sceneRect())

    def measure_room(self) -> None:
        self._resizing.stop()
        room = room_for((self.viewport().width(), self.viewport().height()))
        if room != self.room:
            self.room = room
            self.room_changed.emit()

    def set_text_size(self, factor: float) -> None:
        if factor != self.text_size:
            self.text_size = factor
            self.table.set_text_size(factor)
            self.room_changed.emit()

    def set_bounds(self, bounds: Box) -> None:
        if bounds != self._bounds:
            self._bounds = bounds
            self._aim()
            self.sharpen()

    def on_table(self, position: QPointF) -> Point:
        point = self.viewportTransform().inverted()[0].map(position)
        return point.x(), point.y()

    def on_screen(self, box: Box) -> QRect:
        return self.mapFromScene(box.rect).boundingRect()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom, keeping the point of the table that is at `about` in the viewport where it is."""
        anchor = self._centre if about is None else QPointF(*self.on_table(about))
        zoom = min(CLOSEST, max(1.0, self.zoom * factor))
        if zoom != self.zoom:
            self._stills = self._stills or self._take_stills()
            self._centre = anchor + (self._centre - anchor) * (self.zoom / zoom)
            self.zoom = zoom
            self._aim()

    def scroll_by(self, scroll: Scroll, about: QPointF) -> None:
        if scroll.zooms:
            self.zoom_by(ZOOM_STEP**scroll.notches, about)
        else:
            self.pan_by(scroll.pixels)

    def zoom_to(self, box: Box, about: Point) -> None:
        """Fill the view with the box. If that would gain little, show the part around `about`."""
        viewport, box = self.viewport(), box.inset(-8)
        whole = min(viewport.width() / box.w, viewport.height() / box.h) / self.fit
        self._stills = self._stills or self._take_stills()
        self.zoom = clamp(whole, LEAST_ENLARGEMENT, CLOSEST)
        scale = self.fit * self.zoom
        self._centre = QPointF(
            box.x + _within(about[0] - box.x, viewport.width() / scale, box.w),
            box.y + _within(about[1] - box.y, viewport.height() / scale, box.h),
        )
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
        self._stills = []
        resolution = self.fit * self.zoom * self.devicePixelRatioF()
        self.table.set_resolution(resolution, self.sceneRect())
        self._plane_wood()
        self.viewport().update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._settling.start()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            # Qt leaves a gesture's own position in the window's coordinates.
            self.zoom_by(1 + event.value(), self.viewport().mapFromGlobal(event.globalPosition()))
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroll_by(self._wheel.read(event), event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._aim()
        if self._wood.isNull():
            self.measure_room()
            self.sharpen()
        else:
            self._resizing.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._stills:
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(self.viewport().rect(), self._wood)
            for part, still in self._stills:
                painter.drawPixmap(
                    self.viewportTransform().mapRect(part), still, QRectF(still.rect())
                )

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawPixmap(self.viewport().rect(), self._wood)
        painter.restore()

    def _take_stills(self) -> list[tuple[QRectF, QPixmap]]:
        """The whole table, and over it what is in sight if that is closer."""
        stills = []
        parts = (self._bounds.rect, 1.0), (self.sceneRect(), self.zoom)
        for part, zoom in parts[: 1 + (self.zoom > 1)]:
            still = QPixmap((part.size() * self.fit * zoom * self.devicePixelRatioF()).toSize())
            still.fill(Qt.GlobalColor.transparent)
            with QPainter(still) as painter:
                self.table.render(painter, QRectF(still.rect()), part)
            stills.append((part, still))
        return stills

    def _aim(self) -> None:
        scale = self.fit * self.zoom
        if scale <= 0:
            return
        width, height = self.viewport().width() / scale, self.viewport().height() / scale
        x = _within(self._centre.x(), width, self._bounds.w)
        y = _within(self._centre.y(), height, self._bounds.h)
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
