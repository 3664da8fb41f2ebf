"""Great events: the strip that warns of one, and the banner for which play pauses."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.typesetting import text_height
from engines.core.wording import Headline

STRIP = 30
WIDTH, MARGIN, TITLE, FOOT = 820, 24, 76, 92
OXBLOOD = "#7C2028", "#4A1220"


class AlertStrip(Chrome):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.hide()

    def say(self, alerts: Sequence[str]) -> None:
        self.text = " ".join(alerts)
        self.setAccessibleName(self.text)
        self.setVisible(bool(alerts))
        self.update()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, 0, OXBLOOD)
        style = theme.sans(18 * self.text_size, 600)
        words = canvas.text(box.inset(44, 1), self.text, style, theme.CREAM)
        canvas.icon("icons/warning", (words.x - 20, box.h / 2), 22)


class Banner(Chrome):
    """Its button is not where the main button is, so that one click too many cannot press it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headline = Headline("", "")
        self._room = parent.rect()
        self.button = button("Continue", "play", "brass")
        self.button.setParent(self)
        self.button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # A click on the table behind takes the focus, and Return should still go on.
        keys = QShortcut(self)
        keys.setAutoRepeat(False)
        keys.setKeys([QKeySequence(Qt.Key.Key_Return), QKeySequence(Qt.Key.Key_Enter)])
        keys.activated.connect(self.button.click)
        self.hide()

    def announce(self, headline: Headline) -> None:
        self.headline = headline
        self.setAccessibleName(f"{headline.title}. {headline.text}")
        self.show()
        self.fit_in(self._room)
        self.raise_()
        if self.isVisible():
            self.button.setFocus()

    def fit_in(self, room: QRect) -> None:
        self._room = room
        words = text_height(self.headline.text, self._style, WIDTH - 4 * MARGIN)
        self.resize(self.px(WIDTH), self.px(2 * MARGIN + TITLE + words + FOOT))
        self.move(room.center() - self.rect().center())
        self.button.adjustSize()
        foot = self.height() - self.px(MARGIN + 22) - self.button.height()
        self.button.move((self.width() - self.button.width()) // 2, foot)

    def paint(self, canvas: Canvas, box: Box) -> None:
        cloth = box.inset(MARGIN)
        canvas.shadow(cloth, 18, theme.BOARD_SHADOW)
        canvas.box(cloth, 18, OXBLOOD, brass(cloth), 4)
        title, words, _ = cloth.inset(MARGIN, 0).rows(TITLE, ..., FOOT - 2)
        canvas.text(title.inset(0, 10), self.headline.title, theme.serif(42), theme.BRASS_LIGHT)
        canvas.paragraph(words, self.headline.text, self._style, theme.CREAM)

    @property
    def _style(self) -> theme.Type:
        return theme.sans(22 * self.text_size)
