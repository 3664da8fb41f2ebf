"""Where each part of the table lies."""

from dataclasses import dataclass
from typing import Self

from desktop.table.geometry import Box, Placement
from desktop.table.regions import SMALLEST_ROOM, Regions

CHART = 1140, 824
COMPANY = 362, 372
PRIZES = 362, 346
TRAY = 368, 384
PANEL = 368, 130
ROOMY_PANEL = 105
"""A panel so tall has two lines for its recap. The log gives way before a panel is any shorter."""
CLIMATE_ROW = 36
"""By which the Crown's panel is taller than a family's."""
SHUT_DRAWERS, SHORTEST_LOG, GAP = 86, 66, 6
WIDE, TALL = 400, 52
"""The spare width that gives the families a column, and the spare height that moves the drawers."""
LARGEST_SCALE = 1.3


@dataclass(frozen=True)
class CompanyRegions(Regions):
    """No family has a mat: `panels` has every family's, the Crown's last, and `mat` the first."""

    offices: Box
    company: Box
    prizes: Box
    drawers: Box
    chart: Box
    log: Box
    tray: Box

    @classmethod
    def of(cls, table: Box, seats: int) -> Self:
        wider, taller = table.w - SMALLEST_ROOM[0], table.h - SMALLEST_ROOM[1]
        london_width = COMPANY[0] + ((wider - WIDE) / 4 if wider >= WIDE else wider / 3)
        main, side = table.inset(12, 8).columns(london_width + 12 + CHART[0], ..., gap=14)
        offices, middle, drawers = main.rows(98, CHART[1], ..., gap=12)
        london, chart = middle.columns(..., CHART[0], gap=12)
        if wider >= WIDE:
            families, side = side.columns(..., ..., gap=12)
            scale = min(LARGEST_SCALE, side.w / TRAY[0])
            panels, drawers = _stack(families, seats, scale, SHUT_DRAWERS)
            log, tray = side.rows(..., TRAY[1] * scale, gap=GAP)
        else:
            families, tray = side.rows(..., TRAY[1] + taller * 0.2, gap=GAP)
            panels, log = _stack(families, seats, 1, SHORTEST_LOG + taller * 0.2)
            if panels[0].h < ROOMY_PANEL:
                panels, log = tuple(families.grid(seats, 1, 4)), tray._replace(h=0)
            if taller < TALL:
                london, drawers = london.rows(..., SHUT_DRAWERS, gap=10)
        company, prizes = london.rows(london.h * 0.51, ..., gap=10)
        return cls(table, panels[0], panels, offices, company, prizes, drawers, chart, log, tray)

    @property
    def on_chart(self) -> Placement:
        return Placement.of(CHART, self.chart)


def _stack(column: Box, seats: int, scale: float, kept: float) -> tuple[tuple[Box, ...], Box]:
    """The families' panels, and what they leave of the column, which is at least `kept`."""
    extras = [0.0] * seats + [CLIMATE_ROW * scale] * (seats < 3)
    height = min(PANEL[1] * scale, (column.h - kept - sum(extras)) / len(extras) - GAP)
    *panels, rest = column.rows(*(height + extra for extra in extras), ..., gap=GAP)
    return tuple(panels), rest
