"""The log, the moves and the scores of a match, as Qt item models."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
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
from engines.core.events import Event, LogEntry
from engines.core.wording import Phrases

Index: TypeAlias = QModelIndex | QPersistentModelIndex

ROOT = QModelIndex()
DISPLAY = Qt.ItemDataRole.DisplayRole


class Role(IntEnum):
    COLOUR = Qt.ItemDataRole.UserRole
    """The colour of the seat concerned, or None."""
    NEWS = Qt.ItemDataRole.UserRole + 1
    """Whether it happened since the seat at the screen last acted."""
    MOVE_NUMBER = Qt.ItemDataRole.UserRole + 2
    WINNER = Qt.ItemDataRole.UserRole + 3
    TOPIC = Qt.ItemDataRole.UserRole + 4
    """The kind of event, to look up in the rules."""


@dataclass
class LogLine:
    """A line of the log, put into words only when it is read, since a game has many thousands."""

    event: Event
    move: int
    """The number of the move that led to it; -1 at set-up."""
    word: Callable[[Event], LogEntry]

    @cached_property
    def entry(self) -> LogEntry:
        return self.word(self.event)


class Entries(Sequence[LogEntry]):
    """The log as it stood when this was made."""

    def __init__(self, lines: list[LogLine]) -> None:
        self._lines = lines.copy()

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return Entries(self._lines[index])
        return self._lines[index].entry


class LogModel(QAbstractListModel):
    def __init__(self, seats: Sequence[Seat], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._seats = seats
        self._lines: list[LogLine] = []
        self._reader: int | None = None
        self._last_move = -1

    def replace(self, lines: list[LogLine]) -> None:
        self.beginResetModel()
        self._lines = lines
        self.endResetModel()

    def append(self, line: LogLine) -> None:
        self.beginInsertRows(ROOT, len(self._lines), len(self._lines))
        self._lines.append(line)
        self.endInsertRows()

    def mark_news(self, reader: int | None, last_move: int) -> None:
        if (reader, last_move) != (self._reader, self._last_move):
            self._reader, self._last_move = reader, last_move
            if self._lines:
                self.dataChanged.emit(self.index(0), self.index(len(self._lines) - 1), [Role.NEWS])

    def entries(self) -> Sequence[LogEntry]:
        return Entries(self._lines)

    def news(self) -> list[str]:
        start = bisect_left(self._lines, self._last_move, key=lambda line: line.move)
        return [line.entry.text for line in self._lines[start:] if self._is_news(line)]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        line = self._lines[index.row()]
        if role == DISPLAY:
            return line.entry.text
        if role == Role.COLOUR and line.entry.seat is not None:
            return self._seats[line.entry.seat].colour
        if role == Role.TOPIC:
            return line.entry.kind
        if role == Role.NEWS:
            return self._is_news(line)
        return line.move if role == Role.MOVE_NUMBER else None

    def _is_news(self, line: LogLine) -> bool:
        return self._reader not in (None, line.event.seat) and line.move >= self._last_move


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
    """A column for each seat and any automaton, a row for each way of scoring, and the total."""

    def __init__(
        self, seats: Sequence[Seat], line_names: Phrases, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._seats, self._line_names = seats, line_names
        self._columns: list[tuple[str, str | None]] = [(seat.name, seat.colour) for seat in seats]
        self._rows: list[tuple[str, list[int]]] = []
        self._winners: Sequence[int] = ()

    def replace(
        self,
        sheets: Sequence[dict[str, int]],
        winners: Sequence[int],
        automaton: tuple[str, dict[str, int]] | None = None,
    ) -> None:
        self.beginResetModel()
        if automaton is not None:
            self._columns[len(self._seats) :] = [(automaton[0], None)]
            sheets = [*sheets, automaton[1]]
        lines = dict.fromkeys(line for sheet in sheets for line in sheet)
        self._rows = [
            (self._line_names[line], [sheet.get(line, 0) for sheet in sheets]) for line in lines
        ]
        self._rows.append(("Total", [sum(sheet.values()) for sheet in sheets]))
        self._winners = winners
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        return self._rows[index.row()][1][index.column()] if role == DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self._rows[section][0] if role == DISPLAY else None
        name, colour = self._columns[section]
        facts: dict[int, object] = {
            DISPLAY: name,
            Role.COLOUR: colour,
            Role.WINNER: section in self._winners,
        }
        return facts.get(role)
