"""The player's own mat: goods, the supply of markers, and the six main actions."""

from typing import NamedTuple

from desktop.games.nomad_city import formulas, regions
from desktop.games.nomad_city.faces.board import MobileCity
from desktop.games.nomad_city.faces.marks import Cube, Seal
from desktop.games.nomad_city.faces.panels import HEAD, ActionTile, Counter, SeatPanel
from desktop.games.nomad_city.seats import lay_first_player, score_detail
from desktop.games.nomad_city.sketch import ACTION, DECLARING, NomadSketch
from desktop.table import theme
from desktop.table.faces import dimmed
from desktop.table.formula import Icon
from desktop.table.geometry import Box
from desktop.table.labels import Caption
from desktop.table.layout import Detail
from engines.core.moves import Move
from engines.core.wording import counted
from engines.nomad_city.goods import GOLD, POINTS, RESOURCES
from engines.nomad_city.ids import CITY, SUPPLY
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import describe


class Action(NamedTuple):
    name: str
    icon: Icon
    width: float
    how: str
    lack: str
    """Said when the action is not on offer, and the rules give no nearer reason."""


ACTIONS = {
    Verb.PLACE: Action(
        "Deploy", formulas.PLACE, 61,
        "Drag a marker from your supply to a free space, or click the space.",
        "There is nowhere to place influence.",
    ),
    Verb.LIFT: Action(
        "Redeploy", formulas.MOVE, 78,
        "Drag one of your influence to another space.",
        "You have no influence that can move.",
    ),
    Verb.EXPLORE: Action(
        "Explore", formulas.EXPLORE, 64,
        "Click an unexplored site. Its coin shows the toll.",
        "No open, unexplored site is within reach of your Gold.",
    ),
    Verb.DRIVE: Action(
        "Move", formulas.DRIVE, 51,
        "Drag your city to an adjacent site, or click the site.",
        "Your city cannot move now.",
    ),
    Verb.BUILD: Action(
        "Build", formulas.BUILD, 48,
        "Drag a facility from the market into your city, or click one of its prices.",
        "There is no facility that you can pay for and lay.",
    ),
    Verb.SPECIAL: Action(
        "Special", formulas.SPECIAL, 63,
        "Click a City Style that you have declared.",
        "You have no City Style whose special action you can take now.",
    ),
}  # fmt: skip


def lay_mat(sketch: NomadSketch) -> None:
    mat, seat, player = regions.MAT, sketch.seat, sketch.player
    name, colour = sketch.seats[seat].name, sketch.colour(seat)
    sketch.lay("mat", SeatPanel(*mat.size, name, "", colour, sketch.view.active == seat, 104), mat)
    lay_first_player(sketch, seat, mat.at(170, HEAD / 2))
    _lay_supply(sketch)
    gold = Counter(72, 30, formulas.GOODS[GOLD].art, player.stock[GOLD])
    due = f"{player.tolls_due} more in tolls arrive after this collection." * bool(player.tolls_due)
    detail = Detail(describe.lot(GOLD, player.stock[GOLD]), due)
    sketch.put(f"{seat} gold", gold, mat.at(310, HEAD / 2), 1, pops=True, detail=detail)
    score, detail = Seal(player.stock[POINTS], 44), score_detail(sketch, seat)
    sketch.put(
        f"{seat} points", score, mat.at(mat.w - 27, HEAD / 2 + 1), 1, pops=True, detail=detail
    )
    shelf, rates = Box(*mat.at(9, HEAD + 9), mat.w - 18, 42), sketch.components.rules.leftovers
    for index, good in enumerate(RESOURCES):
        place, amount = regions.grid(shelf, index, len(RESOURCES), 1, 6), player.stock[good]
        counter = Counter(*place.size, formulas.GOODS[good].art, amount, sunk=True)
        worth = f"At the end, 1 point for every {rates[good]}." if good in rates else ""
        detail = Detail(describe.lot(good, amount), worth)
        sketch.lay(f"{seat} {good}", counter, place, 1, pops=True, detail=detail)
    row = Box(mat.x + 8, mat.bottom - 80, mat.w - 16, 72)
    if player.city is None:
        _lay_undocked_city(sketch, row)
    else:
        _lay_actions(sketch, row)


def _lay_supply(sketch: NomadSketch) -> None:
    seat, markers = sketch.seat, sketch.player.markers
    detail = Detail("Supply", f"{counted(markers, 'marker')} left. Drag one onto the map.")
    # Its id changes with the count, so the cube that was dragged is the one that lands.
    sketch.put(
        f"supply {seat} {markers}",
        dimmed(Cube(sketch.colour(seat), 32), not markers),
        regions.MAT.at(213, HEAD / 2),
        2,
        name=SUPPLY,
        kind=f"cube {seat}",
        detail=detail,
    )
    figure = Caption(36, 30, str(markers), theme.sans(22, 700), theme.CREAM, "left")
    sketch.put("supply count", figure, regions.MAT.at(254, HEAD / 2), 1, pops=True)


def _lay_undocked_city(sketch: NomadSketch, row: Box) -> None:
    city = MobileCity(sketch.colour(sketch.seat))
    sketch.put(f"city {sketch.seat}", city, row.at(48, row.h / 2), 7, name=CITY)
    words = (
        "Drag your city to a green site" if sketch.sight.asks(Prompt.SETTLE) else "Not yet docked"
    )
    caption = Caption(
        row.w - 100, 30, words, theme.serif(19, italic=True), theme.BRASS_LIGHT, "left"
    )
    sketch.put("undocked", caption, row.at(row.w / 2 + 44, row.h / 2), 1)


def _lay_actions(sketch: NomadSketch, row: Box) -> None:
    x = row.x
    for verb, action in ACTIONS.items():
        name, place = f"action {verb}", row._replace(x=x, w=action.width)
        is_open, chosen = sketch.in_turn and verb in sketch.by_verb, sketch.action == verb
        tile = ActionTile(*place.size, action.name, action.icon.art, is_open, chosen)
        sketch.lay(name, tile, place, 1, name=name)
        x = place.right + 3
        if is_open:
            draft = {ACTION: None if chosen else verb, DECLARING: None}
            sketch.pick(f"{action.name}: {action.how}", draft, piece=name, quiet=True)
        elif sketch.in_turn:
            sketch.refuse(name, _why_closed(sketch, verb))
        if chosen:
            sketch.prompt = f"{action.name}: {action.how}"
            sketch.pick("Another action", {ACTION: None})


def _why_closed(sketch: NomadSketch, verb: Verb) -> str:
    if sketch.sight.asks(Prompt.QUICK):
        return sketch.sight.why_not(Move(verb)) or ""
    if verb is Verb.DRIVE:
        return sketch.refusal(CITY, "")
    return ACTIONS[verb].lack
