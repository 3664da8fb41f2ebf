"""The first screen: the shelf of games, and the games to continue."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from desktop.bridge.storage.archive import SavedGames
from desktop.games.registry import covers
from desktop.shell.library import boxes
from desktop.shell.library.boxes import FACE, SPINE, GameBox
from desktop.shell.library.save_cards import CARD, SaveCard
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import flush_right
from desktop.shell.widgets.scaled_screen import LEFT, RIGHT, PaintedButton, ScaledScreen
from desktop.shell.widgets.style import button
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box, spread

SHELF_TOP, SHELF_DEPTH, FLOOR = 622, 126, 640
CARDS_TOP, CARD_PITCH, CARDS = 856, 448, 4
HEADING = Box(LEFT, 800, 140, 38)


class Library(ScaledScreen):
    game_picked = Signal(str)
    save_picked = Signal(object)
    all_saves_requested = Signal()
    open_requested = Signal()
    settings_requested = Signal()
    statistics_requested = Signal()

    def __init__(self, saved: SavedGames, menu: QMenu | None) -> None:
        super().__init__()
        self._saved = saved
        self._lids = spread(len(covers()), LEFT + SPINE, RIGHT - FACE.w, 361)
        self.boxes = [
            GameBox(self, cover, (x, FLOOR - FACE.h))
            for cover, x in zip(covers().values(), self._lids, strict=True)
        ]
        self.cards = [SaveCard(self, (LEFT + n * CARD_PITCH, CARDS_TOP)) for n in range(CARDS)]
        for picked in (*self.boxes, *self.cards):
            picked.clicked.connect(partial(self._pick, picked))
            picked.stepped.connect(partial(self._step, picked))

        self.all_saves = button("All saved games", role="flat")
        self.all_saves.clicked.connect(self.all_saves_requested)
        self.place(flush_right(self.all_saves), Box(RIGHT - 280, 789, 280, 58))
        self.open, self.settings = button("Open a save", "open"), button("Settings", "settings")
        self.open.clicked.connect(self.open_requested)
        self.settings.clicked.connect(self.settings_requested)
        self.statistics = button("Statistics", "statistics")
        self.statistics.clicked.connect(self.statistics_requested)
        header = [self.open, self.statistics, self.settings]
        if menu is not None:
            header.append(button("", "menu"))
            header[-1].setAccessibleName("Menu")
            header[-1].setMenu(menu)
        self.place(flush_right(*header), scenery.HEADER)

        saved.modelReset.connect(self._deal_cards)
        saved.rowsRemoved.connect(self._deal_cards)
        self._deal_cards()
        self.setFocusProxy(self.boxes[0])

    @property
    def _has_games(self) -> bool:
        """To list, or to restore."""
        return bool(self._saved.rowCount() or self._saved.deleted)

    def scenery_key(self) -> Hashable:
        return self.cards[0].game is None, self._has_games

    def paint(self, canvas: Canvas, whole: Box) -> None:
        scenery.paint_wall(canvas, whole, SHELF_TOP)
        scenery.paint_shelf(canvas, Box(whole.x, SHELF_TOP, whole.w, SHELF_DEPTH))
        scenery.paint_sign(canvas, "Boardroom", "Five games of trade and industry")
        for box, x in zip(self.boxes, self._lids, strict=True):
            boxes.paint_footprint(canvas, x, FLOOR)
            boxes.paint_caption(canvas, box.cover, (x + (FACE.w - SPINE) / 2, FLOOR + 43))
        canvas.text(HEADING, "Continue", theme.serif(32), theme.BRASS_LIGHT, "left")
        y, end = HEADING.centre[1], RIGHT - (230 if self._has_games else 0)
        canvas.line((HEADING.right + 20, y), (end, y), theme.faint(theme.BRASS, 0.28))
        if self.cards[0].game is None:
            self._paint_no_games(canvas, Box(LEFT, CARDS_TOP, RIGHT - LEFT, CARD.h))

    def _paint_no_games(self, canvas: Canvas, well: Box) -> None:
        stitch = theme.faint(theme.MUTED, 0.3)
        canvas.box(well, 14, theme.faint(theme.WELL, 0.5), stitch, 1.4, dashed=True)
        x, y = well.centre
        for index, colour in enumerate(theme.SEAT_COLOURS):
            tilt = index - 2.5
            with canvas.placed((x + tilt * 40, y - 46 + tilt * tilt), angle=tilt * 4):
                canvas.icon(f"icons/shield_{colour}", (0, 0), 42)
        line = Box.around((x, y + 10), well.w, 30)
        canvas.text(line, "No game is under way", theme.serif(27), theme.CREAM)
        advice = (
            "Take a box from the shelf. Every move is saved, so your game will wait for you here."
        )
        canvas.text(line.moved(0, 38), advice, theme.sans(19), theme.MUTED)

    def _deal_cards(self) -> None:
        games = self._saved.unfinished(CARDS)
        for index, card in enumerate(self.cards):
            card.show_game(games[index] if index < len(games) else None)
        self.all_saves.setVisible(self._has_games)
        self.update()

    def _pick(self, picked: PaintedButton) -> None:
        if isinstance(picked, GameBox):
            self.game_picked.emit(picked.cover.id)
        elif isinstance(picked, SaveCard) and picked.game is not None:
            self.save_picked.emit(picked.game.path)

    def _step(self, picked: PaintedButton, right: int, down: int) -> None:
        rows: list[Sequence[PaintedButton]] = [
            self.boxes,
            [card for card in self.cards if card.game],
        ]
        row = 0 if picked in rows[0] else 1
        column = rows[row].index(picked) + right
        landing = rows[min(max(row + down, 0), 1)] or rows[row]
        landing[min(max(column, 0), len(landing) - 1)].setFocus()
