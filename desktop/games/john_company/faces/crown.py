"""The Crown's climate track, its AI card and its favors."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Round
from desktop.games.john_company.faces.style import INK, SOFT_INK, icon_art, piece_art
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Icon
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import Button, Pill, Tone

CUBE = piece_art("cube_promise")
AI_LINE = 20
PAID = Tone("#EFE6FF", "#2F2350", INK)


def climate_art(climate: str) -> str:
    return icon_art(f"climate_{climate}")


@dataclass(frozen=True)
class ClimateTrack(Sized):
    """The present climate is named; the others show only their beasts."""

    climates: tuple[str, ...]
    current: str

    def paint(self, canvas: Canvas) -> None:
        named, x, middle = 128, 0.0, self.height / 2
        narrow = (self.width - named) / (len(self.climates) - 1)
        for climate in self.climates:
            if climate != self.current:
                canvas.icon(climate_art(climate), (x + narrow / 2, middle), 26, "#8E7C5E")
                x += narrow
                continue
            canvas.box(Box(x, 0, named, self.height), middle, style.WAX, "#55101A", 1.2)
            canvas.icon(climate_art(climate), (x + 21, middle), 26, theme.CREAM)
            name = Box(x + 38, 0, named - 46, self.height)
            canvas.text(name, climate.title(), theme.serif(19), theme.CREAM)
            x += named


@dataclass(frozen=True)
class PlayerButton(Round):
    def paint(self, canvas: Canvas) -> None:
        (x, y), radius = self.box.centre, self.radius
        canvas.disc((x, y + 2), radius, theme.faint(theme.SHADE, 0.4))
        canvas.disc((x, y), radius, style.IVORY.fill, SOFT_INK, 1.2)
        canvas.disc((x, y), radius * 0.7, None, style.RULE, 1.2)
        for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            canvas.disc((x + dx * radius * 0.24, y + dy * radius * 0.24), radius * 0.13, INK)


def price_tag(text: str, earned: bool) -> Pill:
    """Promise cubes that would be paid or earned."""
    return Pill((text, Icon(CUBE)), style.GOLD if earned else PAID, 26)


@dataclass(frozen=True)
class FavorSlip(Sized):
    text: str
    price: str
    earned: bool = False

    @property
    def radius(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        Button(*self.size, "", tone=style.VIOLET).paint(canvas)
        tag = price_tag(self.price, self.earned)
        words, price = self.box.inset(8, 1).columns(..., tag.size[0], gap=4)
        canvas.paragraph(words, self.text, theme.sans(16, 600), theme.CREAM, "left")
        with canvas.placed((price.x, (self.height - tag.height) / 2)):
            tag.paint(canvas)


@dataclass(frozen=True)
class AiCardFace(Sized):
    title: str
    measure: str
    bands: tuple[tuple[str, str], ...]
    """Each range of the measure, and the climate that it sets."""
    lines: tuple[tuple[str, str], ...]
    """Each after the field that it shows."""

    def paint(self, canvas: Canvas) -> None:
        w = self.width
        style.paper(canvas, self.box, 8, style.IVORY.fill)
        canvas.box(Box(9, 9, w - 18, 34), 5, style.WAX)
        canvas.icon(piece_art("crown"), (30, 26), 26)
        canvas.text(Box(40, 9, w - 80, 34), self.title, theme.serif(21), theme.CREAM)
        canvas.paragraph(Box(12, 45, w - 24, 44), self.measure, theme.sans(16, 600), INK)
        canvas.mark(Box(12, 45, w - 24, 44), "measure")
        wide = (w - 20) / len(self.bands)
        for index, (band, climate) in enumerate(self.bands):
            cell = Box(10 + wide * index, 90, wide, 82)
            canvas.box(cell.inset(1), 5, style.PAPER, style.RULE, 1)
            canvas.text(cell._replace(h=24), band, theme.sans(16, 700), INK)
            canvas.icon(climate_art(climate), cell.at(wide / 2, 41), 32, style.RED)
            canvas.text(Box(cell.x, cell.y + 58, wide, 22), climate.title(), theme.serif(17), INK)
            canvas.mark(cell._replace(h=24), "chart", index, "least")
            canvas.mark(cell.rows(24, ...)[1], "chart", index, "climate")
        rest = Box(14, 176, w - 28, self.height - 184)
        fields, texts = zip(*self.lines, strict=True)
        written = canvas.paragraph(rest, "\n".join(texts), theme.sans(16), INK, "left")
        # Only the last, which lists the regions, runs over several lines.
        rows = written.rows(*[AI_LINE] * (len(fields) - 1), ...)
        for field, row in zip(fields, rows, strict=True):
            canvas.mark(row, field)
