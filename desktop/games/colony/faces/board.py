"""The board under the market, with the score track along its top."""

import math
from dataclasses import dataclass

from desktop.games.colony.faces.dice import AMBER
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Sized

DEEP = "#231A22"
MOST_STEPS_DRAWN = 30
SKYLINE_SHAPE = 1586 / 300
TRACK_HEIGHT = 76
FIGURE = theme.sans(21, 700)


def step(board: Box, score: int, length: int) -> Point:
    """Where the board's track has this score."""
    return board.at(156 + (board.w - 274) * min(1, score / max(1, length)), 36)


def rolling_ground(supply: Box) -> Box:
    """The part of the supply that is left for dice."""
    return supply.inset(8, 6).rows(66, ...)[1]


@dataclass(frozen=True)
class Board(Sized):
    horizon: float
    length: int
    """Of the score track."""
    is_race: bool
    """Whether reaching its end wins."""

    @property
    def bleed(self) -> float:
        return 22

    def paint(self, canvas: Canvas) -> None:
        box, horizon, skyline = self.box, self.horizon, self.width / SKYLINE_SHAPE
        canvas.shadow(box, 18, theme.BOARD_SHADOW)
        canvas.box(box, 18, brass(box))
        with canvas.clipped(box.inset(4), 14):
            canvas.box(box._replace(h=horizon), 0, (DEEP, "#4A2426", "#8A3A22"))
            canvas.box(box._replace(y=horizon), 0, ("#4A2426", DEEP, DEEP))
            canvas.art("colony/skyline", Box(0, horizon - skyline, box.w, skyline))
            canvas.box(box._replace(h=TRACK_HEIGHT), 0, (DEEP, "#2E1F28"))
            for x in range(0, int(box.w), 22):
                canvas.polygon([(x + 6, 70), (x + 17, 70), (x + 11, 76), (x, 76)], AMBER)
        canvas.text(Box(24, 2, 84, 68), "Score", theme.serif(24), theme.BRASS_LIGHT, "left")
        self._paint_track(canvas)

    def _paint_track(self, canvas: Canvas) -> None:
        end = step(self.box, self.length, self.length)
        canvas.line(step(self.box, 0, self.length), end, "#6A4A34", 4)
        for score in range(0, self.length + 1, 1 if self.length <= MOST_STEPS_DRAWN else 5):
            centre = step(self.box, score, self.length)
            canvas.disc(centre, 16, ("#4A3430", "#33242A"), theme.BRASS_DARK, 1.4)
            canvas.text(Box.around(centre, 30), str(score), theme.sans(17, 600), theme.BRASS_LIGHT)
        if self.is_race:
            corners = ((math.tau * n / 28, 21 if n % 2 else 27) for n in range(28))
            star = [(end[0] + r * math.cos(a), end[1] + r * math.sin(a)) for a, r in corners]
            canvas.polygon(star, (theme.BRASS_LIGHT, AMBER), theme.BRASS_DARK)
            canvas.text(Box.around(end, 40), str(self.length), theme.sans(22, 700))
            words = Box(end[0] + 52, end[1] - 15, 58, 30)
            canvas.text(words, "wins", theme.serif(22, italic=True), theme.BRASS_LIGHT, "left")


@dataclass(frozen=True)
class Marker(Face):
    """The seats that share a score, two to a column."""

    colours: tuple[str, ...]
    score: int

    @property
    def size(self) -> Size:
        shields = 42 if len(self.colours) == 1 else 32 if len(self.colours) == 2 else 54
        return shields + text_width(str(self.score), FIGURE) + 10, 60

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        pill = Box(14, 13, width - 14, 34)
        canvas.shadow(pill, 17)
        canvas.box(pill, 17, DEEP, theme.lighter(theme.SEAT_COLOURS[self.colours[-1]], 0.2), 2)
        canvas.text(pill.inset(9, 0), str(self.score), FIGURE, theme.CREAM, "right")
        alone = len(self.colours) == 1
        for index, colour in enumerate(self.colours):
            centre = (20, height / 2) if alone else (14 + 24 * (index // 2), 16 + 28 * (index % 2))
            canvas.icon(f"icons/shield_{colour}", centre, 46 if alone else 33)


@dataclass(frozen=True)
class Prospect(Face):
    """Where a marker would move in Cleanup."""

    @property
    def size(self) -> Size:
        return 38, 38

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(self.box.inset(2), 17, theme.LEGAL, 6)


@dataclass(frozen=True)
class Signpost(Sized):
    """What is going on at the supply."""

    title: str
    remark: str
    has_dice: bool

    def paint(self, canvas: Canvas) -> None:
        if self.has_dice:
            ground = rolling_ground(self.box)
            canvas.box(ground.inset(-8, -4), 14, theme.faint(DEEP, 0.84), AMBER, 1.5)
        canvas.text(Box(0, 2, self.width, 36), self.title, theme.serif(28), theme.BRASS_LIGHT)
        canvas.text(Box(0, 38, self.width, 24), self.remark, theme.sans(17, 600), theme.LEGAL)
