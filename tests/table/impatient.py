"""Plays as an impatient person does: with every click doubled, or every key held.

The events go to the window, as the system sends them, so they reach whatever is there by then.
"""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.table.mouse import LEFT, Mouse, entry_of

PLAIN, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
ENTER, SPACE = Qt.Key.Key_Return, Qt.Key.Key_Space
DELIBERATE, HASTY = 1000, 120
"""Milliseconds since the last click."""
REPEATS = 3


def click_on_screen(window, at, after):
    """At a point of the screen, so many milliseconds after the last click."""
    top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or window
    handle, pixel = top.windowHandle(), top.mapFromGlobal(at)
    # QTest takes the very corner to mean the centre.
    pixel = QPoint(1, 1) if pixel.isNull() else pixel
    QTest.mousePress(handle, LEFT, PLAIN, pixel, after)
    QTest.mouseRelease(handle, LEFT, PLAIN, pixel, 1)


def double_click(widget, pixel=None, meanwhile=QApplication.processEvents, clicks=2):
    QApplication.processEvents()
    window = widget.window()
    window = window.parentWidget().window() if window.parentWidget() else window
    at = widget.mapToGlobal(widget.rect().center() if pixel is None else pixel)
    for after in (DELIBERATE, *[HASTY] * (clicks - 1)):
        click_on_screen(window, at, after)
        meanwhile()
    QTest.mouseMove(window.windowHandle(), window.mapFromGlobal(at), DELIBERATE)


def hold(window, key, modifier=PLAIN, meanwhile=QApplication.processEvents):
    """Press a key, let it repeat, and let it go."""

    def send(is_press, is_repeat):
        top = QApplication.activeModalWidget() or window
        QTest.simulateEvent(top.focusWidget() or top, is_press, key, modifier, "", is_repeat)
        meanwhile()

    (QApplication.activeModalWidget() or window).activateWindow()
    QApplication.processEvents()
    send(True, False)
    for _ in range(REPEATS):
        send(False, True)
        send(True, True)
    send(False, False)


class Doubling(Mouse):
    def click_at(self, widget, pixel):
        double_click(widget, pixel, self.wait)

    def pick(self, menu, label):
        action = entry_of(menu, label)
        if action is None:
            return False
        if not menu.isVisible():
            self.push(menu.parentWidget())
        assert menu.isVisible(), "the second click closed the menu"
        self.click_at(menu, menu.actionGeometry(action).center())
        return True


class Holding(Mouse):
    def hold(self, key, modifier=PLAIN):
        hold(self.screen.window(), key, modifier, self.wait)

    def click(self, name):
        self.view.setFocus()
        self.view.controller.point_at(
            self.view.controller.find(self.view.on_table(self.spot(name).toPointF()))
        )
        self.hold(ENTER)

    def push(self, button):
        if button.property("role") == "go":
            self.hold(ENTER, CONTROL)
        else:
            button.setFocus()
            self.hold(ENTER if button.autoDefault() else SPACE)
