"""The handles and edits of the transformer spaces and the lines between them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, groupby, pairwise
from math import dist
from statistics import fmean
from typing import Any

from desktop.games.pampero.faces.grid import CELL_ROWS, GridBoard
from desktop.games.pampero.grid import cell_face, lay_star, toll_face
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Point, clamp
from engines.core.components import Place, Source
from engines.pampero.boards import Cell, Grid, Network
from engines.pampero.effects import Cost

CELLS, LINES, NETWORKS = ("grid", "cells"), ("grid", "lines"), ("grid", "networks")
STEPS = 20
"""Across a band, to which a position is rounded."""
CLEARANCE = 0.35
"""In bands. The price of a new network line that is nearer to a cell goes between the rows."""


@dataclass(frozen=True)
class Cells:
    grid: Grid
    face: GridBoard

    def lay(self, drawing: Drawing) -> None:
        places = {key: self.face.cell(cell.at) for key, cell in self.grid.cells.items()}
        for key, cell in self.grid.cells.items():
            drawing.show_at(
                (*CELLS, key),
                cell_face(cell, unlocked=True),
                places[key],
                2,
                title=f"Transformer, column {cell.column}",
                moved=partial(self._move, key),
                removed=partial(self._remove, key),
            )
            if cell.marked:
                lay_star(drawing, key, places[key])
        for number, line in enumerate(self.grid.lines):
            for step, pair in enumerate(pairwise(line), 1):
                if all(key in places for key in pair):
                    ends, cut = [places[key] for key in pair], partial(self._cut, number, step)
                    drawing.line((*LINES, number), ends, title="Grey line", removed=cut)
        for key, network in self.grid.networks.items():
            drawing.show_at(
                (*NETWORKS, key),
                toll_face(network),
                self.face.cell(network.at),
                5,
                title="Network line",
                moved=partial(self._move_network, key),
                removed=partial(Edit, {(*NETWORKS, key): None}),
            )

    def add(self, clicks: Sequence[Click]) -> Edit:
        point = clicks[0].at
        if not -0.5 <= self.face.position(point)[1] <= CELL_ROWS - 0.5:
            raise Refused("A transformer lies between the towers and the energy track.")
        column = self.face.level_at(point)
        place = (*CELLS, _free_id(f"cell_{column}", self.grid.cells))
        cell = Cell(column=column, at=self._position(point, 1), entry=column == 1)
        return Edit({place: cell}, place)

    def toggle(self, field: str, clicks: Sequence[Click]) -> Edit:
        key = _keys(clicks)[0]
        return Edit({(*CELLS, key, field): not getattr(self.grid.cells[key], field)})

    def add_line(self, clicks: Sequence[Click]) -> Edit:
        return Edit({(*LINES, len(self.grid.lines)): _joined(clicks)})

    def add_network(self, clicks: Sequence[Click]) -> Edit:
        keys = tuple(dict.fromkeys(_joined(clicks)))
        x, y = map(fmean, zip(*(self.grid.cells[key].at for key in keys), strict=True))
        x, y = self._position(self.face.cell((x, y)), 2)
        if any(dist((x, y), cell.at) < CLEARANCE for cell in self.grid.cells.values()):
            y += 0.5 if y < CELL_ROWS - 1 else -0.5
        place = (*NETWORKS, _free_id("network", self.grid.networks))
        network, cost = Network(cells=keys, cost=Cost(energy=1), at=(x, y)), (*place, "cost")
        return Edit({place: network}, cost, guesses=(cost,))

    def _position(self, point: Point, stops_a_row: int) -> Point:
        x, y = self.face.position(point)
        across = clamp(round(x * STEPS), 1, len(self.grid.towers) * STEPS - 1) / STEPS
        return across, clamp(round(y * stops_a_row) / stops_a_row, 0, CELL_ROWS - 1)

    def _move(self, key: str, to: Point) -> Edit:
        place = (*CELLS, key)
        column, at = self.face.level_at(to), self._position(to, 1)
        return Edit({(*place, "column"): column, (*place, "at"): at}, place)

    def _move_network(self, key: str, to: Point) -> Edit:
        return Edit({(*NETWORKS, key, "at"): self._position(to, 2)}, (*NETWORKS, key))

    def _remove(self, key: str) -> Edit:
        return without_cells(self.grid, {key})

    def _cut(self, number: int, step: int) -> Edit:
        """Take one stretch out of a grey line."""
        lines = list(self.grid.lines)
        halves = lines[number][:step], lines[number][step:]
        lines[number : number + 1] = [half for half in halves if len(half) > 1]
        return Edit({LINES: lines}, guesses=_still_ours(self.grid, lines))


def without_cells(grid: Grid, keys: Collection[str]) -> Edit:
    """Takes away these cells, and every stretch of line to them."""
    changes: dict[Place, Any] = {(*CELLS, key): None for key in keys}
    runs = (
        list(run)
        for line in grid.lines
        for is_gone, run in groupby(line, keys.__contains__)
        if not is_gone
    )
    lines = changes[LINES] = [run for run in runs if len(run) > 1]
    guesses = _still_ours(grid, lines)
    for key, network in grid.networks.items():
        left = [cell for cell in network.cells if cell not in keys]
        if len(left) < len(network.cells):
            place = (*NETWORKS, key, "cells")
            changes |= {place: left} if left[1:] else {(*NETWORKS, key): None}
            guesses += (place,) * (grid.source_of(*place[1:]) is Source.STAND_IN)
    return Edit(changes, guesses=guesses)


def _still_ours(grid: Grid, lines: Sequence[Sequence[str]]) -> tuple[Place, ...]:
    """What is left of a line that we made up is still a stand-in."""
    ours = {
        stretch
        for number, line in enumerate(grid.lines)
        if grid.source_of("lines", number) is Source.STAND_IN
        for stretch in pairwise(line)
    }
    return tuple((*LINES, n) for n, line in enumerate(lines) if ours.issuperset(pairwise(line)))


def _keys(clicks: Sequence[Click]) -> list[str]:
    return [str(click.place[len(CELLS)]) for click in clicks]


def _joined(clicks: Sequence[Click]) -> list[str]:
    """A double click on the last cell names it only once."""
    keys = [key for key, _ in groupby(_keys(clicks))]
    if len(keys) < 2:
        raise Refused("A line joins two or more transformers.")
    return keys


def _free_id(stem: str, taken: Collection[str]) -> str:
    return next(it for number in count(1) if (it := f"{stem}_{number}") not in taken)
