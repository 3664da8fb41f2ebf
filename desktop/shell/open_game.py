"""The game on the table, with all that begins and ends with it."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

from desktop.bridge import lobby
from desktop.bridge.session import Session
from desktop.bridge.storage.autosave import Autosave
from desktop.bridge.storage.kept_file import KeptFileError
from desktop.bridge.timeline import Past, Timeline
from desktop.bridge.workers.analysis import Analysis
from desktop.bridge.workers.pars import ParFinders
from desktop.games.registry import covers, presenter_for
from desktop.shell.game.screen import GameScreen
from desktop.shell.own_art import ArtFolder, scans_in_set
from desktop.shell.review.look_back import LookBackScreen
from desktop.shell.review.screen import ReviewScreen
from desktop.shell.settings import Settings, SettingsFile
from desktop.shell.stakes import Stakes
from desktop.table.paint.theme import Motion
from desktop.table.scans import Scans
from engines import Match
from engines.scenarios.catalogue import first_game_of
from engines.scenarios.conditions import moves_of
from engines.scenarios.scenario import Kind


def lay_table(match: Match, motion: Motion) -> tuple[Session, GameScreen]:
    session = Session(match)
    screen = GameScreen(session, presenter_for(lobby.game_of(match)), motion)
    # Left to the garbage collector, it could be deleted on a thread that is not its own.
    session.setParent(screen)
    return session, screen


class OpenGame(QObject):
    scans_skipped = Signal(list)

    def __init__(self, autosave: Autosave, settings: SettingsFile, finders: ParFinders) -> None:
        super().__init__()
        self.autosave = autosave
        self.cover = covers()[autosave.game_id]
        self.session, self.screen = lay_table(autosave.match, settings.settings.motion)
        self.session.moved.connect(self._moved)
        self.session.rewound.connect(self._branch)
        autosave.recovered.connect(self._show_ending)
        self.setParent(self.screen)
        self._settings = settings
        self.left_behind: Path | None = None
        """The game as it stood before the last rewind."""
        self.review: ReviewScreen | None = None
        """Made when it is first asked for, and kept until the game changes."""
        self.look_back: LookBackScreen | None = None
        self.is_closed = self._was_paused = False
        self._own_scans = scans_in_set(self.screen.presenter)
        self._art_folder = ArtFolder(self, self.cover.id, self.screen.presenter)
        self._art_folder.loaded.connect(self._show_scans)
        self._art_folder.skipped.connect(self.scans_skipped)
        read = settings.settings.notes_read(autosave.origin)
        # Before saves named their scenario, only the settings knew that a game had notes.
        noted = None if read is None else first_game_of(self.cover.id)
        self.scenario = self.session.scenario or noted
        self.is_given_up = False
        """Whether the player has chosen to start the scenario again."""
        autosave.is_guided = bool(self.scenario and self.scenario.tips)
        if self.scenario is not None:
            self.screen.tutor.teach(self.scenario, read or ())
        self.stakes = Stakes(self.screen, autosave, self.scenario, finders)
        if autosave.is_guided:
            self.screen.tutor.progressed.connect(self._remember_notes)
            self._remember_notes()

    @property
    def is_lesson(self) -> bool:
        return self.scenario is not None and self.scenario.kind is Kind.LESSON

    @property
    def is_much_to_give_up(self) -> bool:
        """Whether it is unfinished, has been played in, and takes more than a few minutes."""
        is_short = self.scenario is not None and self.scenario.kind in (Kind.LESSON, Kind.PUZZLE)
        moves = moves_of(self.session.match, by_player=True)
        return self.session.result is None and bool(moves) and not is_short

    def start(self) -> None:
        if self.autosave.is_new:
            self.autosave.save()
        self._show_ending()
        self.screen.set_scans(self._own_scans)
        self.adopt_settings()
        self.session.start()

    def adopt_settings(self) -> None:
        settings = self._settings.settings
        self.screen.set_motion(settings.motion)
        self.screen.show_muted(settings.muted)
        self.session.set_thinking_time(settings.thinking_time)
        # A lesson's notes and goal count on the table playing as it usually does.
        play = Settings() if self.is_lesson else settings
        self.screen.plays_automatic = play.automatic_production
        self.screen.ribbon.stops.choice.choose(play.stops)
        self.screen.ribbon.stops.setEnabled(not self.is_lesson)
        self.screen.show_rivals_forecasts(play.rival_forecasts)
        if self.look_back is not None:
            self.look_back.past.shows_rivals = play.rival_forecasts
        self.screen.arrange()
        self._dress_review()
        self._art_folder.choose(settings.art_folder)

    def begin_review(self) -> ReviewScreen:
        match, screen = self.autosave.match, self.screen
        analysis = Analysis(match)
        self.review = ReviewScreen(Timeline(match), analysis, screen.presenter, self.session.title)
        analysis.setParent(self.review)
        self._dress_review()
        return self.review

    def begin_looking_back(self, move: int | None) -> LookBackScreen:
        """Play waits meanwhile. It opens just after the move, or else at the present."""
        session = self.session
        past = Past(session.match, session.audience.reader, session.shows_rivals)
        self._was_paused = session.paused
        session.set_paused(True)
        self.look_back = LookBackScreen(past, self.screen.presenter, session.title)
        if move is not None:
            self.look_back.slider.setValue(past.moment_after(move))
        self._dress_review()
        return self.look_back

    def end_looking_back(self) -> None:
        screen, self.look_back = self.look_back, None
        if screen is not None:
            screen.deleteLater()
            self.session.set_paused(self._was_paused)

    def pause_for(self, dialog: QDialog) -> None:
        self.session.set_paused(True)
        dialog.finished.connect(self.session.resume)

    def close(self) -> None:
        self.is_closed = True
        self._drop_review()
        self.session.moved.disconnect(self._moved)
        self._art_folder.close()
        self.stakes.close()
        self.session.close()
        self.autosave.close()
        if self._is_spent:
            self.autosave.slot.erase()
            with suppress(KeptFileError):
                self._settings.remember_notes(self.autosave.name, None)
        self.autosave.deleteLater()

    @property
    def _is_spent(self) -> bool:
        """Whether it is a lesson that has ended, or an attempt given up or never begun."""
        session = self.session
        if session.verdict is not None or session.scenario is None:
            return session.verdict is not None
        is_begun = moves_of(session.match, by_player=True) or self.screen.tutor.reading.read
        return session.result is None and (self.is_given_up or not is_begun)

    def _dress_review(self) -> None:
        for screen in (self.review, self.look_back):
            if screen is not None:
                screen.set_look(self._settings.settings.motion, self.screen.scans)

    def _drop_review(self) -> None:
        review, self.review = self.review, None
        if review is not None:
            review.analysis.close()
            review.deleteLater()

    def _show_scans(self, in_folder: Scans) -> None:
        self.screen.set_scans(self._own_scans.over(in_folder))
        self._dress_review()

    def _remember_notes(self) -> None:
        read = tuple(sorted(self.screen.tutor.reading.read))
        # At worst a note is shown twice, which is no reason to interrupt a lesson.
        with suppress(KeptFileError):
            self._settings.remember_notes(self.autosave.name, read)

    def _branch(self) -> None:
        self.left_behind = self.autosave.branch()
        self.screen.return_action.setEnabled(True)
        if self.autosave.is_guided:
            self._remember_notes()

    def _moved(self) -> None:
        self.autosave.save()
        self._drop_review()
        self.screen.review_action.setEnabled(self.session.result is not None)
        if self.session.result is not None:
            self._show_ending()

    def _show_ending(self) -> None:
        self.screen.review_action.setEnabled(self.session.result is not None)
        self.stakes.refresh()
