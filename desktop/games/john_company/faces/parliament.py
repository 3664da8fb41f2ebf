"""The policy dial, the Power markers and the count of votes."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Round
from desktop.games.john_company.faces.style import INK, SOFT_INK, piece_art
from desktop.table.geometry import Box, clamp
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from engines.core.wording import signed

CONSEQUENCES = {"tax": style.WAX, "bonus": ("#3C8F68", "#1F5A40"), "power": ("#4C6496", "#283A62")}
WIDEST_MARGIN = 10


@dataclass(frozen=True)
class DialPlate(Round):
    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.radius, ("#6A4428", "#3A2212"), theme.BRASS, 3)
        canvas.disc(self.box.centre, self.radius - 84, style.PAPER, theme.BRASS, 2)


@dataclass(frozen=True)
class DialHub(Round):
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.radius, style.IVORY.fill, theme.BRASS_DARK, 2)
        canvas.paragraph(self.box.inset(14), self.text, theme.serif(18), INK)


@dataclass(frozen=True)
class Arm(Sized):
    """The dial's arm, which turns about its middle and points right."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        canvas.polygon([(w * 0.7, -h), (w, h / 2), (w * 0.7, 2 * h)], style.GOLD.fill, INK, 1.5)

    @property
    def bleed(self) -> float:
        return self.height + 4


@dataclass(frozen=True)
class PolicySpace(Round):
    consequence: str
    icon: str
    window_tax: bool
    current: bool

    def paint(self, canvas: Canvas) -> None:
        x, y = self.box.centre
        edge, width = (style.GLOW, 4) if self.current else (theme.BRASS, 1.2)
        canvas.disc((x, y), self.radius, CONSEQUENCES[self.consequence], edge, width)
        canvas.icon(self.icon, (x - 11 * self.window_tax, y - 11), 26, theme.CREAM)
        if self.window_tax:
            canvas.disc((x + 14, y - 11), 11, style.IVORY.fill)
            canvas.icon(piece_art("window"), (x + 14, y - 11), 18)
        word = Box(4, y + 3, self.width - 8, 20)
        canvas.text(word, self.consequence.title(), theme.sans(16, 600), theme.CREAM)
        canvas.mark(word, "consequence")
        canvas.mark(Box.around((x - 11 * self.window_tax, y - 11), 26), "target")
        if self.window_tax:
            canvas.mark(Box.around((x + 14, y - 11), 22), "window_tax")


@dataclass(frozen=True)
class Division(Sized):
    """How the vote stands."""

    support: int
    verdict: str
    pledged: int
    """The support if every pledge is kept."""

    def paint(self, canvas: Canvas) -> None:
        bar, middle = Box(20, 40, self.width - 40, 16), self.width / 2
        with canvas.clipped(bar, 8):
            canvas.box(bar, 0, style.WAX)
            canvas.box(bar._replace(x=middle - 13), 0, CONSEQUENCES["bonus"])
        canvas.box(bar, 8, None, SOFT_INK, 1.2)
        canvas.text(Box(0, 0, self.width, 26), self.verdict, theme.serif(21), INK)
        now, later = (
            (middle + clamp(it / WIDEST_MARGIN, -1, 1) * bar.w / 2, 48)
            for it in (self.support, self.pledged)
        )
        canvas.line(now, later, style.GLOW, 3, dashed=True)
        canvas.disc(later, 11, None, style.GLOW, 3)
        style.coin(canvas, now, 42, signed(self.support))
