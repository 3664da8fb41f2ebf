"""An investment tile, with its three abilities."""

from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.compania.formulas import coin
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from desktop.table.paint.formula import Formula, paint_formula
from engines.compania.components import Level
from engines.compania.layout import Phase
from engines.compania.wording.describe import LETTERS

TILE = Box(0, 0, 342, 137)
HEAD = 49
PHASE_COLOURS = {
    Phase.PLANNING: "#23806F",
    Phase.AREA: "#3A66A8",
    Phase.COMPANY: "#A8482A",
    Phase.END_OF_ROUND: "#6A4494",
}


class Offer(NamedTuple):
    level: Level
    effect: Formula
    price: int


def rack(level: Level) -> Box:
    """The room for the cubes on an ability, where every seat's shows side by side."""
    return ability_box(level).inset(4, 1).rows(..., 26)[1]


def ability_box(level: Level) -> Box:
    width = TILE.w / len(Level)
    return Box(width * list(Level).index(level), HEAD, width, TILE.h - HEAD)


@dataclass(frozen=True)
class InvestmentTile(Face):
    name: str
    occasion: str
    phase: Phase
    repeatable: bool
    offers: tuple[Offer, ...]

    @property
    def size(self) -> Size:
        return TILE.size

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(TILE, self.radius)
        colour = PHASE_COLOURS[self.phase]
        with canvas.clipped(TILE, self.radius):
            tones = (theme.darker(colour, 0.12), theme.lighter(colour, 0.08))
            canvas.box(TILE._replace(h=HEAD), 0, gradient((0, 0), (TILE.w, 0), tones))
        canvas.line((0, HEAD), (TILE.w, HEAD), theme.BRASS, 1.5)
        name, occasion, icon = Box(13, 3, 290, 24), Box(13, 26, 290, 20), (TILE.w - 19, 37)
        canvas.text(name, self.name, theme.serif(19), theme.CREAM, "left")
        canvas.text(occasion, self.occasion, theme.sans(16), theme.CREAM, "left")
        how_often = "any_number_of_times" if self.repeatable else "once_only"
        canvas.icon(f"compania/icons/{how_often}", icon, 20)
        canvas.mark(name, "name")
        canvas.mark(occasion, "phase")
        canvas.mark(Box.around(icon, 22), "repeatable")
        for offer in self.offers:
            self._paint_offer(canvas, ability_box(offer.level), offer)

    def _paint_offer(self, canvas: Canvas, box: Box, offer: Offer) -> None:
        if box.x:
            canvas.line(box.at(0, 8), box.at(0, box.h - 8), theme.faint(theme.CARDBOARD, 0.45))
        effect, price, _ = box.inset(4, 2).rows(31, 28, ...)
        paint_formula(canvas, effect, offer.effect, 28)
        paint_formula(canvas, price, (f"{LETTERS[offer.level]} ", coin(offer.price)), 28)
        canvas.mark(effect, "abilities", offer.level, "effect")
        canvas.mark(price, "abilities", offer.level, "price")
        canvas.box(rack(offer.level).inset(2), 7, theme.PAPER_SHADE)
