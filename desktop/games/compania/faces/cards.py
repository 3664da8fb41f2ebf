"""Building cards: whole, as a summary of a stack, as a thumbnail, and face down."""

from dataclasses import dataclass

from desktop.games.compania.faces.board import paint_corner
from desktop.games.compania.faces.terms import paint_terms
from desktop.games.compania.formulas import Terms
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from desktop.table.paint.typesetting import SMALLEST_SHRINK, wrapped
from desktop.table.parts.faces import Outline, Sized
from desktop.table.parts.labels import Pill
from engines.compania.components import Frame

CARD = Box(0, 0, 156, 222)
SUMMARY = Box(0, 0, 156, 138)
STRIP = 33
NAME = theme.serif(17)
GOLD, BLUE, GREEN = "#EDB53E", "#4A86C8", "#7BA05B"
FRAMES = {
    Frame.TRANSACTION: (GOLD, GOLD),
    Frame.AREA: (BLUE, BLUE),
    Frame.BOTH: (GOLD, BLUE),
    Frame.NEITHER: (GREEN, GREEN),
}


@dataclass(frozen=True)
class BuildingCard(Face):
    name: str
    art: str
    frame: Frame
    family: str
    """Its icon, if it has one."""
    cost: Terms
    action: Terms
    strip: Terms

    @property
    def size(self) -> Size:
        return CARD.size

    def paint(self, canvas: Canvas) -> None:
        self._paint_body(canvas, art_height=116, name_height=27, action_height=42)
        paint_corner(canvas, Box(5, 5, 146, 116), self.cost, 26, left=True)
        canvas.mark(Box(5, 5, 146, 31), "cost")

    def _paint_body(
        self, canvas: Canvas, art_height: float, name_height: float, action_height: float
    ) -> None:
        _paint_frame(canvas, self.box, self.frame, self.radius)
        inner = self.box.inset(5)
        name = Box(5, 5 + art_height, inner.w, name_height)
        lines = wrapped(self.name, NAME, inner.w / SMALLEST_SHRINK - 8)
        name = name._replace(y=name.y - 15 * (len(lines) - 1), h=name.h + 15 * (len(lines) - 1))
        action = Box(5, name.bottom, inner.w, action_height)
        strip = Box(5, action.bottom, inner.w, inner.bottom - action.bottom)
        with canvas.clipped(inner, 6):
            canvas.vignette(self.art, inner._replace(h=art_height))
            canvas.box(name, 0, ("#2A3148", "#1C2236"))
            canvas.box(action, 0, (theme.PAPER, theme.PAPER_SHADE))
            tones = [theme.darker(colour, 0.48) for colour in FRAMES[self.frame]]
            canvas.box(strip, 0, gradient((0, 0), (CARD.w, 0), tones))
        canvas.text(name.inset(3, 1), self.name, NAME, theme.CREAM)
        canvas.mark(name, "name")
        paint_terms(canvas, action.inset(5, 0), self.action, min(30, action_height - 4))
        kinds = [kind for kind in (Frame.TRANSACTION, Frame.AREA) if self.frame.counts_as(kind)]
        for index, kind in enumerate(kinds):
            at = inner.right - 13 - 20 * index, name.y - 15
            canvas.icon(f"compania/icons/{kind}_card", at, 24)
        canvas.mark(Box(inner.right - 46, name.y - 28, 46, 26), "frame")
        canvas.mark(strip._replace(w=32), "family")
        if self.family:
            canvas.icon(self.family, strip.at(17, strip.h / 2), 20)
        sums = Box(strip.x + 32, strip.y, strip.w - 38, strip.h)
        paint_terms(canvas, sums, self.strip, 24, theme.CREAM, "right")


@dataclass(frozen=True)
class StackSummary(BuildingCard):
    """A building and its extensions read as one card, for when the table is crowded."""

    @property
    def size(self) -> Size:
        return SUMMARY.size

    def paint(self, canvas: Canvas) -> None:
        self._paint_body(canvas, art_height=46, name_height=23, action_height=34)


@dataclass(frozen=True)
class Thumbnail(Sized):
    art: str
    frame: Frame
    extensions: int

    @property
    def radius(self) -> float:
        return 4

    def paint(self, canvas: Canvas) -> None:
        _paint_frame(canvas, self.box, self.frame, self.radius)
        canvas.vignette(self.art, self.box.inset(2), 3)
        if self.extensions:
            level = Pill(f"+{self.extensions}", height=18)
            scale = min(1, self.width / level.size[0])
            with canvas.placed(
                (self.width - level.size[0] * scale, self.height - 17 * scale), scale
            ):
                level.paint(canvas)


@dataclass(frozen=True)
class CardBack(Face):
    @property
    def size(self) -> Size:
        return CARD.size

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.radius)
        canvas.vignette("compania/card_back", self.box, self.radius)


@dataclass(frozen=True)
class Deck(Sized):
    cards: int

    def paint(self, canvas: Canvas) -> None:
        is_upright = self.height > self.width
        pile, words = self.box.rows(..., 24) if is_upright else self.box.columns(44, ..., gap=6)
        top = pile._replace(w=pile.w - 5, h=pile.h - 5).fit(CARD.size)
        if not self.cards:
            Outline(*top.size).paint(canvas)
        for layer in reversed(range(min(3, self.cards))):
            with canvas.placed(top.at(2.5 * layer, 2.5 * layer), top.w / CARD.w):
                CardBack().paint(canvas)
        canvas.paragraph(words, f"Deck {self.cards}", theme.sans(17, 600), theme.CREAM)


def _paint_frame(canvas: Canvas, box: Box, frame: Frame, radius: float) -> None:
    left, right = FRAMES[frame]
    tones = (theme.lighter(left, 0.25), left, right, theme.darker(right, 0.1))
    canvas.shadow(box, radius)
    canvas.box(box.moved(0, 2), radius, theme.darker(right, 0.5))
    canvas.box(box, radius, gradient((0, 0), (box.w, box.h / 3), tones))
