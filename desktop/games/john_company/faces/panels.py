"""The families' panels, and what they say."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK, SOFT_INK, Livery
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL

HEAD = 38
WITH_FOOT = 84
"""A panel so tall has a line of words under its stocks."""
NARROWEST_ROLE = 76
IN_PARLIAMENT = style.icon_art("power"), style.icon_art("vote")


@dataclass(frozen=True)
class FamilyPanel(Sized):
    name: str
    role: str
    livery: Livery
    stocks: tuple[tuple[str, int], ...]
    remark: str
    acting: bool
    corner: float
    """The width that is left free at the right of the head."""
    beside_remark: float = 0
    """The width that is left free for promise cubes."""

    @property
    def rows(self) -> list[Box]:
        """The stocks, the button and the foot."""
        body = Box(8, HEAD + 1, self.width - 14, min(self.height - HEAD - 3, 62))
        upper, foot = body.rows(body.h * 0.55 if self.height >= WITH_FOOT else body.h, ...)
        stocks, button = upper.columns(..., 98 if foot.h else 84)
        return [stocks, Box.around(button.centre, button.w, min(26, button.h - 1)), foot]

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 8, style.PAPER)
        words = style.head(canvas, self.box, HEAD, self.livery)
        if self.acting:
            canvas.glow(self.box, 8, style.GLOW, 12, 3)
        words, type = words._replace(w=words.w - self.corner), theme.serif(22)
        spare = max(NARROWEST_ROLE, words.w - text_width(self.name, type) - 8)
        name, _ = words.columns(..., min(spare, text_width(self.role, SMALL)), gap=6)
        name = canvas.text(name, self.name, type, self.livery.ink, "left")
        canvas.text(words.columns(name.w, ..., gap=6)[1], self.role, SMALL, self.livery.ink, "left")
        row, _, foot = self.rows
        cells = row.grid(len(self.stocks), len(self.stocks))
        for (art, count), cell in zip(self.stocks, cells, strict=True):
            icon, figure = cell.columns(min(21, cell.w * 0.47), ..., gap=cell.w / 25)
            ink = style.RED if art in IN_PARLIAMENT else INK if count else "#A8987A"
            canvas.art(art, icon, ink)
            canvas.text(figure, str(count), theme.sans(17, 700), ink, "left")
        remark, _ = foot.inset(3, 0).columns(..., self.beside_remark)
        canvas.text(remark, self.remark, SMALL, SOFT_INK, "left")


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
