"""The grid board, and the markers and transformers on it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import MAGENTA, MARKET_COLOURS, WHITE
from desktop.table.geometry import Box, Point, clamp
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, paint_formula
from desktop.table.parts.backdrop import Backdrop
from desktop.table.parts.labels import SMALL_FORMULA
from engines.pampero.effects import TRACKS, Market

GUTTER = 38
CELL_ROWS = 3
TRACK_TOP, TRACK_PITCH = 41, 23.5
VALUES, TOWERS, CELLS = 149, 171, 221
"""Where each band of the board begins, from the top."""
BANDS = ("#EFDFB2", "#FDF8E8", "#D3E6E4")
CABLE = "#72839C"


class Band(NamedTuple):
    """One tower's share of the board."""

    incomes: tuple[int, ...]
    energy: int
    """The lowest space of the energy track beneath it."""
    unlocks: Formula
    gives: Formula


@dataclass(frozen=True)
class GridBoard(Backdrop):
    bands: tuple[Band, ...]
    chains: tuple[tuple[Market, int, Market], ...]
    cables: tuple[tuple[Point, Point], ...]
    networks: tuple[tuple[Point, Point], ...]
    entries: tuple[Point, ...]
    most_energy: int
    level: int = 0
    green_columns: tuple[int, ...] = ()

    @property
    def pitch(self) -> float:
        return (self.width - GUTTER) / len(self.bands)

    @property
    def row_pitch(self) -> float:
        return (self.energy_track.y - CELLS) / CELL_ROWS

    @property
    def energy_track(self) -> Box:
        return self.box.rows(..., 32)[1]

    @cached_property
    def columns(self) -> list[float]:
        """The middle of each income column."""
        return self._middles([len(band.incomes) for band in self.bands])

    @cached_property
    def energy_spaces(self) -> list[float]:
        """The middle of each, from 0. They lie beneath their towers, if those are in order."""
        starts = (1, *(band.energy for band in self.bands[1:]), self.most_energy + 1)
        counts = [end - start for start, end in pairwise(starts)]
        return [GUTTER - 6, *self._middles(counts if min(counts) > 0 else [self.most_energy])]

    def _middles(self, counts: list[int]) -> list[float]:
        """Of so many spaces in each of some equal parts of the board."""
        width = (self.width - GUTTER) / len(counts)
        return [
            GUTTER + width * (index + (step + 0.5) / count)
            for index, count in enumerate(counts)
            for step in range(count)
        ]

    def income(self, market: Market, column: int) -> Point:
        return self.columns[column], TRACK_TOP + TRACK_PITCH * TRACKS.index(market)

    def tower_space(self, level: int) -> Box:
        return Box(GUTTER + self.pitch * (level - 1), TOWERS, self.pitch, CELLS - TOWERS)

    def loan(self, level: int) -> Point:
        return self.tower_space(level).x + 32, 15

    def cell(self, at: Point) -> Point:
        return GUTTER + self.pitch * at[0], CELLS + self.row_pitch * (at[1] + 0.5)

    def position(self, point: Point) -> Point:
        """The inverse of `cell`."""
        return (point[0] - GUTTER) / self.pitch, (point[1] - CELLS) / self.row_pitch - 0.5

    def level_at(self, point: Point) -> int:
        """The tower whose band is nearest."""
        return int(clamp(self.position(point)[0], 0, len(self.bands) - 1)) + 1

    def energy(self, amount: int) -> Point:
        return self.energy_spaces[amount], self.height - 16

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 10, BANDS[1])
        with canvas.clipped(self.box, 10):
            self._paint_ground(canvas)
            self._paint_tracks(canvas)
            self._paint_towers(canvas)
            self._paint_cables(canvas)
            locked = Box(self.tower_space(self.level + 1).x, 0, self.width, self.height)
            canvas.box(locked, 0, theme.faint("#3A4A66", 0.13))
            self._paint_scales(canvas)

    def _paint_ground(self, canvas: Canvas) -> None:
        """Over a photo the bands still show, since they decide a transformer's column."""
        if self.photo:
            self.paint_photo(canvas, self.box)
        for index in range(len(self.bands)):
            space, tone = self.tower_space(index + 1), BANDS[index % len(BANDS)]
            column = space._replace(y=0, h=self.height)
            if self.photo:
                canvas.box(column, 0, theme.faint(tone, 0.3), theme.faint(theme.INK, 0.4))
            canvas.box(space if self.photo else column, 0, tone)

    def _paint_tracks(self, canvas: Canvas) -> None:
        for column in self.green_columns:
            x = self.columns[column]
            canvas.box(Box(x - 19, 28, 38, VALUES - 30), 8, theme.faint("#1E5E44", 0.3))
            canvas.icon(formulas.SPECIALIST.art, (x, 15), 24)
        for market in TRACKS:
            tone, (start, y) = theme.faint(MARKET_COLOURS[market], 0.45), self.income(market, 0)
            canvas.icon(formulas.MARKETS[market].art, (GUTTER / 2, y), 22)
            canvas.line((start, y), (self.columns[-1], y), tone, 2)
            for x in self.columns:
                canvas.disc((x, y), 4, tone)
        for level in range(self.level + 1, len(self.bands) + 1):
            x = self.tower_space(level).x
            canvas.line((x, 4), (x, VALUES), theme.faint(theme.REFUSED, 0.7), 2, dashed=True)
        for track, column, advances in self.chains:
            pill = Box.around(self.income(track, column), 40, 21)
            canvas.box(pill, 10, WHITE, theme.faint(theme.INK, 0.35))
            paint_formula(canvas, pill, (formulas.MARKETS[advances], formulas.UP), 18)

    def _paint_towers(self, canvas: Canvas) -> None:
        canvas.box(Box(0, TOWERS, self.width, CELLS - TOWERS), 0, theme.faint("#6A5F4E", 0.14))
        canvas.icon(formulas.TOWER.art, (GUTTER / 2, (TOWERS + CELLS) / 2), 30)
        for level, band in enumerate(self.bands, 1):
            space = self.tower_space(level)
            canvas.text(space._replace(w=38), str(level), theme.serif(24), theme.SOFT_INK)
            lines = [line for line in (band.unlocks, band.gives) if line]
            for index, line in enumerate(lines):
                height = (space.h - 2) / len(lines)
                row = Box(*space.at(40, 1 + height * index), space.w - 41, height)
                paint_formula(canvas, row, line, SMALL_FORMULA, align="left")

    def _paint_cables(self, canvas: Canvas) -> None:
        for start, end in self.cables:
            canvas.line(self.cell(start), self.cell(end), CABLE, 6)
        for start, end in self.networks:
            canvas.line(self.cell(start), self.cell(end), MAGENTA, 2.5)
        for at in self.entries:
            x, y = self.cell(at)
            canvas.line((22, y), (x, y), CABLE, 6)
            canvas.polygon([(12, y - 10), (29, y), (12, y + 10)], "#1E5E44")

    def _paint_scales(self, canvas: Canvas) -> None:
        values = Box(0, VALUES, self.width, TOWERS - VALUES)
        canvas.box(values, 0, ("#27704F", "#1A523B"))
        canvas.icon(formulas.COIN.art, (GUTTER / 2, values.centre[1]), 18)
        incomes = (value for band in self.bands for value in band.incomes)
        widths = (self.pitch / len(band.incomes) for band in self.bands for _ in band.incomes)
        for x, value, width in zip(self.columns, incomes, widths, strict=True):
            place = Box.around((x, values.centre[1]), min(50, width), 20)
            canvas.text(place, f"${value}", theme.sans(16, 700), theme.CREAM)
        canvas.box(self.energy_track, 0, ("#2472B8", "#174E8A"))
        canvas.icon(formulas.ENERGY.art, self.energy_track.at(12, 16), 22)
        for amount in range(self.most_energy + 1):
            place = Box.around(self.energy(amount), 36, 20)
            canvas.text(place, str(amount), theme.sans(17, 600), theme.CREAM)


@dataclass(frozen=True)
class IncomeMarker(Face):
    market: Market
    colour: str

    size = 34, 23
    radius = 8

    def paint(self, canvas: Canvas) -> None:
        tone = theme.SEAT_COLOURS[self.colour]
        canvas.box(self.box.moved(0, 2), 8, theme.darker(tone, 0.55))
        canvas.box(self.box, 8, theme.lighter(tone, 0.65), theme.darker(tone, 0.2), 2)
        canvas.icon(formulas.MARKETS[self.market].art, self.box.centre, 21)


@dataclass(frozen=True)
class EnergyMarker(Face):
    amount: int
    colour: str

    size = 32, 32
    radius = 16

    def paint(self, canvas: Canvas) -> None:
        tone = theme.SEAT_COLOURS[self.colour]
        canvas.shadow(self.box, 16, theme.Shadow(2, 5, 0.5))
        canvas.disc((16, 16), 16, (theme.lighter(tone, 0.25), tone), theme.CREAM, 2)
        canvas.text(self.box, str(self.amount), theme.sans(20, 700), theme.ink_on(self.colour))


@dataclass(frozen=True)
class Cell(Face):
    """A transformer on its space, above the bonus that is printed there."""

    bonus: Formula
    unlocked: bool

    size = 50, 36
    radius = 7
    label = Box(2, 15, 46, 20)

    def paint(self, canvas: Canvas) -> None:
        tones = ("#3C8BD0", "#1F62A6") if self.unlocked else ("#A9B7CB", "#93A3BB")
        canvas.box(self.box, 7, tones, theme.faint(theme.INK, 0.35))
        with canvas.placed(opacity=1 if self.unlocked else 0.6):
            canvas.icon(formulas.TRANSFORMER.art, (25, 14 if self.bonus else 18), 28)
        if self.bonus:
            canvas.box(self.label, 6, WHITE if self.unlocked else "#E6EAEE")
            paint_formula(canvas, self.label.inset(1, 0), self.bonus, SMALL_FORMULA - 1)


@dataclass(frozen=True)
class LoanSlot(Face):
    filled: bool

    size = 52, 26
    radius = 6

    def paint(self, canvas: Canvas) -> None:
        if self.filled:
            canvas.box(self.box, 6, ("#C4502E", "#8E2F16"), theme.CREAM, 1.3)
        else:
            canvas.box(self.box, 6, "#E2D6B8", theme.SOFT_INK, dashed=True)
        with canvas.placed(opacity=1 if self.filled else 0.45):
            canvas.icon(formulas.LOAN.art, self.box.centre, 24)
