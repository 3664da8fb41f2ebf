"""The owner of a box at the editor, who counts every click and key."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.shell.gestures import sheets

LEFT = Qt.MouseButton.LeftButton


class Owner:
    def __init__(self, editor):
        self.editor, self.bench, self.view = editor, editor.bench, editor.bench.view
        self.clicks = self.keys = 0
        QApplication.processEvents()

    def on_screen(self, target):
        """Of a point of the drawing, or of the first handle with this place."""
        if isinstance(target[0], str):
            target = next(it for it in self.view.drawing.handles if it.place == target).box.centre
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
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))
            QApplication.processEvents()

    def type(self, text):
        self.keys += len(text)
        QTest.keyClicks(QApplication.focusWidget(), text)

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

    def accept_sheet(self):
        """Press the main button of the sheet that is coming up."""
        for _ in range(500):
            if found := sheets(self.editor.window()):
                return self.push(list(found[0].buttons.values())[-1])
            QTest.qWait(10)
        raise AssertionError(self.editor.status.text())

    @property
    def field(self):
        """The place of the value that has the keyboard."""
        return self.bench.form.current.line.value_place
