"""A player's mat: the area selection board, the dice tray and the resource tracks."""

from dataclasses import dataclass

from desktop.games.compania import regions
from desktop.games.compania.faces.board import paint_space_name
from desktop.table import theme
from desktop.table.canvas import Canvas, text_width
from desktop.table.faces import Sized
from desktop.table.formula import Formula, paint_formula
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face

TRACK = Box(0, 0, 344, 44)
TRACK_START, TRACK_END = 62, 318


def track_x(amount: int, limit: int) -> float:
    return TRACK_START + (TRACK_END - TRACK_START) * amount / limit


@dataclass(frozen=True)
class Mat(Face):
    name: str
    colour: str

    @property
    def size(self) -> Size:
        return regions.MAT.size

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, stitched=True)
        canvas.icon(f"icons/shield_{self.colour}", (38, 33), 46)
        canvas.text(Box(68, 14, 196, 38), self.name, theme.serif(26), theme.CREAM, "left")
        canvas.line((454, 22), (454, self.box.h - 22), theme.faint(theme.MUTED, 0.25))
        tray = regions.TRAY.moved(-regions.MAT.x, -regions.MAT.y)
        canvas.box(tray, 12, theme.WELL, theme.faint(theme.MUTED, 0.2))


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
class Track(Face):
    icon: str
    colour: str
    amount: int
    limit: int

    @property
    def size(self) -> Size:
        return TRACK.size

    def paint(self, canvas: Canvas) -> None:
        middle, empty = TRACK.h / 2, theme.PANEL_EDGE
        canvas.box(TRACK, middle, theme.faint(theme.WELL, 0.75))
        canvas.icon(self.icon, (24, middle), 30)
        canvas.line((TRACK_START, middle), (TRACK_END, middle), empty, 4)
        reached = track_x(self.amount, self.limit)
        canvas.line((TRACK_START, middle), (reached, middle), self.colour, 4)
        for step in range(self.limit + 1):
            stop = (track_x(step, self.limit), middle)
            if step % 5:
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
class Purse(Face):
    kilogold: int
    height: float = 36

    @property
    def size(self) -> Size:
        return self.height * 3, self.height

    def paint(self, canvas: Canvas) -> None:
        figure, style = str(self.kilogold), theme.sans(self.height * 0.82, 700)
        canvas.text(self.box, figure, style, theme.BRASS_LIGHT, "right")
        x = self.box.w - text_width(figure, style) - self.height * 0.6
        canvas.icon("compania/icons/kilogold", (x, self.height / 2), self.height)


@dataclass(frozen=True)
class Legend(Sized):
    """A row of icons and figures on a dark ground."""

    formula: Formula

    def paint(self, canvas: Canvas) -> None:
        paint_formula(canvas, self.box, self.formula, self.height, theme.CREAM, "left")


@dataclass(frozen=True)
class Sheet(Sized):
    """Laid over the table to hold the things to choose from."""

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 12)
        canvas.box(self.box, 12, (theme.PANEL[1], theme.WELL), theme.BRASS, 1.4)


@dataclass(frozen=True)
class Token(Sized):
    """One choice: what it gives, and underneath what it costs or means."""

    formula: Formula
    caption: str

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.radius, (theme.PAPER, theme.PAPER_SHADE))
        paint_formula(canvas, Box(7, 6, self.width - 14, self.height - 48), self.formula, 48)
        words = Box(4, self.height - 44, self.width - 8, 40)
        canvas.paragraph(words, self.caption, theme.sans(16, 600), theme.SOFT_INK)
