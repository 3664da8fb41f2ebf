"""The solar contract display."""

import math
from collections.abc import Container, Mapping

from desktop.games.pampero import formulas
from desktop.games.pampero.contracts import lay_contract, lay_transformer
from desktop.games.pampero.faces.board import Wire
from desktop.games.pampero.faces.tiles import CONTRACT
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Point, Size
from desktop.table.parts.faces import Picture
from desktop.table.parts.sheets import ON_SHEET
from desktop.table.sketch import Pieces
from engines.pampero import previews
from engines.pampero.maps import SolarSpace

PITCH, LARGEST_SCALE, ARROWS = (160, 92), 1.6, 60


class SolarDisplay:
    """Where the spaces lie in a room that has so many columns and rows."""

    def __init__(self, spaces: Mapping[str, SolarSpace], room: Box, extent: Size) -> None:
        self.spaces, self.room = spaces, room
        self.across, self.down = (room.w - ARROWS) / extent[0], room.h / extent[1]
        self.scale = min(
            LARGEST_SCALE, self.across / (CONTRACT.w + 14), self.down / (CONTRACT.h + 12)
        )
        self.places = {key: self.point(space.at) for key, space in spaces.items()}

    def point(self, at: Point) -> Point:
        return self.room.at(ARROWS + self.across * (at[0] + 0.5), self.down * (at[1] + 0.5))

    def start(self, key: str) -> Point:
        """Of the wire that leads to a space."""
        arrow = self.room.x + ARROWS / 2, self.places[key][1]
        return self.places.get(self.spaces[key].after, arrow)

    def lay_wires(self, pieces: Pieces, live: Container[str], z: float) -> None:
        for key, space in self.spaces.items():
            (x0, y0), (x, y) = start, end = self.start(key), self.places[key]
            if not space.after:
                pieces.put(f"arrow {key}", Picture(44, 44, formulas.MOVE.art), start, z + 1)
            wire, angle = Wire(math.dist(start, end), key in live), math.atan2(y - y0, x - x0)
            middle = (x + x0) / 2, (y + y0) / 2
            pieces.put(f"wire {key}", wire, middle, z, angle=math.degrees(angle))


def extent_of(spaces: Mapping[str, SolarSpace]) -> Size:
    """The columns and rows that they take."""
    across, down = zip((0, 0), *(space.at for space in spaces.values()), strict=True)
    return 1 + max(across), 1 + max(down)


def size(sketch: PamperoSketch) -> Size:
    columns, rows = extent_of(sketch.components.atlas.solar)
    return ARROWS + PITCH[0] * columns, PITCH[1] * rows


def lay_solar(sketch: PamperoSketch, room: Box) -> None:
    spaces, state = sketch.components.atlas.solar, sketch.state
    display = SolarDisplay(spaces, room, extent_of(spaces))
    next_in_line = previews.next_in_line(sketch.view, sketch.components)
    display.lay_wires(sketch, {*next_in_line, *state.transformers}, ON_SHEET)
    for key, at in display.places.items():
        if key in state.contracts:
            remark = "It is next in line." * (key in next_in_line)
            lay_contract(sketch, state.contracts[key], at, ON_SHEET + 2, display.scale, remark)
        elif key in state.transformers:
            lay_transformer(sketch, key, at, ON_SHEET + 2, display.scale)
