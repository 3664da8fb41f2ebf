from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.shell.widgets.dialogs import Sheet


def click(widget):
    QApplication.processEvents()
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def press(window, *keys):
    for key in keys:
        window.activateWindow()
        QApplication.processEvents()
        QTest.keySequence(window.focusWidget() or window, QKeySequence(key))


def sheets(window):
    QApplication.processEvents()
    return [sheet for sheet in window.findChildren(Sheet) if sheet.isVisible()]


def reply(window, text):
    """Answer the one message that is up, and return what it said."""
    (message,) = sheets(window)
    click(message.buttons[text])
    return message.text
