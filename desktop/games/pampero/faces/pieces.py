"""The wooden pieces, and the small signs that every board shares."""

from dataclasses import dataclass

from desktop.games.pampero import formulas
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SLATE, Button, Tone
from engines.pampero.effects import Market, Zone

ZONE_COLOURS = {Zone.A: "#2B7A45", Zone.B: "#B85A16", Zone.C: "#B02E68"}
MARKET_COLOURS = {
    Market.RESIDENTIAL: "#2F9852",
    Market.INDUSTRIAL: "#DD6428",
    Market.COMMERCIAL: "#D63384",
    Market.RESORT: "#1F86D0",
    Market.REMOTE: "#7C58CC",
    Market.SOLAR: "#E0A010",
}
EMBLEMS = {
    "amber": "crescent",
    "cobalt": "triangle",
    "vermilion": "diamond",
    "jade": "square",
    "plum": "star",
    "ivory": "cross",
}
WHITE, WIRE, GAIN, MAGENTA = "#FFFBF0", "#C8372D", "#B5EE9A", "#C2309A"
OWED = "#FFB09A"


def paint_disc(canvas: Canvas, centre: Point, radius: float, colour: str) -> None:
    """A seat's disc, with its emblem."""
    tone, (x, y) = theme.SEAT_COLOURS[colour], centre
    canvas.disc((x, y + radius * 0.18), radius, theme.darker(tone, 0.55))
    canvas.disc(centre, radius, (theme.lighter(tone, 0.25), tone), theme.CREAM, 1.4)
    canvas.icon(f"icons/emblem_{EMBLEMS[colour]}", centre, radius * 1.2)


def button(place: Box, text: str, art: str, tone: Tone = SLATE) -> Button:
    """A button to be scaled up to its place, so that its type is a size larger."""
    return Button(place.w / 1.125, place.h / 1.125, text, art, tone=tone)


@dataclass(frozen=True)
class Disc(Face):
    colour: str
    side: float = 28

    @property
    def size(self) -> Size:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return self.side / 2

    def paint(self, canvas: Canvas) -> None:
        paint_disc(canvas, self.box.centre, self.radius, self.colour)


@dataclass(frozen=True)
class Wooden(Sized):
    """A tower, a wind farm or a bulldozer in its company's colour."""

    shape: str
    colour: str
    emblem: bool = True

    def paint(self, canvas: Canvas) -> None:
        foot = Box.around((self.width / 2, self.height - 5), self.width * 0.85, 9)
        canvas.shadow(foot, 5, theme.Shadow(2, 6, 0.45))
        art, tone = f"pampero/pieces/{self.shape}", theme.SEAT_COLOURS[self.colour]
        canvas.icon(art, self.box.centre, max(self.size), tone)
        if self.emblem:
            x = 3 if self.shape == "bulldozer" else self.width - 4
            paint_disc(canvas, (x, self.height - 8), 8, self.colour)


@dataclass(frozen=True)
class Transformer(Sized):
    """One that has gone from a grid to the space of a fulfilled contract."""

    colour: str
    column: int

    def paint(self, canvas: Canvas) -> None:
        tone = theme.SEAT_COLOURS[self.colour]
        canvas.shadow(self.box, 8, theme.Shadow(2, 5, 0.4))
        canvas.box(self.box, 8, (theme.lighter(tone, 0.15), theme.darker(tone, 0.15)), theme.CREAM)
        canvas.icon(formulas.TRANSFORMER.art, (19, self.height / 2), 30)
        figure = Box(34, 1, self.width - 36, 20)
        canvas.text(figure, str(self.column), theme.sans(16, 700), theme.ink_on(self.colour))
        paint_disc(canvas, (self.width - 8, self.height - 7), 8, self.colour)


@dataclass(frozen=True)
class Backing(Sized):
    """A dark ground for a piece that is lit, whose glow would be lost on a pale board."""

    corner: float

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box.inset(-5), self.corner + 5, theme.Shadow(0, 6, 0.5))
        canvas.box(self.box.inset(-5), self.corner + 5, "#0B4F47")
