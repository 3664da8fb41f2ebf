"""Makes one press one action, everywhere in the app.

What a press does is often to put something else under the pointer or into the focus. The rest of a
double click, or the repeats of a held key, would then press that too.
"""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QMenu,
    QWidget,
)
from shiboken6 import isValid

from desktop.table.view.table_view import TableView

Key, Type = Qt.Key, QEvent.Type

MOUSE_EVENTS = frozenset((Type.MouseButtonPress, Type.MouseButtonDblClick, Type.MouseButtonRelease))
WATCHED = MOUSE_EVENTS | {Type.ShortcutOverride, Type.KeyPress, Type.KeyRelease}
FLURRY = 260
"""Milliseconds. Clicks that follow one another faster than this are all one press."""
COUNTS_KEYS = "counts_keys"
"""The property of a field that Enter leads on from, and that a typist may pass very quickly."""
ENTER = (Key.Key_Return, Key.Key_Enter)
MOVING_KEYS = frozenset(
    (
        *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
        *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_Tab, Key.Key_Backtab),
        *(Key.Key_Plus, Key.Key_Equal, Key.Key_Minus),
    )
)
"""They move the focus, the pointer or the camera, and so may be held."""


class _Click(NamedTuple):
    time: int
    kind: QEvent.Type
    button: Qt.MouseButton
    at: QPointF
    widget: QWidget


class _Stroke(NamedTuple):
    time: int
    key: int
    widget: QWidget


class PressFilter(QObject):
    """It goes by the events' own times, so a busy window or a slow animation changes nothing."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._click: _Click | None = None
        self._last_time = 0
        """Of the last click, whether or not it was dropped."""
        self._dropped: set[Qt.MouseButton] = set()
        """Buttons whose press was dropped. A menu acts on the release alone, so that goes too."""
        self._focus: QWidget | None = None
        """As it was when the window got the last click. Qt moves it before any filter is asked."""
        self._stroke: _Stroke | None = None
        self._release: _Stroke | None = None
        app = QApplication.instance()
        assert app is not None
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in WATCHED:
            return False
        if not isinstance(watched, QWidget):
            self._focus = QApplication.focusWidget()
            return False
        if isinstance(event, QMouseEvent):
            drops = self._drops_click(watched, event)
        else:
            drops = isinstance(event, QKeyEvent) and self._drops_key(watched, event)
        if drops:
            # An accepted override is what keeps a key from its shortcut.
            event.accept()
        return drops

    def _drops_click(self, widget: QWidget, event: QMouseEvent) -> bool:
        button, kind, first = event.button(), event.type(), self._click
        click = _Click(event.timestamp(), kind, button, event.globalPosition(), widget)
        was_dropped = button in self._dropped
        self._dropped.discard(button)
        if kind == Type.MouseButtonRelease:
            return was_dropped
        if first is not None and first[:-1] == click[:-1]:
            # The same press again, on its way up from a child that had no use for it.
            return False
        last_time, self._last_time = self._last_time, click.time
        if (
            first is None
            or not _repeats(first, last_time, click)
            or (widget is first.widget and _counts_clicks(widget))
        ):
            self._click = click
            return False
        self._dropped.add(button)
        if self._focus is not None and isValid(self._focus):
            self._focus.setFocus()
        return True

    def _drops_key(self, widget: QWidget, event: QKeyEvent) -> bool:
        stroke = _Stroke(event.timestamp(), event.key(), widget)
        if event.type() == Type.KeyRelease:
            self._release = stroke
            return False
        # X11 sends a repeat as a release and a press at one instant, and Qt can miss the pair.
        is_held = event.isAutoRepeat() or (
            self._release is not None and stroke.time > 0 and self._release[:2] == stroke[:2]
        )
        if is_held:
            return not _may_repeat(widget, event)
        first = self._stroke
        if first is not None and first[:2] == stroke[:2]:
            return False
        if first is not None and _bounces(first, stroke):
            return True
        self._stroke = stroke
        return False


def _is_soon_after(first: int, then: int) -> bool:
    return 0 < then - first < QApplication.doubleClickInterval()


def _repeats(first: _Click, last_time: int, click: _Click) -> bool:
    """Qt's own double click misses a third click and an unsteady hand."""
    is_near = (click.at - first.at).manhattanLength() <= QApplication.startDragDistance()
    is_soon = _is_soon_after(first.time, click.time) or 0 < click.time - last_time < FLURRY
    is_again = click.button == first.button and is_near and is_soon
    return is_again or click.kind == Type.MouseButtonDblClick


def _counts_clicks(widget: QWidget) -> bool:
    """Whether a second click means something of its own there, as on a row or in a word."""
    if isinstance(table := widget.parentWidget(), TableView):
        return table.controller.held is not None and table.controller.held.dial is not None
    if isinstance(widget, QAbstractButton):
        return widget.autoRepeat()
    return not isinstance(widget, QMenu)


def _may_repeat(widget: QWidget, event: QKeyEvent) -> bool:
    is_typing = isinstance(widget, QLineEdit | QAbstractSpinBox)
    is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    is_text = is_typing and not is_command and event.key() not in (*ENTER, Key.Key_Escape)
    return is_text or event.key() in MOVING_KEYS


def _bounces(first: _Stroke, stroke: _Stroke) -> bool:
    """Whether Enter or Space is struck again at once, on a button or on something new."""
    if stroke.widget.property(COUNTS_KEYS) and stroke.key in ENTER:
        return False
    is_again = stroke.key == first.key and stroke.key in (*ENTER, Key.Key_Space)
    is_button = isinstance(stroke.widget, QAbstractButton) and not stroke.widget.autoRepeat()
    counts_once = is_button or stroke.widget is not first.widget
    return is_again and counts_once and _is_soon_after(first.time, stroke.time)
