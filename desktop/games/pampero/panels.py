"""Where the panels lie on the map, unless the set has moved them."""

from desktop.table.geometry import Box, Point, spread
from engines.pampero.maps import Panel, Side

USUAL = {
    Panel.TIME: Box(470, 14, 416, 104),
    Panel.TURN_ORDER: Box(646, 126, 240, 76),
    Panel.NEXT_SCORING: Box(646, 210, 240, 84),
    Panel.UTILITY_AREA: Box(12, 778, 212, 78),
    Panel.PARKING: Box(642, 784, 248, 74),
    Panel.SUPPLY: Box.around((822, 758), 130, 36),
}


def panel_on(side: Side, panel: Panel) -> Box:
    usual = USUAL[panel]
    return Box.around(side.panels[panel], *usual.size) if panel in side.panels else usual


def parking_spots(side: Side) -> dict[str, Point]:
    area = panel_on(side, Panel.PARKING)
    across = spread(len(side.parking), area.x + 25, area.right - 25, 58)
    return {key: (x, area.y + 49) for key, x in zip(side.parking, across, strict=True)}
