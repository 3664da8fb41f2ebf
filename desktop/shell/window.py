"""The window: which screen it shows, and the way from each to the next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QStackedWidget, QWidget

from desktop.bridge import lobby
from desktop.bridge.archive import SUFFIX, SavedGame, SavedGames
from desktop.bridge.autosave import Autosave, UnreadableSave, open_save
from desktop.bridge.folders import documents_folder
from desktop.bridge.lobby import Choice
from desktop.games.registry import covers, is_playable
from desktop.shell import dialogs
from desktop.shell.all_saves import AllSaves
from desktop.shell.dialogs import ControlsSheet, Reply, SettingsSheet, tell
from desktop.shell.library import Library
from desktop.shell.menus import TABLE_CONTROLS, Menus
from desktop.shell.new_game import NewGame
from desktop.shell.open_game import OpenGame
from desktop.shell.save_cards import status_of, title_of
from desktop.shell.settings import SettingsError, SettingsFile
from desktop.shell.style import SHEET, scale_for, scaled
from desktop.table import art, theme
from engines import Match, SaveError, SetupError

SMALLEST = QSize(1180, 640)
NOT_SAVED = "The game is not saved"


class Frame(QMainWindow):
    """A window whose widgets are styled to its size."""

    def __init__(self) -> None:
        super().__init__()
        theme.load_fonts()
        self._scale = 0.0
        self.setWindowTitle("Boardroom")
        self.setWindowIcon(art.icon("icons/boardroom"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_for(self.size())
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(scaled(SHEET, scale))
        super().resizeEvent(event)


class Window(Frame):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(SMALLEST)
        self.game: OpenGame | None = None
        self.saved = SavedGames(self)
        self.settings = SettingsFile()
        self._settings_problem = self.settings.load()
        self._folder = documents_folder()
        self.menus = menus = Menus(self)
        for action, command in (
            (menus.new, self.new_game),
            (menus.open, self.ask_to_open),
            (menus.save_as, self.ask_to_save),
            (menus.library, self.show_library),
            (menus.quit, self.close),
            (menus.settings, self.show_settings),
            (menus.full_screen, self._toggle_full_screen),
            (menus.controls, self.show_controls),
            (menus.about, partial(dialogs.about, self)),
        ):
            action.triggered.connect(lambda _=False, command=command: command())

        self.library = Library(self.saved, None if menus.native_bar else menus.hamburger)
        self.library.motion = self.settings.settings.motion
        self.library.game_picked.connect(self.set_up)
        self.library.save_picked.connect(self.open)
        self.library.all_saves_requested.connect(self.show_all_saves)
        self.library.open_requested.connect(self.ask_to_open)
        self.library.settings_requested.connect(self.show_settings)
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
        if self._settings_problem is not None:
            tell(self, "Your settings could not be read", self._settings_problem)

    def show_library(self) -> None:
        self._leave(partial(self._turn_to, self.library))

    def show_all_saves(self) -> None:
        page = AllSaves(self.saved)
        page.save_picked.connect(self.open)
        page.delete_requested.connect(self._ask_to_delete)
        page.back_requested.connect(self.show_library)
        self._leave(partial(self._turn_to, page))

    def new_game(self) -> None:
        """Set up another of the game on the table, or else of the one last played."""
        played = [game.summary.game for game in self.saved.unfinished(1) if game.summary]
        likely = [self.game.autosave.game_id] if self.game else played
        if not isinstance(self.page, NewGame):
            self.set_up(next(filter(is_playable, [*likely, *covers()])))

    def set_up(self, game_id: str) -> None:
        page = NewGame(covers()[game_id], self.settings.settings.last_choices.get(game_id))
        page.chosen.connect(self._deal)
        page.back_requested.connect(self.show_library)
        self._leave(partial(self._turn_to, page))

    def play(self, match: Match) -> None:
        self._leave(lambda: self._sit_down(Autosave(match)))

    def open(self, path: Path) -> None:
        """A file that does not open leaves the game on the table as it is."""
        if self.game is None or not self.game.autosave.is_kept_in(path):
            self._leave(partial(self._open, path))

    def save_as(self, path: Path) -> None:
        try:
            if self.game is not None:
                self.game.autosave.save_as(path)
        except SaveError as error:
            tell(self, "The copy was not saved", str(error))

    def ask_to_open(self) -> None:
        dialog = self._file_dialog("Open a save", self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def ask_to_save(self) -> None:
        if self.game is not None:
            dialog = self._file_dialog("Save a copy of the game", self.save_as)
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(SUFFIX)
            dialog.selectFile(f"{self.game.title}{SUFFIX}")
            dialog.open()

    def show_settings(self) -> None:
        sheet = SettingsSheet(self, self.settings.settings)
        sheet.changed.connect(lambda: self._adopt_settings(sheet))
        sheet.open()

    def show_controls(self) -> None:
        sections = {"At the table": TABLE_CONTROLS, "Shortcuts": self.menus.shortcuts()}
        ControlsSheet(self, sections).open()

    def report_fault(self, description: str) -> None:
        tell(self, "Boardroom met a fault", description)

    def put_away(self) -> None:
        """End the game on the table, whether or not it could be saved."""
        game, self.game = self.game, None
        if game is not None:
            self.menus.arrange()
            game.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.game is not None and self.game.autosave.flush():
            event.ignore()
            self._leave(self._abandon)
        else:
            self.put_away()
            event.accept()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        elif event.type() == QEvent.Type.ActivationChange and self.page is self.library:
            self.saved.refresh()
        super().changeEvent(event)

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
        self.menus.save_as.setEnabled(self.game is not None)
        self.menus.library.setEnabled(page is not self.library)
        self._entitle()

    def _entitle(self, saved: bool = True) -> None:
        game = f"{self.game.title}{'' if saved else ' (not saved)'} – " if self.game else ""
        self.setWindowTitle(f"{game}Boardroom")

    def _leave(self, then: Callable[[], object]) -> None:
        """Go on to what may end the game on the table; but if that is not on disk, ask first."""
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
            self._offer_last_good(error)
        else:
            self._sit_down(autosave)

    def _deal(self, game_id: str, choice: Choice) -> None:
        try:
            match = lobby.deal(game_id, choice)
        except SetupError as error:
            tell(self, "That game cannot be set up", str(error))
            return
        self.play(match)
        self._change_settings(partial(self.settings.remember, game_id, choice))

    def _rematch(self) -> None:
        match = self.game.autosave.match if self.game else None
        if match is not None and (choice := lobby.rematch(match)) is not None:
            self.play(lobby.deal(match.game, choice))

    def _sit_down(self, autosave: Autosave) -> None:
        try:
            game = OpenGame(autosave, self.settings.settings.motion)
        except BaseException:
            autosave.close()
            raise
        screen = game.screen
        autosave.failed.connect(self._warn_unsaved)
        autosave.recovered.connect(self._saved_again)
        game.session.failed.connect(self.report_fault)
        screen.set_menu(self.menus.hamburger)
        screen.settings_requested.connect(self.show_settings)
        screen.library_requested.connect(self.show_library)
        screen.new_game_requested.connect(self.new_game)
        screen.scores.rematch_button.clicked.connect(self._rematch)
        self._turn_to(screen, game)
        self.menus.arrange(screen.edit_actions, screen.view_actions)
        game.start()
        if autosave.remarks:
            tell(self, "Before you play on", "\n\n".join(autosave.remarks), icon="info")

    def _warn_unsaved(self, failure: str) -> None:
        self._entitle(saved=False)
        advice = "You can play on. Boardroom keeps trying, or you can save a copy elsewhere."
        save_as = Reply("Save as…", self.ask_to_save)
        tell(self, NOT_SAVED, f"{failure}\n\n{advice}", save_as, Reply("Play on"))

    def _saved_again(self) -> None:
        self._entitle()
        for message in self.findChildren(dialogs.Message):
            if message.windowTitle() == NOT_SAVED:
                message.close()

    def _offer_last_good(self, error: UnreadableSave) -> None:
        title, text = "That game cannot be opened", f"{error} Nothing has been changed."
        if error.last_good is None:
            tell(self, title, text)
            return
        offer = f"An earlier autosave is sound ({error.last_good_progress}). Continue from there?"
        recover = Reply("Continue from there", partial(self.open, error.last_good))
        tell(self, title, f"{text}\n\n{offer}", Reply("Cancel"), recover)

    def _ask_to_delete(self, game: SavedGame) -> None:
        def delete() -> None:
            try:
                self.saved.delete(game)
            except SaveError as error:
                tell(self, "The game was not deleted", str(error))

        text = (
            f"{title_of(game)} ({status_of(game)}) and its earlier autosaves will be gone for good."
        )
        tell(self, "Delete this game?", text, Reply("Delete", delete), Reply("Keep it"))

    def _file_dialog(self, title: str, then: Callable[[Path], None]) -> QFileDialog:
        def picked(name: str) -> None:
            self._folder = Path(name).parent
            then(Path(name))

        kinds = f"Boardroom saves (*{SUFFIX});;All files (*)"
        dialog = QFileDialog(self, title, str(self._folder), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(picked)
        dialogs.hand_back_keyboard(dialog, self)
        return dialog

    def _adopt_settings(self, sheet: SettingsSheet) -> None:
        speed, reduced = sheet.speed.value, sheet.reduced.isChecked()
        self._change_settings(
            partial(self.settings.change, animation_speed=speed, reduced_motion=reduced)
        )
        self.library.motion = self.settings.settings.motion
        if self.game is not None:
            self.game.screen.set_motion(self.library.motion)

    def _change_settings(self, change: Callable[[], None]) -> None:
        try:
            change()
        except SettingsError as error:
            tell(self, "Your settings are not saved", str(error))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
