"""Shows a session on the table, one event after another, and plays what the player does there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from desktop.bridge.models import Role
from desktop.bridge.session import Session
from desktop.shell.dialogs import PositionSheet
from desktop.shell.game.frame import LOOK_UP, GameFrame
from desktop.shell.game.prompt import Choice
from desktop.shell.game.tutor import Tutor
from desktop.table.layout import Gesture, Layout
from desktop.table.presenter import Presenter, Sight
from desktop.table.scans import Scans
from desktop.table.theme import Motion, Timing
from desktop.table.view import ZOOM_STEP
from engines.core.wording import listed

Key = QKeySequence.StandardKey


class GameScreen(GameFrame):
    settings_requested = Signal()
    library_requested = Signal()
    new_game_requested = Signal()
    rules_requested = Signal(str)
    """The kind of prompt, refusal or event to open them at."""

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
        self.tutor = Tutor(self)
        self.scans = Scans()
        self._draft: dict[str, object] = {}
        self._drafted_for: object = None
        self._sentence = ""
        self._warned: Gesture | None = None
        self._skipping = False
        self._result_shown = False
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(self._advance)
        self._undo = self._action("&Undo", session.undo, Key.Undo)
        self.edit_actions = [
            self._undo,
            self._action("&Rewind…", self._open_log, "Ctrl+R"),
            self._action("Press the main &button", self._press_primary, "Ctrl+Return"),
            self._action("&Pause or resume", self._toggle_pause, "Ctrl+P"),
            self._action("S&kip to my turn", self.skip, "Ctrl+K"),
        ]
        self.view_actions = [
            self._action("Zoom &in", lambda: self.view.zoom_by(ZOOM_STEP), Key.ZoomIn, "Ctrl+="),
            self._action("Zoom &out", lambda: self.view.zoom_by(1 / ZOOM_STEP), Key.ZoomOut),
            self._action("&Fit the table", self.view.zoom_to_fit, "Ctrl+0"),
            self._action("&Log", self.log_strip.click, "Ctrl+L"),
            self._action("List of &moves", self._open_moves, "Ctrl+E"),
            self._action("The position in &words", self._show_position, "Ctrl+I"),
            self._action("&Scores", self._show_scores, "Ctrl+T"),
        ]
        self._connect()

    @property
    def is_waiting(self) -> bool:
        """Whether all has been shown, and nothing will happen until somebody does something."""
        return not (
            self._pacer.isActive() or self.session.has_frames or self.session.computers_busy
        )

    def set_motion(self, motion: Motion) -> None:
        self.view.table.motion = motion

    def set_scans(self, scans: Scans) -> None:
        self.scans = scans
        if self.is_waiting:
            self._rest(animate=False)

    def ask_for_rules(self) -> None:
        sentence = self.prompt.sentence
        self.rules_requested.emit(self.session.topic(sentence.text if sentence.is_refusal else ""))

    def set_menu(self, menu: QMenu) -> None:
        self.ribbon.menu_button.setMenu(menu)

    def settle(self) -> None:
        """Finish all animation and rendering now."""
        self.session.skip_frames()
        self._rest(animate=False)
        self.view.sharpen()
        self.view.table.settle()

    def skip(self) -> None:
        """Show nothing more until a person has to decide."""
        self._skipping = True
        self.session.set_paused(False)
        self._pacer.start(0)

    def _connect(self) -> None:
        session, hand = self.session, self.view.hand
        session.changed.connect(self._changed)
        session.refused.connect(self._refuse)
        session.log.rowsInserted.connect(self.log.list.scrollToBottom)
        session.log.modelReset.connect(self.log.list.scrollToBottom)
        hand.chose.connect(self._choose)
        hand.refused.connect(self._refuse)
        hand.hinted.connect(self._hint)
        self.prompt.undo_button.clicked.connect(session.undo)
        self.curtain.lift_button.clicked.connect(session.take_screen)
        self.ribbon.scores_button.clicked.connect(self._show_scores)
        self.ribbon.settings_button.clicked.connect(self.settings_requested)
        self.scores.library_button.clicked.connect(self.library_requested)
        self.scores.again_button.clicked.connect(self.new_game_requested)
        self.log_strip.clicked.connect(lambda on: self._open_log() if on else self.log.hide())
        self.log.closed.connect(lambda: self.log_strip.setChecked(False))
        self.log.chosen.connect(self._use_log_line)
        self.move_list.chosen.connect(self._play_listed)
        self.ribbon.rules_button.clicked.connect(self.ask_for_rules)
        self.prompt.why_button.clicked.connect(self.ask_for_rules)
        self.tutor.dismissed.connect(self._rest)
        self.tutor.dismissed.connect(self.view.setFocus)
        for drawer in (self.log, self.move_list):
            drawer.closed.connect(self.view.setFocus)

    def _action(self, text: str, act: Callable[[], object], *keys: Key | str) -> QAction:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _changed(self, follows: bool) -> None:
        self._warned = None
        if not follows:
            # Another seat's secrets must not linger, even for the length of a fade.
            self.view.hand.let_go()
            self._rest(animate=False)
        elif not self._pacer.isActive() or self.session.paused:
            self._advance()

    def _advance(self) -> None:
        session = self.session
        self._pacer.stop()
        if self._skipping or not self.view.table.motion.speed:
            session.skip_frames()
        while session.has_frames and not session.paused:
            frame = session.next_frame()
            assert frame is not None
            entry = frame.line.entry
            log = session.log.entries()
            sight = Sight(frame.view, frame.seat, entry, draft=self._draft, log=log)
            layout = self.presenter.layout(sight)
            if session.is_caught_up and not self.view.table.would_roll(layout.pieces):
                # The position at rest shows this last event too, and can be played on at once.
                break
            if duration := self._show(layout, animate=True):
                self._say(entry.text, entry.seat, self._playback_choices())
                own = entry.seat is not None and session.seats[entry.seat].is_human
                pause = self.view.table.motion.pause
                dwell = max(duration, pause(Timing.OWN_EVENT if own else Timing.EVENT))
                self._pacer.start(dwell if layout.beat is None else pause(layout.beat))
                return
        if session.has_frames:
            self._say("Paused.", None, self._playback_choices())
        else:
            self._rest(animate=not self._skipping)
            session.proceed()

    def _rest(self, animate: bool = True) -> None:
        """Show the position as it stands, with whatever may be done in it."""
        session = self.session
        session.next_frame()
        note, sentence = session.prompt or (None, "")
        occasion = session.audience.viewer, note and note.kind
        if note is not None and occasion != self._drafted_for:
            self._draft, self._drafted_for = {}, occasion
        self._skipping &= session.computers_busy
        sight = Sight(
            session.view,
            session.audience.viewer,
            prompt=note,
            moves=session.moves.moves,
            label=session.label,
            why_not=session.why_not,
            draft=self._draft,
            log=session.log.entries(),
        )
        layout = self.tutor.lead(sight, self.presenter.layout(sight))
        self._show(layout, animate)
        self.tutor.point()
        self._show_curtain()
        buttons = [
            Choice(g.label, partial(self._perform, g), "check" if g.primary else "", g.primary)
            for g in layout.gestures
            if not g.piece and (g.moves or g.draft)
        ]
        if note is not None:
            self._say(layout.prompt or sentence, session.deciding, buttons)
        else:
            self._say_why_idle(layout.prompt, buttons)

    def _say_why_idle(self, prompt: str, buttons: list[Choice]) -> None:
        session = self.session
        seat, result = session.deciding, session.result
        name = "" if seat is None else session.seats[seat].name
        if result is not None:
            self._say(result.reason, None, [Choice("Scores", self._show_scores, "trophy", True)])
            if not self._result_shown:
                self._show_scores()
        elif session.computers_busy:
            waiting = "Paused." if session.paused else f"{name} is thinking…"
            self._say(prompt or waiting, seat, [*buttons, *self._playback_choices()])
        elif session.audience.awaited is not None:
            self._say(f"Everyone else, look away once {name} has the screen.", seat, buttons)
        else:
            self._say(prompt or f"It is {name}'s turn.", seat, buttons)
        self._result_shown = result is not None

    def _show(self, layout: Layout, animate: bool) -> int:
        self.ribbon.show_ribbon(layout.ribbon)
        return self.view.show_layout(self.scans.dress(layout), animate)

    def _show_curtain(self) -> None:
        awaited = self.session.audience.awaited
        if awaited is not None:
            self.view.zoom_to_fit()
            self.hang_curtain()
            self.curtain.await_seat(self.session.seats[awaited], self.session.log.news())
        elif not self.curtain.isHidden():
            self.curtain.hide()
            self.view.setFocus()

    def _say(self, sentence: str, seat: int | None, choices: list[Choice]) -> None:
        self._sentence = sentence
        self.prompt.say(sentence)
        self.prompt.show_seat("" if seat is None else self.session.seats[seat].colour)
        self.prompt.offer(choices)
        can_undo = self.session.can_undo
        self.prompt.undo_button.setEnabled(can_undo)
        self._undo.setEnabled(can_undo)

    def _hint(self, hint: str) -> None:
        if self._warned is None and (hint or not self.prompt.sentence.is_refusal):
            self.prompt.say(f"{hint.rstrip('.')}." if hint else self._sentence)

    def _refuse(self, reason: str) -> None:
        self.prompt.say(reason, is_refusal=True, has_rule=self._warned is None)

    def _playback_choices(self) -> list[Choice]:
        paused = self.session.paused
        pause = Choice(
            "Resume" if paused else "Pause", self._toggle_pause, "play" if paused else "pause"
        )
        return [pause, Choice("Skip", self.skip, "skip")]

    def _toggle_pause(self) -> None:
        if self.session.paused or not self.is_waiting:
            self.session.set_paused(not self.session.paused)

    def _choose(self, gestures: list[Gesture]) -> None:
        if len(gestures) == 1:
            self._perform(gestures[0])
            return
        menu = QMenu(self)
        for gesture in gestures:
            action = menu.addAction(gesture.label.replace("&", "&&"))
            action.triggered.connect(partial(self._perform_from_menu, gesture))
        menu.aboutToHide.connect(menu.deleteLater)
        self.session.moved.connect(menu.close)
        menu.popup(self.view.mapToGlobal(self.view.beside_hand()))

    def _perform_from_menu(self, gesture: Gesture, checked: bool = False) -> None:
        self._perform(gesture)

    def _perform(self, gesture: Gesture) -> None:
        if objection := self.tutor.objection(gesture.moves):
            self._refuse(objection)
            return
        if gesture.warning:
            self._warned = gesture
            anyway = partial(self._perform, replace(gesture, warning=""))
            back = Choice("Back", partial(self._changed, True))
            self.prompt.offer([back, Choice(f"{gesture.label} anyway", anyway, primary=True)])
            self._refuse(gesture.warning)
            return
        self._warned = None
        self._draft.update(gesture.draft)
        if gesture.moves:
            self.tutor.move_on()
            self.session.play(gesture.moves)
        else:
            self._rest()

    def _press_primary(self) -> None:
        if self.tutor.coach.next_button.isVisible():
            self.tutor.dismiss()
        else:
            self.prompt.press_primary()

    def _open_moves(self) -> None:
        self.move_list.show()
        self.move_list.list.setCurrentIndex(self.session.moves.index(0))

    def _show_position(self) -> None:
        PositionSheet(self.window(), [self._sentence, *self.session.position_in_words()]).open()

    def _play_listed(self, verb: str, index: QModelIndex) -> None:
        moves = (self.session.moves.moves[index.row()],)
        gestures = self.view.layout_shown.gestures if self.view.layout_shown else ()
        self.move_list.hide()
        self._perform(next((g for g in gestures if g.moves == moves), Gesture("", moves)))

    def _open_log(self) -> None:
        self.log_strip.setChecked(True)
        self.log.show()
        self.log.list.scrollToBottom()

    def _use_log_line(self, verb: str, line: QModelIndex) -> None:
        if verb == LOOK_UP:
            self.rules_requested.emit(line.data(Role.TOPIC))
            return
        number = max(0, line.data(Role.MOVE_NUMBER))
        self.log.hide()
        self.scores.hide()
        self.session.rewind(number)

    def _show_scores(self) -> None:
        result = self.session.result
        if result is None:
            self.scores.present("Scores so far", "As everybody at the table knows them.", False)
            return
        names = [self.session.seats[seat].name for seat in result.winners]
        title = f"{listed(names)} {'wins' if len(names) == 1 else 'win'}" if names else "Game over"
        self.scores.present(title, result.reason, True)
