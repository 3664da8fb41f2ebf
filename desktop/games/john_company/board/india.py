"""The map: regions, orders, the Elephant and the stack of events."""

import math

from desktop.games.john_company.board.atlas import BOARD, ORDER, Atlas
from desktop.games.john_company.board.offices import lay_holder, office_detail
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import EventFace
from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.faces.india import (
    Chart,
    Leg,
    OrderDisc,
    OrderValue,
    Plaque,
    Plate,
    Tower,
)
from desktop.games.john_company.faces.style import piece_art
from desktop.games.john_company.regions import CHART
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tokens import lay_row, member_token
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail
from desktop.table.paint.formula import Icon
from desktop.table.parts.faces import Outline, Picture
from desktop.table.parts.labels import Paragraph, Pill
from engines.core.wording import counted
from engines.john_company import ids, names, previews
from engines.john_company.components import Components, Panel
from engines.john_company.vocabulary import Verb

FLAGS = ("green", "violet", "saffron")
PANEL_TITLES: dict[Panel, str] = {
    "training": "Officers in training",
    "docks": "Unfitted ships",
    "china": "China",
    "events": "Events in India",
}
ELEPHANT = Picture(66, 56, piece_art("elephant"))
PLATE_DROP = 14
"""From the foot of a tower to the middle of its region's name."""


def lay_india(sketch: CompanySketch) -> None:
    sketch.lay("chart", chart(sketch.atlas), Box(0, 0, *CHART), enlarges=True)
    for region in sketch.board.regions:
        _lay_region(sketch, region)
    for order in sketch.components.orders:
        _lay_order(sketch, order)
    _lay_route(sketch)
    _lay_elephant(sketch)
    _lay_events(sketch)


def chart(atlas: Atlas) -> Chart:
    return Chart(*CHART, tuple(atlas.curve(*link) for link in atlas.links), board=BOARD)


def panel(atlas: Atlas, name: Panel) -> Plaque:
    return Plaque(*atlas.panels[name].size, PANEL_TITLES[name])


def order_disc(components: Components, name: str, closed: bool = False, step: int = 0) -> OrderDisc:
    port = any(it.home_port == name for it in components.presidencies.values())
    return OrderDisc(ORDER, ORDER, components.orders[name].value, port, closed, step)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _lay_region(sketch: CompanySketch, name: str) -> None:
    region, figures = sketch.board.regions[name], sketch.view.regions[name]
    (x, y), id, detail = sketch.atlas.towers[name], ids.region(name), _about(sketch, name)
    plate = Plate(sketch.words.region(name), None if region.presidency else figures.strength)
    sketch.put(id, plate, (x, y + PLATE_DROP), 6, name=id, detail=detail, pops=True)
    if region.presidency is None:
        flag = "" if figures.flag is None else f"flag_{FLAGS[figures.flag % len(FLAGS)]}"
        tower = Tower(region.tower, f"{flag}_capital" if region.empire == name else flag)
        sketch.put(f"{id} tower", tower, (x, y - tower.size[1] / 2), 3, detail=detail, pops=True)
        return
    sketch.put(f"{id} fort", Picture(90, 60, piece_art("fort")), (x + 7, y - 28), 3, detail=detail)
    if (office := names.governor_of(name)) in sketch.board.offices:
        seat, about = ids.office(office), office_detail(sketch, office)
        sketch.put(seat, Outline(36, 36, 18, style.INK), (x, y - 22), 7, name=seat, detail=about)
        lay_holder(sketch, office, (x, y - 22), 34)
    if region.unrest:
        unrest = Pill((Icon(piece_art("cube_unrest")), str(region.unrest)), style.IVORY, 26)
        about = Detail("Unrest", "It strengthens every attack on the Company here.")
        sketch.put(f"{id} unrest", unrest, (x + 64, y - 14), 8, detail=about, pops=True)
    if region.hull:
        hull = Figure(36, 36, piece_art("ship_company"), spent=True)
        about = Detail("Company ship", "Half built by the Governor.")
        sketch.put(f"{id} hull", hull, (x - 56, y - 18), 8, detail=about)


def _about(sketch: CompanySketch, name: str) -> Detail:
    region, figures, words = sketch.board.regions[name], sketch.view.regions[name], sketch.words
    if region.presidency is not None:
        rule = f"Held by the Company under the Presidency of {words.region(region.presidency)}."
    elif region.empire == name:
        rule = f"The capital of an empire of strength {figures.strength}."
    elif region.empire is not None:
        rule = f"Dominated by {words.region(region.empire)}, of strength {figures.strength}."
    else:
        rule = f"Sovereign, with a strength of {figures.strength}."
    exports = counted(sketch.components.regions[name].exports, "export")
    facts = f"Tower {region.tower}, unrest {region.unrest}, loot £{figures.loot}, {exports}."
    return Detail(words.region(name), f"{rule}\n{facts}")


def _lay_order(sketch: CompanySketch, name: str) -> None:
    board, components, id = sketch.board, sketch.components, ids.order(name)
    at, fill, closed = sketch.atlas.orders[name], board.filled.get(name), name in board.closed
    step = sketch.route.index(name) + 1 if name in sketch.route else 0
    state = "Closed to trade." if closed else "Filled for this turn." if fill else "Open to trade."
    if name in board.firm_fills:
        pays = f"it pays £{components.orders[name].refilled_value}"
        state = f"A firm has filled it this turn, so {pays}. {state * (fill is not None)}"
    disc = order_disc(components, name, closed, step)
    detail = sketch.about(
        id, state + " A home port: its Presidency's Trade starts here." * disc.port
    )
    sketch.put(id, disc, at, 10, name=id, detail=detail, pops=True)
    traders = [manager for manager, firm in board.firms.items() if name in firm.route]
    for index, manager in enumerate(traders):
        flag, corner = Figure(24, 24, sketch.emblem(manager)), (at[0] + 20 + 14 * index, at[1] + 19)
        sketch.put(f"{id} firm {manager}", flag, corner, 22, detail=detail)
    if fill is None:
        return
    sketch.put(f"{id} value", OrderValue(30, 22, disc.value), (at[0] - 20, at[1] - 27), 10.5)
    if fill.writer is None:
        token = Picture(34, 34, piece_art("coin"))
        sketch.put(f"{id} token", token, at, 11, detail=detail)
    else:
        writer = ids.writer(name, fill.writer)
        tokens = [member_token(sketch, fill.writer, writer, sketch.about(writer))]
        lay_row(sketch, id, Box.around(at, 40), tokens, 36)


def _lay_route(sketch: CompanySketch) -> None:
    orders = sketch.components.orders
    for step, order in enumerate(sketch.route):
        earlier = [it for it in sketch.route[:step] if it in orders[order].connections]
        if earlier:
            leg = Leg(sketch.atlas.curve(earlier[-1], order))
            sketch.lay(f"leg {earlier[-1]} {order}", leg, leg.bounds, 2)


def _lay_elephant(sketch: CompanySketch) -> None:
    tail, facing = sketch.board.elephant.tail, sketch.board.elephant.facing
    at = sketch.atlas.heart(tail) if facing is None else sketch.atlas.border(tail, facing)
    id = ids.ELEPHANT
    sketch.put(id, ELEPHANT, at, 9, name=id, detail=Detail("The Elephant", _looming(sketch)))
    arrow = Picture(27, 26, piece_art("elephant_arrow"))
    if facing is not None:
        angle = bearing(sketch.atlas.towers[tail], sketch.atlas.towers[facing])
        sketch.put("elephant arrow", arrow, _beyond(at, angle, 42), 12, angle=angle)
    for move in sketch.answers(Verb.LEAD_ELEPHANT):
        if ids.kind_of(move.target) == "border":
            tail, facing = ids.place_of(move.target), ids.name_of(move.target)
            angle = bearing(sketch.atlas.towers[tail], sketch.atlas.towers[facing])
            at = _beyond(sketch.atlas.border(tail, facing), angle, 17)
            sketch.put(move.target, arrow, at, 30, angle=angle, name=move.target)


def _beyond(point: Point, angle: float, distance: float) -> Point:
    turn = math.radians(angle)
    return point[0] + distance * math.cos(turn), point[1] + distance * math.sin(turn)


def _looming(sketch: CompanySketch) -> str:
    crisis, region = previews.looming_crisis(sketch.board, sketch.components), sketch.words.region
    if crisis is None:
        return "It marks where the next Crisis falls. Nothing looms here."
    defender = region(crisis.defender)
    if crisis.against_company:
        defender = "the Company" if crisis.rebellion else f"the Company's {defender}"
    deed = "rebels against" if crisis.rebellion else "invades"
    return (
        f"At the next Crisis, {region(crisis.attacker)} {deed} {defender}: {crisis.strength} plus "
        f"the tile's modifier, against {crisis.defence}."
    )


def _lay_events(sketch: CompanySketch) -> None:
    stack, place = sketch.board.events, sketch.atlas.panels["events"]
    top = sketch.words.region(stack.top) if stack.top else "None"
    text = f"{_looming(sketch)}\n{counted(len(stack.discards), 'tile')} discarded."
    detail = Detail("Events in India", text)
    sketch.lay("events", panel(sketch.atlas, "events"), place, 4, detail=detail)
    back = EventFace(58, 58, "", piece_art("elephant"))
    sketch.put("event stack", back, place.at(42, 68), 5)
    words = Paragraph(122, 60, f"Top of stack:\n{top}", colour=style.INK, align="left")
    sketch.put("event top", words, place.at(144, 68), 5, pops=True)
