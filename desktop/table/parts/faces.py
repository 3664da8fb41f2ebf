"""Faces that any game may use."""

from dataclasses import dataclass, replace

from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@dataclass(frozen=True)
class Sized(Face):
    """A face whose size the layout gives."""

    width: float
    height: float

    @property
    def size(self) -> Size:
        return self.width, self.height


@dataclass(frozen=True)
class Zone(Sized):
    """Nothing to see: a place to drop on, click or hover over."""

    def paint(self, canvas: Canvas) -> None: ...


@dataclass(frozen=True)
class Picture(Sized):
    art: str

    def paint(self, canvas: Canvas) -> None:
        canvas.art(self.art, self.box)


@dataclass(frozen=True)
class Tick(Sized):
    """Done or chosen; or else, with a plus, there to be chosen."""

    ticked: bool = True

    def paint(self, canvas: Canvas) -> None:
        fill = theme.GO if self.ticked else theme.NIGHT
        canvas.disc(self.box.centre, self.width / 2, fill, theme.CREAM, 1.8)
        sign = "icons/check" if self.ticked else "icons/plus"
        canvas.icon(sign, self.box.centre, self.width * 0.75, theme.CREAM)


@dataclass(frozen=True)
class Dimmed(Face):
    """A face that is spent or out of reach."""

    face: Face

    @property
    def size(self) -> Size:
        return self.face.size

    @property
    def radius(self) -> float:
        return self.face.radius

    def paint(self, canvas: Canvas) -> None:
        self.face.paint(canvas)
        canvas.box(self.box, self.radius, theme.faint(theme.NIGHT, 0.55))


def dimmed(face: Face, dim: bool) -> Face:
    return Dimmed(face) if dim else face


@dataclass(frozen=True)
class Ghost(Face):
    """A face where a piece is about to be."""

    face: Face

    @property
    def size(self) -> Size:
        return self.face.size

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed(opacity=0.7):
            self.face.paint(canvas)
        canvas.box(self.box, self.face.radius, None, theme.GO, 4.5)
        canvas.box(self.box, self.face.radius, None, theme.LEGAL, 2.2)


@dataclass(frozen=True)
class Die(Face):
    value: int
    colour: str
    pips: str = theme.INK
    side: float = 50
    ringed: bool = False
    """Tells a second set of dice from the first by more than colour."""

    @property
    def size(self) -> Size:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return self.side * 0.22

    def tumbling(self, moment: int) -> Face:
        return replace(self, value=(self.value + moment * 5) % 6 + 1)

    def paint(self, canvas: Canvas) -> None:
        side, colour = self.side, self.colour
        top = Box(0, 0, side, side * 0.94)
        canvas.shadow(self.box, self.radius, theme.Shadow(side * 0.07, side * 0.14, 0.6))
        canvas.box(self.box, self.radius, theme.darker(colour, 0.4))
        tones = (theme.lighter(colour, 0.35), colour, theme.darker(colour, 0.1))
        canvas.box(top, self.radius, gradient((0, 0), (side, side), tones))
        canvas.box(top.inset(1), self.radius - 1, None, theme.faint("#FFF8E0", 0.45), 1.2)
        if self.ringed:
            canvas.box(top.inset(side * 0.07), self.radius * 0.7, None, self.pips, 1.3, dashed=True)
        x, y = top.centre
        for across, down in PIPS[self.value]:
            pip = x + across * side * 0.23, y + down * side * 0.23
            canvas.disc((pip[0], pip[1] + 1), side * 0.085, theme.faint("#FFF8E0", 0.5))
            canvas.disc(pip, side * 0.085, self.pips)


def seat_die(value: int, colour: str, side: float = 50, ringed: bool = False) -> Die:
    return Die(value, theme.SEAT_COLOURS[colour], theme.ink_on(colour), side, ringed)


@dataclass(frozen=True)
class WireCube(Face):
    """A cube that is planned or previewed, and not yet there."""

    colour: str
    side: float = 24

    @property
    def size(self) -> Size:
        return self.side, self.side

    def paint(self, canvas: Canvas) -> None:
        side, lip = self.side, self.side * 0.24
        outline = [(0, lip), (lip, 0), (side, 0), (side, side - lip), (side - lip, side), (0, side)]
        colour = theme.lighter(self.colour, 0.2)
        canvas.polygon(outline, theme.faint(theme.NIGHT, 0.85), theme.NIGHT, 4)
        canvas.polygon(outline, None, colour, 1.8)
        for corner in ((0, lip), (side, 0), (side - lip, side)):
            canvas.line((side - lip, lip), corner, colour, 1.5)


@dataclass(frozen=True)
class Outline(Sized):
    """The dashed place where something belongs."""

    corner: float = 10
    colour: str = theme.faint(theme.MUTED, 0.6)

    @property
    def radius(self) -> float:
        return self.corner

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.corner, None, self.colour, 1.5, dashed=True)
