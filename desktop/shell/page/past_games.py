"""The list of a person's finished games, each of which opens in Review."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QWidget

from desktop.bridge.models import Index
from desktop.bridge.progress.career import Played
from desktop.bridge.progress.words import figure_words, table_words
from desktop.bridge.storage.archive import SUFFIX
from desktop.bridge.storage.folders import games_folder
from desktop.shell.page.parts import SLATE, Panel, Visit, paint_pill
from desktop.shell.widgets.medals import medal_art
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from engines.scenarios.catalogue import find_scenario, targets_of
from engines.scenarios.par import Medal
from engines.scenarios.scenario import CHALLENGES, Kind, Measure

ROW = 660, 62


class PastGame(NamedTuple):
    title: str
    day: str
    outcome: str
    medal: Medal
    save: Path | None
    """None if it has been deleted."""


def past_game(played: Played) -> PastGame:
    record, save = played.record, games_folder() / f"{played.name}{SUFFIX}"
    scenario = find_scenario(record.game, record.scenario)
    score = figure_words(record.game, Measure.SCORE, played.figure())
    verb = "Scored" if record.is_for_a_score else "Won with" if played.is_won else "Lost with"
    medal = Medal.NONE
    if scenario is not None and scenario.kind in CHALLENGES:
        medal = targets_of(record.game, scenario).medal_for(played.figure(scenario.measure))
    return PastGame(
        scenario.title if scenario else table_words(record.seats),
        record.day_and_marks,
        f"{verb} {score}",
        medal,
        save if save.is_file() else None,
    )


class PastGames(Panel):
    def __init__(self, visit: Visit, review: Callable[[Path], None]) -> None:
        super().__init__(visit)
        self._review = review
        played = (it for it in reversed(visit.career.played) if it.record.kind is not Kind.LESSON)
        self.games = list(map(past_game, played))
        self.list = visit.screen.add(PaintedGrid("Past games", ROW, self._paint_row))
        lines = [f"{it.title}, {it.day}: {it.outcome}." for it in self.games]
        self.list.setModel(QStringListModel(lines, self.list))
        self.list.clicked.connect(self._open)
        self.list.activated.connect(self._open)
        self.widgets: list[QWidget] = [self.list]

    def arrange(self, box: Box) -> None:
        self.visit.screen.place(self.list, box)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if not self.games:
            words = f"{self.visit.career.person.name} has not finished a game yet"
            canvas.text(box, words, theme.serif(24, italic=True), theme.MUTED)

    def _open(self, index: Index) -> None:
        if (save := self.games[index.row()].save) is not None:
            self._review(save)

    def _paint_row(self, canvas: Canvas, index: Index, cell: Box, is_selected: bool) -> None:
        game, row = self.games[index.row()], cell.inset(3)
        canvas.box(row, 10, SLATE, theme.BRASS_LIGHT if is_selected else theme.PANEL_EDGE)
        words, outcome, action = row.inset(14, 3).columns(..., 170, 124, gap=10)
        title, day = words.rows(..., 22)
        canvas.text(title, game.title, theme.serif(21), theme.CREAM, "left")
        canvas.text(day, game.day, theme.sans(16), theme.MUTED, "left")
        used = canvas.text(outcome, game.outcome, theme.sans(18, 600), theme.BRASS_LIGHT, "right")
        if game.medal:
            canvas.icon(medal_art(game.medal), (used.x - 22, used.centre[1]), 30)
        if game.save is None:
            canvas.text(action, "Save deleted", theme.sans(16), theme.MUTED, "right")
        else:
            paint_pill(canvas, Box.around(action.centre, action.w, 32), "Review", theme.GO, True)
