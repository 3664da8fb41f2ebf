"""The window's commands: in the menu bar on macOS, and behind the hamburger elsewhere."""

import sys
from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from desktop.table.view.camera import ZOOM_STEP
from desktop.table.view.table_view import TableView

Standard = QKeySequence.StandardKey
Role = QAction.MenuRole

TABLE_CONTROLS = [
    ("Move a piece", "Drag it, or click it and then its place"),
    ("Set a die’s face", "Wheel, digit or click"),
    ("Enlarge a card", "Hover over it"),
    ("Point at a piece", "Arrow keys"),
    ("Take it or put it down", "Space or Enter"),
    ("Let go of it", "Right-click or Esc"),
    ("Look at a rival’s things", "Click their panel"),
    ("Close, cancel or go back", "Esc"),
    ("Enlarge a board or a panel", "The magnifier on its corner, or Z"),
    ("Zoom", "Wheel or pinch"),
    ("Pan", "Drag, two fingers, or Shift and an arrow key"),
]


def shortcut(
    screen: QWidget, text: str, act: Callable[[], object], *keys: Standard | str
) -> QAction:
    """A command of one screen's own."""
    action = QAction(text, screen)
    # To Qt, Return is the main key and Enter is the keypad's.
    keypad = [key.replace("Return", "Enter") for key in map(str, keys) if key.endswith("Return")]
    action.setShortcuts([QKeySequence(key) for key in (*keys, *keypad)])
    action.triggered.connect(lambda: act())
    screen.addAction(action)
    return action


def zoom_actions(screen: QWidget, view: TableView) -> list[QAction]:
    return [
        shortcut(screen, "Zoom &in", lambda: view.zoom_by(ZOOM_STEP), Standard.ZoomIn, "Ctrl+="),
        shortcut(screen, "Zoom &out", lambda: view.zoom_by(1 / ZOOM_STEP), Standard.ZoomOut),
        shortcut(screen, "&Fit the table", view.zoom_to_fit, "Ctrl+0"),
        shortcut(screen, "&Enlarge a board, or go back", view.enlarger.toggle, "Z"),
        shortcut(screen, "Enlarge the &next board", lambda: view.enlarger.step(1), "X"),
        shortcut(screen, "Enlarge the &previous board", lambda: view.enlarger.step(-1), "Shift+X"),
    ]


class Menus:
    def __init__(self, window: QMainWindow, native_bar: bool = sys.platform == "darwin") -> None:
        self._window = window
        self.new = self._action("&New game…", Standard.New, "Ctrl+N")
        self.open = self._action("&Open…", Standard.Open, "Ctrl+O")
        self.save_as = self._action("Save &as…", Standard.SaveAs, "Ctrl+Shift+S", "Ctrl+S")
        self.library = self._action("Close to the &library", Standard.Close, "Ctrl+W")
        self.quit = self._action("&Quit", Standard.Quit, "Ctrl+Q", role=Role.QuitRole)
        self.settings = self._action(
            "&Settings…", Standard.Preferences, "Ctrl+,", role=Role.PreferencesRole
        )
        self.full_screen = self._action(
            "&Full screen", Standard.FullScreen, "Ctrl+Meta+F" if native_bar else "F11"
        )
        self.full_screen.setCheckable(True)
        self.rules = self._action("&Rules", Standard.HelpContents, "F1")
        self.controls = self._action("&Controls", Standard.UnknownKey, "F2")
        self.statistics = self._action("S&tatistics", Standard.UnknownKey)
        self.about = QAction("A&bout Boardroom", window, menuRole=Role.AboutRole)
        self.hamburger = QMenu(window)
        self._view_menu = QMenu("&View", self.hamburger)
        self.native_bar = native_bar
        self._groups: dict[str, list[QAction]] = {}
        self._bar = {
            title: window.menuBar().addMenu(title)
            for title in ("File", "Edit", "View", "Help")
            if native_bar
        }
        self.arrange()

    def arrange(self, edit: Sequence[QAction] = (), view: Sequence[QAction] = ()) -> None:
        """Fill the menus, with the actions of the game on the screen if there is one."""
        for action in self._actions():
            self._window.removeAction(action)
        self._groups = {
            "File": [self.new, self.open, self.save_as, self.library, self.statistics],
            "Edit": list(edit),
            "View": [*view, self.full_screen],
            "Help": [self.settings, self.rules, self.controls, self.about],
            "Quit": [self.quit],
        }
        # On the window too, so that the shortcuts work while no menu is in sight.
        self._window.addActions(self._actions())
        for menu in (self.hamburger, self._view_menu, *self._bar.values()):
            menu.clear()
        for title, actions in self._groups.items():
            # Spread out, a table's commands would not fit a laptop's screen.
            if title == "View" and view:
                self._view_menu.addActions(actions)
                self.hamburger.addMenu(self._view_menu)
            else:
                self.hamburger.addActions(actions)
            self.hamburger.addSeparator()
            if self._bar:
                self._bar.get(title, self._bar["File"]).addActions(actions)

    def shortcuts(self) -> list[tuple[str, str]]:
        native = QKeySequence.SequenceFormat.NativeText
        return [
            (action.text().replace("&", "").rstrip("…"), action.shortcut().toString(native))
            for action in self._actions()
            if not action.shortcut().isEmpty()
        ]

    def _actions(self) -> list[QAction]:
        return [action for group in self._groups.values() for action in group]

    def _action(
        self, text: str, standard: Standard, *usual: str, role: Role = Role.NoRole
    ) -> QAction:
        """`usual` keys come first: some platforms bind none, or only a media key."""
        action = QAction(text, self._window, menuRole=role)
        keys = [QKeySequence(key) for key in usual]
        action.setShortcuts(
            keys + [key for key in QKeySequence.keyBindings(standard) if key not in keys]
        )
        return action
