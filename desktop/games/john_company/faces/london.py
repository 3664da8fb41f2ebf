"""The London side of the board: the offices, the Company's tracks and the prizes."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK, SOFT_INK, piece_art
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized

MOST_WINDOWS = 5
"""More are written as a number."""


@dataclass(frozen=True)
class Sash(Sized):
    """The red ribbon on which the offices hang."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        outline = [(0, 0), (w, 0), (w - 12, h / 2), (w, h), (0, h), (12, h / 2)]
        canvas.polygon(outline, style.WAX, "#4A0D16")
        for y in (5, h - 5):
            canvas.line((8, y), (w - 8, y), theme.faint(theme.BRASS, 0.7))


@dataclass(frozen=True)
class OfficeCard(Sized):
    rank: str
    name: str
    fatigue: int = 0
    acting: bool = False
    finished: bool = False
    vacant: bool = False
    closed: bool = False

    def paint(self, canvas: Canvas) -> None:
        if self.closed:
            canvas.box(self.box.inset(20, 10), 8, "#3A1418", theme.BRASS, 1.2, dashed=True)
            canvas.text(Box(0, 24, self.width, 26), self.name, theme.serif(23), theme.CREAM)
            canvas.text(Box(0, 52, self.width, 22), "closed", theme.sans(16), theme.BRASS_LIGHT)
            return
        lit, dull = ("#FFF6CF", "#FFDD7C"), ("#DDD0AE", "#C6B68C")
        fill = lit if self.acting else dull if self.finished else style.PAPER
        style.paper(canvas, self.box, 8, fill)
        if self.acting:
            canvas.glow(self.box, 8, style.GLOW, 12)
        if self.vacant:
            canvas.box(Box.around((39, 49), 60), 30, None, SOFT_INK, 1.2, dashed=True)
            canvas.text(Box.around((39, 49), 56), "vacant", theme.sans(16), SOFT_INK)
        column = self.width - 80
        canvas.text(Box(74, 9, column, 20), self.rank, theme.serif(17, True), SOFT_INK, "left")
        canvas.text(Box(74, 28, column - 4, 26), self.name, theme.serif(22), INK, "left")
        if self.fatigue:
            canvas.icon(piece_art("fatigue"), (self.width - 46, 74), 24)
            count = Box(self.width - 32, 62, 24, 24)
            canvas.text(count, f"+{self.fatigue}", theme.sans(16, 700), INK, "left")
        if self.finished:
            canvas.disc((self.width - 6, 5), 11, style.GREEN, theme.CREAM, 1.2)
            canvas.icon("icons/check", (self.width - 6, 5), 15, theme.CREAM)


@dataclass(frozen=True)
class Ledger(Sized):
    """A paper panel with a title."""

    title: str

    def paint(self, canvas: Canvas) -> None:
        style.paper(canvas, self.box)
        style.title(canvas, Box(18, 8, self.width - 36, 28), self.title)


@dataclass(frozen=True)
class Track(Sized):
    name: str
    remark: str
    spaces: tuple[str, ...]
    fatal: bool = False
    """The first space ends the game."""
    lined: range = range(0)
    starred: range = range(0)

    def space(self, index: int) -> Box:
        width = self.width / len(self.spaces)
        return Box(index * width, 27, width, self.height - 27)

    def paint(self, canvas: Canvas) -> None:
        head = Box(0, 0, self.width, 24)
        style.headline(canvas, head, self.name, 21, self.remark, INK, SOFT_INK)
        for index, text in enumerate(self.spaces):
            fatal = self.fatal and not index
            canvas.box(self.space(index), 1, style.RED if fatal else style.IVORY.fill, SOFT_INK, 1)
            if index in self.lined:
                self._rule(canvas, self.space(index))
            canvas.text(self.space(index), text, theme.sans(16, 600), theme.CREAM if fatal else INK)
        for index in self.starred:
            space = self.space(index)
            canvas.icon("icons/emblem_star", (space.right - 6, space.y + 6), 14, style.RED)

    def _rule(self, canvas: Canvas, space: Box) -> None:
        with canvas.clipped(space):
            for x in range(-int(space.h), int(space.w), 6):
                start, end = space.at(x, space.h), space.at(x + space.h, 0)
                canvas.line(start, end, theme.faint(style.RED, 0.3), 1.5)


@dataclass(frozen=True)
class Court(Sized):
    remark: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 7, style.BAIZE, theme.BRASS, 1.2)
        head = Box(10, 4, self.width - 20, 26)
        style.headline(canvas, head, "Court of Directors", 19, self.remark, theme.CREAM, style.MIST)
        y = self.height - 54
        canvas.line((10, y), (self.width - 10, y), theme.faint(theme.BRASS, 0.5))
        canvas.paragraph(
            Box(10, y + 4, 96, 46), "Stock Exchange", theme.sans(16), style.MIST, "left"
        )


@dataclass(frozen=True)
class Stall(Sized):
    """A space of the Stock Exchange."""

    price: int

    @property
    def radius(self) -> float:
        return self.width / 2

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.radius, "#143829", theme.BRASS, 1.2)
        canvas.text(self.box, f"£{self.price}", theme.sans(16, 600), theme.BRASS_LIGHT)


@dataclass(frozen=True)
class PrizeRow(Sized):
    art: str
    cost: int
    upkeep: int
    windows: int
    vp: int

    def paint(self, canvas: Canvas) -> None:
        middle = self.height / 2
        canvas.line((4, self.height), (self.width - 4, self.height), style.RULE)
        style.coin(canvas, (23, middle), 42, f"£{self.cost}")
        canvas.art(self.art, Box(47, 2, self.width - 260, self.height - 4))
        upkeep = f"£{self.upkeep} upkeep" if self.upkeep else "No upkeep"
        line = Box(self.width - 142, middle - (22 if self.windows else 10), 92, 20)
        canvas.text(line, upkeep, theme.sans(16), SOFT_INK, "left")
        windows = Box(line.x, line.bottom, line.w, self.height - line.bottom)
        for index in range(self.windows if self.windows <= MOST_WINDOWS else 1):
            canvas.icon(piece_art("window"), line.at(8 + 18 * index, 33), 20)
        if self.windows > MOST_WINDOWS:
            count = Box(*line.at(22, 23), 60, 20)
            canvas.text(count, f"× {self.windows}", theme.sans(16), SOFT_INK, "left")
        style.laurel(canvas, (self.width - 24, middle), 46, str(self.vp))
        canvas.mark(Box.around((23, middle), 42), "cost")
        canvas.mark(line, "upkeep")
        canvas.mark(windows, "windows")
        canvas.mark(Box.around((self.width - 24, middle), 46), "vp")


@dataclass(frozen=True)
class Drawer(Sized):
    title: str
    remark: str
    art: str
    open: bool
    is_shut: bool
    brief_remark: str = ""
    """For a handle that is too narrow for the remark."""

    def paint(self, canvas: Canvas) -> None:
        edge = style.GLOW if self.open else "#4A5C66"
        canvas.box(self.box, 8, style.SLATE.fill, edge, 1.5)
        handle = self.box if self.is_shut else self.box._replace(h=40)
        icon, words, chevron = handle.inset(9, 0).columns(24, ..., 16, gap=6)
        canvas.art(self.art, icon)
        remark = self.remark if self.width > 280 else self.brief_remark
        style.headline(canvas, words, self.title, 20, remark, theme.CREAM, theme.MUTED)
        canvas.art("icons/chevron_left" if self.open else "icons/chevron_right", chevron)
