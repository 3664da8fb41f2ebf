"""The screen of results, solo campaigns and dice."""

from collections.abc import Hashable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop.bridge.storage import results, statistics
from desktop.bridge.storage.results import SIDES
from desktop.games.registry import covers
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Chips, flush_right
from desktop.shell.widgets.scaled_screen import LEFT, RIGHT, ScaledScreen
from desktop.shell.widgets.style import button
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.faces import Die
from desktop.table.geometry import Box
from engines.core.wording import counted

RESULTS = Box(LEFT, 160, RIGHT - LEFT, 420)
SOLO = Box(LEFT, 604, 640, 420)
DICE = Box(SOLO.right + 24, SOLO.y, RIGHT - SOLO.right - 24, SOLO.h)
ROW, ROWS, CHARTS_ACROSS = 54, 6, 3


class Statistics(ScaledScreen):
    back_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        titles = {key: cover.title for key, cover in covers().items()}
        self.game = Chips(titles, "Game")
        self.game.chosen.connect(self._load)
        self.back = button("Library", "chevron_left")
        self.back.clicked.connect(self.back_requested)
        self.place(flush_right(self.game, self.back), scenery.HEADER.inset(-200, 0).moved(-200, 0))
        self.results = statistics.ResultsModel(self)
        self.table = self.place(QTableView(showGrid=False), RESULTS.inset(24, 20))
        self.table.setAccessibleName("Results")
        self.table.setModel(self.results)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns = self.table.horizontalHeader()
        columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.solo: list[tuple[str, str, bool]] = []
        """A name, how it has gone, and whether it has been won."""
        self.dice: dict[str, list[int]] = {}
        self._has_campaign = False
        self.setFocusProxy(self.back)
        self.game.choose(max(titles, key=lambda game: len(results.records_of(game))))
        self._load()

    def scenery_key(self) -> Hashable:
        return self.game.value

    def paint(self, canvas: Canvas, whole: Box) -> None:
        scenery.paint_wall(canvas, whole, whole.bottom)
        scenery.paint_sign(canvas, "Statistics", "Every finished game")
        for panel in (RESULTS, SOLO, DICE):
            canvas.panel(panel, stitched=True)
        _paint_heading(canvas, SOLO, "Solo campaign" if self._has_campaign else "Best solo games")
        _paint_heading(canvas, DICE, "Dice, against the line of even luck")
        for panel, content, lack in (
            (RESULTS, self.results.rows, "No game has been finished yet"),
            (SOLO, self.solo, "No solo game has been finished yet"),
            (DICE, self.dice, "No seat has rolled a die yet"),
        ):
            if not content:
                canvas.text(panel, lack, theme.serif(24, italic=True), theme.MUTED)
        for index, (name, story, won) in enumerate(self.solo[:ROWS]):
            row = Box(SOLO.x + 28, SOLO.y + 74 + ROW * index, SOLO.w - 56, ROW)
            canvas.line((row.x, row.y), (row.right, row.y), theme.faint(theme.MUTED, 0.2))
            if won:
                canvas.icon("icons/trophy", row.at(16, ROW / 2), 30)
            canvas.text(row.moved(44, 0), name, theme.serif(23), theme.CREAM, "left")
            canvas.text(row, story, theme.sans(18), theme.MUTED, "right")
        width = (DICE.w - 40) / CHARTS_ACROSS
        for index, (name, counts) in enumerate(list(self.dice.items())[: 2 * CHARTS_ACROSS]):
            down, across = divmod(index, CHARTS_ACROSS)
            chart = Box(*DICE.at(20 + width * across, 72 + 168 * down), width, 160).inset(12, 0)
            _paint_dice(canvas, chart, name, counts)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def _load(self) -> None:
        game = self.game.value
        records = results.records_of(game)
        self.results.replace(game, records)
        self.dice = statistics.dice(records)
        stages = statistics.campaign(game, records)
        self._has_campaign = bool(stages)
        self.solo = [(stage.name, _story(stage), stage.wins > 0) for stage in stages] or [
            (str(record.scores[0]), ", ".join((f"{record.day:%d %B %Y}", *record.marks)), False)
            for record in results.best_solo_games(game)
        ]
        told = [f"{name}: {story}." for name, story, _ in self.solo]
        told += [f"{name} rolled the faces {counts} times." for name, counts in self.dice.items()]
        self.setAccessibleDescription(" ".join(told))
        self.update()


def _story(stage: statistics.Stage) -> str:
    if not stage.games:
        return "Not yet played"
    return f"Won {stage.wins} of {counted(stage.games, 'game')}; best {stage.best}"


def _paint_heading(canvas: Canvas, panel: Box, title: str) -> None:
    line = Box(*panel.at(28, 22), panel.w - 56, 38)
    canvas.text(line, title, theme.serif(30), theme.BRASS_LIGHT, "left")


def _paint_dice(canvas: Canvas, box: Box, name: str, counts: list[int]) -> None:
    rolls, width = sum(counts), box.w / SIDES
    mean = sum(face * count for face, count in enumerate(counts, 1)) / rolls
    title = box._replace(h=26)
    canvas.text(title._replace(w=box.w - 180), name, theme.serif(21), theme.CREAM, "left")
    summary = f"{counted(rolls, 'roll')}, mean {mean:.2f}"
    canvas.text(title, summary, theme.sans(16), theme.MUTED, "right")
    floor, unit = box.bottom - 32, 76 / max(counts)
    for index, count in enumerate(counts):
        bar = Box(box.x + width * index + 8, floor - unit * count, width - 16, unit * count)
        canvas.box(bar, 4, (theme.BRASS_LIGHT, theme.BRASS))
        canvas.text(Box(bar.x - 8, bar.y - 21, width, 20), str(count), theme.sans(16), theme.CREAM)
        with canvas.placed((bar.centre[0] - 12, floor + 5)):
            Die(index + 1, theme.PAPER, side=24).paint(canvas)
    even = floor - unit * rolls / SIDES
    canvas.line((box.x, even), (box.right, even), theme.LEGAL, 2, dashed=True)
