"""The company mat in the editor."""

from collections.abc import Iterable, Sequence
from functools import partial

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.mat import TAB_HEIGHT, CardSpace, Mat, TabPlate
from desktop.games.pampero.mat import mat_parts, space_places, tab_places
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Command, Edit, Refused, Tool
from desktop.table.geometry import Box
from desktop.table.layout import Piece
from desktop.table.parts.labels import Pill
from engines.core.components import Place
from engines.pampero.boards import Row, Tab
from engines.pampero.components import Components
from engines.pampero.effects import Zone

MAT = Box(0, 0, 720, 402)
MOST_SPACES = 8
"""In a row. With more, the tabs are too small to read on the table."""
FIRST_TAB = Tab(zone=Zone.A, value=5, energy=1)


def _row(row: Row) -> Place:
    return "mat", "rows", row.value


class MatPage(Board[Components]):
    title = "Company mat"
    places = (("mat",),)
    size = MAT.size
    hint = "Click a tab's zone, price or energy to change it. Delete removes a tab or a space."

    def lay(self, drawing: Drawing) -> None:
        drawing.lay("mat", Mat(*MAT.size), MAT)
        rows, strip = mat_parts(MAT)
        for row, room in rows.items():
            self._lay_row(drawing, row, room)
        batteries = self.components.mat.batteries
        for zone, room in zip(Zone, strip.columns(..., 110, 110, 110)[1:], strict=True):
            count = str(batteries.get(zone, "?"))
            face = Pill((formulas.ZONES[zone], " ", formulas.BATTERY, count), height=30)
            place = ("mat", "batteries", *[zone.value] * (zone in batteries))
            drawing.show_at(place, face, room.centre, 1, title=f"Batteries in zone {zone}")

    def tools(self, selected: Place) -> Sequence[Tool]:
        hint = "Click a space to give it one more tab."
        face = TabPlate(110, TAB_HEIGHT, FIRST_TAB.zone, FIRST_TAB.value, FIRST_TAB.energy)
        return [Tool("Tab", "T", hint, self._add_tab, face, on=tuple(map(_row, Row)))]

    def commands(self) -> Sequence[Command]:
        return [
            Command(
                f"Add a {row} space",
                f"Adds a space at the right of the {row} row.",
                partial(self._add_space, row),
            )
            for row in Row
        ]

    def flaws(self) -> Iterable[str]:
        for row, spaces in self.components.mat.rows.items():
            if len(spaces) > MOST_SPACES:
                yield f"mat.rows.{row} has {len(spaces)} spaces, but the table fits {MOST_SPACES}"

    def _spaces(self, row: Row) -> Sequence[Sequence[Tab]]:
        return self.components.mat.rows.get(row, ())

    def _lay_row(self, drawing: Drawing, row: Row, room: Box) -> None:
        placement, places = space_places(self._spaces(row), room)
        for column, (tabs, place) in enumerate(zip(self._spaces(row), places, strict=True)):
            space, title = (*_row(row), column), f"{row.title()} row, space {column + 1}"
            plates, rest = tab_places(row, len(tabs), place)
            piece = Piece(f"space {row} {column}", CardSpace(*rest.size), rest.centre, 1)
            removed = partial(Edit, {space: None})
            drawing.show(space, piece.placed(placement), title=title, removed=removed)
            for number, (tab, plate) in enumerate(zip(tabs, plates, strict=True)):
                face = TabPlate(*plate.size, tab.zone, tab.value, tab.energy)
                drawing.show(
                    (*space, number),
                    Piece(f"tab {row} {column} {number}", face, plate.centre, 1).placed(placement),
                    title=f"{title}, tab {tab.zone}",
                    removed=partial(Edit, {(*space, number): None}) if tabs[1:] else removed,
                )

    def _add_space(self, row: Row) -> Edit:
        spaces = self._spaces(row)
        place = (*_row(row), len(spaces))
        return Edit({place: spaces[-1] if spaces else [FIRST_TAB]}, place, guesses=(place,))

    def _add_tab(self, clicks: Sequence[Click]) -> Edit:
        _, _, row, column = space = clicks[0].place[:4]
        tabs = self._spaces(Row(str(row)))[int(column)]
        taken, last = {tab.zone for tab in tabs}, tabs[-1] if tabs else FIRST_TAB
        if not (free := [zone for zone in Zone if zone not in taken]):
            raise Refused("That space has a tab for every zone.")
        zone = next((it for it in free if it > last.zone), free[-1]) if tabs else free[0]
        place = (*space, len(tabs))
        tab = Tab(zone=zone, value=last.value, energy=last.energy)
        return Edit({place: tab}, place, guesses=(place,))
