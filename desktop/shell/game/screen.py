"""The game screen: plays what the player does on the table, by its buttons and by its keys."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from desktop.bridge.models import Role
from desktop.bridge.session import Session
from desktop.shell.game.log import LOOK_BACK, LOOK_UP
from desktop.shell.game.playback import Playback
from desktop.shell.game.prompt import Choice
from desktop.shell.menus import shortcut, zoom_actions
from desktop.shell.widgets.dialogs import PositionSheet
from desktop.shell.widgets.style import literal
from desktop.sound.cues import Cue
from desktop.table.layout import Gesture
from desktop.table.paint.theme import Motion, Timing
from desktop.table.presenter import Presenter
from engines import Move

LONGEST_CONFIRMED = 40


def despite_warning(label: str) -> str:
    """The words of the button that confirms. A long label would crowd out the warning."""
    return f"{label if len(label) <= LONGEST_CONFIRMED else 'Go ahead'} anyway"


class GameScreen(Playback):
    settings_requested = Signal()
    mute_toggled = Signal()
    page_requested = Signal()
    again_requested = Signal()
    next_requested = Signal()
    review_requested = Signal()
    look_back_requested = Signal(object)
    """The number of the move to show the table after, or None for the present."""
    rewind_requested = Signal(int)
    rules_requested = Signal(str)
    """The kind of prompt, refusal or event to open them at."""

    def __init__(
        self,
        session: Session,
        presenter_type: type[Presenter[Any, Any]],
        motion: Motion,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(session, presenter_type, motion, parent)
        self.plays_automatic = False
        """Whether the moves that involve no choice are played without asking."""
        self._warned: Gesture | None = None
        self._refusing = QTimer(self, singleShot=True)
        self._refusing.timeout.connect(self._ask_again)
        self.undo_action.setShortcuts(QKeySequence.StandardKey.Undo)
        self.undo_action.triggered.connect(session.undo)
        self.review_action = shortcut(
            self, "Re&view the game", self.review_requested.emit, "Ctrl+D"
        )
        self.look_back_action = shortcut(self, "Look b&ack", self._look_back, "Ctrl+B")
        self.look_action = shortcut(self, "Look at yo&ur secrets", self._look, "Ctrl+U")
        # A shortcut, so that nothing else takes the key while a secret is showing.
        self._hide_action = shortcut(self, "Hide your secrets", session.end_look, "Esc")
        self._hide_action.setEnabled(False)
        self.return_action = QAction("Return to before the rewind", self, enabled=False)
        self.mute_action = shortcut(self, "Mute the soun&d", self.mute_toggled.emit, "M")
        self.mute_action.setCheckable(True)
        self.edit_actions = [
            self.undo_action,
            shortcut(self, "&Hint", self._ask_for_hint, "Ctrl+G"),
            shortcut(self, "&Rewind…", self._open_log, "Ctrl+R"),
            self.return_action,
            shortcut(self, "Press the main &button", self._press_primary, "Ctrl+Return"),
            shortcut(self, "&Pause or resume", self.toggle_pause, "Ctrl+P"),
            shortcut(self, "S&kip to my turn", self.skip, "Ctrl+K"),
            self.mute_action,
            shortcut(self, "Leave for the &game’s page", self.page_requested.emit),
        ]
        self.view_actions = [
            *zoom_actions(self, self.view),
            shortcut(self, "&Log", self.log_strip.click, "Ctrl+L"),
            shortcut(self, "List of &moves", self._open_moves, "Ctrl+E"),
            shortcut(self, "The position in &words", self._show_position, "Ctrl+I"),
            self.look_action,
            shortcut(self, "&Scores", self._toggle_scores, "Ctrl+T"),
            self.look_back_action,
            self.review_action,
        ]
        self._connect()

    def ask_for_rules(self) -> None:
        sentence = self.prompt.sentence
        self.rules_requested.emit(self.session.topic(sentence.text if sentence.is_refusal else ""))

    def set_menu(self, menu: QMenu) -> None:
        self.ribbon.menu_button.setMenu(menu)

    def show_muted(self, is_muted: bool) -> None:
        self.mute_action.setChecked(is_muted)
        self.ribbon.unmute_button.setVisible(is_muted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        drawers = [drawer for drawer in (self.move_list, self.log) if drawer.isVisible()]
        if event.key() == Qt.Key.Key_Escape and self._warned is not None:
            self._go_back()
        elif event.key() == Qt.Key.Key_Escape and drawers:
            drawers[0].hide()
        elif event.key() == Qt.Key.Key_Escape and self.hints.card.isVisible():
            self.hints.card.keyPressEvent(event)
        else:
            event.ignore()

    def _connect(self) -> None:
        session, controller = self.session, self.view.controller
        session.changed.connect(self._unwarn)
        self.rested.connect(self._unwarn)
        session.changed.connect(self._offer_look)
        self.pressed.connect(self._perform)
        session.refused.connect(self._refuse)
        session.adviser.failed.connect(partial(self._refuse, has_rule=False))
        self.rested.connect(self._play_automatic, Qt.ConnectionType.QueuedConnection)
        self.log.pointed.connect(self._point_out)
        self.ribbon.look_back_button.clicked.connect(self._look_back)
        self.hints.card.played.connect(self._play_hint)
        self.hints.card.closed.connect(session.drop_hint)
        self.prompt.hint_button.clicked.connect(self._ask_for_hint)
        controller.chose.connect(self._choose)
        controller.refused.connect(self._refuse)
        controller.aimed.connect(self._foretell)
        self.prompt.undo_button.clicked.connect(session.undo)
        self.curtain.lift_button.clicked.connect(session.lift_curtain)
        self.curtain.cancelled.connect(session.end_look)
        self.ribbon.scores_button.clicked.connect(self._toggle_scores)
        self.ribbon.settings_button.clicked.connect(self.settings_requested)
        self.ribbon.unmute_button.clicked.connect(self.mute_toggled)
        verdict = self.tutor.verdict_card
        for leave in (self.scores.page_button, self.goal.leave_button, verdict.leave_button):
            leave.clicked.connect(self.page_requested)
        for ended in (self.scores, self.goal, verdict):
            ended.again_button.clicked.connect(self.again_requested)
        for onward in (self.scores.next_button, verdict.next_button):
            onward.clicked.connect(self.next_requested)
        self.scores.review_button.clicked.connect(self.review_requested)
        self.log_strip.clicked.connect(lambda on: self._open_log() if on else self.log.hide())
        self.log.closed.connect(lambda: self.log_strip.setChecked(False))
        self.log.chosen.connect(self._use_log_line)
        self.move_list.chosen.connect(self._play_listed)
        self.ribbon.rules_button.clicked.connect(self.ask_for_rules)
        self.prompt.why_button.clicked.connect(self.ask_for_rules)
        self.tutor.dismissed.connect(self.view.setFocus)
        self.scores.closed.connect(self._focus_table)
        for drawer in (self.log, self.move_list):
            drawer.closed.connect(self._focus_table)

    def _play_automatic(self) -> None:
        session, layout = self.session, self.view.layout_shown
        is_wanted = self.plays_automatic and session.has_advanced and not self.tutor.reading.tip
        is_ready = session.is_caught_up and not session.paused
        if is_wanted and is_ready and layout and set(layout.automatic[:1]) & set(session.offered):
            session.play(layout.automatic)

    def _point_out(self, index: QModelIndex) -> None:
        layout, line = self.view.layout_shown, index.data(Role.LINE)
        self.view.point_out(layout.places_named(line.entry) if layout and line else ())

    def _look_back(self) -> None:
        self.look_back_requested.emit(None)

    def _focus_table(self) -> None:
        (self.view if self.curtain.isHidden() else self.curtain.lift_button).setFocus()

    def _foretell(self, gestures: list[Gesture]) -> None:
        hint = gestures[0].label if len(gestures) == 1 and gestures[0].is_open else ""
        if self._warned is None and (hint or not self.prompt.sentence.is_refusal):
            self.prompt.say(f"{hint.rstrip('.')}." if hint else self.question)

    def _ask_for_hint(self) -> None:
        self.log.hide()
        self.session.ask_for_hint()
        self.hints.card.take_focus()

    def _play_hint(self, index: int) -> None:
        moves = self.hints.moves_of(index)
        if objection := self.tutor.objection(moves):
            self._refuse(objection)
        elif moves:
            self.tutor.move_on()
            self.session.play_plan(moves)

    @property
    def _gestures(self) -> Sequence[Gesture]:
        return self.view.layout_shown.gestures if self.view.layout_shown else ()

    def _gesture_for(self, move: Move) -> Gesture:
        return next((g for g in self._gestures if g.moves == (move,)), Gesture("", (move,)))

    def _refuse(self, reason: str, has_rule: bool = True) -> None:
        self.prompt.say(reason, is_refusal=True, has_rule=has_rule)
        self.soundtrack.cue(Cue.REFUSAL)
        self._refusing.start(Timing.REFUSAL + Timing.LETTER * len(reason))

    def _ask_again(self) -> None:
        """Put the question back in place of a refusal, unless Why? is about to be clicked."""
        if self.prompt.why_button.underMouse():
            self._refusing.start(Timing.EVENT)
        elif self._warned is not None:
            self.prompt.say(self._warned.warning, is_refusal=True)
        elif self.prompt.sentence.is_refusal:
            self.prompt.say(self.question)

    def _choose(self, gestures: list[Gesture]) -> None:
        if len(gestures) == 1:
            self._perform(gestures[0])
            return
        menu = QMenu(self)
        for gesture in gestures:
            action = menu.addAction(literal(gesture.label))
            action.triggered.connect(partial(self._perform_from_menu, gesture))
            action.hovered.connect(partial(self.previews.aim_from, menu, [gesture]))
        menu.aboutToHide.connect(self.previews.clear)
        menu.aboutToHide.connect(menu.deleteLater)
        self.session.moved.connect(menu.close)
        menu.popup(self.view.mapToGlobal(self.view.beside_pointed()))

    def _perform_from_menu(self, gesture: Gesture, checked: bool = False) -> None:
        self._perform(gesture)

    def _perform(self, gesture: Gesture) -> None:
        if not gesture.piece:
            self.view.controller.let_go()
        if objection := self.tutor.objection(gesture.moves):
            self._refuse(objection)
            return
        if gesture.warning:
            self.view.setFocus()
            self._warned = gesture
            anyway = partial(self._perform, replace(gesture, warning=""))
            back = Choice("Cancel", self._go_back, primary=True)
            self.prompt.offer(
                [Choice(despite_warning(gesture.label), anyway, gesture=gesture), back]
            )
            self._refuse(gesture.warning, has_rule=False)
            return
        self._warned = None
        if gesture.target:
            # The least of the cues, so it is heard only if the move has no other sound.
            self.soundtrack.cue(Cue.PIECE)
        if gesture.look is not None:
            self.session.ask_to_look(gesture.look)
            self.redraft(gesture.draft)
        elif gesture.moves:
            self.drafts.current.update(gesture.draft)
            self.tutor.move_on()
            self.session.play(gesture.moves)
        else:
            self.redraft(gesture.draft)

    def _offer_look(self) -> None:
        is_look = self.session.audience.is_look
        self.look_action.setEnabled(bool(self.session.may_look) or is_look)
        self._hide_action.setEnabled(is_look)
        self.scores.escape.setEnabled(not is_look)

    def _look(self) -> None:
        session = self.session
        if session.audience.is_look:
            session.end_look()
        elif seats := session.may_look:
            drafts = self.view.layout_shown.look_drafts if self.view.layout_shown else {}
            names = {seat: session.seats[seat].name for seat in seats}
            self._choose([Gesture(names[it], look=it, draft=drafts.get(it, {})) for it in seats])

    def _unwarn(self) -> None:
        self._warned = None

    def _go_back(self) -> None:
        self._unwarn()
        self.view.controller.let_go()
        self.refresh()

    def _press_primary(self) -> None:
        if self.banner.isVisible():
            self.banner.button.click()
        elif self.scores.isVisible():
            self.scores.close_button.click()
        elif self.tutor.card.next_button.isVisible():
            self.tutor.dismiss()
        elif self.tutor.verdict_card.isVisible():
            self.tutor.verdict_card.main_button.click()
        else:
            self.prompt.press_primary()

    def _toggle_scores(self) -> None:
        (self.scores.close_button.click if self.scores.isVisible() else self.show_scores)()

    def _open_moves(self) -> None:
        self.log.hide()
        self.move_list.show()
        self.move_list.list.setCurrentIndex(self.session.moves.index(0))

    def _show_position(self) -> None:
        PositionSheet(self.window(), [self.question, *self.session.position_in_words()]).open()

    def _play_listed(self, verb: int, index: QModelIndex) -> None:
        gesture = self._gesture_for(self.session.moves.moves[index.row()])
        self.move_list.hide()
        self._perform(gesture)

    def _open_log(self) -> None:
        self.move_list.hide()
        self.log_strip.setChecked(True)
        self.log.show()

    def _use_log_line(self, verb: int, index: QModelIndex) -> None:
        line = index.data(Role.LINE)
        if verb == LOOK_UP:
            self.rules_requested.emit(line.event.kind)
        elif verb == LOOK_BACK:
            self.look_back_requested.emit(line.move)
        else:
            self.log.hide()
            self.scores.hide()
            self.rewind_requested.emit(max(0, line.first_move))
