"""The window: which screen it shows, and the way from each to the next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop.bridge import lobby
from desktop.bridge.lobby import Choice
from desktop.bridge.progress.people import Person, ProgressFile
from desktop.bridge.storage.archive import SUFFIX, SavedGames
from desktop.bridge.storage.autosave import Autosave, UnreadableSave, open_save
from desktop.bridge.storage.kept_file import KeptFileError
from desktop.bridge.storage.set_files import latest_name
from desktop.bridge.workers.pars import ParFinders
from desktop.games.registry import covers, gallery_of, presenter_for
from desktop.shell import opening
from desktop.shell.departures import Departures, Doors
from desktop.shell.drops import Drops
from desktop.shell.editor.screen import Editor
from desktop.shell.frame import Frame
from desktop.shell.game.screen import GameScreen
from desktop.shell.library.all_saves import AllSaves
from desktop.shell.library.screen import Library
from desktop.shell.library.statistics import Statistics
from desktop.shell.menus import TABLE_CONTROLS, Menus
from desktop.shell.open_game import OpenGame
from desktop.shell.own_art import stored_scans
from desktop.shell.page.screen import GamePage
from desktop.shell.press_filter import PressFilter
from desktop.shell.review.replay import ReplayScreen
from desktop.shell.rules.reader import RulesReader
from desktop.shell.settings import TEXT_SIZES, SettingsFile
from desktop.shell.settings_sheet import SettingsSheet
from desktop.shell.setup.screen import NewGame
from desktop.shell.widgets import dialogs, error_dialogs
from desktop.shell.widgets.dialogs import ControlsSheet, Reply, tell
from desktop.shell.widgets.files import FileAsker
from desktop.sound.cues import Cue
from desktop.sound.speaker import Speaker
from desktop.table.stops import Stops
from engines import BoardroomError, Match, SaveError
from engines.scenarios.par import person_in
from engines.scenarios.scenario import Scenario

SMALLEST = QSize(1024, 540)
SAVES = f"Boardroom saves (*{SUFFIX})"
READING_PAUSE = 200


class Window(Frame):
    def __init__(self) -> None:
        super().__init__()
        self._left_unstarted: dict[str, Choice] = {}
        self._last_scenario: Scenario | None = None
        """Its briefing is not given again for another attempt."""
        self.setMinimumSize(SMALLEST)
        PressFilter(self)
        Drops(
            self,
            self.open,
            lambda *drop: isinstance(self.page, Editor) and self.page.take_drop(*drop),
        )
        self.game: OpenGame | None = None
        self.saved = SavedGames(self)
        self.settings = SettingsFile()
        self.progress = ProgressFile()
        self.speaker = Speaker()
        self._par_finders = ParFinders(self.progress, self)
        self._problems = {
            "Your settings could not be read": self.settings.load(),
            "Your progress has been rebuilt": self.progress.load(),
        }
        self.setProperty("text_size", TEXT_SIZES[self.settings.settings.text_size])
        self._files = FileAsker(self)
        self.menus = menus = Menus(self)
        for action, command in (
            (menus.new, self.new_game),
            (menus.open, self.ask_to_open),
            (menus.save_as, self.ask_to_save),
            (menus.library, self.show_library),
            (menus.quit, self.close),
            (menus.settings, self.show_settings),
            (menus.full_screen, self._toggle_full_screen),
            (menus.rules, self._ask_for_rules),
            (menus.statistics, self.show_statistics),
            (menus.controls, self.show_controls),
            (menus.about, partial(dialogs.about, self)),
        ):
            action.triggered.connect(lambda _=False, command=command: command())

        self.library = Library(self.saved, None if menus.native_bar else menus.hamburger)
        self.library.motion = self.settings.settings.motion
        self.library.game_picked.connect(self.show_page)
        self.library.save_picked.connect(self.open)
        self.library.all_saves_requested.connect(self.show_all_saves)
        self.library.open_requested.connect(self.ask_to_open)
        self.library.settings_requested.connect(self.show_settings)
        self.library.statistics_requested.connect(self.show_statistics)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.library)
        self.setCentralWidget(self._pages)
        self._turn_to(self.library)

    @property
    def page(self) -> QWidget:
        page = self._pages.currentWidget()
        return self.library if page is None else page

    def greet(self) -> None:
        """Say what went wrong on the way in, now that there is a window to say it over."""
        for title, problem in self._problems.items():
            if problem is not None:
                tell(self, title, problem)

    def show_library(self) -> None:
        self._leave(partial(self._turn_to, self.library))

    def show_page(self, game_id: str) -> None:
        self._leave(partial(self._turn_to_page, game_id))

    def show_all_saves(self) -> None:
        page = AllSaves(self.saved)
        page.save_picked.connect(self.open)
        page.review_requested.connect(self.open_to_review)
        page.delete_requested.connect(partial(error_dialogs.ask_to_delete, self, self.saved))
        page.restore_requested.connect(partial(error_dialogs.restore_deleted, self, self.saved))
        page.back_requested.connect(self.show_library)
        self._leave(partial(self._turn_to, page))

    def show_statistics(self) -> None:
        page = Statistics()
        if isinstance(self.page, GamePage):
            page.game.choose(self.page.cover.id)
            page.back_requested.connect(partial(self.show_page, self.page.cover.id))
        else:
            page.back_requested.connect(self.show_library)
        self._leave(partial(self._turn_to, page))

    def show_editor(self, game_id: str, set_name: str) -> None:
        entered = self.page.entered if isinstance(self.page, NewGame) else None
        page = Editor(covers()[game_id], set_name, self._files)
        page.keeper.saved.connect(partial(self._prefer_set, game_id))
        page.keeper.done.connect(lambda name: self.set_up(game_id, name, entered))
        self._leave(partial(self._turn_to, page))

    def new_game(self) -> None:
        """Set up another of the game on the table, or else of the one last played."""
        played = [game.summary.game for game in self.saved.unfinished(1) if game.summary]
        shown = self.game or (self.page if isinstance(self.page, GamePage) else None)
        likely = [shown.cover.id] if shown else played
        if not isinstance(self.page, NewGame):
            self.set_up(next(game for game in (*likely, *covers()) if game in covers()))

    def set_up(
        self, game_id: str, set_name: str | None = None, entered: Choice | None = None
    ) -> None:
        self._leave(partial(self._turn_to_set_up, game_id, set_name, entered))

    def _turn_to_set_up(
        self, game_id: str, set_name: str | None, entered: Choice | None = None
    ) -> None:
        if isinstance(self.page, NewGame):
            self._left_unstarted[self.page.cover.id] = self.page.entered
        last = entered or self._left_unstarted.pop(game_id, None)
        page = NewGame(
            covers()[game_id], last or self._usual_choice(game_id, self.progress.person), set_name
        )
        page.rules_requested.connect(self._ask_for_rules)
        page.editor_requested.connect(partial(self.show_editor, game_id))
        page.chosen.connect(self._deal)
        page.back_requested.connect(self._leave_set_up)
        self._turn_to(page)
        # Imported while the player reads this screen, so that Start need not wait for it.
        QTimer.singleShot(READING_PAUSE, self, partial(presenter_for, game_id))

    def _leave_set_up(self) -> None:
        if isinstance(page := self.page, NewGame):
            self._left_unstarted[page.cover.id] = page.entered
            self.show_page(page.cover.id)

    def play(self, match: Match) -> None:
        self._leave(lambda: self._sit_down(Autosave(match)))

    def begin(self, game_id: str, scenario: Scenario) -> None:
        self.play(lobby.begin(game_id, scenario, self.progress.person.name))

    def take_up(self, game_id: str, scenario: Scenario, person: Person) -> None:
        """Go on with the person's attempt at the scenario, or if there is none begin one."""
        self.saved.refresh()
        for game in self.saved.unfinished_of(person, game_id):
            is_on_table = self.game is not None and self.game.autosave.is_kept_in(game.path)
            if game.summary and game.summary.scenario == scenario.id and not is_on_table:
                self.open(game.path)
                return
        self.play(lobby.begin(game_id, scenario, person.name))

    def open(self, path: Path) -> None:
        """A save or a set. A file that does not open leaves the game on the table as it is."""
        if not opening.is_save(path):
            opening.offer_set(self, path, self._leave, self._turn_to_set_up)
        elif self.game is None or not self.game.autosave.is_kept_in(path):
            self._leave(partial(self._open, path))

    def open_to_review(self, path: Path) -> None:
        self.open(path)
        self.show_review()

    def show_review(self) -> None:
        game = self.game
        if game is None or game.session.result is None:
            return
        review = game.review
        if review is None:
            review = game.begin_review()
            review.branched.connect(self._play_on_from_review)
            self._add_replay(review)
        if review.analysis.review is None:
            review.analysis.start()
        self._bring_up(review)

    def look_back(self, move: int | None = None) -> None:
        game = self.game
        if game is not None and self.page is game.screen and game.session.may_look_back:
            screen = game.begin_looking_back(move)
            self._add_replay(screen)
            self._bring_up(screen)

    def save_as(self, path: Path) -> None:
        try:
            if self.game is not None:
                self.game.autosave.save_as(path)
        except SaveError as error:
            tell(self, "The copy was not saved", str(error))

    def ask_to_open(self) -> None:
        self._files.to_open("Open a save or a set", opening.KINDS, self.open)

    def ask_to_save(self) -> None:
        if self.game is not None:
            name = f"{self.game.cover.title}{SUFFIX}"
            self._files.to_save("Save a copy of the game", SAVES, name, self.save_as)

    def show_rules(self, topic: str = "") -> None:
        if self.game is not None:
            screen = self.game.screen
            gallery = list(map(screen.scans.on_item, screen.presenter.gallery()))
            RulesReader(self, self.game.cover, gallery, topic).open()
        elif isinstance(page := self.page, NewGame | GamePage):
            cover = page.cover
            box = (
                page.components if isinstance(page, NewGame) else lobby.components_for(cover.id, "")
            )
            gallery = gallery_of(box)
            gallery = list(map(stored_scans(box.pictures, gallery).on_item, gallery))
            RulesReader(self, cover, gallery).open()

    def show_settings(self) -> None:
        sheet = SettingsSheet(self, self.settings.settings)
        sheet.changed.connect(lambda: self._adopt_settings(sheet))
        game_id = self.game.cover.id if self.game else next(iter(covers()))
        sheet.volume_tried.connect(partial(self.speaker.play, game_id, Cue.PIECE))
        sheet.open()

    def show_controls(self) -> None:
        sections = {"At the table": TABLE_CONTROLS, "Shortcuts": self.menus.shortcuts()}
        ControlsSheet(self, sections).open()

    def report_fault(self, description: str, account: str = "") -> None:
        match = self.game.autosave.match if self.game else None
        error_dialogs.report_fault(self, self._files, description, account, match)

    def put_away(self) -> None:
        """End the game on the table, whether or not it could be saved."""
        self._close_replay()
        game, self.game = self.game, None
        if game is not None:
            self.menus.arrange()
            game.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        is_editing = isinstance(self.page, Editor) and self.page.keeper.has_changes
        if is_editing or (self.game is not None and self.game.autosave.flush()):
            event.ignore()
            self._leave(self._abandon)
        else:
            self.put_away()
            self.settings.flush()
            self.progress.flush()
            event.accept()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        elif event.type() == QEvent.Type.ActivationChange and self.page is self.library:
            self.saved.refresh()
        super().changeEvent(event)

    def _add_replay(self, screen: ReplayScreen) -> None:
        screen.closed.connect(self._close_replay)
        screen.ribbon.menu_button.setMenu(self.menus.hamburger)
        screen.ribbon.rules_button.clicked.connect(self._ask_for_rules)
        screen.ribbon.settings_button.clicked.connect(self.show_settings)
        self._pages.addWidget(screen)

    def _bring_up(self, screen: ReplayScreen | GameScreen) -> None:
        self._pages.setCurrentWidget(screen)
        self.menus.arrange(screen.edit_actions, screen.view_actions)
        screen.setFocus()

    def _close_replay(self) -> None:
        game = self.game
        if game is not None and isinstance(self.page, ReplayScreen):
            if game.review is not None:
                game.review.analysis.stop()
            self._bring_up(game.screen)
            game.end_looking_back()

    def _abandon(self) -> None:
        self.put_away()
        self.close()

    def _turn_to(self, page: QWidget, game: OpenGame | None = None) -> None:
        self.put_away()
        last, self.game = self.page, game
        if game is None:
            self.saved.refresh()
        if page is not last:
            if page is not self.library:
                self._pages.addWidget(page)
            self._pages.setCurrentWidget(page)
            if last is not self.library:
                self._pages.removeWidget(last)
                last.deleteLater()
        page.setFocus()
        self.menus.arrange(page.edit_actions if isinstance(page, Editor) else ())
        self.menus.save_as.setEnabled(self.game is not None)
        self.menus.library.setEnabled(page is not self.library)
        self._entitle()

    def _turn_to_page(self, game_id: str) -> None:
        # First, so that the page knows how the game on the table was left.
        self.put_away()
        self.saved.refresh()
        self._last_scenario = None
        people = self.progress.people()
        person, choice = people[0], self._usual_choice(game_id, people[0])
        own = self.saved.unfinished_of(person, game_id)
        page = GamePage(covers()[game_id], people, self._par_finders, choice, own)
        page.motion = self.settings.settings.motion
        page.play_requested.connect(partial(self._deal, game_id, choice))
        page.set_up_requested.connect(partial(self.set_up, game_id))
        page.scenario_picked.connect(lambda scenario: self.take_up(game_id, scenario, person))
        page.save_picked.connect(self.open)
        page.review_requested.connect(self.open_to_review)
        page.back_requested.connect(self.show_library)
        page.rules.clicked.connect(self._ask_for_rules)
        page.statistics.clicked.connect(self.show_statistics)
        page.settings.clicked.connect(self.show_settings)
        page.own_box.clicked.connect(lambda: self.show_editor(game_id, latest_name(game_id)))
        page.person.chosen.connect(partial(self._change_person, game_id, self.progress.turn_to))
        page.person.renamed.connect(partial(self._change_person, game_id, self.progress.rename))
        self._turn_to(page)
        QTimer.singleShot(READING_PAUSE, self, partial(presenter_for, game_id))

    def _change_person(self, game_id: str, change: Callable[[str], None], name: str) -> None:
        self._left_unstarted.clear()
        self._change_settings(partial(change, name))
        self.show_page(game_id)

    def _usual_choice(self, game_id: str, person: Person) -> Choice:
        last, name = self.settings.settings.last_choices.get(game_id), person.name
        if last is None:
            return lobby.first_choice(game_id, name)
        return lobby.for_person(lobby.with_sets_at_hand(game_id, last), name)

    def _prefer_set(self, game_id: str, name: str) -> None:
        """A set that has just been saved is the one to play next, also after a restart."""
        choice = structs.replace(self._usual_choice(game_id, self.progress.person), components=name)
        self._change_settings(partial(self.settings.remember, game_id, choice))

    def _entitle(self, saved: bool = True) -> None:
        game = f"{self.game.cover.title}{'' if saved else ' (not saved)'} – " if self.game else ""
        self.setWindowTitle(f"{game}Boardroom")

    def _leave(self, then: Callable[[], object]) -> None:
        """Go on to what may end the game on the table; but if that is not on disk, ask first."""
        if isinstance(self.page, Editor):
            self.page.keeper.leave(then)
            return
        failure = self.game.autosave.flush() if self.game else None
        if failure is None:
            then()
            return
        text = f"{failure}\n\nIf you leave now, the moves since the last save are lost."
        replies = Reply("Leave anyway", then), Reply("Save as…", self.ask_to_save), Reply("Stay")
        tell(self, "Leave without saving?", text, *replies)

    def _open(self, path: Path) -> None:
        try:
            autosave = open_save(path)
        except UnreadableSave as error:
            error_dialogs.offer_last_good(self, error, self.open)
        else:
            self._sit_down(autosave)

    def _deal(self, game_id: str, choice: Choice) -> None:
        try:
            match = lobby.deal(game_id, choice)
        except BoardroomError as error:
            tell(self, "That game cannot be set up", str(error))
            return
        self.play(match)
        # A seed that stayed would deal the next game the same cards and the same rivals.
        unseeded = structs.replace(choice, seed=None)
        self._change_settings(partial(self.settings.remember, game_id, unseeded))
        if (seat := person_in(match)) is not None:
            self._change_settings(partial(self.progress.sit_down, match.seats[seat].name))

    def _sit_down(self, autosave: Autosave) -> None:
        try:
            game = OpenGame(autosave, self.settings, self._par_finders)
        except BaseException:
            autosave.close()
            raise
        screen = game.screen
        autosave.failed.connect(self._warn_unsaved)
        autosave.recovered.connect(self._saved_again)
        game.session.failed.connect(self.report_fault)
        game.scans_skipped.connect(partial(error_dialogs.report_scans, self))
        screen.rules_requested.connect(self.show_rules)
        screen.set_menu(self.menus.hamburger)
        screen.settings_requested.connect(self.show_settings)
        screen.soundtrack.sounded.connect(partial(self._sound, game.cover.id))
        screen.mute_toggled.connect(self._toggle_mute)
        if not game.is_lesson:
            screen.stops_chosen.connect(self._remember_stops)
        screen.page_requested.connect(partial(self.show_page, game.cover.id))
        screen.review_requested.connect(self.show_review)
        screen.look_back_requested.connect(self.look_back)
        Departures(self, game, Doors(self._leave, self._sit_down, self._open, self.take_up))
        self._turn_to(screen, game)
        self.menus.arrange(screen.edit_actions, screen.view_actions)
        game.start()
        self._introduce(game)

    def _play_on_from_review(self, match: Match) -> None:
        origin = self.game.autosave.name if self.game else ""
        self._leave(lambda: self._sit_down(Autosave(match, origin=origin)))

    def _introduce(self, game: OpenGame) -> None:
        """Say how the game was opened and, the first time, what its title wants known."""
        cover, remarks = game.cover, game.autosave.remarks
        read = self.settings.settings.forewords_read
        is_news = game.autosave.is_new and not remarks and game.scenario != self._last_scenario
        briefing, self._last_scenario = game.stakes.briefing * is_news, game.scenario
        if cover.foreword and cover.id not in read:
            text = "\n\n".join(filter(None, (*remarks, cover.foreword, briefing)))
            game.pause_for(tell(self, f"Before you play {cover.title}", text, icon="info"))
            self._change_settings(partial(self.settings.change, forewords_read=(*read, cover.id)))
        elif briefing and game.scenario is not None:
            game.pause_for(tell(self, game.scenario.title, briefing, Reply("Begin"), icon="flag"))
        elif remarks:
            game.pause_for(tell(self, "Before you play on", "\n\n".join(remarks), icon="info"))

    def _warn_unsaved(self, failure: str) -> None:
        self._entitle(saved=False)
        error_dialogs.warn_unsaved(self, failure, self.ask_to_save)

    def _saved_again(self) -> None:
        self._entitle()
        error_dialogs.withdraw_unsaved(self)

    def _ask_for_rules(self) -> None:
        if self.game is not None:
            self.game.screen.ask_for_rules()
        elif isinstance(self.page, NewGame | GamePage):
            self.show_rules()
        else:
            self.show_controls()

    def _adopt_settings(self, sheet: SettingsSheet) -> None:
        self._change_settings(partial(self.settings.change, **sheet.values))
        self.library.motion = self.settings.settings.motion
        self.set_text_size(TEXT_SIZES[self.settings.settings.text_size])
        if self.game is not None:
            self.game.adopt_settings()

    def _sound(self, game_id: str, cue: Cue) -> None:
        if not (settings := self.settings.settings).muted:
            self.speaker.play(game_id, cue, settings.volume)

    def _toggle_mute(self) -> None:
        is_muted = not self.settings.settings.muted
        self._change_settings(partial(self.settings.change, muted=is_muted))
        if self.game is not None:
            self.game.screen.show_muted(is_muted)
            self.game.screen.soundtrack.cue(Cue.PIECE)

    def _remember_stops(self, stops: Stops) -> None:
        if stops != self.settings.settings.stops:
            self._change_settings(partial(self.settings.change, stops=stops))

    def _change_settings(self, change: Callable[[], None]) -> None:
        try:
            change()
        except KeptFileError as error:
            tell(self, "Your settings are not saved", str(error))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
