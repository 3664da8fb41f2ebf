"""Leads a guided game on the screen."""

from typing import Any

from PySide6.QtCore import QObject, QRect, Signal

from desktop.shell.game.coach import Coach
from desktop.shell.game.frame import GameFrame
from desktop.table.geometry import Box
from desktop.table.guide import Guide, Lesson
from desktop.table.layout import Layout
from desktop.table.sight import Sight
from engines import Move


class Tutor(QObject):
    """It does nothing until it is given a `lesson`."""

    progressed = Signal()
    dismissed = Signal()
    """The player has put a note away, so the table may have more to say."""

    def __init__(self, frame: GameFrame) -> None:
        super().__init__(frame)
        self._frame = frame
        self.lesson = Lesson(Guide((), 0, ()))
        self.coach = Coach(frame)
        self.coach.understood.connect(self.dismiss)
        self.coach.skipped.connect(self.skip)
        frame.view.aimed.connect(self.point)

    def lead(self, sight: Sight[Any], layout: Layout) -> Layout:
        return self.lesson.lead(sight, layout)

    def point(self) -> None:
        """Show the note, if there is one, against the layout on the table."""
        frame, lesson, layout = self._frame, self.lesson, self._frame.view.layout_shown
        if lesson.tip is None or layout is None:
            self.coach.dismiss()
            return
        target = lesson.target(layout)
        ring = frame.prompt.geometry() if target is None else self._on_screen(target)
        names = {name for g in layout.gestures if g.moves for name in (g.piece, g.target) if name}
        in_use = [self._on_screen(piece.box) for piece in layout.pieces if piece.name in names]
        self.coach.show_tip(lesson.tip, bool(lesson.expected), ring, frame.view.geometry(), in_use)

    def objection(self, moves: tuple[Move, ...]) -> str:
        return self.lesson.objection(moves)

    def move_on(self) -> None:
        if self.lesson.tip is not None:
            self.lesson.move_on()
            self.coach.dismiss()
            self.progressed.emit()

    def dismiss(self) -> None:
        if self.lesson.tip is not None and not self.lesson.expected:
            self.move_on()
            self.dismissed.emit()

    def skip(self) -> None:
        self.lesson.skip()
        self.progressed.emit()
        self.dismissed.emit()

    def _on_screen(self, box: Box) -> QRect:
        view = self._frame.view
        return view.on_screen(box).translated(view.pos())
