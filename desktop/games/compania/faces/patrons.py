"""Sponsors, solo characters and companies: a portrait or a monogram on a sunburst."""

import math
from dataclasses import dataclass
from random import Random

from desktop.games.compania.faces.board import paint_corner
from desktop.games.compania.faces.terms import paint_terms
from desktop.games.compania.formulas import Terms
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

HUES = ("#9A2F3E", "#1E6477", "#5E3582", "#A8552A", "#2C6B4A", "#34508C")
SKINS = ("#F3CFA2", "#E2B183", "#C48A5C", "#8F5C3C")
HAIRS = ("#3A2A22", "#B5562F", "#D9AE5B", "#D8D4CC", "#22293A")
RAYS = 9


@dataclass(frozen=True)
class Medallion(Face):
    """Its look follows from the name, so that a component of anybody's own gets one too."""

    name: str
    is_person: bool
    side: float = 40

    @property
    def size(self) -> Size:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return self.side / 2

    @property
    def hue(self) -> str:
        return Random(self.name).choice(HUES)

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, self.radius, theme.Shadow(2, 4, 0.5))
        with canvas.placed(self.box.centre, self.side / 64):
            if self.is_person:
                canvas.disc((0, 0), 32, (theme.CREAM, theme.PAPER_SHADE))
                with canvas.clipped(Box.around((0, 0), 62), 31):
                    _paint_portrait(canvas, Random(f"portrait of {self.name}"))
                canvas.disc((0, 0), 31, None, theme.BRASS, 3)
            else:
                canvas.icon("compania/icons/control_gear", (0, 0), 72)
                canvas.disc((0, 0), 23, (theme.lighter(self.hue, 0.1), self.hue), theme.BRASS_LIGHT)
                canvas.text(Box.around((0, 0), 42), self.name[:2], theme.serif(26), theme.CREAM)


@dataclass(frozen=True)
class PatronCard(Face):
    role: str
    medallion: Medallion
    terms: Terms
    start: Terms = ()
    """A company's starting resources."""

    @property
    def size(self) -> Size:
        return 152, 158

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.radius)
        centre = (76, 62)
        with canvas.clipped(self.box, self.radius), canvas.clipped(Box(0, 0, 152, 64)):
            _paint_sunburst(canvas, centre, self.medallion.hue)
        role = Box(0, 5, 88 if self.start else 152, 22)
        canvas.text(role, self.role, theme.sans(16, 600), theme.BRASS_LIGHT)
        if self.start:
            paint_corner(canvas, Box(42, 1, 109, 64), self.start, 21, left=False)
        with canvas.placed((46, 31), 60 / self.medallion.side):
            self.medallion.paint(canvas)
        name = Box(6, 93, 140, 24)
        canvas.text(name, self.medallion.name, theme.serif(19))
        canvas.mark(name, "name")
        paint_terms(canvas, Box(7, 119, 138, 34), self.terms, 28)


def _paint_sunburst(canvas: Canvas, centre: Point, hue: str) -> None:
    canvas.disc(centre, 110, (theme.darker(hue, 0.2), hue))
    for ray in range(RAYS):
        edges = (math.pi * (ray + share) / RAYS for share in (0.25, 0.75))
        tips = [(centre[0] + 120 * math.cos(a), centre[1] - 120 * math.sin(a)) for a in edges]
        canvas.polygon([centre, *tips], theme.faint(theme.CREAM, 0.1))


def _paint_portrait(canvas: Canvas, look: Random) -> None:
    ink, coat, hat = theme.INK, look.choice(HUES), look.choice(HUES)
    skin, hair = look.choice(SKINS), look.choice(HAIRS)
    if look.random() < 0.5:
        canvas.box(Box(-15, -15, 30, 34), 13, hair, ink, 1.6)
    canvas.box(Box(-22, 13, 44, 40), 16, (theme.lighter(coat, 0.2), coat), ink, 1.6)
    canvas.polygon([(-7, 13), (7, 13), (0, 26)], theme.CREAM, ink, 1.2)
    canvas.disc((0, -4), 13, hair, ink, 1.6)
    canvas.box(Box(-11, -9, 22, 23), 11, skin, ink, 1.6)
    for x in (-4.5, 4.5):
        canvas.disc((x, 1), 1.4, ink)
    canvas.line((-3, 7.5), (3, 7.5), theme.darker(skin, 0.5), 1.4)
    if look.random() < 0.35:
        canvas.disc((4.5, 1), 4.2, None, theme.BRASS_DARK, 1.3)
    match look.randrange(4):
        case 0:
            canvas.box(Box(-10, -27, 20, 19), 2, ink)
            canvas.box(Box(-10, -15, 20, 4), 0, hat)
            canvas.box(Box(-17, -11, 34, 4), 2, ink)
        case 1:
            canvas.box(Box(-13, -20, 26, 13), 7, hat, ink, 1.5)
            canvas.box(Box(-13, -10, 33, 4), 2, theme.darker(hat, 0.3), ink, 1.3)
        case 2:
            for x in (-6, 6):
                canvas.disc((x, -12), 5.5, "#8EF0F0", theme.BRASS_DARK, 2.4)
        case _:
            canvas.polygon([(6, -16), (21, -28), (14, -12)], theme.BRASS_LIGHT, ink, 1.2)
            canvas.polygon([(-20, -8), (-9, -21), (9, -21), (20, -8)], hat, ink, 1.5)
