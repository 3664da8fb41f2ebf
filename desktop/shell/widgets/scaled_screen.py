"""Screens that are composed at 1920x1080 and drawn at the scale of the window."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from PySide6.QtCore import QEasingCurve, QEvent, QRect, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box, Point
from desktop.table.theme import Motion

W = TypeVar("W", bound=QWidget)

STAGE = Box(0, 0, 1920, 1080)
LEFT, RIGHT = 72, 1844


class Picture:
    """A drawing as large as a widget, made again only when its size or its `key` changes."""

    def __init__(self, widget: QWidget, paint: Callable[[Canvas], None]) -> None:
        self._widget = widget
        self._paint = paint
        self._key: Hashable = None
        self._pixmap = QPixmap()

    def pixmap(self, scale: float, origin: Point = (0, 0), key: Hashable = None) -> QPixmap:
        size, ratio = self._widget.size(), self._widget.devicePixelRatioF()
        key = (size.width(), size.height(), ratio, key)
        if key != self._key:
            self._key, self._pixmap = key, QPixmap(size * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as painter:
                canvas = Canvas(painter)
                with canvas.placed(origin, scale):
                    self._paint(canvas)
        return self._pixmap


class ScaledScreen(QWidget):
    """Keeps its composition whole and centred; the scenery runs on to the window's edges."""

    def __init__(self) -> None:
        super().__init__()
        self.motion = Motion()
        self._places: dict[QWidget, Box] = {}
        self._scenery = Picture(self, lambda canvas: self.paint(canvas, self._whole()))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scale(self) -> float:
        return max(0.01, min(self.width() / STAGE.w, self.height() / STAGE.h))

    def paint(self, canvas: Canvas, whole: Box) -> None:
        """Draw the scenery. `whole` is the window, in the screen's own units."""
        raise NotImplementedError

    def scenery_key(self) -> Hashable:
        """All that `paint` depends on."""
        return None

    def place(self, widget: W, box: Box) -> W:
        widget.setParent(self)
        self._places[widget] = box
        widget.setGeometry(self._on_screen(box))
        return widget

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, scale = self._whole(), self.scale
        pixmap = self._scenery.pixmap(
            scale, (-whole.x * scale, -whole.y * scale), self.scenery_key()
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget, box in self._places.items():
            widget.setGeometry(self._on_screen(box))

    def _whole(self) -> Box:
        return Box.around(STAGE.centre, self.width() / self.scale, self.height() / self.scale)

    def _on_screen(self, box: Box) -> QRect:
        whole = self._whole()
        return QRect(*(round(length * self.scale) for length in box.moved(-whole.x, -whole.y)))


class PaintedButton(QAbstractButton):
    """A painted button that lights up and rises while it has the focus, which hovering gives it."""

    stepped = Signal(int, int)
    """An arrow key was pressed: so many places to the right, and down."""

    ARROWS = {
        Qt.Key.Key_Left: (-1, 0),
        Qt.Key.Key_Right: (1, 0),
        Qt.Key.Key_Up: (0, -1),
        Qt.Key.Key_Down: (0, 1),
    }

    def __init__(self, screen: ScaledScreen, box: Box, rise: float) -> None:
        super().__init__()
        self.lit = False
        self._screen, self._box, self._rise = screen, box, rise
        self._height = QVariantAnimation(self, startValue=0.0, endValue=0.0)
        self._height.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._height.valueChanged.connect(self._moved)
        self._pictures = {lit: Picture(self, self.paint) for lit in (False, True)}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        screen.place(self, box)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def picture_key(self) -> Hashable:
        """All that `paint` depends on, apart from `lit`."""
        return None

    def light(self, lit: bool) -> None:
        if lit == self.lit:
            return
        self.lit, motion, reached = lit, self._screen.motion, self._height.currentValue()
        glides = self.isVisible() and not motion.reduced
        self._height.stop()
        self._height.setDuration(motion.duration(theme.Timing.SLIDE_HOME) if glides else 0)
        self._height.setStartValue(reached)
        self._height.setEndValue(float(lit))
        self._height.start()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._screen.scale
        pixmap = self._pictures[self.lit].pixmap(scale, key=self.picture_key())
        with QPainter(self) as painter:
            painter.drawPixmap(0, -round(self._height.currentValue() * self._rise * scale), pixmap)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.light(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.light(self.hasFocus())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.light(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.light(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in self.ARROWS:
            self.stepped.emit(*self.ARROWS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def _moved(self) -> None:
        self.update()
