"""The tower bonus board, and the slots of the mat on which its tiles go."""

from desktop.games.pampero import formulas, regions
from desktop.games.pampero.faces.pieces import ZONE_COLOURS
from desktop.games.pampero.faces.sheets import Note, ZoneArea
from desktop.games.pampero.faces.tiles import BONUS, PrintedSpace
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table import theme
from desktop.table.faces import Badge, dimmed
from desktop.table.geometry import Box
from desktop.table.labels import Heading
from desktop.table.layout import Detail
from engines.pampero.boards import BONUS_COLUMNS, BONUS_ROWS
from engines.pampero.effects import Zone
from engines.pampero.vocabulary import Prompt
from engines.pampero.wording import describe

Z = regions.SHEET_Z + 1
PITCH = 69
BOARD_HEIGHT = 34 + PITCH * BONUS_ROWS
SLOT_PITCH = (86, 52)
LEGEND = (
    "A tile with no banner acts at once. One with a blue, lined banner lasts for the rest of the "
    "game, and one with a red, pointed banner pays at the end. An empty space gives what it shows."
    "\n\nEach kind of tile has its slot on the company mat. A second of a kind covers the nearest "
    "free slot, and a tile whose slot is covered by another kind is lost."
)


def height(sketch: PamperoSketch) -> float:
    rows = 1 + max(kind.slot[1] for kind in sketch.components.bonus_kinds.values())
    return BOARD_HEIGHT + 42 + SLOT_PITCH[1] * rows


def lay_bonuses(sketch: PamperoSketch, room: Box) -> None:
    areas = {
        zone: regions.share(room._replace(h=BOARD_HEIGHT), index, len(Zone), 4)
        for index, zone in enumerate(Zone)
    }
    for zone, area in areas.items():
        sketch.put(f"bonus area {zone}", ZoneArea(*area.size, zone), area.centre, Z)
    for key, space in sketch.components.bonus_spaces.items():
        x, y = areas[space.zone].at(PITCH * (space.column % BONUS_COLUMNS), PITCH * space.row)
        _lay_space(sketch, key, Box(x + 4.5, y + 32, *BONUS.size))
    _lay_slots(sketch, room._replace(y=room.y + BOARD_HEIGHT + 8, h=room.h - BOARD_HEIGHT - 8))


def _lay_space(sketch: PamperoSketch, key: str, place: Box) -> None:
    components, action, sight = sketch.components, sketch.state.action, sketch.sight
    space, tile = components.bonus_spaces[key], sketch.state.bonus_board.get(key)
    selected = action is not None and key in action.selected
    choosing = sight.asks(Prompt.FIRST_BONUS, Prompt.SECOND_BONUS, Prompt.DISCARD, Prompt.STOW)
    dim = choosing and key not in sketch.named and not selected
    printed = describe.effect(space.printed)
    if selected:
        sketch.put(f"selected {key}", Badge("✓", theme.GO), place.at(place.w - 10, 2), Z + 3)
    if tile is None:
        blank = PrintedSpace(*place.size, formulas.effect(space.printed), ZONE_COLOURS[space.zone])
        note = sketch.catalogue.notes[f"bonus_board.{space.zone}"]
        detail = Detail("Empty space", f"Select it to {printed}.", None, note)
        sketch.put(key, dimmed(blank, dim), place.centre, Z + 1, name=key, detail=detail)
        return
    face, detail = sketch.catalogue.bonus_tiles[tile]
    name = tile if tile in sketch.named else key
    sketch.put(f"bonus {tile}", dimmed(face, dim), place.centre, Z + 2, name=name, detail=detail)


def _lay_slots(sketch: PamperoSketch, room: Box) -> None:
    kinds = sketch.components.bonus_kinds
    columns = 1 + max(kind.slot[0] for kind in kinds.values())
    across, down = min(SLOT_PITCH[0], room.w * 0.52 / columns), SLOT_PITCH[1]
    heading = Heading(room.w, 28, f"{sketch.whose(sketch.shown)} slots")
    sketch.put("slots heading", heading, room.at(room.w / 2, 14), Z)
    for key, kind in kinds.items():
        at = room.at(across * (kind.slot[0] + 0.5), 32 + down * (kind.slot[1] + 0.5))
        text = f"The slot for this tile. {describe.bonus_kind(kind)}"
        slot = PrintedSpace(across - 5, down - 5, sketch.catalogue.bonus_formulas[key], "#5F8F7A")
        stowing = sketch.mine and sketch.sight.asks(Prompt.STOW)
        sketch.put(
            f"slot for {key}",
            dimmed(slot, stowing and key not in sketch.named),
            at,
            Z + 1,
            name=key if stowing else "",
            detail=Detail(kind.name, text, None, sketch.catalogue.notes[f"bonus_kinds.{key}"]),
        )
        if key in sketch.company.bonuses:
            face, detail = sketch.catalogue.bonus_tiles[sketch.company.bonuses[key]]
            sketch.put(f"stowed on {key}", face, at, Z + 2, scale=0.82, angle=-4, detail=detail)
    left = across * columns + 20
    legend = Box(*room.at(left, 32), room.w - left, room.h - 32)
    sketch.put("bonus legend", Note(*legend.size, LEGEND), legend.centre, Z)
