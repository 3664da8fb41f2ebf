"""The tower bonus board in the editor: bare, in its preset layout, and the tiles' slots."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from math import dist

from desktop.games.pampero import bonuses
from desktop.games.pampero.bonuses import AREAS, BOARD, SLOT, Slot, space_place
from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.faces.sheets import ZoneArea
from desktop.games.pampero.faces.tiles import BONUS, PrintedSpace
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Click, Edit, Refused, Tool
from desktop.table.geometry import Box, Point
from desktop.table.parts.labels import Heading
from engines.core.components import Place, Source
from engines.pampero.boards import BONUS_COLUMNS, BONUS_ROWS
from engines.pampero.components import Components
from engines.pampero.effects import Zone

PAGE = Box(0, 0, BOARD.w, 2 * BOARD.h + 290)
PRINTED_HEAD, PRINTED, TILES_HEAD, TILES, SLOTS_HEAD, SLOTS = PAGE.rows(
    30, BOARD.h, 30, BOARD.h, 30, ...
)
BOARDS = {"printed": PRINTED, "tiles": TILES}
SPACES = BONUS_COLUMNS * BONUS_ROWS
MOST_SLOTS = 10, 6
"""The columns and rows of slots that can be read on the table."""
CROSSED_OUT = PrintedSpace(*BONUS.size, (("X",),), "#8E99AA")


def _space(zone: Zone, field: str, number: int) -> Place:
    return "bonus_board", zone.value, field, number


def _centre(zone: Zone, field: str, number: int) -> Point:
    return BOARDS[field].at(*space_place(zone, number).centre)


class BonusPage(Board[Components]):
    title = "Tower bonus board"
    places = (("bonus_board",),)
    size = PAGE.size
    hint = "Click a space or a tile to change it. Drag a tile or a slot onto another to swap them."

    def lay(self, drawing: Drawing) -> None:
        for place, title, remark in (
            (PRINTED_HEAD, "The bare board", "What each space gives"),
            (TILES_HEAD, "The preset layout", "Each zone's twelve tiles"),
            (SLOTS_HEAD, "The slots on the company mat", "One for each kind of tile"),
        ):
            drawing.lay(title, Heading(*place.size, title, remark), place)
        for field, board in BOARDS.items():
            for zone, area in AREAS.items():
                place = area.moved(board.x, board.y)
                drawing.lay(f"{field} {zone}", ZoneArea(*area.size, zone), place)
        for zone in self.components.bonus_board:
            self._lay_spaces(drawing, zone)
            self._lay_tiles(drawing, zone)
        self._lay_slots(drawing)

    def tools(self, selected: Place) -> Sequence[Tool]:
        hint = "Click a space, a tile or a slot, then each that shows the same, and press Enter."
        spaces = [_space(zone, field, 0)[:-1] for zone in Zone for field in BOARDS]
        on = (*spaces, ("bonus_kinds",))
        return [Tool("Copy", "C", hint, lambda _: None, on=on, finish=self._copy)]

    def flaws(self) -> Iterable[str]:
        columns, rows = MOST_SLOTS
        for key, kind in self.components.bonus_kinds.items():
            if kind.slot[0] >= columns or kind.slot[1] >= rows:
                yield f"bonus_kinds.{key}.slot: the table fits {columns} columns and {rows} rows"

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self.components)

    @cached_property
    def _slots(self) -> dict[Slot, Box]:
        """With a spare column and a spare row to drag to."""
        slots = (kind.slot for kind in self.components.bonus_kinds.values())
        column, row = (1 + max(axis) for axis in zip((0, 0), *slots, strict=True))
        corner = min(column, MOST_SLOTS[0] - 1), min(row, MOST_SLOTS[1] - 1)
        return bonuses.slot_places([corner], SLOTS)

    def _lay_spaces(self, drawing: Drawing, zone: Zone) -> None:
        for number, printed in enumerate(self.components.bonus_board[zone].printed[:SPACES]):
            face, at = bonuses.printed_face(printed, zone), _centre(zone, "printed", number)
            title = f"Zone {zone}, space {number + 1}"
            drawing.show_at(_space(zone, "printed", number), face, at, 1, title=title)

    def _lay_tiles(self, drawing: Drawing, zone: Zone) -> None:
        for number, key in enumerate(self.components.bonus_board[zone].tiles[:SPACES]):
            place, id = _space(zone, "tiles", number), f"tile {zone} {number}"
            is_known = key in self.components.bonus_kinds
            face = self._catalogue.bonus_tile(key, zone)[0] if is_known else CROSSED_OUT
            drawing.put(id, face, _centre(zone, "tiles", number), 1)
            drawing.spot(
                place,
                drawing.pieces[-1].box,
                title=f"Zone {zone}, tile {number + 1}",
                piece=id,
                moved=partial(self._move_tile, zone, number),
                removed=partial(Edit, {place: ""}, remark="It is now a tile with an X."),
                also=(("bonus_kinds", key),) * is_known,
            )

    def _lay_slots(self, drawing: Drawing) -> None:
        for key, kind in self.components.bonus_kinds.items():
            if cell := self._slots.get(kind.slot):
                face = PrintedSpace(*cell.size, self._catalogue.bonus_formulas[key], SLOT)
                place, moved = ("bonus_kinds", key), partial(self._move_slot, key)
                drawing.show_at(place, face, cell.centre, 1, title=kind.name, moved=moved)

    def _move_tile(self, zone: Zone, number: int, to: Point) -> Edit:
        spaces = [
            (other, it)
            for other, area in self.components.bonus_board.items()
            for it in range(min(SPACES, len(area.tiles)))
        ]
        nearest = min(spaces, key=lambda it: dist(to, _centre(it[0], "tiles", it[1])))
        here, there = _space(zone, "tiles", number), _space(nearest[0], "tiles", nearest[1])
        changes = {here: self._shown(there), there: self._shown(here)}
        source = self.components.bonus_board[nearest[0]].source_of(*there[2:])
        return Edit(changes, there, guesses=(here,) * (source is Source.STAND_IN))

    def _move_slot(self, key: str, to: Point) -> Edit:
        kinds = self.components.bonus_kinds
        slot = min(self._slots, key=lambda it: dist(to, self._slots[it].centre))
        displaced = {("bonus_kinds", k, "slot"): it for k, it in kinds.items() if it.slot == slot}
        changes: dict[Place, Slot] = dict.fromkeys(displaced, kinds[key].slot)
        changes["bonus_kinds", key, "slot"] = slot
        ours = (at for at, it in displaced.items() if it.source_of("slot") is Source.STAND_IN)
        return Edit(changes, ("bonus_kinds", key), guesses=tuple(ours))

    def _shown(self, place: Place) -> object:
        """The effect of a space, or the kind of a tile or a slot."""
        if place[0] == "bonus_kinds":
            return place[1]
        _, zone, field, number = place[:4]
        return getattr(self.components.bonus_board[Zone(str(zone))], str(field))[number]

    def _copy(self, clicks: Sequence[Click]) -> Edit:
        original, *copies = (click.place[:4] for click in clicks)
        field = "tiles" if original[0] == "bonus_kinds" else original[2]
        if not copies or any(place[2:3] != (field,) for place in copies):
            raise Refused("Copy a space to the bare board, and a tile or a slot to the layout.")
        return Edit(dict.fromkeys(copies, self._shown(original)))
