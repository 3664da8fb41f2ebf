"""What the recorded results of one game add up to."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from desktop.bridge.models import DISPLAY, ROOT, Index
from desktop.bridge.storage.results import SIDES, Record
from engines import GameInfo
from engines.core.seats import LEVELS
from engines.registry import find_game

COLUMNS = ("Player", "Mode", "Rivals", "Games", "Won", "Best", "Mean", "Marked")


class ResultsModel(QAbstractTableModel):
    """A row for each person, mode and strength of the opposition."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[tuple[str, ...]] = []

    def replace(self, game_id: str, records: Sequence[Record]) -> None:
        info = find_game(game_id).info
        groups: dict[tuple[str, str, str], list[tuple[Record, int]]] = defaultdict(list)
        for record in records:
            for index, name in enumerate(_names(record)):
                if record.seats[index].is_human:
                    groups[name, _mode(info, record), _rivals(record)].append((record, index))
        self.beginResetModel()
        self.rows = [(*key, *_figures(games)) for key, games in sorted(groups.items())]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        return self.rows[index.row()][index.column()] if role == DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        wanted = role == DISPLAY and orientation == Qt.Orientation.Horizontal
        return COLUMNS[section] if wanted else None


def dice(records: Sequence[Record]) -> dict[str, list[int]]:
    """How often each face has come up for each name at the table, most rolls first."""
    faces: dict[str, list[int]] = defaultdict(lambda: [0] * SIDES)
    for record in records:
        for name, counts in zip(_names(record), record.dice, strict=True):
            faces[name] = [a + b for a, b in zip(faces[name], counts, strict=True)]
    rolled = ((name, counts) for name, counts in faces.items() if any(counts))
    return dict(sorted(rolled, key=lambda entry: -sum(entry[1])))


def _names(record: Record) -> list[str]:
    """The seats' names, with colours for namesakes, which only a program can set up."""
    names = [seat.name for seat in record.seats]
    return [f"{s.name} ({s.colour})" if names.count(s.name) > 1 else s.name for s in record.seats]


def _mode(info: GameInfo, record: Record) -> str:
    players = len(record.seats)
    parts = ["Solo" if players == 1 else f"{players} players"]
    for key, option in info.options.items():
        value = record.options.get(key, option.default)
        if value != option.default:
            names = dict(zip(option.choices, option.names, strict=False))
            parts.append(f"{option.label}: {names[value]}" if value in names else option.label)
    return ", ".join(parts + ["own components"] * record.own_components)


def _rivals(record: Record) -> str:
    levels = [level for level in LEVELS if any(seat.player == level for seat in record.seats)]
    return levels[-1].title() if levels else "People" if len(record.seats) > 1 else "The game"


def _figures(games: Sequence[tuple[Record, int]]) -> tuple[str, ...]:
    scores = [record.scores[seat] for record, seat in games]
    wins = sum(seat in record.winners for record, seat in games)
    marks = [mark for record, _ in games for mark in record.marks]
    marked = ", ".join(f"{marks.count(mark)} {mark}" for mark in dict.fromkeys(marks))
    won = "–" if games[0][0].is_for_a_score else str(wins)
    return str(len(games)), won, str(max(scores)), f"{fmean(scores):.0f}", marked
