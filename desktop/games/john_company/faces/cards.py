"""Cards and tiles."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK, SOFT_INK, icon_art
from desktop.table.geometry import Box, Size
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from engines.core.wording import capitalised

FULL = 240, 360
SMALL = 124, 164


@dataclass(frozen=True)
class Card(Sized):
    """A card, whose text appears only when it is large enough to read it."""

    name: str
    art: str
    icon: str
    gist: str = ""
    text: str = ""
    owner: str = ""
    """The piece of the family that guarantees it."""
    icon_of: str = ""
    text_of: str = ""
    """The fields that the icon and the text show, if any."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        style.paper(canvas, self.box, 8, style.IVORY.fill)
        large = w >= FULL[0]
        picture = Box(9, 9, w - 18, h * 0.35)
        style.picture(canvas, picture, self.art)
        style.seal(canvas, (17, 17), 21 if large else 15, self.icon)
        if self.owner:
            canvas.icon(self.owner, (w - 17, 17), 42 if large else 30)
        name = Box(7, picture.bottom + 2, w - 14, 50 if large else 46)
        canvas.paragraph(name, self.name, theme.serif(22 if large else 17), INK)
        canvas.line((24, name.bottom), (w - 24, name.bottom), style.RULE)
        rest = Box(8, name.bottom + 1, w - 16, h - name.bottom - 6)
        for box, field in (name, "name"), (Box(0, 0, 38, 38), self.icon_of), (rest, self.text_of):
            if field:
                canvas.mark(box, field)
        if large:
            size = 18 if len(self.text) < 120 else 16
            canvas.paragraph(rest.inset(6, 2), self.text, theme.sans(size), INK)
        else:
            canvas.paragraph(rest, self.gist, theme.sans(16), SOFT_INK)


@dataclass(frozen=True)
class CardBack(Sized):
    name: str
    icon: str
    remark: str = ""
    colours: tuple[str, ...] = ("#3A2F45", "#1E1826")

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        canvas.cardboard(self.box, 8, self.colours)
        canvas.box(self.box.inset(6), 5, None, theme.BRASS, 1.2)
        canvas.disc((w / 2, h * 0.33), w * 0.26, None, theme.BRASS, 1.2)
        canvas.icon(self.icon, (w / 2, h * 0.33), w * 0.32)
        name = theme.serif(max(18, w * 0.11))
        canvas.text(Box(10, h * 0.58, w - 20, h * 0.14), self.name, name, theme.BRASS_LIGHT)
        remark = Box(10, h * 0.7, w - 20, h * 0.26)
        canvas.paragraph(remark, self.remark, theme.sans(16), theme.CREAM)


def blackmail_back(size: Size, remark: str) -> CardBack:
    return CardBack(*size, "Blackmail", icon_art("blackmail"), remark)


@dataclass(frozen=True)
class LawStrip(Sized):
    """A law laid out wide, to be read before the House."""

    name: str
    art: str
    text: str
    terms: str

    def paint(self, canvas: Canvas) -> None:
        style.paper(canvas, self.box, 8, style.IVORY.fill)
        picture, words = self.box.inset(10).columns(150, ..., gap=14)
        style.picture(canvas, picture, self.art)
        style.seal(canvas, (20, 20), 16, icon_art("law"))
        name, body, foot = words.rows(28, ..., 22)
        canvas.text(name, self.name, theme.serif(23), INK, "left")
        canvas.paragraph(body, self.text, theme.sans(16), INK, "left")
        canvas.text(foot, self.terms, theme.sans(16, 700), style.RED, "left")


@dataclass(frozen=True)
class SetupFace(Sized):
    art: str
    lines: tuple[tuple[str, str], ...]
    """Each after the field that it shows."""

    def paint(self, canvas: Canvas) -> None:
        style.paper(canvas, self.box, 8, style.IVORY.fill)
        style.picture(canvas, Box(9, 9, self.width - 18, 120), self.art)
        height = min(52, (self.height - 146) / max(1, len(self.lines)))
        for index, (field, line) in enumerate(self.lines):
            row = Box(14, 138 + index * height, self.width - 28, height)
            type = theme.sans(17) if index else theme.serif(21)
            canvas.paragraph(row, capitalised(line), type, INK)
            canvas.mark(row, field)
            if index:
                canvas.line((40, row.y), (self.width - 40, row.y), style.RULE)


@dataclass(frozen=True)
class EventFace(Sized):
    name: str
    icon: str
    has_modifier: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 10, ("#2F5760", "#1B363D"))
        canvas.box(self.box.inset(4), 7, None, theme.BRASS, 1.2)
        y = self.height * (0.36 if self.name else 0.5)
        canvas.icon(self.icon, (self.width / 2, y), self.width * 0.5)
        name = Box(7, self.height * 0.6, self.width - 14, self.height * 0.36)
        canvas.paragraph(name, self.name, theme.serif(17), theme.CREAM)
        canvas.mark(Box.around((self.width / 2, y), self.width * 0.5), "kind")
        canvas.mark(name, "modifier" if self.has_modifier else "kind")
