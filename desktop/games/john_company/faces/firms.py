"""A firm's charter, and its figures before and after a proposal."""

from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK, SOFT_INK, Livery
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized

HEAD = 36
LABELS = 68
TREASURIES = 150
BUTTONS = 262
"""The width that is left free in the foot, for buttons."""


@dataclass(frozen=True)
class Charter(Sized):
    name: str
    remark: str
    livery: Livery
    values: tuple[tuple[str, str], ...]
    """Each space of the Value track, and what a share scores there."""
    footer: str
    corner: float = 0
    """The width that is left free in the head, for a facedown strategy."""

    def row(self, index: int) -> Box:
        """The Value track, the shares and then the ships."""
        height = (self.height - HEAD - 34) / 3
        width = self.width - LABELS - 12 - TREASURIES * bool(index)
        return Box(LABELS, HEAD + 6 + height * index, width, height)

    def space(self, index: int) -> Box:
        track = self.row(0)
        width = track.w / len(self.values)
        return Box(track.x + width * index, track.y, width, min(48, track.h))

    def treasury(self, index: int) -> Box:
        """London's, or India's."""
        rows, width = self.row(1), TREASURIES / 2
        return Box(rows.right + 4 + width * index, rows.y + 5, width - 4, 2 * rows.h - 8)

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 8, style.IVORY.fill)
        words = style.head(canvas, self.box, HEAD, self.livery)
        canvas.box(self.box, 8, None, style.RULE, 1.2)
        words = words._replace(w=words.w - self.corner)
        style.headline(canvas, words, self.name, 22, self.remark, self.livery.ink)
        for index, label in enumerate(("Shares", "Ships"), 1):
            row = self.row(index)._replace(x=10, w=LABELS - 10)
            canvas.text(row, label, theme.sans(16), SOFT_INK, "left")
        self._paint_track(canvas)
        canvas.mark(self.row(1), "most_shares")
        for index, label in enumerate(("London", "India")):
            chest = self.treasury(index)
            canvas.box(chest, 7, style.BAIZE, theme.BRASS, 1.2)
            canvas.text(chest._replace(h=26), label, theme.sans(16), theme.CREAM)
        foot = Box(10, self.height - 30, self.width - BUTTONS - 20, 28)
        canvas.text(foot, self.footer, theme.sans(16), SOFT_INK, "left")

    def _paint_track(self, canvas: Canvas) -> None:
        for index, texts in enumerate((("Value", "VP"), *self.values)):
            space = self.space(max(0, index - 1))
            if index:
                canvas.box(space, 1, style.PAPER, SOFT_INK, 1)
                canvas.mark(space, "half_points", index - 1)
            else:
                space = space._replace(x=10, w=LABELS - 10)
            for half, text in enumerate(texts):
                place = Box(space.x, space.y + half * space.h / 2, space.w, space.h / 2)
                bold = bool(index) and not half
                type, ink = (theme.sans(16, 700), INK) if bold else (theme.sans(16), SOFT_INK)
                canvas.text(place, text, type, ink, "centre" if index else "left")


@dataclass(frozen=True)
class ValueMarker(Sized):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 6, None, style.RED, 4)


class Column(NamedTuple):
    emblem: str
    """The manager's. A dissolved firm has none."""
    figures: tuple[str, ...]


@dataclass(frozen=True)
class BeforeAndAfter(Sized):
    """Each firm as it is, and last the firm as it would be, with all that changes picked out."""

    labels: tuple[str, ...]
    before: tuple[Column, ...]
    after: Column

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 8, style.IVORY.fill)
        columns, rows = (*self.before, self.after), len(self.labels) + 2
        margin, body = self.box.inset(8, 5).columns(96, ...)
        places = body.grid(len(columns), len(columns), 2)
        canvas.box(places[-1], 6, style.GOLD.fill[0])
        for label, cell in zip(("Manager", *self.labels), margin.grid(rows, 1, 0)[1:], strict=True):
            canvas.text(cell, label, theme.sans(16), SOFT_INK, "left")
        now = body._replace(w=body.w - places[-1].w)
        for title, place in (("Now", now), ("After", places[-1])):
            canvas.text(place.grid(rows, 1, 0)[0], title, theme.serif(18), INK)
        for index, (column, place) in enumerate(zip(columns, places, strict=True)):
            _, manager, *cells = place.grid(rows, 1, 0)
            if column.emblem:
                canvas.art(column.emblem, manager.inset(1))
            for text, was, cell in zip(column.figures, self.before[-1].figures, cells, strict=True):
                is_new = index == len(self.before) and text != was
                canvas.text(cell, text, theme.sans(16, 700 if is_new else 400), INK)
