"""The company mat, the hand, and the two actions that need no card."""

import math
from collections.abc import Sequence
from dataclasses import replace

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.cards import CARD, Card
from desktop.games.pampero.faces.mat import TAB_HEIGHT, ActionMarker, CardSpace, Mat, TabPlate
from desktop.games.pampero.faces.pieces import button
from desktop.games.pampero.seats import connection_id
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Placement, spread
from desktop.table.layout import Detail
from desktop.table.parts.faces import Zone, dimmed
from desktop.table.parts.labels import Heading
from engines.core.moves import Move
from engines.core.wording import counted
from engines.pampero.boards import Row, Tab
from engines.pampero.flaws import MOST_ACTIONS
from engines.pampero.ids import tab_id
from engines.pampero.rules.frames import tab_as_paid
from engines.pampero.rules.year import can_move_up
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import describe, explain, phrases

HAND = "hand"
CLOSED_SPACES = {row: f"closed space {row}" for row in Row}
"""The name of every space of a row but its first empty one."""
MOST_ROWS = 3
STRIP, SPACE_GAP = 40, 8
NARROWEST_SPACE = 96
TALLEST_CARD = CARD.h * 1.25
ERRANDS = {
    Verb.RETRIEVE_ALL: (
        formulas.CARD,
        "Use your whole action to take back every card from your mat, which needs two or more "
        "there. Your time disc moves on.",
    ),
    Verb.TAKE_BATTERY: (formulas.BATTERY, "Use your whole action to gain one battery."),
}
NO_BATTERY = "Give up your whole action. The supply has no battery to take."
MOVING_UP = " You also move up in next year's turn order."


def lay_mat(sketch: PamperoSketch) -> None:
    place = sketch.regions.mat
    sketch.lay("mat", Mat(*place.size), place, enlarges=True)
    rows, strip = mat_parts(place)
    for row, room in rows.items():
        _lay_row(sketch, row, room)
    _lay_strip(sketch, strip)
    _lay_hand(sketch)
    places = sketch.regions.errands.grid(len(ERRANDS), len(ERRANDS), 10)
    moves_up = can_move_up(sketch.state, sketch.components, sketch.owner)
    for (verb, (icon, text)), place in zip(ERRANDS.items(), places, strict=True):
        title = phrases.LABELS[verb]
        if verb == Verb.TAKE_BATTERY and not sketch.state.batteries:
            title, text = phrases.PASS_LABEL, NO_BATTERY
        detail = Detail(title, text + MOVING_UP * moves_up)
        is_idle = not sketch.mine or Move(verb) not in sketch.sight.offered
        face = dimmed(button(place, detail.title, icon.art), is_idle)
        sketch.fit(verb, face, place, name=sketch.own(verb), detail=detail)


def mat_parts(mat: Box) -> tuple[dict[Row, Box], Box]:
    """The room of each row, and the strip between them."""
    top, strip, bottom = mat.inset(14, 8).rows(..., STRIP, ...)
    return {Row.TOP: top, Row.BOTTOM: bottom}, strip


def space_places(spaces: Sequence[Sequence[Tab]], room: Box) -> tuple[Placement, list[Box]]:
    """A row's spaces, scaled down if there are too many for every tab to be written whole."""
    plates = (TabPlate(0, 0, tab.zone, tab.value, tab.energy) for tabs in spaces for tab in tabs)
    least = max([NARROWEST_SPACE, *(plate.least_width for plate in plates)])
    scale = room.w / max(room.w, (least + SPACE_GAP) * len(spaces) - SPACE_GAP)
    places = Box(0, 0, room.w / scale, room.h / scale).grid(len(spaces), len(spaces), SPACE_GAP)
    return Placement((room.x, room.y), scale), places


def tab_places(row: Row, count: int, space: Box) -> tuple[list[Box], Box]:
    """A space's tabs, outward from the middle of the mat, and the room beyond them."""
    if row is Row.TOP:
        rest, *plates = space.rows(..., *[TAB_HEIGHT] * count, gap=3)
        return plates[::-1], rest
    *plates, rest = space.rows(*[TAB_HEIGHT] * count, ..., gap=3)
    return plates, rest


def _lay_row(sketch: PamperoSketch, row: Row, room: Box) -> None:
    spaces, played = sketch.components.mat.rows[row], sketch.company.rows[row]
    placement, places = space_places(spaces, room)
    with sketch.placed(placement):
        for column, (tabs, place) in enumerate(zip(spaces, places, strict=True)):
            if column < len(played):
                _lay_played(sketch, row, column, tabs, place)
            else:
                _lay_empty(sketch, row, column, tabs, place)


def _lay_tabs(sketch: PamperoSketch, row: Row, column: int, tabs: Sequence[Tab], place: Box) -> Box:
    """Lay a space's tabs, and give the room beyond them."""
    filled, (plates, rest) = len(sketch.company.rows[row]), tab_places(row, len(tabs), place)
    for tab, plate in zip(tabs, plates, strict=True):
        batteries = counted(sketch.components.mat.batteries[tab.zone], "battery|batteries")
        paid = tab_as_paid(sketch.company, sketch.components, row, column, tab)
        text = f"{describe.tab(tab, paid)} A card that takes batteries instead needs {batteries}."
        sketch.lay(
            f"tab {row} {column} {tab.zone}",
            TabPlate(
                *plate.size,
                tab.zone,
                paid.value,
                paid.energy,
                column <= filled,
                paid.value < tab.value,
            ),
            plate,
            1,
            name=sketch.own(tab_id(row, tab.zone) if column == filled else CLOSED_SPACES[row]),
            detail=Detail(f"Zone {tab.zone} tab", text, None, _note(sketch, row, column, tab)),
        )
    return rest


def _note(sketch: PamperoSketch, row: Row, column: int, tab: Tab) -> str:
    mat = sketch.components.mat
    if note := describe.footnote(mat, "rows", row, column, mat.rows[row][column].index(tab)):
        return note
    return describe.STAND_IN_BATTERIES if describe.footnote(mat, "batteries", tab.zone) else ""


def _lay_empty(
    sketch: PamperoSketch, row: Row, column: int, tabs: Sequence[Tab], place: Box
) -> None:
    place, id = _lay_tabs(sketch, row, column, tabs, place), f"space {row} {column}"
    if column > len(sketch.company.rows[row]):
        sketch.lay(id, CardSpace(*place.size), place, 1, name=sketch.own(CLOSED_SPACES[row]))
        return
    for tab, part in zip(tabs, place.grid(len(tabs), len(tabs), 4), strict=True):
        name = sketch.own(tab_id(row, tab.zone))
        sketch.lay(f"{id} {tab.zone}", CardSpace(*part.size, tab.zone), part, 1, name=name)


def _lay_played(
    sketch: PamperoSketch, row: Row, column: int, tabs: Sequence[Tab], place: Box
) -> None:
    played = sketch.company.rows[row][column]
    place = _lay_tabs(sketch, row, column, [tab for tab in tabs if tab.zone is played.zone], place)
    card, detail = sketch.catalogue.action_cards[played.card]
    id, face = f"card {sketch.owner} {played.card}", _shaped(card, place)
    sketch.fit(id, face, place, 3, name=sketch.own(played.card), detail=detail)
    if played.connection:
        tile, detail = sketch.catalogue.connection_tiles[played.connection]
        at = place.fit(face.size).at(place.w / 2, 62)
        sketch.put(connection_id(sketch, played.connection), tile, at, 4, detail=detail)


def _shaped(card: Card, place: Box) -> Card:
    """The card with its picture cropped or extended, so that it is as wide as its place."""
    return replace(card, height=min(TALLEST_CARD, round(place.h * card.width / place.w)))


def _lay_strip(sketch: PamperoSketch, strip: Box) -> None:
    """Along the middle of the mat: this year's actions, and the tower bonus tiles."""
    actions = sketch.components.limits.actions
    taken, y = sketch.figures.actions_taken, strip.centre[1]
    detail = Detail("Actions", f"{taken} of this year's {actions} taken or under way.")
    last = strip.x + 146 + 29 * (min(actions, MOST_ACTIONS) - 1)
    for number, x in enumerate(spread(actions, strip.x + 146, last, 29), 1):
        marker = ActionMarker(26, 26, number, sketch.colour(sketch.owner) * (number <= taken))
        sketch.put(f"action {number}", marker, (x, y), 1, detail=detail, pops=True)
    tiles = list(sketch.company.bonuses.values())
    start = last + 40
    pitch = min(40, (strip.right - 16 - start) / max(1, len(tiles) - 1))
    for index, tile in enumerate(tiles):
        face, detail = sketch.catalogue.bonus_tiles[tile]
        at = start + pitch * index, y - 1
        id, z = f"bonus {tile}", 2 + index / 100
        sketch.put(
            id, face, at, z, scale=0.56, detail=detail, is_tucked=pitch < face.size[0] * 0.56
        )


def _lay_hand(sketch: PamperoSketch) -> None:
    company, catalogue = sketch.company, sketch.catalogue
    head, room = sketch.regions.hand.rows(28, ..., gap=4)
    remark = counted(len(company.hand) + len(company.scoring_cards), "card")
    remark += f", and {len(company.played)} on the mat" * bool(company.played)
    heading = Heading(*head.size, sketch.owned(sketch.owner, "hand"), remark)
    sketch.lay("hand heading", heading, head)
    sketch.lay(HAND, Zone(*room.size), room, name=sketch.own(HAND))
    sketch.mark_board("hand board", sketch.regions.hand)
    cards: dict[str, tuple[Card, Detail]] = {
        key: entry for key, entry in catalogue.action_cards.items() if key in company.hand
    }
    cards |= {key: catalogue.scoring_cards[key] for key in company.scoring_cards}
    across = math.floor(room.w / CARD.w)
    rows = min(MOST_ROWS, max(2, math.ceil(len(cards) / across)))
    across = max(across, math.ceil(len(cards) / rows))
    cells = room.grid(rows * across, across, 6)
    for index, ((key, (face, detail)), cell) in enumerate(zip(cards.items(), cells, strict=False)):
        if obstacles := _obstacles(sketch, key):
            detail = replace(detail, text=f"{detail.text}\n{obstacles}")
        cell = Box.around(cell.centre, min(cell.w, max(CARD.w, cell.h * 0.78)), cell.h)
        sketch.fit(
            f"card {sketch.owner} {key}",
            dimmed(_shaped(face, cell), bool(obstacles)),
            cell,
            5 + index / 100,
            angle=(index % across - (across - 1) / 2) * 0.9,
            name=sketch.own(key),
            kind=key,
            detail=detail,
        )


def _obstacles(sketch: PamperoSketch, card: str) -> str:
    """Why an action card cannot be played on any tab, if it cannot."""
    if not sketch.sight.asks(Prompt.TURN):
        return ""
    refusals = [play.refusal for play in sketch.plays if play.card == card]
    if None in refusals:
        return ""
    reasons = dict.fromkeys(explain(sketch.components, each) for each in refusals if each)
    return " ".join(reasons)
