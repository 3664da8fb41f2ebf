"""Leads a guided game on the screen."""

from typing import Any

from PySide6.QtCore import QObject, QRect, Signal

from desktop.shell.game.frame import GameFrame
from desktop.shell.game.tip_card import TipCard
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
        self.is_held = False
        """While a move is only being tried, the lesson neither leads nor moves on."""
        self.card = TipCard(frame)
        self.card.understood.connect(self.dismiss)
        self.card.skipped.connect(self.skip)
        frame.view.aimed.connect(self.card.pointer.hide)
        frame.view.settled.connect(self.point)

    def lead(self, sight: Sight[Any], layout: Layout) -> Layout:
        return layout if self.is_held else self.lesson.lead(sight, layout)

    def point(self, is_asked: bool = False) -> None:
        """Show the note, if there is one: near its target, or else in a strip under the table."""
        frame, lesson, layout = self._frame, self.lesson, self._frame.view.layout_shown
        if lesson.tip is None or layout is None or self.is_held:
            self.card.dismiss()
            if is_asked:
                # Not before, or the table would jump between one note and the next.
                frame.dock_below(0)
            return
        self.card.write(lesson.tip, bool(lesson.expected))
        place = None
        if not frame.below:
            # Nearly every note speaks of what the player has, whatever it points at.
            controls = frame.on_screen([*layout.control_boxes, layout.regions["mat"]])
            pieces = frame.on_screen(it.box for it in layout.pieces if it.detail is not None)
            room = frame.view.geometry()
            place = self.card.place_near(self._ring(layout), room, controls, pieces)
        if place is None:
            height = self.card.height_as_strip(frame.view.width())
            place = frame.dock_below(max(frame.below, height))
        self.card.show_at(place, self._ring(layout))

    def objection(self, moves: tuple[Move, ...]) -> str:
        return "" if self.is_held else self.lesson.objection(moves)

    def move_on(self) -> None:
        if self.lesson.tip is not None and not self.is_held:
            self.lesson.move_on()
            self.card.dismiss()
            self.progressed.emit()

    def dismiss(self) -> None:
        if self.lesson.tip is not None and not self.lesson.expected:
            self.move_on()
            self.dismissed.emit()

    def skip(self) -> None:
        self.lesson.skip()
        self.progressed.emit()
        self.dismissed.emit()

    def _ring(self, layout: Layout) -> QRect:
        """Around as much of the note's target as is in sight."""
        frame, target = self._frame, self.lesson.target(layout)
        if target is None:
            return frame.prompt.geometry()
        return frame.on_screen([target])[0] & frame.view.geometry()
