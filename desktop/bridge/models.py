"""The log, the moves and the scores of a match, as Qt item models."""

import re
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
    QSortFilterProxyModel,
    Qt,
)

from engines import Move, Seat
from engines.core.events import REWOUND, Event, LogEntry
from engines.core.recaps import Recap, recaps
from engines.core.standings import LEFT_TO_CHANCE, Standings
from engines.core.wording import Wording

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


def emblems_of(seats: Sequence[Seat]) -> list[str]:
    """Each seat's shield, and then the sign of an automaton."""
    return [*(f"icons/shield_{seat.colour}" for seat in seats), "icons/computer_player"]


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
    def __init__(
        self, seats: Sequence[Seat], wording: Wording[Any, Any], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.emblems = emblems_of(seats)
        self.wording = wording
        self.lines: list[LogLine] = []
        self._reader: int | None = None
        self._own_moves: Sequence[int] = ()
        self._recaps: dict[int, Recap] | None = None

    def replace(self, lines: list[LogLine]) -> None:
        self.beginResetModel()
        self.lines, self._recaps = lines, None
        self.endResetModel()

    def append(self, line: LogLine) -> None:
        self.beginInsertRows(ROOT, len(self.lines), len(self.lines))
        self.lines.append(line)
        if line.event.kind in self.wording.deeds:
            self._recaps = None
        self.endInsertRows()

    def mark_news(self, reader: int | None, own_moves: Sequence[int]) -> None:
        """News is what the others have done since the last of the reader's moves."""
        if (reader, own_moves) != (self._reader, self._own_moves):
            self._reader, self._own_moves, self._recaps = reader, own_moves, None
            if self.lines:
                self.dataChanged.emit(self.index(0), self.index(len(self.lines) - 1), [Role.NEWS])

    def entries(self) -> Sequence[LogEntry]:
        return Entries(self.lines)

    def recaps(self) -> dict[int, Recap]:
        if self._recaps is None:
            told = ((line.move, line.event) for line in reversed(self.lines))
            self._recaps = recaps(self.wording, told, self._reader, self._own_moves)
        return self._recaps

    def count_news(self) -> int:
        start = bisect_left(self.lines, self._last_move, key=lambda line: line.move)
        return sum(map(self._is_news, self.lines[start:]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        row, wording = index.row(), self.wording
        line = self.lines[row]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return line.entry.text
            case Role.EMBLEM:
                actor = wording.actor(line.event)
                return None if actor is None else self.emblems[actor]
            case Role.NEWS:
                return self._is_news(line)
            case Role.OPENS:
                return self._opens(row)
            case Role.IS_DETAIL:
                kind = line.event.kind
                is_telling = kind in wording.deeds or kind in wording.great_events
                return not is_telling and kind not in wording.openers
        return line if role == Role.LINE else None

    @property
    def _last_move(self) -> int:
        return self._own_moves[-1] if self._own_moves else -1

    def _is_news(self, line: LogLine) -> bool:
        return self._reader not in (None, line.event.seat) and line.move >= self._last_move

    def _opens(self, row: int) -> bool:
        before, event = self.lines[row - 1].event, self.lines[row].event
        is_break = row == 0 or REWOUND in (before.kind, event.kind)
        return is_break or self.wording.begins_action(before, event)


class LogFilter(QSortFilterProxyModel):
    """The lines that have all of some words, and are by or about one seat if one is given."""

    def __init__(self, log: LogModel) -> None:
        super().__init__()
        self._log = log
        self._words: list[str] = []
        self._actor: int | None = None
        self.setDynamicSortFilter(False)
        self.setSourceModel(log)

    def keep(self, text: str, actor: int | None) -> None:
        self._words, self._actor = text.casefold().split(), actor
        self.invalidate()

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        line, wording = self._log.lines[row], self._log.wording
        if self._actor is not None and self._actor != wording.actor(line.event):
            name = re.escape(wording.name(self._actor))
            if not re.search(rf"(?<!\w){name}(?!\w)", line.entry.text):
                return False
        return all(word in line.entry.text.casefold() for word in self._words)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == Role.OPENS:
            # Lines that the filter has brought together are not of one action.
            above = self.mapToSource(self.index(index.row() - 1, 0))
            if above.row() != self.mapToSource(index).row() - 1:
                return True
        return super().data(index, role)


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
        }
        return facts.get(role)
