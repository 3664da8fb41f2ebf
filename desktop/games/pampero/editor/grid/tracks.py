"""The handles and edits of the towers and the income tracks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from desktop.games.pampero.editor.grid.cells import without_cells
from desktop.games.pampero.faces.grid import TOWERS, VALUES, GridBoard, LoanSlot
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Box, Point
from engines.core.components import Key, Place
from engines.pampero.boards import MOST_TOWERS, Chain, Grid, Tower
from engines.pampero.effects import TRACKS, Market

CHAINS, GREENS = ("grid", "chains"), ("grid", "green_columns")


def _tower(level: int, *path: Key) -> Place:
    return "grid", "towers", level - 1, *path


@dataclass(frozen=True)
class Tracks:
    grid: Grid
    face: GridBoard

    def lay(self, drawing: Drawing) -> None:
        for level, tower in enumerate(self.grid.towers, 1):
            self._lay_tower(drawing, level, tower)
        for number, chain in self.grid.printed_chains.items():
            drawing.spot(
                (*CHAINS, number),
                Box.around(self.face.income(chain.track, chain.column), 40, 21),
                title=f"Icon on the {chain.track} track",
                moved=partial(self._move_chain, number),
                removed=partial(Edit, {(*CHAINS, number): None}),
            )
        for number, column in self.grid.printed_greens.items():
            drawing.spot(
                (*GREENS, number),
                Box(self.face.columns[column] - 19, 2, 38, VALUES - 4),
                title="Green column",
                moved=partial(self._move_green, number),
                removed=partial(Edit, {(*GREENS, number): None}),
            )

    def add_chain(self, clicks: Sequence[Click]) -> Edit | None:
        track, column = self._track_at(clicks[0].at), self._column_at(clicks[0].at)
        if len(clicks) < 2:
            return None
        chains = self.grid.chains
        there = (n for n, it in enumerate(chains) if (it.track, it.column) == (track, column))
        place = (*CHAINS, next(there, len(chains)))
        chain = Chain(track=track, column=column, advances=self._track_at(clicks[1].at))
        return Edit({place: chain}, place)

    def toggle_green(self, clicks: Sequence[Click]) -> Edit:
        greens, column = self.grid.green_columns, self._column_at(clicks[0].at)
        if column in greens:
            return Edit({(*GREENS, greens.index(column)): None})
        return Edit({(*GREENS, len(greens)): column})

    def toggle_loan(self, clicks: Sequence[Click]) -> Edit:
        level = self.face.level_at(clicks[0].at)
        free = next(it for n in count(1) if (it := f"loan_{n}") not in self.grid.loans)
        return Edit({_tower(level, "loan"): None if self.grid.towers[level - 1].loan else free})

    def add_tower(self) -> Edit:
        last, place = self.grid.towers[-1], _tower(len(self.grid.towers) + 1)
        if len(self.grid.towers) == MOST_TOWERS:
            raise Refused(f"A grid board has at most {MOST_TOWERS} towers.")
        tower = Tower(incomes=last.incomes[-1:], energy=min(99, last.energy + 1))
        return Edit({place: tower}, place, guesses=(place,))

    def _lay_tower(self, drawing: Drawing, level: int, tower: Tower) -> None:
        space, energy = self.face.tower_space(level), self.face.energy_track
        is_last = level == len(self.grid.towers) > 1
        removed = self._remove_last_tower if is_last else None
        drawing.spot(_tower(level), space, title=f"Tower {level}", removed=removed)
        incomes = Box(space.x, VALUES, space.w, TOWERS - VALUES)
        for number, box in enumerate(incomes.columns(*[...] * len(tower.incomes))):
            removal = partial(self._remove_income, level, number)
            drawing.spot(_tower(level, "incomes", number), box, title="Income", removed=removal)
        drawing.spot(_tower(level, "energy"), space._replace(y=energy.y, h=energy.h))
        if tower.loan:
            place = _tower(level, "loan")
            at, removal = self.face.loan(level), partial(Edit, {place: None})
            drawing.show_at(place, LoanSlot(False), at, 2, title="Loan slot", removed=removal)

    def _remove_income(self, level: int, number: int) -> Edit:
        if len(self.grid.towers[level - 1].incomes) == 1:
            raise Refused("A tower's band has at least one income.")
        return Edit({_tower(level, "incomes", number): None}, _tower(level))

    def _remove_last_tower(self) -> Edit:
        grid, level = self.grid, len(self.grid.towers)
        last = grid.limits[level - 1]
        changes: dict[Place, Any] = {
            _tower(level): None,
            CHAINS: [chain for chain in grid.chains if chain.column <= last],
            GREENS: [column for column in grid.green_columns if column <= last],
        }
        beneath = {key for key, cell in grid.cells.items() if cell.column == level}
        edit = without_cells(grid, beneath)
        return edit._replace(changes={**changes, **edit.changes})

    def _move_chain(self, number: int, to: Point) -> Edit:
        place, track, column = (*CHAINS, number), self._track_at(to), self._column_at(to)
        return Edit({(*place, "track"): track, (*place, "column"): column}, place)

    def _move_green(self, number: int, to: Point) -> Edit:
        return Edit({(*GREENS, number): self._column_at(to)}, (*GREENS, number))

    def _track_at(self, point: Point) -> Market:
        if point[1] > VALUES:
            raise Refused("That belongs on one of the five income tracks.")
        return min(TRACKS, key=lambda track: abs(self.face.income(track, 0)[1] - point[1]))

    def _column_at(self, point: Point) -> int:
        columns = self.face.columns
        if not (column := min(range(len(columns)), key=lambda it: abs(columns[it] - point[0]))):
            raise Refused("The markers start in the first column, so pick a later one.")
        return column
