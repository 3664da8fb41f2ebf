"""The player's mat, the rivals' panels, the solo supply, and the sheets for deals and choices."""

from dataclasses import dataclass

from desktop.games.colony import regions
from desktop.table import theme
from desktop.table.canvas import Canvas, gradient
from desktop.table.faces import Sized
from desktop.table.formula import Formula, paint_formula
from desktop.table.geometry import Box
from desktop.table.typesetting import text_width

CHIPI, POINTS = "colony/icons/chipi", "colony/icons/vp"
FROSTED = ("#1D3E58", "#24506E")
ROOMY = 250
NEWS = theme.sans(16)
MOST_CHIPIS_DRAWN = 3


@dataclass(frozen=True)
class Panel(Sized):
    @property
    def radius(self) -> float:
        return 14

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)


@dataclass(frozen=True)
class Mat(Panel):
    name: str
    colour: str
    score: int
    change: int
    """What Cleanup would add."""
    chipis: int

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, stitched=True)
        canvas.icon(f"icons/shield_{self.colour}", (38, 34), 44)
        name = Box(66, 12, min(210, text_width(self.name, theme.serif(26)) + 1), 44)
        canvas.text(name, self.name, theme.serif(26), theme.CREAM, "left")
        canvas.icon(POINTS, (name.right + 36, 33), 38)
        score = Box(name.right + 60, 12, text_width(str(self.score), theme.sans(30, 700)) + 1, 44)
        canvas.text(score, str(self.score), theme.sans(30, 700), theme.BRASS_LIGHT, "left")
        if self.change:
            change = Box(score.right + 6, 12, 50, 44)
            canvas.text(change, f"{self.change:+}", theme.sans(20, 700), theme.LEGAL, "left")
        drawn = min(self.chipis, MOST_CHIPIS_DRAWN)
        for index in range(drawn):
            canvas.icon(CHIPI, (self.width - 38 - 30 * index, 34), 38)
        words = Box(0, 12, self.width - 30 - 30 * drawn - 4 * bool(drawn), 44)
        count = f"{self.chipis or 'No'} CHIPI{'s' * (self.chipis != 1)}"
        canvas.text(words, count, theme.sans(17), theme.MUTED, "right")


@dataclass(frozen=True)
class Tray(Sized):
    title: str
    remark: str = ""
    frosted: bool = False
    emblem: str = ""

    def paint(self, canvas: Canvas) -> None:
        fill = FROSTED if self.frosted else (theme.WELL, "#152238")
        canvas.box(
            self.box, self.radius, fill, "#4A7A9E" if self.frosted else theme.PANEL_EDGE, 1.2
        )
        head = Box(13, 4, self.width - 26, 26)
        canvas.text(head, self.remark, theme.sans(16), theme.MUTED, "right")
        if self.emblem:
            canvas.icon(self.emblem, head.at(9, 14), 24)
            head = head._replace(x=head.x + 26, w=head.w - 26)
        colour = "#BFE4FB" if self.frosted else theme.CREAM
        canvas.text(head, self.title, theme.sans(17, 600), colour, "left")


def floor_of(tray: Box) -> Box:
    """The part of a tray that holds dice."""
    return Box(tray.x + 6, tray.y + 28, tray.w - 14, tray.h - 32)


@dataclass(frozen=True)
class RivalPanel(Panel):
    name: str
    colour: str
    level: str
    score: int
    chipis: int
    playing: bool
    news: str = ""
    """Of their last turn."""

    @property
    def is_roomy(self) -> bool:
        return self.height >= ROOMY

    @property
    def rack(self) -> Box:
        """The room for its dice."""
        height = 86 if self.height >= 2 * ROOMY else 46 if self.is_roomy else 34
        return Box(8, 58 if self.is_roomy else 54, self.width - 16, height)

    @property
    def foot(self) -> Box:
        height = 88 if self.height >= 2 * ROOMY else 62 if self.is_roomy else 24
        return Box(10, self.height - height - 2, self.width - 20, height)

    @property
    def shelf(self) -> Box:
        """The room for its cards."""
        top = self.rack.bottom + (8 if self.is_roomy else 5)
        return Box(8, top, self.width - 16, self.foot.y - top)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        colour = theme.SEAT_COLOURS[self.colour]
        tones = (theme.darker(colour, 0.3), theme.darker(colour, 0.62))
        with canvas.clipped(self.box.inset(1), 13):
            canvas.box(self.box._replace(h=50), 0, gradient((0, 0), (self.width, 0), tones))
        canvas.icon(f"icons/shield_{self.colour}", (29, 26), 42)
        canvas.text(Box(55, 3, 122, 26), self.name, theme.serif(22), theme.CREAM, "left")
        canvas.text(Box(55, 27, 66, 20), self.level, theme.sans(16), theme.CREAM, "left")
        canvas.icon(CHIPI, (132, 37), 20)
        canvas.text(
            Box(145, 27, 28, 20), str(self.chipis), theme.sans(16, 700), theme.CREAM, "left"
        )
        canvas.icon(POINTS, (self.width - 62, 24), 30)
        score = Box(self.width - 46, 0, 40, 50)
        canvas.text(score, str(self.score), theme.sans(28, 700), theme.CREAM)
        canvas.box(self.rack, 8, FROSTED if self.playing else theme.WELL)
        canvas.paragraph(self.foot, self.news, NEWS, theme.BRASS_LIGHT, "left")
        if self.playing:
            canvas.box(self.box, self.radius, None, theme.BRASS_LIGHT, 3)


@dataclass(frozen=True)
class SupplyPanel(Panel):
    """Every die of the solo game: in the supply, in use, or back in the box."""

    stable: tuple[int, int, int]
    unstable: tuple[int, int, int]
    turns: str
    news: str

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        with canvas.clipped(self.box.inset(1), 13):
            canvas.box(self.box._replace(h=66), 0, ("#8A3A22", "#54282A"))
        canvas.text(Box(16, 6, 256, 32), "Supply", theme.serif(26), theme.CREAM, "left")
        canvas.text(Box(16, 38, 256, 22), self.turns, theme.sans(17), theme.CREAM, "left")
        self._paint_dice(canvas, Box(12, 78, 264, 252), "stable", self.stable)
        self._paint_dice(canvas, Box(12, 340, 264, 124), "unstable", self.unstable)
        news = Box(14, 472, 260, self.height - 480)
        canvas.paragraph(news, self.news, NEWS, theme.BRASS_LIGHT, "left")

    def _paint_dice(self, canvas: Canvas, tray: Box, kind: str, dice: tuple[int, int, int]) -> None:
        left, in_use, boxed = dice
        with canvas.placed((tray.x, tray.y)):
            remark = f"{boxed} boxed" if boxed else ""
            Tray(*tray.size, f"{left} {kind}", remark, kind == "unstable").paint(canvas)
        count, floor = sum(dice), floor_of(tray).inset(3)
        for index, cell in enumerate(regions.cells(floor, count, max(6, count // 5), 0)):
            die = Box.around(cell.centre, min(cell.size) - 7)
            if index < left:
                canvas.art(f"colony/dice/{kind}_any", die)
            elif index < left + in_use:
                canvas.box(die, 7, None, theme.MUTED, 1.2, dashed=True)
            else:
                canvas.icon("icons/close", die.centre, die.w * 0.55, theme.PANEL_EDGE)


@dataclass(frozen=True)
class Sheet(Panel):
    title: str
    remark: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, stitched=True)
        head, style = Box(22, 12, self.width - 44, 40), theme.serif(26)
        canvas.text(head, self.title, style, theme.BRASS_LIGHT, "left")
        taken = text_width(self.title, style) + 24
        remark = head._replace(x=head.x + taken, w=head.w - taken)
        canvas.paragraph(remark, self.remark, theme.sans(17), theme.CREAM, "right")


@dataclass(frozen=True)
class Option(Sized):
    """One of a row of things to choose from."""

    formula: Formula
    caption: str
    promising: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.radius, (theme.CREAM, theme.PAPER_SHADE))
        split = min(self.height - 28, 100)
        paint_formula(canvas, Box(7, 3, self.width - 14, split - 3), self.formula, split * 0.66)
        words = Box(5, split - 4, self.width - 10, self.height - split + 2)
        colour = theme.GO if self.promising else theme.SOFT_INK
        canvas.paragraph(words, self.caption, theme.sans(16, 600), colour)
