"""The moves and the scores of a match as Qt item models, and the roles that all models share."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, TypeAlias

from PySide6.QtCore import (
    QAbstractListModel,
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from engines import Move, Seat
from engines.core.standings import LEFT_TO_CHANCE, Standings

Index: TypeAlias = QModelIndex | QPersistentModelIndex

ROOT = QModelIndex()
DISPLAY = Qt.ItemDataRole.DisplayRole


class Role(IntEnum):
    EMBLEM = Qt.ItemDataRole.UserRole
    """The art of the seat or automaton concerned, or None."""
    NEWS = Qt.ItemDataRole.UserRole + 1
    """Whether it happened since the seat at the screen last acted."""
    LINE = Qt.ItemDataRole.UserRole + 2
    WINNER = Qt.ItemDataRole.UserRole + 3
    OPENS = Qt.ItemDataRole.UserRole + 4
    """Whether the line is the first of an action."""
    IS_DETAIL = Qt.ItemDataRole.UserRole + 5
    """Whether the line only fills in an action, as a payment does."""
    PLAYER = Qt.ItemDataRole.UserRole + 6
    """A computer seat's level and style, or nothing."""


def emblems_of(seats: Sequence[Seat]) -> list[str]:
    """Each seat's shield, and then the sign of an automaton."""
    return [*(f"icons/shield_{seat.colour}" for seat in seats), "icons/computer_player"]


class MoveModel(QAbstractListModel):
    """What the seat at the screen may play now."""

    def __init__(self, label: Callable[[Move], str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._label = label
        self.moves: tuple[Move, ...] = ()

    def replace(self, moves: tuple[Move, ...]) -> None:
        self.beginResetModel()
        self.moves = moves
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.moves)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        return self._label(self.moves[index.row()]) if role == DISPLAY else None


class ScoreModel(QAbstractTableModel):
    """A column for each seat and any automaton; a row for each line of one case, and the totals."""

    def __init__(self, seats: Sequence[Seat], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._emblems = emblems_of(seats)
        self._players = [*(seat.computer_words for seat in seats), ""]
        self.standings: Standings | None = None
        self.case = 0
        self._rows: list[tuple[str, list[str]]] = []
        self._winners: Sequence[int] = ()

    def replace(self, standings: Standings, winners: Sequence[int]) -> None:
        if (standings, winners) != (self.standings, self._winners):
            self.standings, self._winners = standings, winners
            self.show_case(self.case)

    def show_case(self, number: int) -> None:
        if (standings := self.standings) is None:
            return
        self.beginResetModel()
        cases = standings.cases
        self.case = number if number < len(cases) else 0
        totals = [(case.title if len(cases) > 1 else "Total", case.totals) for case in cases]
        case = cases[self.case]
        self._rows = [(name, list(map(standings.figure, it))) for name, it in case.lines]
        self._rows += [(LEFT_TO_CHANCE, list(case.ranges))] if case.ranges else []
        self._rows += [(name, list(map(standings.figure, it))) for name, it in totals]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() or self.standings is None else len(self.standings.names)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        return self._rows[index.row()][1][index.column()] if role == DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical or self.standings is None:
            return self._rows[section][0] if role == DISPLAY else None
        facts: dict[int, object] = {
            DISPLAY: self.standings.names[section],
            Role.EMBLEM: self._emblems[section],
            Role.WINNER: section in self._winners,
            Role.PLAYER: self._players[section],
        }
        return facts.get(role)
