"""The company mat, the hand, and the two actions that need no card."""

import math
from dataclasses import replace

from desktop.games.pampero import regions
from desktop.games.pampero.faces.cards import CARD, Card
from desktop.games.pampero.faces.mat import ActionMarker, CardSpace, Errand, Mat, TabPlate
from desktop.games.pampero.seats import connection_id
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.faces import Zone, dimmed
from desktop.table.geometry import spread
from desktop.table.labels import Heading
from desktop.table.layout import Detail
from engines.core.moves import Move
from engines.core.wording import counted
from engines.pampero.boards import Row, Tab
from engines.pampero.ids import tab_id
from engines.pampero.state import Played
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import describe, explain, phrases

HAND = "hand"
ACROSS, MOST_ROWS = 4, 3
ERRANDS = {
    Verb.RETRIEVE_ALL: (
        "retrieve_cards",
        "Take back every card from your mat, which needs two or more there. Your time disc moves "
        "on, and you move up in next year's turn order.",
    ),
    Verb.TAKE_BATTERY: ("take_battery", "Gain a battery and move up in next year's turn order."),
}


def lay_mat(sketch: PamperoSketch) -> None:
    sketch.put("mat", Mat(*regions.MAT.size), regions.MAT.centre)
    for row, spaces in sketch.components.mat.rows.items():
        played = sketch.company.rows[row]
        for column, tabs in enumerate(spaces):
            if column < len(played):
                _lay_played(sketch, row, column, tabs, played[column])
            else:
                _lay_empty(sketch, row, column, tabs, is_next=column == len(played))
    _lay_strip(sketch)
    _lay_hand(sketch)
    for index, (verb, (art, text)) in enumerate(ERRANDS.items()):
        place, title = regions.share(regions.ERRANDS, index, len(ERRANDS), 10), phrases.LABELS[verb]
        idle = not sketch.mine or Move(verb) not in sketch.sight.offered
        face = dimmed(Errand(*place.size, title, f"pampero/cards/{art}"), idle)
        sketch.put(verb, face, place.centre, name=sketch.own(verb), detail=Detail(title, text))


def _lay_tab(
    sketch: PamperoSketch, row: Row, column: int, tab: Tab, depth: int, awake: bool, name: str = ""
) -> None:
    place = regions.mat_tab(row, column, len(sketch.components.mat.rows[row]), depth)
    batteries = counted(sketch.components.mat.batteries[tab.zone], "battery|batteries")
    text = f"{describe.tab(tab)} A card that takes batteries instead needs {batteries}."
    sketch.put(
        f"tab {row} {column} {tab.zone}",
        TabPlate(*place.size, tab.zone, tab.value, tab.energy, awake),
        place.centre,
        1,
        name=name,
        detail=Detail(f"Zone {tab.zone} tab", text, None, sketch.catalogue.notes["mat"]),
    )


def _lay_empty(
    sketch: PamperoSketch, row: Row, column: int, tabs: tuple[Tab, ...], is_next: bool
) -> None:
    place = regions.mat_space(row, column, len(sketch.components.mat.rows[row]), len(tabs))
    if not is_next:
        sketch.put(f"space {row} {column}", CardSpace(*place.size), place.centre, 1)
    for index, tab in enumerate(tabs):
        name = sketch.own(tab_id(row, tab.zone)) if is_next else ""
        _lay_tab(sketch, row, column, tab, index, is_next, name)
        if is_next:
            part, id = regions.share(place, index, len(tabs), 4), f"space {row} {column} {tab.zone}"
            sketch.put(id, CardSpace(*part.size, tab.zone), part.centre, 1, name=name)


def _lay_played(
    sketch: PamperoSketch, row: Row, column: int, tabs: tuple[Tab, ...], played: Played
) -> None:
    _lay_tab(sketch, row, column, next(tab for tab in tabs if tab.zone is played.zone), 0, True)
    place = regions.mat_space(row, column, len(sketch.components.mat.rows[row]), 1)
    face, detail = sketch.catalogue.action_cards[played.card]
    id, name, scale = (
        f"card {sketch.shown} {played.card}",
        sketch.own(played.card),
        place.w / CARD.w,
    )
    sketch.put(id, face, place.centre, 3, scale=min(1, scale), name=name, detail=detail)
    if played.connection:
        tile, detail = sketch.catalogue.connection_tiles[played.connection]
        at = place.at(place.w / 2, 62)
        sketch.put(connection_id(sketch, played.connection), tile, at, 4, detail=detail)


def _lay_strip(sketch: PamperoSketch) -> None:
    """Along the middle of the mat: this year's actions, and the tower bonus tiles."""
    mat, actions = regions.MAT, sketch.components.limits.actions
    taken, y = sketch.figures.actions_taken, mat.centre[1]
    detail = Detail("Actions", f"{taken} of this year's {actions} taken or under way.")
    for number, x in enumerate(spread(actions, mat.x + 160, mat.x + 218, 29), 1):
        marker = ActionMarker(26, 26, number, sketch.colour(sketch.shown) * (number <= taken))
        sketch.put(f"action {number}", marker, (x, y), 1, detail=detail, pops=True)
    tiles = list(sketch.company.bonuses.values())
    start = mat.x + 258
    pitch = min(40, (mat.right - 30 - start) / max(1, len(tiles) - 1))
    for index, tile in enumerate(tiles):
        face, detail = sketch.catalogue.bonus_tiles[tile]
        at = start + pitch * index, y - 1
        sketch.put(f"bonus {tile}", face, at, 2 + index / 100, scale=0.56, detail=detail)


def _lay_hand(sketch: PamperoSketch) -> None:
    company, catalogue, room = sketch.company, sketch.catalogue, regions.HAND
    remark = f"{len(company.hand)} of {len(company.action_cards)}"
    heading = Heading(room.w, 28, f"{sketch.whose(sketch.shown)} hand", remark)
    sketch.put("hand heading", heading, room.at(room.w / 2, -19))
    sketch.put(HAND, Zone(*room.size), room.centre, name=sketch.own(HAND))
    cards: dict[str, tuple[Card, Detail]] = {
        key: entry for key, entry in catalogue.action_cards.items() if key in company.hand
    }
    cards |= {key: catalogue.scoring_cards[key] for key in company.scoring_cards}
    rows = min(MOST_ROWS, max(2, math.ceil(len(cards) / ACROSS)))
    across = max(ACROSS, math.ceil(len(cards) / rows))
    scale = min(1, room.w / across / (CARD.w + 4))
    height = min(CARD.h, (room.h / rows - 6) / scale)
    for index, (key, (face, detail)) in enumerate(cards.items()):
        row, column = divmod(index, across)
        if obstacles := _obstacles(sketch, key):
            detail = replace(detail, text=f"{detail.text}\n{obstacles}")
        sketch.put(
            f"card {sketch.shown} {key}",
            dimmed(replace(face, height=height), bool(obstacles)),
            room.at(room.w * (column + 0.5) / across, room.h * (row + 0.5) / rows),
            5 + index / 100,
            angle=(column - (across - 1) / 2) * 0.9,
            scale=scale,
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
