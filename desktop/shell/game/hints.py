"""Shows the session's hint: the chosen suggestion on the table, and all three on a card."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.bridge.session import Session
from desktop.shell.game.advice import Advice
from desktop.shell.game.coach import Coach
from desktop.shell.game.frame import GameFrame
from desktop.shell.game.hint_card import HintCard
from desktop.shell.game.sights import sight_of
from desktop.table.diagram import diagram_of, draw_over
from desktop.table.geometry import Box
from desktop.table.layout import Layout
from desktop.table.presenter import Presenter
from desktop.table.walkthrough import Walkthrough, walk_through
from engines import Move
from engines.ai.advice import Suggestion

RANKS = ("Suggested", "Second best", "Third best")
NEAR = 120


class Hints(QObject):
    changed = Signal()
    """The table must be laid again."""

    def __init__(self, frame: GameFrame, session: Session, presenter: Presenter[Any, Any]) -> None:
        super().__init__(frame)
        self._frame, self._session, self._presenter = frame, session, presenter
        self._listed: Sequence[Suggestion] = ()
        self._walks: list[Walkthrough] = []
        self._drafted: Walkthrough | None = None
        self._layout: Layout | None = None
        self.card = HintCard(frame)
        self.card.picked.connect(self.changed)
        session.hinted.connect(self._hinted)
        frame.view.settled.connect(self.point)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Of the chosen suggestion."""
        return self._listed[self.card.chosen].moves if self._is_current else ()

    def prepare(self, draft: dict[str, object]) -> None:
        """Catch up with the adviser, and set up what a newly chosen suggestion needs in sight."""
        suggestions = self._session.adviser.suggestions
        if suggestions != self._listed:
            self._list(suggestions)
        walk = self._walks[self.card.chosen] if self._walks else None
        if walk is not self._drafted:
            if walk is not None or (self._drafted is not None and self._drafted.draft):
                draft.clear()
            draft.update(walk.draft if walk else {})
            self._drafted = walk

    def forget_places(self) -> None:
        """Find the suggestions' pieces anew, on a table of another size."""
        if self._is_current:
            self._walks = [self._walk(it.moves) for it in self._listed]
            self._drafted = self._drafted and self._walks[self.card.chosen]

    def mark(self, layout: Layout) -> Layout:
        self._layout = layout
        return layout if self._drafted is None else draw_over(layout, self._drafted.steps)

    def point(self) -> None:
        """Put the card clear of every control, beside the table if need be, or else away."""
        frame = self._frame
        if not self._session.adviser.suggestions:
            if any(part.hasFocus() for part in self.card.findChildren(QWidget)):
                frame.view.setFocus()
            self.card.hide()
            frame.dock_beside(0)
        elif self._is_current and self._layout is not None:
            # An enlarged board leaves no place clear, but it will soon be put back.
            may_dock = frame.view.zoom == 1 or self.card.isHidden()
            if frame.beside or (not self._float_card(self._layout) and may_dock):
                self.card.dock_in(frame.dock_beside(self.card.docked_width))

    @property
    def _is_current(self) -> bool:
        return bool(self._listed) and self._listed == self._session.adviser.suggestions

    def _hinted(self) -> None:
        if self._session.adviser.suggestions and not self._listed:
            self._frame.view.zoom_to_fit()
        self.changed.emit()
        self.card.take_focus()

    def _list(self, suggestions: Sequence[Suggestion]) -> None:
        followed = self._listed[self.card.chosen].moves if self._listed else ()
        rests = [it.moves == followed[-len(it.moves) :] for it in suggestions]
        headings = ["What remains"] * len(suggestions) if followed else RANKS
        self._listed = suggestions
        self._walks = [self._walk(it.moves) for it in suggestions]
        advice = [
            Advice(heading, it.labels, _gist(it, suggestions), it.reason)
            for heading, it in zip(headings, suggestions, strict=False)
        ]
        self.card.offer(advice, rests.index(True) if any(rests) else 0)

    def _walk(self, moves: tuple[Move, ...]) -> Walkthrough:
        sights = (sight_of(it, self._frame.view) for it in self._session.ahead(moves))
        return walk_through(self._presenter, sights, moves)

    def _float_card(self, layout: Layout) -> bool:
        frame, diagrams = self._frame, [diagram_of(layout, walk.steps) for walk in self._walks]
        chosen = diagrams[self.card.chosen]
        notes = [note.geometry() for note in frame.findChildren(Coach) if note.isVisible()]
        trails = [[Box.around(at, 30) for at in mark.trail] for mark in chosen.marks]
        heads = [box for trail in trails for box in trail[-len(trail) // 3 :]]
        return self.card.float_in(
            frame.view.geometry(),
            [*frame.on_screen([*chosen.extent, *heads, *layout.control_boxes]), *notes],
            frame.on_screen(box for diagram in diagrams for box in diagram.extent),
            frame.on_screen(box for trail in trails for box in trail),
            # What the move is about is mostly on the open sheet, or close to its marks.
            frame.on_screen(it.box for it in layout.pieces if it.covers),
            frame.on_screen(box.inset(-NEAR) for box in chosen.extent),
        )


def _gist(suggestion: Suggestion, among: Sequence[Suggestion]) -> str:
    """Its moves, less those that they all share."""
    labels = suggestion.labels
    own = [label for label in labels if not all(label in other.labels for other in among)]
    return "; ".join(own or labels)
