"""Shows a scenario's tips on the screen, and how a lesson has ended."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QRect, Signal

from desktop.bridge.session import Session
from desktop.shell.game.frame import GameFrame
from desktop.shell.game.tip_card import TipCard, VerdictCard
from desktop.table.geometry import Box
from desktop.table.layout import Gesture, Layout
from desktop.table.sight import Sight
from engines import Move
from engines.scenarios.scenario import Kind, Scenario
from engines.scenarios.teaching import Reading

PRACTISES_A_RULE = "The hint looks for the strongest move, while this step practises a rule."
KNOWS_NO_GOAL = "The hint plays to win the whole game, so it may find another way than the lesson."
READ_ON = "Read the note, and press Got it."
ABOUT_THE_HINT = "The hint and this lesson"


class Tutor(QObject):
    """It does nothing until it is told to `teach`."""

    progressed = Signal()
    dismissed = Signal()
    """The player has put a note away, so the table may have more to say."""

    def __init__(self, frame: GameFrame, session: Session) -> None:
        super().__init__(frame)
        self._frame, self._session = frame, session
        self._hint_caveat = ""
        self.reading = Reading()
        self.card = TipCard(frame)
        self.card.next_button.clicked.connect(self.dismiss)
        self.card.skip_button.clicked.connect(self.skip)
        self.verdict_card = VerdictCard(frame)
        frame.view.loupe.spared.append(self.card)
        frame.view.aimed.connect(self.card.pointer.hide)
        frame.view.settled.connect(self.point)

    @property
    def is_held(self) -> bool:
        """While a move is only being tried, the tips neither lead nor move on."""
        return self._session.adviser.sandbox is not None

    @property
    def target(self) -> Box | None:
        tip, layout = self.reading.tip, self._frame.view.layout_shown
        return layout.place_of(tip.at) if tip and tip.at and layout else None

    def teach(self, scenario: Scenario, read: Iterable[str]) -> None:
        self.reading = Reading(scenario.tips, read, is_strict=scenario.kind is Kind.LESSON)
        self._hint_caveat = (scenario.goal.unlike_hint or KNOWS_NO_GOAL) if scenario.goal else ""

    def lead(self, sight: Sight[Any], layout: Layout) -> Layout:
        """Pick the tip for this moment, and close the gestures that would stray from it."""
        if self.is_held:
            return layout
        self.reading.catch_up(self._session.match if sight.prompt else None)
        if not self.reading.restricts:
            return layout
        gestures = [self._fenced(gesture) for gesture in layout.gestures]
        is_reading = self.reading.tip is not self.reading.leading
        return replace(layout, gestures=gestures, prompt=READ_ON if is_reading else layout.prompt)

    def point(self, is_asked: bool = False) -> None:
        """Show the note, if there is one: near its target, or else in a strip under the table."""
        frame, layout, words = self._frame, self._frame.view.layout_shown, self._words()
        if self._show_verdict():
            return
        if words is None or layout is None or self.is_held:
            self.card.dismiss()
            if is_asked:
                # Not before, or the table would jump between one note and the next.
                frame.dock_below(0)
            return
        tip = self.reading.tip
        self.card.write(*words)
        self.card.next_button.setVisible(tip is not None and tip is not self.reading.leading)
        self.card.skip_button.setVisible(tip is not None)
        ring, place = QRect() if tip is None else self._ring(), None
        if not (frame.below or frame.beside) and tip is not None:
            # Nearly every note speaks of what the player has, whatever it points at.
            controls = frame.on_screen([*layout.control_boxes, layout.regions["mat"]])
            pieces = frame.on_screen(it.box for it in layout.pieces if it.detail is not None)
            place = self.card.place_near(ring, frame.view.geometry(), controls, pieces)
        if place is None:
            height = self.card.height_as_strip(frame.view.width())
            place = frame.dock_below(max(frame.below, height))
        self.card.show_at(place, QRect() if tip is None or frame.beside else self._ring())

    def objection(self, moves: tuple[Move, ...]) -> str:
        tip, leading = self.reading.tip, self.reading.leading
        if self.is_held or tip is None or self.reading.allows(moves):
            return ""
        if tip is not leading:
            return f"First read the note “{tip.title}”, and press Got it."
        return f"First do what the note “{tip.title}” asks, or skip the notes."

    def move_on(self) -> None:
        if self.reading.tip is not None and not self.is_held:
            self.reading.move_on()
            self.card.dismiss()
            self.progressed.emit()

    def dismiss(self) -> None:
        self.reading.put_away()
        self.progressed.emit()
        self.dismissed.emit()

    def skip(self) -> None:
        self.reading.skip()
        self.progressed.emit()
        self.dismissed.emit()

    def _words(self) -> tuple[str, str] | None:
        """The title and the text, with the reason for any difference from a hint that is open."""
        tip, leading, hint = self.reading.tip, self.reading.leading, self._session.adviser.hint
        if hint is None:
            caveat = ""
        elif leading is None:
            caveat = self._hint_caveat
        elif self.reading.expected.intersection(hint.suggestions[0].moves):
            caveat = ""
        else:
            caveat = leading.unlike_hint or PRACTISES_A_RULE
        if tip is None:
            return (ABOUT_THE_HINT, caveat) if caveat else None
        return tip.title, f"{tip.text}\n{caveat}" if caveat else tip.text

    def _show_verdict(self) -> bool:
        frame, card, verdict = self._frame, self.verdict_card, self._session.verdict
        if verdict is None or self._session.has_frames or not frame.banner.isHidden():
            card.hide()
            return False
        self.card.dismiss()
        card.announce(verdict)
        card.show_at(frame.dock_below(card.height_as_strip(frame.view.width())))
        return True

    def _fenced(self, gesture: Gesture) -> Gesture:
        """A closed gesture can still be previewed."""
        if not (objection := self.objection(gesture.moves)):
            return gesture
        leads_to = gesture.leads_to or gesture.moves
        return replace(gesture, moves=(), draft={}, leads_to=leads_to, refusal=objection)

    def _ring(self) -> QRect:
        """Around as much of the note's target as is in sight."""
        frame, target = self._frame, self.target
        if target is None:
            return frame.prompt.geometry()
        return frame.on_screen([target])[0] & frame.view.geometry()
