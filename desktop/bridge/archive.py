"""The saved games in the data folder, as an item model."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from desktop.bridge.folders import games_folder
from desktop.bridge.slots import Slot, earlier_generations
from engines import SaveError
from engines.core import saves
from engines.core.saves import Summary

SUFFIX = saves.SUFFIX
SAVED_GAME = Qt.ItemDataRole.UserRole
SEARCH_DEPTH = 24
"""How many of the newest saves are read in search of unfinished games."""
_ROOT = QModelIndex()


@dataclass(frozen=True)
class SavedGame:
    """A file is read only when something in it is asked for, so hundreds cost nothing."""

    path: Path
    modified: datetime

    @property
    def summary(self) -> Summary | None:
        """Of the file or, if that cannot be read, of its last good generation."""
        return self._reading[0]

    @property
    def problem(self) -> str:
        return self._reading[1]

    @property
    def finished(self) -> bool:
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


class SavedGames(QAbstractListModel):
    """The newest first. `SAVED_GAME` is the role that gives a row's `SavedGame`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._games: list[SavedGame] = []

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
        found: list[SavedGame] = []
        for game in self._games[:SEARCH_DEPTH]:
            if len(found) < count and not game.finished:
                found.append(game)
        return found

    def delete(self, game: SavedGame) -> None:
        """Remove the game with its generations, or raise a `SaveError`."""
        Slot(game.path).delete()
        if game in self._games:
            row = self._games.index(game)
            self.beginRemoveRows(_ROOT, row, row)
            del self._games[row]
            self.endRemoveRows()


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
