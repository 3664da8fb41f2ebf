"""The Crown's climate track, its AI card and its favors."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import TONES, Round
from desktop.games.john_company.faces.side import LOG_INDENT, LOG_TYPE
from desktop.games.john_company.faces.style import INK, SOFT_INK, icon_art, piece_art
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.faces import Sized
from desktop.table.geometry import Box
from desktop.table.typesetting import text_width

CUBE = piece_art("cube_promise")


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
        canvas.disc((x, y), radius, style.IVORY, SOFT_INK, 1.2)
        canvas.disc((x, y), radius * 0.7, None, style.RULE, 1.2)
        for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            canvas.disc((x + dx * radius * 0.24, y + dy * radius * 0.24), radius * 0.13, INK)


def _price(canvas: Canvas, place: Box, text: str, earned: bool) -> None:
    canvas.box(place, place.h / 2, style.GOLD if earned else "#EFE6FF", "#2F2350", 1)
    canvas.text(Box(place.x + 5, place.y, place.w - 31, place.h), text, theme.sans(16, 700), INK)
    canvas.icon(CUBE, (place.right - 16, place.centre[1]), 19)


@dataclass(frozen=True)
class Price(Sized):
    """Promise cubes that would be paid or earned."""

    text: str
    earned: bool

    @property
    def radius(self) -> float:
        return self.height / 2

    def paint(self, canvas: Canvas) -> None:
        _price(canvas, self.box, self.text, self.earned)


@dataclass(frozen=True)
class FavorSlip(Sized):
    text: str
    price: str
    earned: bool = False

    @property
    def radius(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = TONES["violet"]
        canvas.box(self.box.moved(0, 2), 8, theme.faint(theme.SHADE, 0.3))
        canvas.box(self.box, 8, fill, edge, 1.2)
        wide = max(56, text_width(self.price, theme.sans(16, 700)) + 38)
        price = Box(self.width - wide - 6, self.height / 2 - 13, wide, 26)
        _price(canvas, price, self.price, self.earned)
        room = Box(10, 1, price.x - 14, self.height - 2)
        canvas.paragraph(room, self.text, theme.sans(16, 600), ink, "left")


@dataclass(frozen=True)
class PlanLine(Sized):
    number: int
    text: str

    def paint(self, canvas: Canvas) -> None:
        style.seal(canvas, (12, 12), 12)
        canvas.text(Box(0, 0, 24, 24), str(self.number), theme.sans(16, 700), theme.CREAM)
        room = Box(LOG_INDENT, 0, self.width - LOG_INDENT, self.height)
        canvas.paragraph(room, self.text, LOG_TYPE, theme.CREAM, "left")


@dataclass(frozen=True)
class AiCardFace(Sized):
    title: str
    measure: str
    bands: tuple[tuple[str, str], ...]
    """Each range of the measure, and the climate that it sets."""
    lines: tuple[str, ...]

    def paint(self, canvas: Canvas) -> None:
        w = self.width
        style.paper(canvas, self.box, 8, style.IVORY)
        canvas.box(Box(9, 9, w - 18, 34), 5, style.WAX)
        canvas.icon(piece_art("crown"), (30, 26), 26)
        canvas.text(Box(40, 9, w - 80, 34), self.title, theme.serif(21), theme.CREAM)
        canvas.paragraph(Box(12, 45, w - 24, 44), self.measure, theme.sans(16, 600), INK)
        wide = (w - 20) / len(self.bands)
        for index, (band, climate) in enumerate(self.bands):
            cell = Box(10 + wide * index, 90, wide, 82)
            canvas.box(cell.inset(1), 5, style.PAPER, style.RULE, 1)
            canvas.text(cell._replace(h=24), band, theme.sans(16, 700), INK)
            canvas.icon(climate_art(climate), cell.at(wide / 2, 41), 32, style.RED)
            canvas.text(Box(cell.x, cell.y + 58, wide, 22), climate.title(), theme.serif(17), INK)
        rest = Box(14, 176, w - 28, self.height - 184)
        canvas.paragraph(rest, "\n".join(self.lines), theme.sans(16), INK, "left")
