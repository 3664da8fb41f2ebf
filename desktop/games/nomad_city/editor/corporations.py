"""The Corporation boards and the Department tiles."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from desktop.games.nomad_city.catalogue import corporation_faces, department_entry
from desktop.games.nomad_city.faces.corporations import CorporationBoard, Prospectus
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Command, Edit, Refused, Tool
from desktop.table.geometry import Box, Size
from engines.core.components import Place, Source
from engines.nomad_city.components import Components, Corporation, Department, Level

COLUMNS, GAP = 2, 14


class Tracks(Board[Components]):
    """A table of components with levels, laid out side by side."""

    table: str
    noun: str
    each: Size
    hint = "Click a name or a level to change it."

    def __init__(self, components: Components) -> None:
        super().__init__(components)
        self.places = ((self.table,),)
        self.entries: Mapping[str, Corporation | Department] = getattr(components, self.table)
        rows = max(1, math.ceil(len(self.entries) / COLUMNS))
        self.size = (self.each[0] + GAP) * COLUMNS + GAP, (self.each[1] + GAP) * rows + GAP

    @abstractmethod
    def face(self, key: str) -> CorporationBoard | Prospectus: ...

    @abstractmethod
    def blank(self, name: str) -> Corporation | Department: ...

    @abstractmethod
    def ends(self, key: str) -> tuple[Place, Place, Any]:
        """The path to its top level, if that can go, and the path and value of a further one."""

    def lay(self, drawing: Drawing) -> None:
        boxes = Box(0, 0, *self.size).inset(GAP).grid(len(self.entries), COLUMNS, GAP)
        for (key, entry), box in zip(self.entries.items(), boxes, strict=True):
            place, face = (self.table, key), replace(self.face(key), width=box.w, height=box.h)
            removed = partial(Edit, {place: None})
            drawing.show_at(place, face, box.centre, title=entry.name, removed=removed)

    def tools(self, selected: Place) -> Sequence[Tool]:
        hint = f"Click the {self.noun} that has one level "
        return [
            Tool("Add a level", "L", hint + "more.", self._add_level, on=self.places),
            Tool("Remove a level", "R", hint + "less.", self._remove_level, on=self.places),
        ]

    def commands(self) -> Sequence[Command]:
        return [Command(f"Add a {self.noun}", "Its levels give nothing yet.", self._add)]

    def _add(self) -> Edit:
        number = next(it for it in count(1) if f"{self.noun}_{it}" not in self.entries)
        place = self.table, f"{self.noun}_{number}"
        return Edit({place: self.blank(f"{self.noun.title()} {number}")}, place, guesses=(place,))

    def _add_level(self, clicks: Sequence[Click]) -> Edit:
        entry = clicks[0].place[:2]
        _, further, level = self.ends(str(entry[1]))
        return Edit({entry + further: level}, entry + further)

    def _remove_level(self, clicks: Sequence[Click]) -> Edit:
        entry = clicks[0].place[:2]
        top, _, _ = self.ends(str(entry[1]))
        if not top:
            raise Refused(f"It has no level to spare. Select the {self.noun} and press Delete.")
        return Edit({entry + top: None}, entry)


class CorporationBoards(Tracks):
    title, table, noun, each = "Corporations", "corporations", "corporation", (428, 168)

    def face(self, key: str) -> CorporationBoard:
        return corporation_faces(self.components, key, None).board

    def blank(self, name: str) -> Corporation:
        levels = max((len(it.levels) for it in self.components.corporations.values()), default=1)
        return Corporation(
            name=name, levels=(Level(source=Source.OWNER),) * levels, source=Source.OWNER
        )

    def ends(self, key: str) -> tuple[Place, Place, Level]:
        levels = len(self.components.corporations[key].levels)
        top = ("levels", levels - 1) if levels > 1 else ()
        return top, ("levels", levels), Level(source=Source.OWNER)


class DepartmentTiles(Tracks):
    title, table, noun, each = "Departments", "departments", "department", (428, 280)

    def face(self, key: str) -> Prospectus:
        return department_entry(self.components, key, self.components.departments[key]).face

    def blank(self, name: str) -> Department:
        levels = {level for it in self.components.departments.values() for level in it.rewards}
        return Department(name=name, rewards=dict.fromkeys(sorted(levels), ()), source=Source.OWNER)

    def ends(self, key: str) -> tuple[Place, Place, tuple[()]]:
        rewards = self.components.departments[key].rewards
        top = max(rewards, default=0)
        return ("rewards", str(top)) if rewards else (), ("rewards", str(top + 1)), ()
