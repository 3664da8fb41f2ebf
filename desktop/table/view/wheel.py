"""Tells a wheel from two fingers on a touchpad, which each system reports in its own way."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice, QWheelEvent

NOTCH = 120
"""Qt's angle for one notch of a wheel."""
NOTCH_PIXELS = 60
FINE_STEPS = (NOTCH // 8, NOTCH // 3)
"""A high-resolution wheel turns by multiples of one of these."""
PAUSE = 300
"""Milliseconds without an event, after which the next one begins a new scroll."""


class Scroll(NamedTuple):
    pixels: QPointF
    """How far it would pan."""
    by_fingers: bool
    with_control: bool
    is_first: bool
    is_coasting: bool
    """The fingers have left the touchpad, and the system lets the scroll run out."""

    @property
    def notches(self) -> float:
        """Away from the user."""
        return self.pixels.y() / NOTCH_PIXELS

    @property
    def is_sideways(self) -> bool:
        return abs(self.pixels.x()) > abs(self.pixels.y())

    @property
    def zooms(self) -> bool:
        """Windows sends a pinch as a wheel that is turned with Ctrl held."""
        return self.with_control or not (self.by_fingers or self.is_sideways)


class WheelReader:
    def __init__(self) -> None:
        self._last_time = -math.inf
        self._by_fingers = False

    def read(self, event: QWheelEvent) -> Scroll:
        is_first = abs(event.timestamp() - self._last_time) > PAUSE
        self._last_time = event.timestamp()
        angle, pixels = event.angleDelta(), QPointF(event.pixelDelta())
        has_phase = event.phase() != Qt.ScrollPhase.NoScrollPhase
        match QGuiApplication.platformName():
            case "windows":
                # Only the size of the steps differs, and fingers too can hit a wheel's by chance.
                is_uneven = all(angle.manhattanLength() % step for step in FINE_STEPS)
                self._by_fingers = is_uneven or (self._by_fingers and not is_first)
            case "xcb":
                # The pixels are in the driver's own unit here.
                self._by_fingers = event.deviceType() == QInputDevice.DeviceType.TouchPad
                pixels = QPointF()
            case "cocoa":
                # A wheel has pixels too.
                self._by_fingers = has_phase
            case _:
                # Wayland may call every pointer a touchpad.
                self._by_fingers = has_phase or not pixels.isNull()
        if not self._by_fingers or pixels.isNull():
            pixels = QPointF(angle) * NOTCH_PIXELS / NOTCH
        return Scroll(
            pixels,
            self._by_fingers,
            with_control=bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier),
            is_first=is_first or event.phase() == Qt.ScrollPhase.ScrollBegin,
            is_coasting=event.phase() == Qt.ScrollPhase.ScrollMomentum,
        )


class NotchCounter:
    """Adds up the small steps of a touchpad or a fine wheel to whole notches."""

    def __init__(self) -> None:
        self._pixels = 0.0

    def count(self, scroll: Scroll) -> int:
        if scroll.is_coasting or scroll.is_sideways:
            return 0
        if self._pixels * scroll.notches < 0:
            self._pixels = 0
        self._pixels += scroll.pixels.y()
        whole = math.trunc(self._pixels / NOTCH_PIXELS)
        self._pixels -= whole * NOTCH_PIXELS
        return whole
