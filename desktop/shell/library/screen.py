"""The first screen: the shelf of games, and the games to continue."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from desktop.bridge.storage.archive import SavedGame, SavedGames
from desktop.games.registry import covers
from desktop.shell.library import boxes
from desktop.shell.library.boxes import FACE, RISE, SPINE, GameBox
from desktop.shell.library.save_cards import CARD, SaveCard
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import flush_right
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import PaintedButton, ScaledScreen
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

BOX_GAP, CARD_GAP = 32, 20
MOST_CARDS = 15
SMALLEST_SHARE = 0.85
"""Of their full size, to which the boxes shrink to make way for another row of cards."""


class Regions(NamedTuple):
    shelf: Box
    lids: list[Box]
    captions: list[Box]
    heading: Box
    cards: list[list[Box]]
    """In rows."""


def regions(room: Room, games: int) -> Regions:
    """The boxes as large as the width allows, over the rows of cards that fit and are needed."""
    body, count = room.body, len(covers())
    pitch = (body.w + BOX_GAP) / count
    widest = (pitch - BOX_GAP) / (SPINE + FACE.w)
    captions, heading, row_pitch = room.down(84, 108), room.down(78, 108), CARD.h + CARD_GAP
    columns = int((body.w + CARD_GAP) / (CARD.w + CARD_GAP))
    height = body.h - RISE - captions - heading + CARD_GAP
    fitting = int((height - FACE.h * widest * SMALLEST_SHARE) / row_pitch)
    rows = max(1, min(fitting, math.ceil(games / columns), MOST_CARDS // columns))
    height -= rows * row_pitch
    scale = min(widest, height / FACE.h)
    spare = height - FACE.h * scale
    floor = body.y + RISE + FACE.h * scale + spare * 0.45
    shelf = Box(0, floor - 18, room.width, 18 + captions + spare * 0.1)
    top = shelf.bottom + heading + spare * 0.15
    middles = [body.x - BOX_GAP / 2 + pitch * (index + 0.5) for index in range(count)]
    cards = Box(body.x, top, body.w, rows * row_pitch - CARD_GAP).rows(*[...] * rows, gap=CARD_GAP)
    return Regions(
        shelf,
        [boxes.standing(x, floor, scale) for x in middles],
        [Box.around(((x, (floor + shelf.bottom) / 2 - 12)), pitch - 8, 30) for x in middles],
        Box(body.x, top - room.down(56, 60), body.w, 42),
        [row.grid(columns, columns, CARD_GAP) for row in cards],
    )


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
        self._games: list[SavedGame] = []
        self.boxes = [GameBox(self, cover) for cover in covers().values()]
        self.cards = [SaveCard(self) for _ in range(MOST_CARDS)]
        for picked in (*self.boxes, *self.cards):
            picked.clicked.connect(partial(self._pick, picked))
            picked.stepped.connect(partial(self._step, picked))

        self.all_saves = button("All saved games", role="flat")
        self.all_saves.clicked.connect(self.all_saves_requested)
        self._heading = self.add(flush_right(self.all_saves))
        self.open, self.settings = button("Open a file", "open"), button("Settings", "settings")
        self.open.clicked.connect(self.open_requested)
        self.settings.clicked.connect(self.settings_requested)
        self.statistics = button("Statistics", "statistics")
        self.statistics.clicked.connect(self.statistics_requested)
        header = [self.open, self.statistics, self.settings]
        if menu is not None:
            header.append(button("", "menu"))
            header[-1].setAccessibleName("Menu")
            header[-1].setMenu(menu)
        self._header = self.add(flush_right(*header))

        saved.modelReset.connect(self._deal_cards)
        saved.rowsRemoved.connect(self._deal_cards)
        self._deal_cards()
        self.setFocusProxy(self.boxes[0])

    @property
    def _has_games(self) -> bool:
        """To list, or to restore."""
        return bool(self._saved.rowCount() or self._saved.deleted)

    @property
    def _regions(self) -> Regions:
        return regions(self.room, len(self._games))

    def arrange(self, room: Room) -> None:
        # A save is read only if there is a place for it.
        self._games = self._saved.unfinished(sum(map(len, regions(room, MOST_CARDS).cards)))
        at = self._regions
        self.place(self._header, scenery.beside_sign(room))
        self.place(self._heading, at.heading.inset(0, -4))
        for box, lid in zip(self.boxes, at.lids, strict=True):
            box.stand(lid)
        places = [place for row in at.cards for place in row]
        for card, place in zip(self.cards, places, strict=False):
            card.lay(place)
        for card, game in zip_longest(self.cards, self._games):
            card.show_game(game)

    def scenery_key(self) -> Hashable:
        return len(self._games), self._has_games

    def paint(self, canvas: Canvas, room: Room) -> None:
        at = self._regions
        scenery.paint_wall(canvas, room.whole, at.shelf.y)
        scenery.paint_shelf(canvas, at.shelf)
        scenery.paint_sign(canvas, room, "Boardroom", "Five games of trade and industry")
        for box, lid, caption in zip(self.boxes, at.lids, at.captions, strict=True):
            boxes.paint_footprint(canvas, lid)
            boxes.paint_caption(canvas, box.cover, caption)
        canvas.text(at.heading, "Continue", theme.serif(32), theme.BRASS_LIGHT, "left")
        y, end = at.heading.centre[1], at.heading.right - (200 if self._has_games else 0)
        canvas.line((at.heading.x + 160, y), (end, y), theme.faint(theme.BRASS, 0.28))
        if not self._games:
            self._paint_no_games(canvas, at.cards[0][0]._replace(w=at.heading.w))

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
        self.arrange(self.room)
        self.all_saves.setVisible(self._has_games)
        self.update()

    def _pick(self, picked: PaintedButton) -> None:
        if isinstance(picked, GameBox):
            self.game_picked.emit(picked.cover.id)
        elif isinstance(picked, SaveCard) and picked.game is not None:
            self.save_picked.emit(picked.game.path)

    def _step(self, picked: PaintedButton, right: int, down: int) -> None:
        cards, columns = [card for card in self.cards if card.game], len(self._regions.cards[0])
        rows: list[Sequence[PaintedButton]] = [self.boxes]
        rows += [cards[first : first + columns] for first in range(0, len(cards), columns)]
        row = next(index for index, buttons in enumerate(rows) if picked in buttons)
        column = rows[row].index(picked) + right
        landing = rows[min(max(row + down, 0), len(rows) - 1)]
        landing[min(max(column, 0), len(landing) - 1)].setFocus()
