"""Sets text down a column, so that its height is known before it is painted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias

from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Type
from desktop.table.paint.typesetting import wrapped

Stroke: TypeAlias = Callable[[Canvas], object]
Bullet: TypeAlias = Callable[[Canvas, Point], object]

LEADING = 1.3
INDENT, PADDING = 1.6, 0.5
"""In sizes of the type."""


class Page:
    def __init__(self, x: float, y: float, width: float, size: float) -> None:
        self.x, self.y, self.width, self.size = x, y, width, size
        self.strokes: list[Stroke] = []
        self.words: list[str] = []
        """All that it says, for those who cannot see it."""

    def type(self, weight: int = 500) -> Type:
        return theme.sans(self.size, weight)

    def skip(self, sizes: float) -> None:
        self.y += sizes * self.size

    def write(
        self,
        text: str,
        style: Type | None = None,
        colour: str = theme.INK,
        bullet: Bullet | None = None,
        align: Literal["left", "right"] = "left",
    ) -> None:
        style, indent = style or self.type(), INDENT * self.size * (bullet is not None)
        pitch, width = LEADING * style.size, self.width - indent
        if bullet is not None:
            centre = self.x + 0.6 * self.size, self.y + pitch / 2
            self.strokes.append(lambda canvas: bullet(canvas, centre))
        for line in wrapped(text, style, width):
            box = Box(self.x + indent, self.y, width, pitch)
            self.strokes.append(partial(_write, box, line, style, colour, align))
            self.y += pitch
        self.words.append(text)

    def heading(self, text: str) -> None:
        self.write(text, self.type(700), theme.BRASS_DARK)

    def columns(self, *shares: float, gap: float = 0) -> list["Page"]:
        """Pages side by side, which `join` takes back in."""
        width, x, pages = (self.width - gap * (len(shares) - 1)) / sum(shares), self.x, []
        for share in shares:
            pages.append(Page(x, self.y, share * width, self.size))
            x += share * width + gap
        return pages

    def join(self, pages: Sequence["Page"]) -> None:
        self.y = max(page.y for page in pages)
        for page in pages:
            self.strokes += page.strokes
            self.words += page.words

    def panels(self, fills: Sequence[Callable[["Page"], None]], *shares: float) -> None:
        """Tinted boxes of one height side by side, each filled by its function."""
        padding = PADDING * self.size
        frames = self.columns(*(shares or [1] * len(fills)), gap=padding)
        pages = [
            Page(it.x + padding, it.y + padding / 2, it.width - 2 * padding, self.size)
            for it in frames
        ]
        for fill, page in zip(fills, pages, strict=True):
            fill(page)
        height = max(page.y for page in pages) + padding / 2 - self.y
        self.strokes += (partial(_tint, Box(it.x, it.y, it.width, height)) for it in frames)
        self.join(pages)
        self.y += padding

    def paint(self, canvas: Canvas) -> None:
        for stroke in self.strokes:
            stroke(canvas)


def _write(
    box: Box, line: str, style: Type, colour: str, align: Literal["left", "right"], canvas: Canvas
) -> None:
    canvas.text(box, line, style, colour, align)


def _tint(box: Box, canvas: Canvas) -> None:
    canvas.box(box, 8, theme.faint(theme.CARDBOARD, 0.14))
