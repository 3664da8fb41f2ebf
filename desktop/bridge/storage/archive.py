"""The saved games in the data folder, as an item model."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from desktop.bridge.progress.people import Person
from desktop.bridge.storage.folders import games_folder
from desktop.bridge.storage.slots import Slot, earlier_generations, restore
from desktop.bridge.storage.trash import Trashed
from engines import SaveError
from engines.core import saves
from engines.core.saves import Summary

SUFFIX = saves.SUFFIX
SAVED_GAME = Qt.ItemDataRole.UserRole
_ROOT = QModelIndex()


@dataclass(frozen=True)
class SavedGame:
    """A save in the library. Its file is read only on demand, so that hundreds cost nothing."""

    path: Path
    modified: datetime

    @property
    def summary(self) -> Summary | None:
        """The summary of the file or, if that cannot be read, of its last good generation."""
        return self._reading[0]

    @property
    def problem(self) -> str:
        return self._reading[1]

    @cached_property
    def finished(self) -> bool:
        if saves.says_finished(self.path):
            return True
        return self.summary is not None and self.summary.finished

    @cached_property
    def _reading(self) -> tuple[Summary | None, str]:
        try:
            return saves.summarize(self.path), ""
        except SaveError as error:
            for earlier in earlier_generations(self.path):
                with suppress(SaveError):
                    return saves.summarize(earlier), str(error)
            return None, str(error)


class Deleted(NamedTuple):
    game: SavedGame
    files: list[Trashed]


class SavedGames(QAbstractListModel):
    """The saved games, newest first. The role `SAVED_GAME` gives a row's `SavedGame`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._games: list[SavedGame] = []
        self.deleted: list[Deleted] = []
        """The games deleted from this window, the latest last."""

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._games)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if not index.isValid():
            return None
        game = self._games[index.row()]
        if role == SAVED_GAME:
            return game
        if role == Qt.ItemDataRole.DisplayRole:
            return game.path.stem
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return game.problem or (game.summary and game.summary.progress.text)
        return None

    def refresh(self) -> None:
        found = _scan()
        if found != self._games:
            already_read = {game: game for game in self._games}
            self.beginResetModel()
            self._games = [already_read.get(game, game) for game in found]
            self.endResetModel()

    def unfinished(self, count: int) -> list[SavedGame]:
        return list(islice((game for game in self._games if not game.finished), count))

    def unfinished_of(self, person: Person, game_id: str) -> list[SavedGame]:
        """Only the files that are named after the game are read."""
        named = (game for game in self._games if game.path.name.startswith(f"{game_id}-"))
        under_way = (game for game in named if not game.finished)
        return [
            it for it in under_way if it.summary and person.seat_among(it.summary.seats) is not None
        ]

    def delete(self, game: SavedGame) -> None:
        """Move the game with its generations to the trash, or raise a `SaveError`."""
        # Read while it is still there, so that it can be named afterwards.
        _ = game.summary, game.finished
        if files := Slot(game.path).delete():
            self.deleted.append(Deleted(game, files))
        if game in self._games:
            row = self._games.index(game)
            self.beginRemoveRows(_ROOT, row, row)
            del self._games[row]
            self.endRemoveRows()

    def restore(self) -> None:
        """Bring back the game that was deleted last, or raise a `SaveError`."""
        try:
            restore(self.deleted.pop().files)
        finally:
            self.refresh()

    def row_of(self, path: Path) -> int:
        """The row of a game, or the first row if there is no such game."""
        return next((row for row, game in enumerate(self._games) if game.path == path), 0)


def _scan() -> list[SavedGame]:
    games = []
    with suppress(OSError), os.scandir(games_folder()) as entries:
        for entry in entries:
            # Another window may delete a game at any moment.
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    modified = datetime.fromtimestamp(entry.stat().st_mtime)
                    games.append(SavedGame(Path(entry.path), modified))
    return sorted(games, key=lambda game: (game.modified, game.path), reverse=True)
