"""The review: the table at any move of a finished game, its chart, and its costliest decisions."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from desktop.bridge.timeline import Timeline
from desktop.bridge.workers.analysis import Analysis
from desktop.shell.game import ribbon
from desktop.shell.game.advice import Advice
from desktop.shell.game.chrome import Chrome
from desktop.shell.game.sights import sight_of
from desktop.shell.menus import shortcut, zoom_actions
from desktop.shell.review.chart import Chart, Contender
from desktop.shell.review.mistakes import MistakeList
from desktop.shell.review.regions import regions
from desktop.shell.review.transport import Bookmark, Transport
from desktop.shell.widgets.scaled_screen import on_screen
from desktop.table.diagram import draw_over
from desktop.table.geometry import Box
from desktop.table.layout import Gesture
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Motion
from desktop.table.presenter import Presenter
from desktop.table.scans import Scans
from desktop.table.view.table_view import TableView
from desktop.table.walkthrough import Step, walk_through
from engines import IllegalMove
from engines.ai.review import Mistake


class ReviewScreen(Chrome):
    closed = Signal()
    branched = Signal(object)
    """A new match, to play on from the move that is shown."""

    def __init__(
        self, timeline: Timeline, analysis: Analysis, presenter: Presenter[Any, Any], title: str
    ) -> None:
        super().__init__()
        self.timeline, self.analysis, self._presenter = timeline, analysis, presenter
        seats = timeline.seats
        humans = [index for index, seat in enumerate(seats) if seat.is_human]
        contenders = [Contender(seat.name, seat.colour) for seat in seats]
        contenders += [Contender(timeline.automaton, "")] if timeline.automaton else []
        self.view = TableView(Motion(), self)
        self.ribbon = ribbon.RibbonBar(title, self.view, self)
        self.chart = Chart(contenders, timeline.length, self)
        self.transport = Transport(timeline.length, self)
        self.bookmark = Bookmark(seats, self)
        self.mistakes = MistakeList(analysis, bool(humans), self)
        self.slider = self.transport.slider
        self.edit_actions = [
            shortcut(self, "&Previous move", lambda: self.transport.step(-1), "Ctrl+Left"),
            shortcut(self, "&Next move", lambda: self.transport.step(1), "Ctrl+Right"),
            shortcut(self, "Play on from &here", self._play_on, "Ctrl+Return"),
            shortcut(self, "Close the re&view", self.closed.emit, "Ctrl+D"),
        ]
        self.view_actions = zoom_actions(self, self.view)
        self._scans = Scans()
        self._draft: dict[str, object] = {}
        self._steps: tuple[Step, ...] | None = None
        """Of the better action, while a mistake is shown."""
        self._mistake: int | None = None
        # However fast the slider moves, only the latest move is laid out.
        self._seeker = QTimer(self, singleShot=True, interval=0)
        self.bookmark.viewer.choose(humans[0] if humans else 0)
        self.ribbon.scores_button.hide()
        self.setFocusProxy(self.slider)
        self._connect()
        self._seek()

    def set_look(self, motion: Motion, scans: Scans) -> None:
        self.view.table.motion, self._scans = motion, scans
        self.arrange()
        self._lay(animate=False)

    def show_mistake(self, index: int) -> None:
        mistake = (self.analysis.mistakes or ())[index]
        self.bookmark.viewer.choose(mistake.seat)
        self.slider.setValue(mistake.move)
        self._seek()
        ahead = self.timeline.ahead(mistake.seat, mistake.better_moves)
        sights = (sight_of(snapshot, self.view) for snapshot in ahead)
        draft, self._steps = walk_through(self._presenter, sights, mistake.better_moves)
        self._draft, self._mistake = dict(draft), index
        self.mistakes.choose(index)
        self.view.zoom_to_fit()
        self._lay(animate=False)

    def arrange(self) -> None:
        whole = Box(0, 0, self.width() / self.scale, self.height() / self.scale)
        at = regions(whole, self.text_size, self.chart.least_height)
        self.view.set_text_size(self.text_size)
        parts = self.ribbon, self.view, self.chart, self.bookmark, self.mistakes, self.transport
        for widget, box in zip(parts, at, strict=True):
            widget.setGeometry(on_screen(box, self.scale))
        for part in (self.bookmark, self.mistakes, self.transport):
            part.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = event.key() - Qt.Key.Key_1
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif 0 <= index < len(self.mistakes.options):
            self.show_mistake(index)
        else:
            event.ignore()

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, 0, theme.mix(theme.WALNUT[0], theme.SHADE, 0.45))

    def _connect(self) -> None:
        self._seeker.timeout.connect(self._seek)
        self.slider.valueChanged.connect(lambda _: self._seeker.start())
        self.chart.sought.connect(self.slider.setValue)
        self.chart.mistake_picked.connect(self.show_mistake)
        self.mistakes.picked.connect(self.show_mistake)
        self.bookmark.viewer.chosen.connect(self._seeker.start)
        self.transport.back_button.clicked.connect(self.closed)
        self.transport.play_on_button.clicked.connect(self._play_on)
        self.view.controller.chose.connect(self._look_about)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.room_changed.connect(self._lay_again)
        self.analysis.changed.connect(self._take_findings)

    def _seek(self) -> None:
        timeline, last = self.timeline, self.timeline.move
        self._seeker.stop()
        self._draft, self._steps, self._mistake = {}, None, None
        self.mistakes.choose(None)
        try:
            timeline.go_to(self.slider.value())
            caption = timeline.caption(self.bookmark.viewer.value)
        except IllegalMove as refusal:
            caption = timeline.caption(self.bookmark.viewer.value)._replace(last=str(refusal))
        is_over = timeline.move == timeline.length
        title = "The end" if is_over else f"Move {timeline.move + 1} of {timeline.length}"
        self.bookmark.say(title, caption)
        self.slider.setAccessibleDescription(self.bookmark.accessibleName())
        self.chart.show_move(timeline.move)
        self.transport.play_on_button.setEnabled(not is_over)
        self._lay(animate=abs(timeline.move - last) == 1)

    def _lay(self, animate: bool) -> None:
        seat, timeline = self.bookmark.viewer.value, self.timeline
        snapshot = timeline.snapshot(seat) if self._steps is None else timeline.decision(seat)
        layout = self._presenter.layout(sight_of(snapshot, self.view, self._draft))
        looks = [replace(g, quiet=True) for g in layout.gestures if g.draft and not g.moves]
        layout = draw_over(replace(layout, gestures=looks), self._steps or ())
        self.ribbon.show_ribbon(layout.ribbon)
        self.view.show_layout(self._scans.dress(layout), animate)

    def _lay_again(self) -> None:
        if self._mistake is None:
            self._lay(animate=False)
        else:
            self.show_mistake(self._mistake)

    def _look_about(self, gestures: list[Gesture]) -> None:
        """Drawers and rivals' boards open as they do in play."""
        self._draft.update(gestures[0].draft)
        self._lay(animate=True)

    def _take_findings(self) -> None:
        mistakes = self.analysis.mistakes or ()
        self.chart.show_course(self.analysis.course, [mistake.move for mistake in mistakes])
        if mistakes and not self.mistakes.options:
            self.mistakes.offer(
                [self._advice(number, mistake) for number, mistake in enumerate(mistakes, 1)]
            )

    def _advice(self, number: int, mistake: Mistake) -> Advice:
        name, stage = self.timeline.seats[mistake.seat].name, self.timeline.stage_at(mistake.move)
        better = [
            label for label in mistake.better if label not in mistake.played
        ] or mistake.better
        played = [
            label for label in mistake.played if label not in mistake.better
        ] or mistake.played
        preface = f"{name} chose: {'; '.join(played)}."
        gist = f"Better: {'; '.join(better)}"
        return Advice(f"{number}. {stage}", mistake.better, gist, mistake.reason, preface)

    def _play_on(self) -> None:
        if self._seeker.isActive():
            self._seek()
        if self.timeline.move < self.timeline.length:
            self.branched.emit(self.timeline.branch())
