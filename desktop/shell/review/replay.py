"""What a review and a look back share: a table that a slider moves through the game."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from desktop.bridge.models import ScoreModel
from desktop.bridge.snapshots import Snapshot
from desktop.shell.game import ribbon
from desktop.shell.game.chrome import Chrome
from desktop.shell.game.scores import ScoreSheet
from desktop.shell.game.sights import sight_of
from desktop.shell.menus import shortcut, zoom_actions
from desktop.shell.review.transport import Transport
from desktop.table.diagram import draw_over
from desktop.table.geometry import Box
from desktop.table.layout import Gesture
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Motion
from desktop.table.presenter import Presenter
from desktop.table.scans import Scans
from desktop.table.view.table_view import TableView
from desktop.table.walkthrough import Step

SLIDER_KEYS = (
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


class ReplayScreen(Chrome):
    closed = Signal()

    def __init__(self, length: int, presenter: Presenter[Any, Any], title: str, back: str) -> None:
        super().__init__()
        self._presenter = presenter
        # First, since Tab skips whatever comes before the screen's focus proxy.
        self.transport = Transport(length, back, self)
        self.view = TableView(Motion(), self)
        self.ribbon = ribbon.RibbonBar(title, self.view, self)
        self.slider = self.transport.slider
        self.edit_actions = [
            shortcut(self, "&Previous move", lambda: self.transport.step(-1), "Ctrl+Left"),
            shortcut(self, "&Next move", lambda: self.transport.step(1), "Ctrl+Right"),
        ]
        self.view_actions = zoom_actions(self, self.view)
        self._scans = Scans()
        self._draft: dict[str, object] = {}
        self._steps: tuple[Step, ...] | None = None
        """Of an action that is drawn over the table."""
        # However fast the slider moves, only the latest move is laid out.
        self._seeker = QTimer(self, singleShot=True, interval=0)
        self._seeker.timeout.connect(self._seek)
        self.slider.valueChanged.connect(lambda _: self._seeker.start())
        self.transport.back_button.clicked.connect(self.closed)
        self.view.controller.chose.connect(self._look_about)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.room_changed.connect(self._lay_again)
        self.ribbon.look_back_button.hide()
        self._scores = ScoreModel(presenter.seats, self)
        self.scores = ScoreSheet(self._scores, self)
        self.ribbon.scores_button.clicked.connect(self._show_scores)
        self.scores.closed.connect(self.slider.setFocus)
        self.setFocusProxy(self.slider)

    def set_look(self, motion: Motion, scans: Scans) -> None:
        self.view.table.motion, self._scans = motion, scans
        self.arrange()
        self._lay(animate=False)

    @abstractmethod
    def arrange(self) -> None: ...

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in SLIDER_KEYS:
            self.slider.keyPressEvent(event)
        else:
            event.ignore()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, 0, theme.mix(theme.WALNUT[0], theme.SHADE, 0.45))

    @abstractmethod
    def _seek(self) -> None:
        """Show the moment at which the slider stands."""

    @abstractmethod
    def _snapshot(self) -> Snapshot: ...

    def _lay(self, animate: bool) -> None:
        snapshot = self._snapshot()
        layout = self._presenter.layout(sight_of(snapshot, self.view, self._draft))
        looks = [replace(g, quiet=True) for g in layout.gestures if g.draft and not g.moves]
        layout = draw_over(replace(layout, gestures=looks), self._steps or ())
        self.ribbon.show_ribbon(layout.ribbon)
        if snapshot.standings is not None:
            self.ribbon.scores_button.show_standings(snapshot.standings)
            self._scores.replace(snapshot.standings, ())
        self.view.show_layout(self._scans.dress(layout), animate)

    def _show_scores(self) -> None:
        self.scores.fit_in(self.view.geometry())
        self.scores.present()

    def _lay_again(self) -> None:
        self._lay(animate=False)

    def _look_about(self, gestures: list[Gesture]) -> None:
        """Drawers and rivals' boards open as they do in play."""
        self._draft.update(gestures[0].draft)
        self._lay(animate=True)
