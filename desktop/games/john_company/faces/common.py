"""Faces that turn up all over the table."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import Livery
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized


@dataclass(frozen=True)
class Round(Sized):
    @property
    def radius(self) -> float:
        return min(self.size) / 2


@dataclass(frozen=True)
class Figure(Round):
    """A piece with a picture, and how many there are if it stands for several."""

    art: str
    count: int = 1
    behind: str = ""
    spent: bool = False

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed(opacity=0.5 if self.spent else 1):
            if self.behind:
                canvas.art(self.behind, self.box.inset(-self.width * 0.2))
            canvas.art(self.art, self.box)
        if self.count > 1:
            tally = Box.around((self.width - 4, self.height - 6), 20)
            canvas.box(tally, 10, theme.NIGHT, theme.CREAM, 1)
            canvas.text(tally, str(self.count), theme.sans(16, 700), theme.CREAM)


@dataclass(frozen=True)
class Coin(Round):
    text: str

    def paint(self, canvas: Canvas) -> None:
        style.coin(canvas, self.box.centre, self.width, self.text)


@dataclass(frozen=True)
class Laurel(Round):
    points: int

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.radius - 1, theme.CREAM)
        canvas.art(style.piece_art("laurel"), self.box)
        canvas.disc(self.box.centre, self.radius * 0.62, theme.CREAM)
        canvas.text(
            self.box.inset(self.radius / 3), str(self.points), theme.sans(self.width / 2, 700)
        )


@dataclass(frozen=True)
class Seal(Round):
    text: str = ""
    icon: str = ""

    def paint(self, canvas: Canvas) -> None:
        style.seal(canvas, self.box.centre, self.width / 2, self.icon)
        canvas.text(self.box, self.text, theme.sans(max(16, self.width * 0.48), 700), theme.CREAM)


@dataclass(frozen=True)
class Title(Sized):
    text: str

    def paint(self, canvas: Canvas) -> None:
        style.title(canvas, self.box, self.text, 18)


@dataclass(frozen=True)
class Slate(Sized):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, style.SLATE.fill, "#4A5C66", 1.2)


@dataclass(frozen=True)
class Well(Sized):
    """A cloth to lay things on, under a coloured heading."""

    title: str
    remark: str = ""
    livery: Livery = style.PLAIN
    cloth: tuple[str, ...] = style.BAIZE

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, self.cloth)
        words = style.head(canvas, self.box, 40, self.livery)
        canvas.box(self.box, 8, None, theme.BRASS, 1.5)
        style.headline(canvas, words.inset(4, 0), self.title, 23, self.remark, self.livery.ink)
