"""Dice, and the marks that go on them."""

from dataclasses import dataclass

from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.faces import Die, Sized
from desktop.table.geometry import Size
from desktop.table.layout import Face
from engines.colony.dice import FACE, is_stable

SIDE = 58
IVORY, FROST, DEEP_BLUE, AMBER = "#F7F0DC", "#A9D6F4", "#143A66", "#F0A838"
RESOURCE_ICONS = {
    face: f"colony/icons/{name}"
    for face, name in enumerate(
        ("scrap_metal", "gmo", "protein", "polymer_fabric", "fiber", "uranium"), start=1
    )
}


@dataclass(frozen=True)
class Label(Face):
    """The resource that a face stands for, at the corner of a die."""

    face: int

    @property
    def size(self) -> Size:
        return 28, 28

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, 13.5, theme.CREAM, theme.CARDBOARD, 1.2)
        canvas.icon(RESOURCE_ICONS[self.face], self.box.centre, 22)


def resource(die: str) -> Die:
    if is_stable(die):
        return Die(FACE[die], IVORY, theme.INK, SIDE)
    return Die(FACE[die], FROST, DEEP_BLUE, SIDE, ringed=True)


def counter(value: int) -> Die:
    """A die that is no resource: a tracker, or the roll for an attack."""
    return Die(value, AMBER, theme.INK, SIDE)


@dataclass(frozen=True)
class Proposed(Face):
    """A die where it would go."""

    die: Die

    @property
    def size(self) -> Size:
        return self.die.size

    def paint(self, canvas: Canvas) -> None:
        self.die.paint(canvas)
        canvas.box(self.box, self.die.radius, theme.faint(theme.LEGAL, 0.45), theme.GO, 4)


@dataclass(frozen=True)
class Mark(Sized):
    """On a die that is about to be paid, or lost."""

    lost: bool = False

    def paint(self, canvas: Canvas) -> None:
        colour = theme.REFUSED if self.lost else theme.BRASS_LIGHT
        canvas.box(self.box.inset(-3), self.width * 0.26, None, colour, 3.5)
        canvas.disc((1, 1), 11, colour, theme.NIGHT, 1.5)
        icon, tint = ("close", theme.CREAM) if self.lost else ("check", theme.INK)
        canvas.icon(f"icons/{icon}", (1, 1), 15, tint)
