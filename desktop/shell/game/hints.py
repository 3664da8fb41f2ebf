"""Shows the session's hint: the chosen suggestion on the table, and all of them on a card."""

from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.bridge.session import Session
from desktop.shell.game.frame import GameFrame
from desktop.shell.game.hint_card import HintCard
from desktop.shell.game.sights import sight_of
from desktop.table.diagram import draw_over
from desktop.table.layout import Layout
from desktop.table.presenter import Presenter
from desktop.table.walkthrough import Walkthrough, walk_through
from engines import Move
from engines.ai.coach.suggestions import Suggestion


class Hints(QObject):
    changed = Signal()
    """The table must be laid again."""

    def __init__(self, frame: GameFrame, session: Session, presenter: Presenter[Any, Any]) -> None:
        super().__init__(frame)
        self._frame, self._session, self._presenter = frame, session, presenter
        self._adviser = session.adviser
        self._listed: list[Suggestion] = []
        self._drawn: tuple[Move, ...] = ()
        self._walk: Walkthrough | None = None
        self.card = HintCard(self._adviser, frame)
        self.card.picked.connect(self.changed)
        session.hinted.connect(self._hinted)
        frame.view.settled.connect(self.point)

    @property
    def moves(self) -> tuple[Move, ...]:
        """What is left of the chosen suggestion."""
        is_shown = self._is_current and not (self._adviser.sandbox or self._adviser.is_comparing)
        return self.moves_of(self.card.chosen) if is_shown else ()

    def moves_of(self, index: int) -> tuple[Move, ...]:
        return self._adviser.rest_of(self._listed[index]) if self._is_current else ()

    def prepare(self, draft: dict[str, object]) -> None:
        """Catch up with the adviser, and set up what a newly chosen suggestion needs in sight."""
        self._choose()
        self.card.refresh()
        if self.moves != self._drawn:
            old, self._drawn = self._walk, self.moves
            self._walk = self._walked()
            if self._walk is not None or (old is not None and old.draft):
                draft.clear()
            draft.update(self._walk.draft if self._walk else {})

    def forget_places(self) -> None:
        """Find the suggestion's pieces anew, on a table of another size."""
        if self.moves == self._drawn:
            self._walk = self._walked()

    def mark(self, layout: Layout) -> Layout:
        return layout if self._walk is None else draw_over(layout, self._walk.steps)

    def point(self) -> None:
        """Put the card beside the table, or else away."""
        frame = self._frame
        if self._adviser.hint is None:
            if any(part.hasFocus() for part in self.card.findChildren(QWidget)):
                frame.view.setFocus()
            self.card.hide()
            frame.dock_beside(0)
        elif self._is_current:
            self.card.dock_in(frame.dock_beside(self.card.docked_width))

    @property
    def _is_current(self) -> bool:
        return bool(self._listed) and self._listed == self._adviser.suggestions

    def _hinted(self) -> None:
        if self._adviser.hint is not None and not self._listed:
            self._frame.view.zoom_to_fit()
        self.changed.emit()
        if self._adviser.sandbox is None:
            self.card.take_focus()
        else:
            self._frame.view.setFocus()

    def _choose(self) -> None:
        """The best of a new hint, a move that has just been compared, or one that is followed."""
        adviser, suggestions = self._adviser, self._adviser.suggestions
        if suggestions != self._listed:
            self._listed = suggestions
            self.card.chosen = 0 if adviser.comparison is None else len(suggestions) - 1
        if suggestions and not self.moves_of(self.card.chosen):
            self.card.chosen = next(n for n in range(len(suggestions)) if self.moves_of(n))

    def _walked(self) -> Walkthrough | None:
        if not (moves := self.moves):
            return None
        sights = (sight_of(it, self._frame.view) for it in self._session.ahead(moves))
        numbers = self._listed[self.card.chosen].step_numbers[-len(moves) :]
        return walk_through(self._presenter, sights, moves, numbers)
