"""Shows a session on the table, one event after another, and then what may be done."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from desktop.bridge.session import Session
from desktop.bridge.snapshots import Snapshot
from desktop.shell.game.drafts import Drafts
from desktop.shell.game.frame import GameFrame
from desktop.shell.game.hints import Hints
from desktop.shell.game.log import LOOK_BACK
from desktop.shell.game.pacer import Pacer
from desktop.shell.game.previews import Previews
from desktop.shell.game.prompt import Choice
from desktop.shell.game.sights import sight_of
from desktop.shell.game.soundtrack import Soundtrack
from desktop.shell.game.stop_passer import StopPasser
from desktop.shell.game.tip_card import title_of
from desktop.shell.game.tutor import Tutor
from desktop.table.layout import Gesture, Layout
from desktop.table.paint.theme import Motion
from desktop.table.presenter import Presenter
from desktop.table.scans import Scans
from desktop.table.stops import Stops
from engines.core.moves import PASS
from engines.core.wording import Headline, listed

ONLY_TRYING = "Trying a move: nothing is played"
EVERY_MOVE = "Everything that you may do now."
PUBLIC_MOVES = "All that you may do in the open. For the rest, look at your secrets from the menu."


class Playback(GameFrame):
    pressed = Signal(object)
    """The gesture of a button under the table."""
    rested = Signal()
    """The position is shown as it stands, with whatever may be done in it."""
    stops_chosen = Signal(object)

    def __init__(
        self,
        session: Session,
        presenter_type: type[Presenter[Any, Any]],
        motion: Motion,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(session, motion, parent)
        self.session = session
        self.presenter = presenter_type(session.components, session.seats)
        self.tutor = Tutor(self, session)
        self.hints = Hints(self, session, self.presenter)
        self.previews = Previews(self, session)
        self.scans = Scans()
        self.undo_action = QAction("&Undo", self)
        self.soundtrack = Soundtrack(session, presenter_type.sounds, self)
        self.drafts = Drafts()
        self.question = ""
        """What the prompt says when no refusal or preview is in its place."""
        self._shown: Snapshot | None = None
        """The moment that is on the table."""
        self._held = False
        self._result_shown = False
        self._pacer = Pacer(motion, self)
        self._pacer.due.connect(self._go_on)
        self._passer = StopPasser(session, self._is_unwanted_stop, self)
        self._passer.halted.connect(self.refresh)
        self.ribbon.stops.setVisible(presenter_type.has_stops)
        self.ribbon.stops.choice.chosen.connect(self._adopt_stops)
        self.banner.button.clicked.connect(self._go_on)
        session.changed.connect(self.refresh)
        session.computer_chose.connect(self._proceed)
        session.moved.connect(self.drafts.forget_public)
        self.rested.connect(self.soundtrack.rested)
        self.tutor.dismissed.connect(self._rest)
        self.view.room_changed.connect(self._lay_again)
        self.hints.changed.connect(self._show_hint)

    @property
    def is_waiting(self) -> bool:
        """Whether all has been shown, and nothing will happen until somebody does something."""
        if not self.banner.isHidden():
            return not self._pacer.is_running
        busy = self.session.computers_busy and not (self._held or self.session.is_held)
        is_timed = self._pacer.is_running or self._passer.is_running
        return not (is_timed or self.session.has_frames or busy)

    @property
    def stops(self) -> Stops:
        return self.ribbon.stops.choice.value

    def set_motion(self, motion: Motion) -> None:
        self.view.table.motion = self._pacer.motion = motion

    def set_scans(self, scans: Scans) -> None:
        self.scans = scans
        self._redraw()

    def show_rivals_forecasts(self, are_shown: bool) -> None:
        if are_shown != self.session.shows_rivals:
            self.session.shows_rivals = are_shown
            self._redraw()

    def settle(self) -> None:
        """Finish all animation and rendering now."""
        self.session.skip_frames()
        self.banner.hide()
        self.view.measure_room()
        self._rest(animate=False)
        self.view.sharpen()
        self.view.table.settle()

    def skip(self) -> None:
        """Show nothing more until a person has to decide."""
        self._pacer.is_skipping = True
        self.session.set_paused(False)
        self._pacer.go_on_soon()

    def toggle_pause(self) -> None:
        if self.session.paused or not self.is_waiting:
            self.session.set_paused(not self.session.paused)

    def show_scores(self) -> None:
        result = self.session.result
        if result is None or self.session.audience.is_recalled or self._is_playing_out:
            self.scores.present()
            return
        names = [self.session.seats[seat].name for seat in result.winners]
        if not names or self.session.is_for_a_score:
            title = "Game over"
        elif len(self.session.seats) == 1:
            title = "Well played"
        else:
            title = f"{names[0]} wins" if len(names) == 1 else f"{listed(names)} win"
        self.scores.present(title, result.reason)

    def redraft(self, changes: Mapping[str, object]) -> None:
        """Show what the player has set up, on the moment that is being shown."""
        self.drafts.current.update(changes)
        if self._is_playing_out and self._shown is not None and self._shown.event is not None:
            self._show(self._layout_of(self._shown), animate=True)
        else:
            self._rest()
            self._proceed()

    def refresh(self, follows: bool = True) -> None:
        if not (follows and self.session.has_advanced):
            self.banner.hide()
        if not follows:
            # Another seat's secrets must not linger, even for the length of a fade.
            self._pacer.stop()
            self.log.search.clear()
            self.view.controller.let_go()
            self.drafts.follow(self.session.audience)
            self._rest(animate=False)
            self._proceed()
        elif self.view.layout_shown is None:
            # Building the screen has kept the window waiting already.
            self._pacer.go_on_soon()
        elif self.banner.isHidden() and (not self._pacer.is_running or self.session.paused):
            self._advance()

    @property
    def _is_playing_out(self) -> bool:
        return self.session.has_frames or not self.banner.isHidden()

    def _redraw(self) -> None:
        if self.is_waiting and self.banner.isHidden() and self._shown is not None:
            self._rest(animate=False)

    def _lay_again(self) -> None:
        """Show the same moment in a room of another size."""
        if self._shown is None:
            return
        self.hints.forget_places()
        if self._shown.event is not None or self.session.has_frames:
            self._show(self._layout_of(self._shown._replace(prompt=None, moves=())), animate=False)
        else:
            self._show_at_rest(animate=False)
        self.hang_curtain()

    def _layout_of(self, snapshot: Snapshot) -> Layout:
        return self.presenter.layout(sight_of(snapshot, self.view, self.drafts.current, self.stops))

    def _is_unwanted_stop(self) -> bool:
        session = self.session
        is_free = not (session.paused or session.audience.is_look or self.tutor.reading.tip)
        if not (self.presenter.has_stops and session.is_caught_up and is_free):
            return False
        sight = sight_of(session.snapshot()._replace(moves=session.answers), self.view)
        is_affected = self.presenter.is_affected(sight)
        return is_affected is not None and not self.stops.include(is_affected)

    def _adopt_stops(self) -> None:
        self.stops_chosen.emit(self.stops)
        if self._shown is None or self._is_playing_out or self._pacer.is_running:
            return
        if self._is_unwanted_stop():
            self.session.play([PASS])
        else:
            self.redraft({})

    def _show_hint(self) -> None:
        if self._is_playing_out:
            self.hints.point()
        else:
            self._rest()

    def _go_on(self) -> None:
        if not self.banner.isHidden():
            self.banner.hide()
            self.view.setFocus()
        self._advance()

    def _announce(self, headline: Headline) -> None:
        self._say(headline.title, None, [])
        self.scores.hide()
        self.banner.announce(headline)
        if not any(seat.is_human for seat in self.session.seats):
            self._pacer.dwell_on_headline()

    def _advance(self) -> None:
        session = self.session
        self.hints.point()
        self._pacer.stop()
        if session.has_frames:
            self._lift_curtain()
        if not self._pacer.shows_events:
            for skipped in session.skip_frames(to_headline=True):
                # At instant speed the player still hears their own move.
                if skipped.is_own and not self._pacer.is_skipping:
                    self.soundtrack.event_shown(skipped.line.event.kind)
        while session.has_frames and not session.paused:
            frame = session.next_frame()
            assert frame is not None
            entry = frame.line.entry
            self.soundtrack.event_shown(entry.kind)
            self._shown = session.snapshot(frame)
            layout = self._layout_of(self._shown)
            # What follows the move that ends a lesson is no part of it.
            if frame.headline is not None and session.verdict is None:
                self._show(layout, animate=True)
                self._announce(frame.headline)
                return
            is_last = session.is_caught_up and not self._passer.would_pass()
            if is_last and not self.view.table.would_roll(layout.pieces):
                # The position at rest shows this last event too, and can be played on at once.
                break
            if duration := self._show(layout, animate=True):
                self._say(entry.text, entry.seat, self._playback_choices())
                self._pacer.dwell_on(frame, duration, layout.beat)
                return
        if session.has_frames:
            self._say("Paused.", None, self._playback_choices())
        else:
            self._rest(animate=not self._pacer.is_skipping)
            self._proceed()

    def _proceed(self) -> None:
        # Input gets a turn between laying out this position and the next.
        QTimer.singleShot(0, self, self._let_a_computer_move)

    def _let_a_computer_move(self) -> None:
        if self.banner.isHidden() and not (self._held or self._pacer.is_running):
            self.session.proceed()

    def _rest(self, animate: bool = True) -> None:
        """Show the position as it stands, with whatever may be done in it."""
        session = self.session
        session.next_frame()
        if self._passer.would_pass():
            self._shown = session.snapshot()._replace(prompt=None, moves=())
            self._show(self._layout_of(self._shown), animate)
            self._say(self.question, None, self._playback_choices())
            self._passer.pass_soon()
            return
        note, sentence = session.prompt or (None, "")
        self._passer.stay_at(note)
        if note is not None:
            self.drafts.begin(session.audience.viewer, note)
        self.hints.prepare(self.drafts.current)
        self._pacer.is_skipping &= session.computers_busy
        layout = self._show_at_rest(animate)
        self._show_curtain()
        is_hiding = session.audience.viewer in session.may_look
        self.move_list.caption.setText(PUBLIC_MOVES if is_hiding else EVERY_MOVE)
        buttons = self._buttons(layout)
        if not self.curtain.isHidden():
            self._say_who_is_awaited()
        elif session.adviser.is_comparing:
            self._say("Comparing your move…", session.deciding, [])
        elif session.adviser.busy and session.adviser.hint is None:
            self._say("Working out a hint…", session.deciding, buttons)
        elif note is not None:
            self._say(layout.prompt or sentence, session.deciding, buttons)
        else:
            self._say_why_idle(layout.prompt, buttons)
        self.rested.emit()

    def _show_at_rest(self, animate: bool) -> Layout:
        self._shown = self.session.snapshot()
        sight = sight_of(self._shown, self.view, self.drafts.current, self.stops)
        layout = self.tutor.lead(sight, self.presenter.layout(sight))
        self._show(self.hints.mark(layout), animate)
        self.hints.point()
        self.tutor.point(is_asked=sight.prompt is not None)
        return layout

    def _buttons(self, layout: Layout) -> list[Choice]:
        session = self.session
        offered = [g for g in layout.gestures if not g.piece and (g.moves or g.draft)]
        if not session.audience.is_look:
            return list(map(self._button, offered))
        # No other button may seem to be the way out of the look.
        moving = (replace(gesture, primary=False) for gesture in offered if gesture.moves)
        return [*map(self._button, moving), Choice("Done looking", session.end_look, "eye", True)]

    def _button(self, gesture: Gesture) -> Choice:
        moves = gesture.moves
        hinted = bool(moves) and self.hints.moves[: len(moves)] == moves
        is_main = gesture.primary and not gesture.warning
        icon = "hint" if hinted else "check" if is_main else ""
        act = partial(self.pressed.emit, gesture)
        return Choice(gesture.label, act, icon, is_main, hinted, gesture)

    def _say_who_is_awaited(self) -> None:
        seat = self.session.audience.awaited
        if seat is None:
            self._say("Nothing secret is showing, and what comes next is for all to see.", None, [])
        else:
            name = self.session.seats[seat].name
            self._say(f"Everyone else, look away once {name} has the screen.", seat, [])

    def _say_why_idle(self, prompt: str, buttons: list[Choice]) -> None:
        session = self.session
        seat, result = session.deciding, session.result
        name = "" if seat is None else session.seats[seat].name
        if session.verdict is not None:
            self._say(f"{title_of(session.verdict)}.", None, [])
        elif result is not None:
            self._say(result.reason, None, [Choice("Scores", self.show_scores, "trophy", True)])
            if not self._result_shown:
                self.show_scores()
        elif session.is_held and (reader := session.audience.reader) is not None:
            name = session.seats[reader].name
            self._say(f"Play waits while {name} has the screen alone.", reader, buttons)
        elif session.computers_busy:
            # At a person's decision, the computers may be weighing whether to break in.
            is_person = seat is not None and session.seats[seat].is_human
            thinking = "The others are thinking…" if is_person else f"{name} is thinking…"
            waiting = "Paused." if session.paused else thinking
            playback = [] if self._held else self._playback_choices()
            self._say(prompt or waiting, seat, [*buttons, *playback])
        else:
            self._say(prompt or f"It is {name}'s turn.", seat, buttons)
        self._result_shown = result is not None

    def _show(self, layout: Layout, animate: bool) -> int:
        self._held = layout.holds
        audience, seats = self.session.audience, self.session.seats
        looker = audience.reader if audience.is_look else None
        warning = "" if looker is None else f"Only {seats[looker].name} should be looking"
        if self.session.adviser.sandbox is not None:
            warning = f"Trying a move. {warning}" if warning else ONLY_TRYING
        self.ribbon.show_ribbon(layout.ribbon, warning)
        self.ribbon.look_back_button.setEnabled(self.session.may_look_back)
        self.log.buttons[LOOK_BACK].setVisible(self.session.may_look_back)
        if self._shown is not None and (standings := self._shown.standings) is not None:
            self.ribbon.scores_button.show_standings(standings)
            self.show_alerts(standings.alerts)
        return self.view.show_layout(self.scans.dress(layout), animate)

    def _show_curtain(self) -> None:
        session, audience = self.session, self.session.audience
        if audience.awaited is None and not audience.is_recalled:
            self._lift_curtain()
            return
        self.view.zoom_to_fit()
        self.hang_curtain()
        if self.curtain.isHidden():
            self.scores.hide()
        if audience.awaited is None:
            self.curtain.await_everybody()
        elif audience.is_look:
            self.curtain.await_look(session.seats[audience.awaited])
        else:
            log = session.log
            news = [(log.emblems[who], it) for who, it in log.recaps().items() if it.is_news]
            self.curtain.await_seat(session.seats[audience.awaited], news[::-1])

    def _lift_curtain(self) -> None:
        if not self.curtain.isHidden():
            self.curtain.hide()
            self.view.setFocus()

    def _say(self, sentence: str, seat: int | None, choices: list[Choice]) -> None:
        self.question = sentence
        seats = self.session.seats
        is_named = self.session.is_shared and self.session.is_caught_up
        self.prompt.sentence.addressee = seats[seat].name if is_named and seat is not None else ""
        self.prompt.say(sentence)
        self.prompt.show_seat("" if seat is None else seats[seat].colour)
        self.prompt.offer(choices)
        can_undo = self.session.can_undo
        self.prompt.undo_button.setEnabled(can_undo and not self.curtain.cancel_button.isVisible())
        self.prompt.hint_button.setEnabled(self.session.is_caught_up)
        self.log_strip.sums_up = self.session.is_caught_up
        self.log_strip.update()
        self.undo_action.setEnabled(can_undo)

    def _playback_choices(self) -> list[Choice]:
        paused = self.session.paused
        pause = Choice(
            "Resume" if paused else "Pause", self.toggle_pause, "play" if paused else "pause"
        )
        return [pause, Choice("Skip", self.skip, "skip", is_fleeting=True)]
