"""What every seat's panel says: its score if the game ended now, and its latest turn."""

from dataclasses import dataclass
from typing import Any

from desktop.table.geometry import Box, Size
from desktop.table.layout import Detail, Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL, Paragraph
from desktop.table.sketch import Sketch
from engines.core.recaps import Recap
from engines.core.standings import LEFT_TO_CHANCE, Standings

BADGE = 78, 28
"""The size that suits a forecast of three figures."""
ROW, COLUMN, TITLES = 27, 100, 52
HIDDEN = "Rivals' forecasts are hidden. Settings can show them."


@dataclass(frozen=True)
class ForecastBadge(Sized):
    """A finishing flag and a score, or the leader's cup on gold."""

    figures: str
    leads: bool = False

    @property
    def radius(self) -> float:
        return min(9, self.height / 2)

    def paint(self, canvas: Canvas) -> None:
        ink = theme.INK if self.leads else theme.CREAM
        fill = (theme.BRASS_LIGHT, theme.BRASS) if self.leads else theme.faint(theme.WELL, 0.85)
        canvas.box(self.box, self.radius, fill, theme.BRASS, 1.2)
        icon, figures = self.box.inset(5, 1).columns(min(22, self.height - 7), ..., gap=2)
        canvas.art("icons/trophy" if self.leads else "icons/flag", icon, ink)
        canvas.text(figures, self.figures, theme.sans(min(24, self.height * 0.72), 700), ink)


@dataclass(frozen=True)
class Breakdown(Face):
    """One seat's forecast line by line, with a column for each way that the game can end."""

    titles: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def size(self) -> Size:
        return 360, ROW * len(self.rows) + TITLES * bool(self.titles)

    def paint(self, canvas: Canvas) -> None:
        widths = [COLUMN if self.titles else 70] * (len(self.rows[0]) - 1)
        head, body = self.box.rows(TITLES * bool(self.titles), ...)
        for title, cell in zip(self.titles, head.columns(..., *widths)[1:], strict=False):
            canvas.text(cell.columns(14, ...)[1], title, theme.sans(14), theme.MUTED, "right")
        for row, line in zip(self.rows, body.grid(len(self.rows), 1), strict=True):
            is_total = row is self.rows[-1]
            colour = theme.BRASS_LIGHT if is_total else theme.CREAM
            rule = theme.BRASS if is_total else theme.PANEL_EDGE
            canvas.line((line.x, line.y), (line.right, line.y), rule)
            name, *cells = line.inset(0, 1).columns(..., *widths)
            canvas.text(name, row[0], theme.sans(17, 700 if is_total else 500), colour, "left")
            for figure, cell in zip(row[1:], cells, strict=True):
                canvas.text(cell, figure, theme.sans(18, 700), colour, "right")


def forecast_detail(standings: Standings, seat: int) -> Detail:
    cases, name = standings.cases, standings.names[seat]
    if standings.hides(seat):
        return Detail(name, HIDDEN)
    sheets = [{line: figures[seat] for line, figures in case.lines} for case in cases]
    lines = dict.fromkeys(line for sheet in sheets for line, score in sheet.items() if score)
    rows = [(line, *(standings.figure(it.get(line, 0)) for it in sheets)) for line in lines]
    if any(case.ranges for case in cases):
        rows.append(
            (LEFT_TO_CHANCE, *(case.ranges[seat] if case.ranges else "0" for case in cases))
        )
    rows.append(("Total", *(standings.figure(case.totals[seat]) for case in cases)))
    titles = tuple(case.title for case in cases) if len(cases) > 1 else ()
    face = Breakdown(titles, tuple(rows))
    return Detail(
        f"{standings.title}: {name}", standings.summary(), face, " ".join(standings.remarks)
    )


def lay_forecast(sketch: Sketch[Any, Any, Any], seat: int, place: Box, z: float = 1) -> None:
    """Lay a seat's forecast, or an automaton's, which hovering gives line by line."""
    if (standings := sketch.sight.standings) is not None:
        figures = "/".join(standings.figure(case.totals[seat]) for case in standings.cases)
        badge = ForecastBadge(*place.size, figures, seat in standings.cases[0].leaders)
        detail = forecast_detail(standings, seat)
        sketch.lay(f"forecast of {seat}", badge, place, z, detail=detail, is_still=True)


def lay_recap(
    sketch: Sketch[Any, Any, Any],
    seat: int,
    room: Box,
    z: float = 1,
    colours: tuple[str, str] = (theme.BRASS_LIGHT, theme.MUTED),
) -> None:
    """Lay as much of a seat's latest turn as fits, in one colour while it is news and then another.

    Hovering gives all of it, and lights the places that it changed.
    """
    if (recap := sketch.sight.recaps.get(seat)) is None:
        return
    text = fitting_recap(recap, room, SMALL)
    sketch.lay(
        f"recap of {seat}",
        Paragraph(*room.size, text, SMALL, colours[not recap.is_news], "left"),
        room,
        z,
        detail=Detail("Latest turn", recap.text),
        points_to=tuple(name for entry in recap.entries for name in sketch.places_named(entry)),
        is_still=True,
    )


def fitting_recap(recap: Recap, room: Box, style: theme.Type, named: bool = False) -> str:
    """Its longest form that fits, or else as many words of the shortest."""
    forms = list(recap.forms(named))
    words = forms[-1].rstrip(".…").split()
    forms += [" ".join(words[:count]).rstrip(",") + "…" for count in range(len(words) - 1, 0, -1)]
    height = max(room.h, text_height("", style, room.w))
    return next((it for it in forms if text_height(it, style, room.w) <= height), forms[-1])
