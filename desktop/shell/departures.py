"""The ways from the game on the table to another: a rewind, the same deal again, or the next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop.bridge import lobby
from desktop.bridge.progress.people import Person
from desktop.bridge.storage.autosave import Autosave
from desktop.shell.open_game import OpenGame
from desktop.shell.widgets import error_dialogs
from desktop.shell.widgets.dialogs import Reply, tell
from engines import Match, SaveError
from engines.scenarios.scenario import Scenario


class Doors(NamedTuple):
    """What the window does."""

    leave: Callable[[Callable[[], object]], None]
    """Goes on once the game on the table is on disk, or the player agrees to lose it."""
    sit_down: Callable[[Autosave], None]
    open: Callable[[Path], None]
    take_up: Callable[[str, Scenario, Person], None]


class Departures(QObject):
    def __init__(self, window: QWidget, game: OpenGame, doors: Doors) -> None:
        super().__init__(game)
        self._window, self._game, self._doors = window, game, doors
        screen = game.screen
        screen.rewind_requested.connect(lambda move: doors.leave(partial(self._rewind, move)))
        screen.return_action.triggered.connect(lambda: doors.leave(self._return))
        screen.again_requested.connect(self._ask_to_start_again)
        screen.next_requested.connect(self._go_on)
        screen.scores.rematch_button.clicked.connect(self._rematch)

    def _play(self, match: Match) -> None:
        self._doors.leave(lambda: self._doors.sit_down(Autosave(match)))

    def _rematch(self) -> None:
        if (following := lobby.rematch(self._game.session.match)) is not None:
            self._play(following)

    def _go_on(self) -> None:
        match, stakes = self._game.session.match, self._game.stakes
        if stakes.following is None or stakes.person is None:
            self._play(lobby.new_deal(match))
        else:
            self._doors.take_up(match.game, stakes.following, stakes.person)

    def _ask_to_start_again(self) -> None:
        start_again = partial(self._doors.leave, self._start_again)
        if self._game.is_much_to_give_up:
            replies = Reply("Start again", start_again), Reply("Play on")
            text = "This attempt will be deleted."
            self._game.pause_for(tell(self._window, "Start again?", text, *replies))
        else:
            start_again()

    def _start_again(self) -> None:
        match = lobby.same_deal(self._game.session.match)
        self._game.is_given_up = True
        self._doors.sit_down(Autosave(match))

    def _rewind(self, move: int) -> None:
        game, last = self._game, self._game.left_behind
        game.session.rewind(move)
        if game.left_behind != last:
            game.pause_for(error_dialogs.offer_way_back(self._window, self._take_back_rewind))

    def _take_back_rewind(self) -> None:
        """Nothing has been played on the rewound game yet, so it need not stay in the library."""
        self._return()
        if self._game.is_closed:
            with suppress(SaveError):
                self._game.autosave.slot.delete()

    def _return(self) -> None:
        if self._game.left_behind is not None:
            self._doors.open(self._game.left_behind)
