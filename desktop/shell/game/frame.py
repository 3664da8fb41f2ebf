"""The widgets of the game screen, and where they go."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.bridge.session import Session
from desktop.shell.game import ribbon
from desktop.shell.game.chrome import Chrome
from desktop.shell.game.curtain import Curtain
from desktop.shell.game.drawers import Drawer, LogStrip
from desktop.shell.game.prompt import PromptBar
from desktop.shell.game.scores import ScoreSheet
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box
from desktop.table.theme import Motion
from desktop.table.view import TableView

BAR, MARGIN = 60, 16
LOG_WIDTH, DRAWER_WIDTH = 470, 680
LOOK_UP, REWIND = "Rule", "Rewind to before this"


class GameFrame(Chrome):
    def __init__(self, session: Session, motion: Motion, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view = TableView(motion, self)
        self.prompt = PromptBar(self)
        self.log_strip = LogStrip(session.log, self)
        self.ribbon = ribbon.RibbonBar(session.title, self)
        self.curtain = Curtain(self)
        news = "A green bar marks what has happened since you last acted."
        self.log = Drawer("Log", news, (LOOK_UP, REWIND), session.log, self)
        self.move_list = Drawer("Moves", "", ("Play",), session.moves, self)
        self.scores = ScoreSheet(session.scores, self)
        ribbon_buttons = (
            self.ribbon.menu_button,
            self.ribbon.rules_button,
            self.ribbon.scores_button,
            self.ribbon.settings_button,
        )
        for button in (*self.prompt.findChildren(QPushButton), *ribbon_buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.view)
        for drawer in (self.log, self.move_list):
            drawer.opened.connect(self.hang_curtain)
            drawer.closed.connect(self.hang_curtain)

    def hang_curtain(self) -> None:
        """From the top of the layout's private part down to the prompt."""
        layout, room = self.view.layout_shown, self.view.geometry()
        if layout is None:
            return
        private = layout.bounds._replace(y=layout.private_from)
        top = self.view.on_screen(private).top() + room.top()
        self.curtain.setGeometry(room.intersected(QRect(0, top, room.width(), room.height())))
        drawers = (drawer for drawer in (self.log, self.move_list) if not drawer.isHidden())
        self.curtain.keep_clear(max((drawer.geometry().right() for drawer in drawers), default=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        width, px, bar = self.width(), self.px, self.px(BAR * self.text_size)
        top, bottom = px(ribbon.HEIGHT), self.height() - bar - px(MARGIN)
        self.view.set_text_size(self.text_size)
        self.ribbon.setGeometry(0, 0, width, top)
        self.view.setGeometry(0, top, width, bottom - top)
        self.log_strip.setGeometry(px(MARGIN), bottom + px(5), px(LOG_WIDTH), bar)
        left = px(MARGIN + LOG_WIDTH + 12)
        self.prompt.setGeometry(left, bottom + px(5), width - left - px(MARGIN), bar)
        self.prompt.fit()
        tall = round((bottom - top) * 0.85)
        self.log.setGeometry(px(MARGIN), bottom - tall, px(DRAWER_WIDTH * self.text_size), tall)
        self.move_list.setGeometry(self.log.geometry())
        self.scores.fit()
        self.hang_curtain()

    def paint(self, canvas: Canvas, box: Box) -> None:
        height = BAR * self.text_size + MARGIN + 2
        foot = Box(0, box.h - height, box.w, height)
        canvas.box(foot, 0, (theme.mix(theme.WALNUT[0], theme.SHADE, 0.25), "#241712"))
