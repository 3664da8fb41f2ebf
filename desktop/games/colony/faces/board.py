"""The board under the market, with the score track along its top."""

import math
from dataclasses import dataclass

from desktop.games.colony import regions
from desktop.games.colony.faces.dice import AMBER
from desktop.table import theme
from desktop.table.canvas import Canvas, brass
from desktop.table.faces import Sized
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face
from desktop.table.typesetting import text_width

DEEP = "#231A22"
MOST_STEPS_DRAWN = 30
SKYLINE_HEIGHT = 300
FIGURE = theme.sans(21, 700)


def step(score: int, length: int) -> Point:
    """Where on the table the track has this score."""
    return regions.TRACK.at(
        regions.TRACK.w * min(1, score / max(1, length)), regions.TRACK.h / 2 + 2
    )


@dataclass(frozen=True)
class Board(Face):
    length: int
    """Of the score track."""
    is_race: bool
    """Whether reaching its end wins."""

    @property
    def size(self) -> Size:
        return regions.BOARD.size

    @property
    def bleed(self) -> float:
        return 22

    def paint(self, canvas: Canvas) -> None:
        box, inner = self.box, self.box.inset(4)
        canvas.shadow(box, 18, theme.BOARD_SHADOW)
        canvas.box(box, 18, brass(box))
        horizon = regions.WASTELAND.bottom - regions.BOARD.y
        with canvas.clipped(inner, 14):
            canvas.box(box._replace(h=horizon), 0, (DEEP, "#4A2426", "#8A3A22"))
            canvas.box(box._replace(y=horizon), 0, ("#4A2426", DEEP, DEEP))
            canvas.art("colony/skyline", Box(0, horizon - SKYLINE_HEIGHT, box.w, SKYLINE_HEIGHT))
            canvas.box(box._replace(h=76), 0, (DEEP, "#2E1F28"))
            for x in range(0, int(box.w), 22):
                canvas.polygon([(x + 6, 70), (x + 17, 70), (x + 11, 76), (x, 76)], AMBER)
        canvas.text(Box(24, 2, 90, 68), "Score", theme.serif(24), theme.BRASS_LIGHT, "left")
        with canvas.placed((-regions.BOARD.x, -regions.BOARD.y)):
            self._paint_track(canvas)

    def _paint_track(self, canvas: Canvas) -> None:
        end = step(self.length, self.length)
        canvas.line(step(0, self.length), end, "#6A4A34", 4)
        for score in range(0, self.length + 1, 1 if self.length <= MOST_STEPS_DRAWN else 5):
            centre = step(score, self.length)
            canvas.disc(centre, 16, ("#4A3430", "#33242A"), theme.BRASS_DARK, 1.4)
            canvas.text(Box.around(centre, 30), str(score), theme.sans(17, 600), theme.BRASS_LIGHT)
        if self.is_race:
            corners = ((math.tau * n / 28, 21 if n % 2 else 27) for n in range(28))
            star = [(end[0] + r * math.cos(a), end[1] + r * math.sin(a)) for a, r in corners]
            canvas.polygon(star, (theme.BRASS_LIGHT, AMBER), theme.BRASS_DARK)
            canvas.text(Box.around(end, 40), str(self.length), theme.sans(22, 700))
            words = Box(end[0] + 52, end[1] - 15, 64, 30)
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
            ground = regions.ROLLING_GROUND.moved(-regions.WASTELAND.x, -regions.WASTELAND.y)
            canvas.box(ground.inset(-8, -4), 14, theme.faint(DEEP, 0.84), AMBER, 1.5)
        canvas.text(Box(0, 2, self.width, 36), self.title, theme.serif(28), theme.BRASS_LIGHT)
        canvas.text(Box(0, 38, self.width, 24), self.remark, theme.sans(17, 600), theme.LEGAL)
