"""The tiles of the main actions, and the summaries of how everybody stands."""

from dataclasses import dataclass

from desktop.games.nomad_city.faces import marks
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, paint_formula
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SLATE


@dataclass(frozen=True)
class ActionTile(Sized):
    name: str
    art: str
    open: bool
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        if self.chosen:
            canvas.box(self.box, 10, ("#2C9C88", theme.GO), theme.LEGAL, 2)
        elif self.open:
            canvas.box(self.box, 10, SLATE.fill, SLATE.edge, 1.2)
        else:
            canvas.box(
                self.box, 10, theme.faint(theme.WELL, 0.6), theme.faint(theme.PANEL_EDGE, 0.6)
            )
        with canvas.placed(opacity=1 if self.open else 0.45):
            icon, words = self.box.inset(1, 6).rows(..., 24, gap=2)
            canvas.art(self.art, icon)
            canvas.text(words, self.name, theme.sans(16), theme.CREAM)


@dataclass(frozen=True)
class RegionTable(Sized):
    regions: tuple[str, ...]
    rows: tuple[tuple[str, tuple[tuple[int, bool], ...]], ...]
    """Each seat's colour, then its influence in each region and whether that controls it."""

    @property
    def _room(self) -> Box:
        return self.box.inset(8, 7 if self.height > 120 else 4)

    @property
    def _is_titled(self) -> bool:
        return self._room.h > 26 * (len(self.rows) + 2)

    def cells(self) -> list[list[Box]]:
        """The heading and then each seat's row, each of which begins with room for a shield."""
        room = _under_title(self.box).inset(-6, 0) if self._is_titled else self._room
        lines = room.grid(len(self.rows) + 1, 1, 2, (room.w, 34))
        return [line.columns(28, *(... for _ in self.regions), gap=3) for line in lines]

    def paint(self, canvas: Canvas) -> None:
        if self._is_titled:
            _paint_titled(canvas, self.box, "Influence by region")
        else:
            canvas.panel(self.box)
        head, *lines = self.cells()
        for region, cell in zip(self.regions, head[1:], strict=True):
            colour, ink = marks.region_colours(region)
            canvas.box(cell, 7, colour)
            canvas.text(cell, region, theme.sans(16, 700), ink)
        for (colour, strengths), line in zip(self.rows, lines, strict=True):
            shield, *figures = line
            canvas.art(f"icons/shield_{colour}", shield.inset(0, -1.5))
            for (strength, controls), cell in zip(strengths, figures, strict=True):
                if controls:
                    canvas.box(cell, 7, marks.PAPER)
                ink = (
                    theme.INK
                    if controls
                    else theme.CREAM
                    if strength
                    else theme.faint(theme.MUTED, 0.45)
                )
                canvas.text(cell, str(strength), theme.sans(17, 700), ink)


def _under_title(box: Box) -> Box:
    return box.inset(14, 8).rows(26, ..., gap=2)[1]


def _paint_titled(canvas: Canvas, box: Box, title: str) -> Box:
    """Paint a panel under a title, and give the room on it."""
    canvas.panel(box)
    head = box.inset(14, 8)._replace(h=26)
    canvas.text(head, title, theme.serif(19), theme.BRASS_LIGHT, "left")
    return _under_title(box)


@dataclass(frozen=True)
class Leftovers(Sized):
    rates: tuple[Formula, ...]

    def paint(self, canvas: Canvas) -> None:
        room, count = _paint_titled(canvas, self.box, "Worth 1 point at the end"), len(self.rates)
        for rate, cell in zip(self.rates, room.grid(count, count), strict=True):
            paint_formula(canvas, cell, rate, 28, theme.CREAM)
