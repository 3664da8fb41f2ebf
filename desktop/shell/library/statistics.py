"""The screen of results, the best solo games and dice."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop.bridge.models import Index
from desktop.bridge.storage import results, statistics
from desktop.bridge.storage.results import SIDES
from desktop.games.registry import covers
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Chips, flush_right
from desktop.shell.widgets.painted_grid import PaintedGrid
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Die
from engines.core.wording import counted

SOLO_ROW, DICE_CHART = (480, 44), (330, 150)
SIDE_BY_SIDE = 2300
"""The width from which the results stand beside the other panels, not above them."""


class Regions(NamedTuple):
    results: Box
    solo: Box
    dice: Box


def regions(room: Room) -> Regions:
    body, gap = room.body, room.down(16, 24)
    if body.w >= SIDE_BY_SIDE:
        table, side = body.columns(body.w * 0.53, ..., gap=gap)
        return Regions(table, *side.rows(side.h * 0.31, ..., gap=gap))
    table, under = body.rows(..., max(384, body.h * 0.48), gap=gap)
    return Regions(table, *under.columns(room.across(560, 640), ..., gap=gap))


class Statistics(ScaledScreen):
    back_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        titles = {key: cover.title for key, cover in covers().items()}
        self.game = Chips(titles, "Game")
        self.game.chosen.connect(self._load)
        self.back = button("Back", "chevron_left")
        self.back.clicked.connect(self.back_requested)
        self._header = self.add(flush_right(self.game, self.back))
        self.results = statistics.ResultsModel(self)
        self.table = self.add(QTableView(showGrid=False))
        self.table.setAccessibleName("Results")
        self.table.setModel(self.results)
        self.table.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns = self.table.horizontalHeader()
        columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.solo: list[tuple[str, str, bool]] = []
        """A score and whose it is, when it was made, and whether it won."""
        self.dice: dict[str, list[int]] = {}
        self._solo_lines, self._dice_lines = QStringListModel(self), QStringListModel(self)
        self._solo_list = self.add(PaintedGrid("Solo games", SOLO_ROW, self._paint_solo_row, 72))
        self._solo_list.setModel(self._solo_lines)
        self._dice_list = self.add(PaintedGrid("Dice", DICE_CHART, self._paint_dice_chart, 280))
        self._dice_list.setModel(self._dice_lines)
        self.setFocusProxy(self.back)
        # Tab skips whatever comes before the screen's focus proxy.
        for chip in reversed(self.game.chips.values()):
            self.setTabOrder(self.back, chip)
        self.game.choose(max(titles, key=lambda game: len(results.records_of(game))))
        self._load()

    def arrange(self, room: Room) -> None:
        at = regions(room)
        self.place(self._header, scenery.beside_sign(room))
        self.place(self.table, at.results.inset(24, 20))
        for view, panel in ((self._solo_list, at.solo), (self._dice_list, at.dice)):
            self.place(view, Box(*panel.at(18, 64), panel.w - 30, panel.h - 78))

    def scenery_key(self) -> Hashable:
        return self.game.value

    def paint(self, canvas: Canvas, room: Room) -> None:
        at = regions(room)
        scenery.paint_wall(canvas, room.whole, room.height)
        scenery.paint_sign(canvas, room, "Statistics", "Every whole game")
        for panel, content, lack in (
            (at.results, self.results.rows, "No game has been finished yet"),
            (at.solo, self.solo, "No solo game has been finished yet"),
            (at.dice, self.dice, "No seat has rolled a die yet"),
        ):
            canvas.panel(panel, stitched=True)
            if not content:
                canvas.text(panel, lack, theme.serif(24, italic=True), theme.MUTED)
        _paint_heading(canvas, at.solo, "Best solo games")
        _paint_heading(canvas, at.dice, "Dice, against the line of even luck")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def _load(self) -> None:
        game = self.game.value
        records = [it for it in results.records_of(game).values() if it.is_whole_game]
        self.results.replace(game, records)
        self.dice = statistics.dice(records)
        self.solo = list(map(_solo_row, results.best_solo_games(records)))
        self._solo_lines.setStringList([f"{name}: {story}." for name, story, _ in self.solo])
        self._dice_lines.setStringList(
            [f"{name} rolled the faces {counts} times." for name, counts in self.dice.items()]
        )
        self.update()

    def _paint_solo_row(self, canvas: Canvas, index: Index, cell: Box, selected: bool) -> None:
        (name, story, won), row = self.solo[index.row()], cell.inset(10, 0)
        canvas.line((row.x, 1), (row.right, 1), theme.faint(theme.MUTED, 0.2))
        if won:
            canvas.icon("icons/trophy", row.at(16, row.h / 2), 30)
        canvas.text(row.moved(44, 0), name, theme.serif(23), theme.CREAM, "left")
        taken = 56 + text_width(name, theme.serif(23))
        rest = row._replace(x=row.x + taken, w=row.w - taken)
        canvas.text(rest, story, theme.sans(18), theme.MUTED, "right")

    def _paint_dice_chart(self, canvas: Canvas, index: Index, cell: Box, selected: bool) -> None:
        _paint_dice(canvas, cell.inset(12, 4), *list(self.dice.items())[index.row()])


def _solo_row(record: results.Record) -> tuple[str, str, bool]:
    story = record.day_and_marks
    return (
        f"{record.scores[0]}, {record.seats[0].name}",
        story,
        bool(record.winners) and not record.is_for_a_score,
    )


def _paint_heading(canvas: Canvas, panel: Box, title: str) -> None:
    line = Box(*panel.at(28, 22), panel.w - 56, 38)
    canvas.text(line, title, theme.serif(30), theme.BRASS_LIGHT, "left")


def _paint_dice(canvas: Canvas, box: Box, name: str, counts: list[int]) -> None:
    rolls, width = sum(counts), box.w / SIDES
    mean = sum(face * count for face, count in enumerate(counts, 1)) / rolls
    title = box._replace(h=22)
    canvas.text(title, name, theme.serif(21), theme.CREAM, "left")
    summary = f"{counted(rolls, 'roll')}, mean {mean:.2f}"
    canvas.text(title.moved(0, 21), summary, theme.sans(16), theme.MUTED, "left")
    floor, unit = box.bottom - 32, (box.h - 98) / max(counts)
    even = floor - unit * rolls / SIDES
    for index, count in enumerate(counts):
        bar = Box(box.x + width * index + 8, floor - unit * count, width - 16, unit * count)
        canvas.box(bar, 4, (theme.BRASS_LIGHT, theme.BRASS))
        # A figure that the line would strike through stands above it.
        top = even if 0 < bar.y - even < 24 else bar.y
        canvas.text(Box(bar.x - 8, top - 21, width, 20), str(count), theme.sans(16), theme.CREAM)
        with canvas.placed((bar.centre[0] - 12, floor + 5)):
            Die(index + 1, theme.PAPER, side=24).paint(canvas)
    canvas.line((box.x, even), (box.right, even), theme.LEGAL, 2, dashed=True)
