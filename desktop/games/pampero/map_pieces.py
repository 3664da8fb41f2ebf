"""What is printed on a map, as the table and the editor both lay it."""

import math
from collections.abc import Sequence

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.board import MAP, Inset, Map, Wire
from desktop.games.pampero.faces.land import outlines_of
from desktop.games.pampero.faces.tiles import PrintedSpace
from desktop.games.pampero.panels import USUAL
from desktop.table.geometry import Point
from desktop.table.layout import Piece
from desktop.table.paint import theme
from desktop.table.parts.labels import NIGHT, Pill, Tone
from engines.pampero.components import Components
from engines.pampero.effects import FREE, NOTHING, Cost, Effect
from engines.pampero.maps import Panel, Side

PRICE = NIGHT._replace(fill=theme.INK)
SUPPLY = Tone(theme.PANEL, theme.faint(theme.BRASS, 0.55), theme.CREAM)
EITHER = Pill("or", PRICE)
UTILITY_AREA = Inset(*USUAL[Panel.UTILITY_AREA].size, "Utility area")
PARKING = Inset(*USUAL[Panel.PARKING].size, "Parking", "for good")
JUNCTION_SCALE = 0.88


def map_face(components: Components, side: Side) -> Map:
    zones, spaces = components.zones, side.spaces
    return Map(
        *MAP.size,
        tuple((sector, zones[sector], at) for sector, at in side.labels.items() if sector in zones),
        tuple((spaces[a].at, spaces[b].at) for a, b in side.links if {a, b} <= spaces.keys()),
        tuple((zones[sector], outline) for sector, outline in outlines_of(side, zones).items()),
        is_uruguay=side.outlines is None,
        board="small_side" if side is components.small_side else "large_side",
    )


def midway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def wire(id: str, start: Point, end: Point, live: bool = False) -> Piece:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return Piece(id, Wire(math.dist(start, end), live), midway(start, end), 1, angle)


def price_tag(space: str, at: Point, costs: Sequence[Cost]) -> Piece:
    face = Pill((formulas.ENERGY, "0") if FREE in costs else formulas.costs(costs), PRICE)
    return Piece(f"price {space}", face, (at[0] + min(0, face.size[0] / 2 - 33), at[1] - 26), 9)


def parking_spot(side: Side, effect: Effect = NOTHING) -> PrintedSpace:
    width = min(54, (PARKING.width - 12) / len(side.parking) - 2)
    return PrintedSpace(max(width, 4), 36, formulas.effect(effect), theme.MUTED)


def battery_supply(left: int) -> Pill:
    return Pill(("Supply ", formulas.BATTERY, str(left)), SUPPLY, 36)
