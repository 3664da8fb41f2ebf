"""The widgets of the game screen, and where they go."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.bridge.session import Session
from desktop.shell.game import goal_strip, ribbon
from desktop.shell.game.alerts import STRIP, AlertStrip, Banner
from desktop.shell.game.chrome import Chrome
from desktop.shell.game.curtain import Curtain
from desktop.shell.game.drawers import Drawer
from desktop.shell.game.log import LogDrawer, LogStrip
from desktop.shell.game.prompt import PromptBar
from desktop.shell.game.scores import ScoreSheet
from desktop.table.geometry import Box, clamp
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Motion
from desktop.table.view.table_view import TableView

BAR, MARGIN = 60, 16
LOG_WIDTHS, OPEN_LOG, MOVES_WIDTH = (340, 470), 480, 680
PROMPT_WIDTH = 1130
"""The log's strip gives way until the prompt has so much."""
LOWEST_CURTAIN = 300


class GameFrame(Chrome):
    def __init__(self, session: Session, motion: Motion, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.beside = self.below = 0
        """The pixels that the table gives up to a docked hint, and to a docked note."""
        self.view = TableView(motion, self)
        self.prompt = PromptBar(self)
        self.log_strip = LogStrip(session.log, self)
        self.ribbon = ribbon.RibbonBar(session.title, self.view, self)
        self.curtain = Curtain(self)
        self.goal = goal_strip.GoalStrip(self)
        self.alerts = AlertStrip(self)
        standings = session.standings
        self.alerts.say(standings.alerts)
        self.log = LogDrawer(session.log, standings.names, self)
        self.move_list = Drawer("Moves", "", ("Play",), session.moves, self)
        self.scores = ScoreSheet(session.scores, self)
        self.banner = Banner(self)
        ribbon_buttons = (
            self.ribbon.menu_button,
            self.ribbon.look_back_button,
            self.ribbon.rules_button,
            self.ribbon.scores_button,
            self.ribbon.unmute_button,
            self.ribbon.settings_button,
        )
        for button in (*self.prompt.findChildren(QPushButton), *ribbon_buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.view)
        for drawer in (self.log, self.move_list):
            drawer.opened.connect(self.arrange)
            drawer.closed.connect(self.arrange)

    @property
    def room(self) -> QRect:
        """All that lies between the ribbon and the prompt."""
        top = self._head + self.px(STRIP * self.text_size * bool(self.alerts.text))
        bottom = self.height() - self.px(self._bar) - self.px(MARGIN)
        return QRect(0, top, self.width(), bottom - top)

    @property
    def _head(self) -> int:
        """The height of the ribbon, with the goal under it."""
        return self.px(ribbon.HEIGHT + goal_strip.HEIGHT * self.text_size * bool(self.goal.title))

    @property
    def _bar(self) -> float:
        """The prompt's height. It grows less than its text, since the table pays for it."""
        return BAR * (1 + self.text_size) / 2

    def on_screen(self, boxes: Iterable[Box]) -> list[QRect]:
        """Where parts of the table are in this widget."""
        return [self.view.on_screen(box).translated(self.view.pos()) for box in boxes]

    def show_alerts(self, alerts: Sequence[str]) -> None:
        was_shown = bool(self.alerts.text)
        self.alerts.say(alerts)
        if bool(alerts) != was_shown:
            self.arrange()

    def dock_beside(self, width: int) -> QRect:
        """Take a column from the table's right, or give it back with 0. Says where it is."""
        if width != self.beside:
            self.beside = width
            self.arrange()
        room = self.room
        return room.adjusted(room.width() - width, 0, 0, 0)

    def dock_below(self, height: int) -> QRect:
        """Take a strip from the table's foot, or give it back with 0. Says where it is."""
        if height != self.below:
            self.below = height
            self.arrange()
        room = self.room
        return room.adjusted(self.view.x(), room.height() - height, -self.beside, 0)

    def hang_curtain(self) -> None:
        """From the top of the layout's private part down to the prompt."""
        layout, room = self.view.layout_shown, self.view.geometry()
        if layout is None:
            return
        private = layout.bounds._replace(y=layout.private_from)
        top = min(self.on_screen([private])[0].top(), room.bottom() - self.px(LOWEST_CURTAIN))
        self.curtain.setGeometry(
            room.intersected(QRect(room.x(), top, room.width(), room.height()))
        )
        covered = 0 if self.move_list.isHidden() else self.move_list.geometry().right() - room.x()
        self.curtain.keep_clear(max(0, covered))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The new room may have a clear place for what was docked.
        self.beside = self.below = 0
        self.arrange()

    def arrange(self) -> None:
        width, px, bar, room = self.width(), self.px, self.px(self._bar), self.room
        top, bottom = room.top(), room.bottom() + 1
        log_width = clamp(width / self.scale - PROMPT_WIDTH * self._bar / BAR, *LOG_WIDTHS)
        self.view.set_text_size(self.text_size)
        self.ribbon.setGeometry(0, 0, width, px(ribbon.HEIGHT))
        # Beside the table and not over it, so that the places which its lines name are in sight.
        open_log = max(px(OPEN_LOG * (1 + self.text_size) / 2), self.log.minimumSizeHint().width())
        head = self._head
        self.goal.setGeometry(0, self.ribbon.height(), width, head - self.ribbon.height())
        self.log.setGeometry(px(4), head + px(4), open_log, bottom - head - px(4))
        docked = 0 if self.log.isHidden() else self.log.geometry().right() + 1
        self.alerts.setGeometry(docked, head, width - docked, top - head)
        self.view.setGeometry(room.adjusted(docked, 0, -self.beside, -self.below))
        self.log_strip.setGeometry(px(MARGIN), bottom + px(5), px(log_width), bar)
        left = px(MARGIN + log_width + 12)
        self.prompt.setGeometry(left, bottom + px(5), width - left - px(MARGIN), bar)
        self.prompt.fit()
        tall = round((bottom - top) * 0.85)
        self.move_list.setGeometry(
            px(MARGIN), bottom - tall, px(MOVES_WIDTH * self.text_size), tall
        )
        self.banner.fit_in(room)
        self.scores.fit_in(room.adjusted(docked, 0, 0, 0))
        self.hang_curtain()

    def paint(self, canvas: Canvas, box: Box) -> None:
        walnut = theme.mix(theme.WALNUT[0], theme.SHADE, 0.25)
        rest, foot = box.rows(..., self._bar + MARGIN + 2)
        canvas.box(rest.inset(0, -1), 0, walnut)
        canvas.box(foot, 0, (walnut, "#241712"))
