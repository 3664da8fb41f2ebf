"""Screens that lay themselves out for the window's size, and are drawn at its scale."""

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
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.shell.widgets.room import Room
from desktop.shell.widgets.style import LEAST_ROOM, scale_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Motion

W = TypeVar("W", bound=QWidget)


def on_screen(box: Box, scale: float) -> QRect:
    """In pixels. The edges are rounded, not the sizes, so that neighbours still meet."""
    left, top, right, bottom = (round(at * scale) for at in (box.x, box.y, box.right, box.bottom))
    return QRect(left, top, right - left, bottom - top)


class Picture:
    """A drawing as large as a widget, made again only when its size or its `key` changes."""

    def __init__(self, widget: QWidget, paint: Callable[[Canvas], None]) -> None:
        self._widget = widget
        self._paint = paint
        self._key: Hashable = None
        self._pixmap = QPixmap()

    def pixmap(self, scale: float, key: Hashable = None) -> QPixmap:
        size, ratio = self._widget.size(), self._widget.devicePixelRatioF()
        key = (size.width(), size.height(), ratio, scale, key)
        if key != self._key:
            self._key, self._pixmap = key, QPixmap(size * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as painter:
                canvas = Canvas(painter)
                with canvas.placed(scale=scale):
                    self._paint(canvas)
        return self._pixmap


class ScaledScreen(QWidget):
    """Painted scenery with widgets on it, both measured in the units of its `room`.

    A screen makes its widgets with `add`, says where they go in `arrange`, and draws in `paint`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.motion = Motion()
        self._scenery = Picture(self, lambda canvas: self.paint(canvas, self.room))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scale(self) -> float:
        return scale_of(self)

    @property
    def room(self) -> Room:
        width, height = self.width() / self.scale, self.height() / self.scale
        return Room(max(width, LEAST_ROOM[0]), max(height, LEAST_ROOM[1]))

    def arrange(self, room: Room) -> None:
        """Place every widget. Called after a resize, and when a widget wants another size."""
        raise NotImplementedError

    def paint(self, canvas: Canvas, room: Room) -> None:
        """Draw the scenery."""
        raise NotImplementedError

    def scenery_key(self) -> Hashable:
        """All that `paint` depends on, apart from the room."""
        return None

    def add(self, widget: W) -> W:
        """Take a widget onto the screen. Tab visits them in the order in which they are added."""
        widget.setParent(self)
        return widget

    def place(self, widget: QWidget, box: Box) -> None:
        widget.setGeometry(on_screen(box, self.scale))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.arrange(self.room)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixmap = self._scenery.pixmap(self.scale, self.scenery_key())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap)


class PaintedButton(QAbstractButton):
    """A painted button that lights up and rises while it has the focus, which hovering gives it."""

    stepped = Signal(int, int)
    """An arrow key was pressed: so many places to the right, and down."""
    lighted = Signal()

    ARROWS = {
        Qt.Key.Key_Left: (-1, 0),
        Qt.Key.Key_Right: (1, 0),
        Qt.Key.Key_Up: (0, -1),
        Qt.Key.Key_Down: (0, 1),
    }

    def __init__(self, screen: ScaledScreen, rise: float) -> None:
        super().__init__(screen)
        self.lit = False
        self._screen, self._rise = screen, rise
        self._height = QVariantAnimation(self, startValue=0.0, endValue=0.0)
        self._height.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._height.valueChanged.connect(self._moved)
        self._pictures = {lit: Picture(self, self.paint) for lit in (False, True)}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def box(self) -> Box:
        """The button's own area, in the screen's units."""
        return Box(0, 0, self.width() / self._screen.scale, self.height() / self._screen.scale)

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
        if lit:
            self.lighted.emit()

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
