"""The owner of a box at the editor, who counts every click and key."""

import time

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.shell.editor.art.photo_sheets import BoardSheet

LEFT = Qt.MouseButton.LeftButton


class Owner:
    def __init__(self, editor):
        self.editor, self.bench, self.view = editor, editor.bench, editor.bench.view
        self.clicks = self.keys = 0
        QApplication.processEvents()

    def on_screen(self, target):
        """Of a point of the drawing, or of the first handle with this place."""
        if isinstance(target[0], str):
            handles = (it for it in self.view.drawing.handles if it.place == target and not it.area)
            target = next(handles).box.centre
        return self.view.mapFromScene(QPointF(*target))

    def click(self, *targets):
        for target in targets:
            self.clicks += 1
            self.view.setFocus()
            QTest.mouseClick(self.view.viewport(), LEFT, pos=self.on_screen(target))
            QApplication.processEvents()

    def drag(self, start, end):
        self.clicks += 1
        viewport, start, end = self.view.viewport(), self.on_screen(start), self.on_screen(end)
        self.view.setFocus()
        QTest.mousePress(viewport, LEFT, pos=start)
        QTest.mouseMove(viewport, (start + end) / 2)
        QTest.mouseMove(viewport, end)
        QTest.mouseRelease(viewport, LEFT, pos=end)

    def push(self, button):
        self.clicks += 1
        assert button.isVisible()
        QTest.mouseClick(button, LEFT)
        QApplication.processEvents()

    def take(self, tool):
        self.push(self.bench.stage.tools.buttons[tool])

    def choose(self, button, entry):
        """From a button's menu."""
        self.clicks += 2
        button.menu().aboutToShow.emit()
        next(it for it in button.menu().actions() if it.text().startswith(entry)).trigger()
        QApplication.processEvents()

    def turn_to(self, title):
        self.clicks += 1
        titles = [page.title for page in self.bench.scene.pages]
        self.bench.contents.setCurrentRow(titles.index(title))
        QApplication.processEvents()

    def press(self, *keys):
        for key in keys:
            self.keys += 1
            QTest.keySequence(self._focus, QKeySequence(key))
            QApplication.processEvents()

    def type(self, text):
        self.keys += len(text)
        QTest.keyClicks(self._focus, text)

    def enter(self, text):
        self.type(text)
        self.press("Return")

    def drop(self, path, target):
        self.clicks += 1
        window, data = self.editor.window(), QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        at = self.view.viewport().mapTo(window, self.on_screen(target))
        for kind, point in ((QDragEnterEvent, at), (QDropEvent, QPointF(at))):
            event = kind(point, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier(0))
            QApplication.sendEvent(window.windowHandle(), event)
        QTest.qWait(1)

    def lay_photo(self, path):
        """Drop a flat scan on the board, and accept its corners as they are."""
        self.drop(path, (1, 1))
        (sheet,) = _awaited(lambda: self.editor.window().findChildren(BoardSheet))
        before = self.bench.scene.pictures
        self.push(list(sheet.buttons.values())[-1])
        _awaited(lambda: self.bench.scene.pictures != before)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.editor.window().activateWindow()

    @property
    def _focus(self):
        return QApplication.focusWidget() or self.editor

    @property
    def field(self):
        """The place of the value that has the keyboard."""
        return self.bench.form.current.line.value_place


def _awaited(find):
    for _ in range(3000):
        QApplication.processEvents()
        if found := find():
            return found
        time.sleep(0.01)
    raise TimeoutError
