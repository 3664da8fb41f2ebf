"""The review: the table at any move of a finished game, its chart, and its costliest decisions."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from desktop.bridge.snapshots import Snapshot
from desktop.bridge.timeline import Timeline
from desktop.bridge.workers.analysis import Analysis
from desktop.shell.game.sights import sight_of
from desktop.shell.menus import shortcut
from desktop.shell.review.chart import Chart, Contender
from desktop.shell.review.mistakes import MistakeList
from desktop.shell.review.regions import regions
from desktop.shell.review.replay import ReplayScreen
from desktop.shell.review.transport import Bookmark
from desktop.shell.widgets.scaled_screen import on_screen
from desktop.table.geometry import Box
from desktop.table.presenter import Presenter
from desktop.table.walkthrough import walk_through
from engines import IllegalMove


class ReviewScreen(ReplayScreen):
    branched = Signal(object)
    """A new match, to play on from the move that is shown."""

    def __init__(
        self, timeline: Timeline, analysis: Analysis, presenter: Presenter[Any, Any], title: str
    ) -> None:
        super().__init__(timeline.length, presenter, title, "Close the review")
        self.timeline, self.analysis = timeline, analysis
        seats = timeline.seats
        humans = [index for index, seat in enumerate(seats) if seat.is_human]
        contenders = [Contender(seat.name, seat.colour) for seat in seats]
        contenders += [Contender(timeline.automaton, "")] if timeline.automaton else []
        self.chart = Chart(contenders, timeline.length, self)
        self.bookmark = Bookmark(seats, self)
        self.mistakes = MistakeList(analysis, seats, self)
        self.edit_actions += [
            shortcut(self, "Play on from &here", self._play_on, "Ctrl+Return"),
            shortcut(self, "Close the re&view", self.closed.emit, "Ctrl+D"),
        ]
        self._mistake: int | None = None
        self.bookmark.viewer.choose(humans[0] if humans else 0)
        self._connect()
        self._seek()

    def show_mistake(self, index: int) -> None:
        mistake = self.analysis.mistakes[index]
        self.bookmark.viewer.choose(mistake.seat)
        self.slider.setValue(mistake.move)
        self._seek()
        better = mistake.comparison.advised
        sights = (sight_of(it, self.view) for it in self.timeline.ahead(mistake.seat, better.moves))
        walk = walk_through(self._presenter, sights, better.moves, better.step_numbers)
        self._draft, self._steps = dict(walk.draft), walk.steps
        self._choose(index)
        self.view.zoom_to_fit()
        self._lay(animate=False)

    def arrange(self) -> None:
        whole = Box(0, 0, self.width() / self.scale, self.height() / self.scale)
        at = regions(whole, self.text_size, self.chart.least_height, self._mistake is None)
        self.view.set_text_size(self.text_size)
        parts = self.ribbon, self.view, self.chart, self.bookmark, self.mistakes, self.transport
        for widget, box in zip(parts, at, strict=True):
            widget.setGeometry(on_screen(box, self.scale))
        self.bookmark.setVisible(self._mistake is None)
        for part in (self.bookmark, self.mistakes, self.transport):
            part.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = event.key() - Qt.Key.Key_1
        if 0 <= index < len(self.analysis.mistakes):
            self.show_mistake(index)
        else:
            super().keyPressEvent(event)

    def _connect(self) -> None:
        self.chart.sought.connect(self.slider.setValue)
        self.chart.mistake_picked.connect(self.show_mistake)
        self.mistakes.picked.connect(self.show_mistake)
        self.mistakes.summed_up.connect(self._seek)
        self.mistakes.retry_button.clicked.connect(self._play_on)
        self.bookmark.viewer.chosen.connect(self._seeker.start)
        self.transport.play_on_button.clicked.connect(self._play_on)
        self.analysis.changed.connect(self._take_findings)

    def _seek(self) -> None:
        timeline, last = self.timeline, self.timeline.move
        self._seeker.stop()
        self._draft, self._steps = {}, None
        self._choose(None)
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

    def _snapshot(self) -> Snapshot:
        seat, timeline = self.bookmark.viewer.value, self.timeline
        return timeline.snapshot(seat) if self._steps is None else timeline.decision(seat)

    def _lay_again(self) -> None:
        if self._mistake is None:
            self._lay(animate=False)
        else:
            self.show_mistake(self._mistake)

    def _choose(self, mistake: int | None) -> None:
        if mistake != self._mistake:
            self._mistake = mistake
            self.mistakes.choose(mistake)
            self.arrange()

    def _take_findings(self) -> None:
        moves, layout = [it.move for it in self.analysis.mistakes], self.view.layout_shown
        if self.analysis.course is not None and layout is not None:
            self.chart.show_course(self.analysis.course, moves, layout.ribbon.unit)
        if self.analysis.review is not None:
            self.mistakes.offer(list(map(self.timeline.stage_at, moves)))

    def _play_on(self) -> None:
        if self._seeker.isActive():
            self._seek()
        if self.timeline.move < self.timeline.length:
            self.branched.emit(self.timeline.branch())
