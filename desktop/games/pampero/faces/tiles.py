"""Contract tiles, connection tiles and tower bonus tiles."""

from dataclasses import dataclass

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import (
    MARKET_COLOURS,
    WHITE,
    WIRE,
    ZONE_COLOURS,
)
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import paint_folded, paint_formula
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL_FORMULA
from engines.pampero.effects import Market, Zone

CONTRACT = Box(0, 0, 58, 42)
BONUS = Box(0, 0, 64, 60)
SCORING_LINE = 40
ARROW = "#1F8A46"
BANNERS = {"lasting": "#1F6DB2", "end": theme.REFUSED}
FIELDS = {"": "effect", "lasting": "perk", "end": "award"}


@dataclass(frozen=True)
class ContractTile(Face):
    icons: tuple[tuple[Market, int], ...]
    zone: Zone | None

    size = CONTRACT.size
    radius = 7

    def paint(self, canvas: Canvas) -> None:
        tone = ZONE_COLOURS[self.zone] if self.zone else MARKET_COLOURS[self.icons[0][0]]
        canvas.shadow(self.box, 7, theme.Shadow(4, 6, 0.45))
        canvas.box(self.box.moved(0, 3), 7, theme.darker(tone, 0.2))
        canvas.box(self.box, 7, (WHITE, theme.PAPER), tone, 1.4)
        pitch = min(27, (CONTRACT.w - 4) / len(self.icons))
        for index, (market, arrows) in enumerate(self.icons):
            x = CONTRACT.w / 2 + pitch * (index - (len(self.icons) - 1) / 2)
            canvas.icon(formulas.MARKETS[market].art, (x, 18), pitch - 1)
            canvas.mark(Box.around((x, 18), pitch), "icons", index, 0)
            canvas.mark(Box(x - pitch / 2, 31, pitch, 11), "icons", index, 1)
            for arrow in range(arrows):
                tip = x + 11 * (arrow - (arrows - 1) / 2)
                canvas.polygon([(tip, 31.5), (tip + 5, 39.5), (tip - 5, 39.5)], ARROW)


@dataclass(frozen=True)
class ConnectionTile(Face):
    options: tuple[formulas.Parts, ...]
    icons: tuple[Market, ...]

    size = 52, 52
    radius = 26

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 26, theme.Shadow(3, 6, 0.5))
        canvas.disc((26, 26), 26, (theme.lighter(WIRE, 0.15), theme.darker(WIRE, 0.25)))
        canvas.disc((26, 26), 23, WHITE)
        if len(self.options) == 1:
            paint_folded(canvas, self.box.inset(6, 5), self.options[0], 28)
            canvas.mark(self.box.inset(6, 5), "effects", 0)
        else:
            height = 42 / len(self.options)
            for line, option in enumerate(self.options):
                row = Box(8, 5 + height * line, 36, height)
                paint_formula(
                    canvas, row, formulas.flat(option), min(SMALL_FORMULA - 1, height + 2)
                )
                canvas.mark(row, "effects", line)
                if line:
                    canvas.line((6, row.y), (46, row.y), WIRE, 1.3)
        for index, market in enumerate(self.icons):
            at = 47 - min(16, 48 / len(self.icons)) * index, 46
            canvas.disc(at, 9.5, WHITE, WIRE, 1.2)
            canvas.icon(formulas.MARKETS[market].art, at, 14)
            canvas.mark(Box.around(at, 19), "icons")


@dataclass(frozen=True)
class BonusTile(Face):
    parts: formulas.Parts
    zone: Zone
    timing: str
    """"lasting", "end", or empty for at once."""

    size = BONUS.size
    radius = 8

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 8)
        canvas.box(self.box.moved(0, 3), 8, theme.darker(ZONE_COLOURS[self.zone], 0.35))
        canvas.box(self.box, 8, (WHITE, theme.PAPER))
        room = self.box.inset(4)
        if self.timing:
            room = Box(4, 12, BONUS.w - 8, BONUS.h - 14)
            with canvas.clipped(self.box, 8):
                canvas.box(self.box._replace(h=11), 0, BANNERS[self.timing])
            if self.timing == "end":
                canvas.polygon([(25, 10), (39, 10), (32, 16)], BANNERS["end"])
                canvas.polygon([(32, 1.5), (36, 6), (32, 10.5), (28, 6)], theme.CREAM)
            else:
                canvas.line((14, 5.5), (50, 5.5), theme.CREAM, 2)
        paint_folded(canvas, room, self.parts, 34)
        canvas.mark(room, FIELDS[self.timing])


@dataclass(frozen=True)
class ScoringTile(Face):
    """Its top half pays everybody, and its bottom half a sole leader."""

    top: formulas.Parts
    bottom: formulas.Parts

    @property
    def size(self) -> Size:
        return 170, SCORING_LINE * max(1, len(self.top) + len(self.bottom))

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 10)
        with canvas.clipped(self.box, 10):
            lines = [("top", *it) for it in enumerate(self.top)]
            lines += [("bottom", *it) for it in enumerate(self.bottom)]
            for index, (half, number, line) in enumerate(lines):
                row = Box(0, SCORING_LINE * index, self.box.w, SCORING_LINE)
                tone = ARROW if half == "top" else theme.REFUSED
                canvas.box(row, 0, (WHITE, theme.lighter(tone, 0.75)))
                canvas.box(row._replace(w=7), 0, tone)
                paint_formula(canvas, row.inset(12, 0), line, 28)
                canvas.mark(row, half, number)


@dataclass(frozen=True)
class PrintedSpace(Sized):
    """An empty space that shows what it gives, or what belongs on it."""

    parts: formulas.Parts
    colour: str

    radius = 8

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, theme.lighter(self.colour, 0.55))
        canvas.box(self.box.inset(1), 7, None, theme.darker(self.colour, 0.3), 1.2, dashed=True)
        paint_folded(canvas, self.box.inset(2, 3), self.parts, 27)
