"""The log of a match as a Qt item model, and the filter through which it is searched."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QObject,
    QSortFilterProxyModel,
    Qt,
)

from desktop.bridge.models import DISPLAY, ROOT, Index, Role, emblems_of
from engines import Seat
from engines.core.events import REWOUND, Event, LogEntry
from engines.core.recaps import Recap, recaps
from engines.core.wording import Wording


@dataclass
class LogLine:
    """A line of the log, put into words only when it is read, since a game has many thousands."""

    event: Event
    move: int
    """The number of the move that led to it; -1 at set-up."""
    word: Callable[[Event], LogEntry]
    begun: int | None = None
    """The first of the moves that led to it, if it tells of several."""

    @property
    def first_move(self) -> int:
        return self.move if self.begun is None else self.begun

    @cached_property
    def entry(self) -> LogEntry:
        return self.word(self.event)


def join(
    lines: Sequence[LogLine], line: LogLine, wording: Wording[Any, Any]
) -> tuple[list[int], LogLine]:
    """The rows of the instalments that a new line takes in, last first, and the resulting line."""
    rows = []
    if line.event.kind in wording.instalments:
        for row in reversed(range(len(lines))):
            earlier = lines[row]
            if earlier.event.kind not in wording.instalments:
                break
            if (event := wording.joined(earlier.event, line.event)) is not None:
                rows.append(row)
                line = LogLine(event, line.move, line.word, earlier.first_move)
    return rows, line


def with_instalments_joined(lines: Iterable[LogLine], wording: Wording[Any, Any]) -> list[LogLine]:
    kept: list[LogLine] = []
    for line in lines:
        rows, whole = join(kept, line, wording)
        for row in rows:
            del kept[row]
        kept.append(whole)
    return kept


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
        self.lines, self._recaps = with_instalments_joined(lines, self.wording), None
        self.endResetModel()

    def append(self, line: LogLine) -> None:
        rows, line = join(self.lines, line, self.wording)
        for row in rows:
            self.beginRemoveRows(ROOT, row, row)
            del self.lines[row]
            self.endRemoveRows()
        self.beginInsertRows(ROOT, len(self.lines), len(self.lines))
        self.lines.append(line)
        if line.event.kind in self.wording.deeds:
            self._recaps = None
        self.endInsertRows()

    def mark_news(self, reader: int | None, own_moves: Sequence[int]) -> None:
        """News is all that has happened since the last of the reader's moves."""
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
        return len(self.lines) - self._first_news()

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
                return row >= self._first_news()
            case Role.OPENS:
                return self._opens(row)
            case Role.IS_DETAIL:
                kind = line.event.kind
                is_telling = kind in wording.deeds or kind in wording.great_events
                return not is_telling and kind not in wording.openers
        return line if role == Role.LINE else None

    def _first_news(self) -> int:
        """The row after the lines in which the reader's last move was its own doing."""
        lines, last = self.lines, self._own_moves[-1] if self._own_moves else -1
        row = bisect_left(lines, last, key=lambda line: line.move)
        while row < len(lines) and (lines[row].move, lines[row].event.seat) == (last, self._reader):
            row += 1
        return row

    def _opens(self, row: int) -> bool:
        before, event = self.lines[row - 1].event, self.lines[row].event
        is_break = row == 0 or REWOUND in (before.kind, event.kind)
        if is_break or self._leads_up(row):
            return True
        return self.wording.begins_action(before, event) and not self._leads_up(row - 1)

    def _leads_up(self, row: int) -> bool:
        around = [line.event for line in self.lines[max(0, row - 1) : row + 2]]
        return len(around) == 3 and self.wording.leads_up_to(*around)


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
