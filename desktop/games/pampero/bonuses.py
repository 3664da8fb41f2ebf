"""The tower bonus board, and the slots of the mat on which its tiles go."""

from collections.abc import Iterable
from typing import TypeAlias

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import ZONE_COLOURS
from desktop.games.pampero.faces.sheets import ZoneArea
from desktop.games.pampero.faces.tiles import BONUS, PrintedSpace
from desktop.games.pampero.regions import is_flat
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Placement, Size
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Tick, dimmed
from desktop.table.parts.labels import Heading, Paragraph
from desktop.table.parts.sheets import ON_SHEET
from engines.pampero.boards import BONUS_COLUMNS, BONUS_ROWS
from engines.pampero.effects import Effect, Zone
from engines.pampero.vocabulary import Prompt
from engines.pampero.wording import describe

Slot: TypeAlias = tuple[int, int]

PITCH = 69
BOARD = Box(0, 0, (PITCH * BONUS_COLUMNS + 6) * len(Zone), 34 + PITCH * BONUS_ROWS)
AREAS = dict(zip(Zone, BOARD.grid(len(Zone), len(Zone), 3), strict=True))
SLOTS: Size = 430, 240
"""With their heading."""
SLOT = "#5F8F7A"
LEGEND = (
    "A tile with no banner acts at once. One with a blue, lined banner lasts for the rest of the "
    "game, and one with a red, pointed banner pays at the end. An empty space gives what it shows."
    "\n\nEach kind of tile has its slot on the company mat. A second of a kind covers the nearest "
    "free slot, and a tile whose slot is covered by another kind is lost."
)


def space_place(zone: Zone, number: int) -> Box:
    """On the `BOARD`. A zone's spaces are numbered row by row."""
    row, column = divmod(number, BONUS_COLUMNS)
    return BONUS.moved(*AREAS[zone].at(PITCH * column + 4.5, PITCH * row + 32))


def printed_face(printed: Effect, zone: Zone) -> PrintedSpace:
    return PrintedSpace(*BONUS.size, formulas.effect(printed), ZONE_COLOURS[zone])


def slot_places(slots: Iterable[Slot], room: Box) -> dict[Slot, Box]:
    """The cells of the least grid that has all these slots."""
    columns, rows = (1 + max(axis) for axis in zip((0, 0), *slots, strict=True))
    cells = room.grid(columns * rows, columns, min(5, room.h / rows / 4, room.w / columns / 4))
    return {(number % columns, number // columns): cell for number, cell in enumerate(cells)}


def size(sketch: PamperoSketch) -> Size:
    is_narrow = sketch.regions.drawers.w < BOARD.w
    return BOARD.w + 2 * SLOTS[0], BOARD.h + SLOTS[1] + (80 if is_narrow else 10)


def lay_bonuses(sketch: PamperoSketch, room: Box) -> None:
    if is_flat(room):
        board, slots, legend = room.columns(BOARD.w, SLOTS[0], ..., gap=16)
    else:
        board, rest = room.rows(room.fit(BOARD.size, 1).h, ..., gap=8)
        if room.w >= BOARD.w:
            slots, legend = rest.columns(SLOTS[0], ..., gap=20)
        else:
            slots, legend = rest.rows(SLOTS[1], ..., gap=4)
    with sketch.placed(Placement.of(BOARD.size, board)):
        for zone, area in AREAS.items():
            sketch.lay(f"bonus area {zone}", ZoneArea(*area.size, zone), area, ON_SHEET)
        for key, space in sketch.components.bonus_spaces.items():
            _lay_space(sketch, key, space_place(space.zone, space.number))
    _lay_slots(sketch, slots)
    words = Paragraph(*legend.size, LEGEND, theme.sans(17), align="left")
    sketch.lay("bonus legend", words, legend, ON_SHEET)


def _lay_space(sketch: PamperoSketch, key: str, place: Box) -> None:
    components, action, sight = sketch.components, sketch.state.action, sketch.sight
    space, tile = components.bonus_spaces[key], sketch.state.bonus_board.get(key)
    selected = action is not None and key in action.selected
    choosing = sight.asks(Prompt.FIRST_BONUS, Prompt.SECOND_BONUS, Prompt.DISCARD, Prompt.STOW)
    dim = choosing and key not in sketch.named and not selected
    printed = describe.effect(space.printed)
    if selected:
        sketch.put(f"selected {key}", Tick(22, 22), place.at(place.w - 4, 2), ON_SHEET + 3)
    if tile is None:
        blank = printed_face(space.printed, space.zone)
        note = describe.footnote(components.bonus_board[space.zone], "printed", space.number)
        detail = Detail("Empty space", f"Select it to {printed}.", None, note)
        sketch.lay(key, dimmed(blank, dim), place, ON_SHEET + 1, name=key, detail=detail)
        return
    face, detail = sketch.catalogue.bonus_tiles[tile]
    name = tile if tile in sketch.named else key
    sketch.lay(f"bonus {tile}", dimmed(face, dim), place, ON_SHEET + 2, name=name, detail=detail)


def _lay_slots(sketch: PamperoSketch, room: Box) -> None:
    kinds = sketch.components.bonus_kinds
    head, room = room.rows(28, ..., gap=4)
    heading = Heading(*head.size, sketch.owned(sketch.owner, "slots"))
    sketch.lay("slots heading", heading, head, ON_SHEET)
    cells = slot_places((kind.slot for kind in kinds.values()), room)
    stowing = sketch.mine and sketch.sight.asks(Prompt.STOW)
    for key, kind in kinds.items():
        cell, tile = cells[kind.slot], sketch.company.bonuses.get(key)
        text = f"The slot for this tile. {describe.bonus_kind(kind)}"
        slot = PrintedSpace(*cell.size, () if tile else sketch.catalogue.bonus_formulas[key], SLOT)
        sketch.lay(
            f"slot for {key}",
            dimmed(slot, stowing and key not in sketch.named),
            cell,
            ON_SHEET + 1,
            name=key if stowing else "",
            detail=Detail(kind.name, text, None, describe.footnote(kind)),
        )
        if tile:
            face, detail = sketch.catalogue.bonus_tiles[tile]
            sketch.fit(f"stowed on {key}", face, cell, ON_SHEET + 2, angle=-4, detail=detail)
