"""The families' panels, and what they say."""

from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK, SOFT_INK, Livery
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL

HEAD, STOCKS, FOOT = 36, 27, 24
FORECAST = 104, HEAD - 2
IN_PARLIAMENT = style.icon_art("power"), style.icon_art("vote")


class PanelRows(NamedTuple):
    stocks: Box
    button: Box
    foot: Box
    recap: Box


@dataclass(frozen=True)
class FamilyPanel(Sized):
    name: str
    role: str
    livery: Livery
    stocks: tuple[tuple[str, int], ...]
    remark: str
    """A line of words under the stocks, if there is room for one."""
    acting: bool
    corner: float
    """The width that is left free at the right of the head."""
    beside_remark: float = 0
    """The width that is left free for promise cubes."""
    manners: tuple[str, ...] = ()
    """The first that fits follows the role."""

    @property
    def rows(self) -> PanelRows:
        body = Box(8, HEAD, self.width - 14, self.height - HEAD - 2)
        upper, foot, recap = body.rows(STOCKS, FOOT * bool(self.remark), ...)
        stocks, button = upper.columns(..., 98 if self.remark else 84)
        return PanelRows(stocks, button.inset(0, 1.5), foot, recap.inset(2, 0))

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 8, style.PAPER)
        words = style.head(canvas, self.box, HEAD, self.livery)
        if self.acting:
            canvas.glow(self.box, 8, style.GLOW, 12, 3)
        self._paint_name(canvas, words._replace(w=words.w - self.corner))
        row, _, foot, recap = self.rows
        cells = row.grid(len(self.stocks), len(self.stocks))
        for (art, count), cell in zip(self.stocks, cells, strict=True):
            icon, figure = cell.columns(min(21, cell.w * 0.47), ..., gap=cell.w / 25)
            ink = style.RED if art in IN_PARLIAMENT else INK if count else "#A8987A"
            canvas.art(art, icon, ink)
            canvas.text(figure, str(count), theme.sans(17, 700), ink, "left")
        remark, _ = foot.inset(3, 0).columns(..., self.beside_remark)
        canvas.text(remark, self.remark, SMALL, SOFT_INK, "left")
        canvas.line((recap.x, recap.y), (recap.right, recap.y), style.RULE, 1)

    def _paint_name(self, canvas: Canvas, room: Box) -> None:
        ink = self.livery.ink
        if text_width(self.name, theme.serif(15)) > room.w:
            both = " · ".join(filter(None, (self.name, self.role.partition(" · ")[0])))
            canvas.paragraph(room, both, theme.serif(15), ink, "left")
            return
        longer = (" · ".join(filter(None, (self.role, it))) for it in self.manners)
        said = next((it for it in longer if text_width(it, theme.sans(15)) <= room.w), self.role)
        name, role = room.rows(..., 16 * bool(said))
        canvas.text(name, self.name, theme.serif(19 if said else 22), ink, "left")
        canvas.text(role.moved(0, -1), said, theme.sans(15), ink, "left")


class Prospect(NamedTuple):
    """A family's final score if the game ended now in one way."""

    ending: str
    figure: str
    leads: bool


@dataclass(frozen=True)
class Prospects(Sized):
    """A line for each way that the game can end, on gold where the family would lead."""

    lines: tuple[Prospect, ...]

    @property
    def radius(self) -> float:
        return 6

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.radius, theme.NIGHT)
        for line, row in zip(self.lines, self.box.grid(len(self.lines), 1), strict=True):
            if line.leads:
                with canvas.clipped(self.box, self.radius):
                    canvas.box(row, 0, theme.BRASS_LIGHT)
            ink = INK if line.leads else theme.CREAM
            ending, figure = row.inset(5, 0).columns(..., 33)
            canvas.text(ending, line.ending, theme.sans(15), ink, "left")
            canvas.text(figure, line.figure, theme.sans(17, 700), ink, "right")
        canvas.box(self.box, self.radius, None, theme.BRASS, 1.2)


@dataclass(frozen=True)
class Speech(Sized):
    """What a family says, beside its portrait."""

    art: str
    heading: str
    words: str
    note: str = ""
    corner: float = 0
    """The width that is left free for buttons."""

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 10)
        canvas.box(self.box, 10, style.SLATE.fill, theme.BRASS, 1.5)
        room = self.box.inset(8, self.height * 0.07)
        portrait, lines, _ = room.columns(min(76, room.h * 0.8), ..., self.corner, gap=8)
        canvas.art(self.art, portrait)
        heading, words, note = lines.rows(20, ..., 24 * bool(self.note))
        canvas.text(heading, self.heading, theme.sans(16, 600), theme.BRASS, "left")
        canvas.paragraph(words, self.words, theme.serif(23, True), theme.CREAM, "left")
        canvas.text(note, self.note, SMALL, theme.MUTED, "left")
