"""The panels down the left side: rivals, subsidiaries and the saboteurs."""

from dataclasses import dataclass

from desktop.table import theme
from desktop.table.canvas import Canvas, gradient
from desktop.table.faces import Die, Sized
from desktop.table.formula import Icon
from desktop.table.geometry import Box

SABOTEUR_CUBE = "compania/icons/cube_saboteur"
SOOT, EMBER = "#3B3848", "#FF7A59"
ROOMY = 180


@dataclass(frozen=True)
class Panel(Sized):
    title: str
    remark: str
    emblem: str
    colour: str

    @property
    def radius(self) -> float:
        return 14

    @property
    def head(self) -> Box:
        return self.box._replace(h=62 if self.height >= ROOMY else max(29, self.height * 0.33))

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        head = self.head
        tones = (theme.darker(self.colour, 0.45), theme.darker(self.colour, 0.68))
        with canvas.clipped(self.box.inset(1), 13):
            canvas.box(head, 0, gradient((0, 0), (self.width, 0), tones))
        size = min(46, head.h - 3)
        canvas.icon(self.emblem, (8 + size / 2, head.h / 2 + 1), size)
        title = Box(14 + size, 0, self.title_width - size, head.h)
        if self.height >= ROOMY:
            canvas.text(title.moved(0, 14), self.remark, theme.sans(16), theme.CREAM, "left")
            title = title.moved(0, -10)
        style = theme.serif(24 if head.h > 40 else 20)
        canvas.text(title, self.title, style, theme.CREAM, "left")

    @property
    def title_width(self) -> float:
        return self.width - 24


@dataclass(frozen=True)
class RivalPanel(Panel):
    stocks: tuple[tuple[Icon, int], ...]

    @property
    def title_width(self) -> float:
        return self.width - 110

    @property
    def shelf(self) -> Box:
        """The room for its buildings."""
        top = self.head.h + (84 if self.height >= ROOMY else max(23, self.height * 0.28))
        return Box(10, top, self.width - 20, self.height - top).inset(0, self.height * 0.04)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rows = 2 if self.height >= ROOMY else 1
        columns = len(self.stocks) // rows
        room = Box(10, self.head.h + 2, self.width - 14, self.shelf.y - self.head.h - 6)
        size = 29 if rows == 2 else 20
        for index, (icon, amount) in enumerate(self.stocks):
            row, column = divmod(index, columns)
            width, height = room.w / columns, room.h / rows
            cell = Box(*room.at(width * column, height * row), width, height)
            canvas.icon(icon.art, cell.at(size / 2 + 4 * (rows - 1), height / 2), size)
            figure = cell._replace(x=cell.x + size + 10 * rows - 9, w=width - size)
            style = theme.sans(21 if rows == 2 else 17, 700)
            canvas.text(figure, str(amount), style, theme.CREAM, "left")


@dataclass(frozen=True)
class SubsidiaryPanel(Panel):
    owners: tuple[tuple[str, str], ...]
    """The colour of each subsidiary, and the name of the seat that runs it."""
    allowance: str

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for index, (colour, name) in enumerate(self.owners):
            row = Box(56, 72 + 40 * index, self.width - 68, 38)
            canvas.icon(f"icons/cube_{colour}", (34, row.centre[1]), 40)
            canvas.text(row, f"Run by {name}", theme.sans(18), theme.CREAM, "left")
        words = Box(14, self.height - 42, self.width - 28, 30)
        canvas.text(words, self.allowance, theme.sans(16), theme.MUTED)


@dataclass(frozen=True)
class SaboteurPanel(Panel):
    table: tuple[tuple[int, int, int], ...]
    """For each face, the cubes that go to a column's top, middle and bottom tile."""
    kilogold: int
    target: int

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for index, row in enumerate(self.table):
            x = 12 + 40.5 * index
            with canvas.placed((x + 5, 70)):
                Die(index + 1, SOOT, EMBER, 26).paint(canvas)
            for level, cubes in enumerate(row):
                cell = Box(x, 102 + 20 * level, 36, 18)
                canvas.box(cell, 4, theme.faint(theme.MUTED, 0.16))
                for cube in range(cubes):
                    canvas.icon(SABOTEUR_CUBE, cell.at(19 + 15 * (cube - (cubes - 1) / 2), 9), 21)
        bar = Box(12, self.height - 34, self.width - 24, 23)
        canvas.box(bar, 11, theme.WELL, theme.PANEL_EDGE)
        with canvas.clipped(bar, 11):
            canvas.box(bar._replace(w=bar.w * min(1, self.kilogold / self.target)), 0, theme.GO)
        words = f"{self.kilogold} of {self.target} to beat"
        canvas.text(bar, words, theme.sans(16, 600), theme.CREAM)
