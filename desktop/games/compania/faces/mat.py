"""A player's mat: the area selection board, the dice tray and the resource tracks."""

from dataclasses import dataclass

from desktop.games.compania.faces.board import paint_space_name
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from engines.compania.layout import COLUMNS

MAT = Box(0, 0, 836, 326)
SELECTION = Box(18, 60, 418, 250)
TRAY = Box(472, 62, 344, 76)
TRACKS = Box(472, 154, 344, 152)
COMPANY_AT, SPONSOR_AT = (366, 33), (414, 33)
FORECAST = Box(262, 18, 78, 30)
TRACK_START, TRACK_END = 62, 318


def square(space: str) -> Box:
    """The place of a space on the area selection board."""
    column = next(index for index, spaces in enumerate(COLUMNS) if space in spaces)
    return Box(*SELECTION.at(2 + 84.5 * column, 2 + 85 * COLUMNS[column].index(space)), 76, 76)


def track_x(amount: int, limit: int) -> float:
    return TRACK_START + (TRACK_END - TRACK_START) * amount / limit


@dataclass(frozen=True)
class Mat(Face):
    name: str
    colour: str

    @property
    def size(self) -> Size:
        return MAT.size

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, stitched=True)
        canvas.icon(f"icons/shield_{self.colour}", (38, 33), 46)
        canvas.text(
            Box(68, 12, FORECAST.x - 74, 42), self.name, theme.serif(26), theme.CREAM, "left"
        )
        canvas.line((454, 22), (454, self.box.h - 22), theme.faint(theme.MUTED, 0.25))
        canvas.box(TRAY, 12, theme.WELL, theme.faint(theme.MUTED, 0.2))


@dataclass(frozen=True)
class Square(Face):
    """One space of the area selection board."""

    space: str
    art: str = ""

    @property
    def size(self) -> Size:
        return 76, 76

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.radius, theme.faint(theme.WELL, 0.6), theme.PANEL_EDGE)
        if not self.art:
            canvas.text(self.box, self.space, theme.serif(22), theme.faint(theme.MUTED, 0.6))
            return
        canvas.vignette(self.art, self.box.inset(1), self.radius)
        canvas.box(self.box, self.radius, theme.faint(theme.NIGHT, 0.18), theme.BRASS_DARK, 1.4)
        paint_space_name(canvas, (13, 13), self.space, 12)


@dataclass(frozen=True)
class Track(Sized):
    icon: str
    colour: str
    amount: int
    limit: int

    def paint(self, canvas: Canvas) -> None:
        middle, empty = self.height / 2, theme.PANEL_EDGE
        canvas.box(self.box, middle, theme.faint(theme.WELL, 0.75))
        canvas.icon(self.icon, (24, middle), 30)
        canvas.line((TRACK_START, middle), (TRACK_END, middle), empty, 4)
        reached = track_x(self.amount, self.limit)
        canvas.line((TRACK_START, middle), (reached, middle), self.colour, 4)
        for step in range(self.limit + 1):
            stop = (track_x(step, self.limit), middle)
            # The marker is wider than a step, and would half hide a figure beside it.
            if step % 5 or abs(step - self.amount) <= 1:
                canvas.disc(stop, 4, self.colour if step <= self.amount else empty)
            else:
                canvas.disc(stop, 11, theme.WELL)
                canvas.text(Box.around(stop, 26), str(step), theme.sans(16, 600), theme.MUTED)


@dataclass(frozen=True)
class Marker(Sized):
    colour: str
    amount: int

    def paint(self, canvas: Canvas) -> None:
        centre, radius = self.box.centre, self.width / 2
        canvas.shadow(self.box, radius, theme.Shadow(2, 5, 0.6))
        tones = (theme.lighter(self.colour, 0.5), self.colour)
        canvas.disc(centre, radius, tones, theme.lighter(self.colour, 0.7), 1.5)
        canvas.text(self.box, str(self.amount), theme.sans(22, 700))


@dataclass(frozen=True)
class Purse(Sized):
    kilogold: int

    def paint(self, canvas: Canvas) -> None:
        _, room = self.box.columns(self.height, ..., gap=3)
        style = theme.sans(self.height * 0.86, 700)
        figure = canvas.text(room, str(self.kilogold), style, theme.BRASS_LIGHT, "right")
        canvas.art("compania/icons/kilogold", Box(figure.x - room.x, 0, self.height, self.height))
