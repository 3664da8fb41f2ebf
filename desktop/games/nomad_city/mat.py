"""The player's own mat: goods, the supply of markers, and the six main actions."""

from typing import NamedTuple

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.faces.board import MobileCity
from desktop.games.nomad_city.faces.marks import Cube
from desktop.games.nomad_city.faces.panels import ActionTile
from desktop.games.nomad_city.seats import STOCKED, lay_seat
from desktop.games.nomad_city.sketch import ACTION, DECLARING, NomadSketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.paint.formula import Icon
from desktop.table.parts.faces import dimmed
from desktop.table.parts.labels import Caption, Counter, Paragraph
from engines.core.moves import Move
from engines.core.wording import counted
from engines.nomad_city.goods import GOLD
from engines.nomad_city.ids import CITY, SUPPLY
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import describe


class Action(NamedTuple):
    name: str
    icon: Icon
    width: float
    """Of its tile, on the narrowest mat."""
    how: str


ACTIONS = {
    Verb.PLACE: Action(
        "Deploy", formulas.PLACE, 61,
        "Drag a marker from your supply to a free space, or click the space.",
    ),
    Verb.LIFT: Action(
        "Redeploy", formulas.MOVE, 78,
        "Drag one of your influence to another space.",
    ),
    Verb.EXPLORE: Action(
        "Explore", formulas.EXPLORE, 64,
        "Click an unexplored site. Its coin shows the toll.",
    ),
    Verb.DRIVE: Action(
        "Move", formulas.DRIVE, 51,
        "Drag your city to an adjacent site, or click the site.",
    ),
    Verb.BUILD: Action(
        "Build", formulas.BUILD, 48,
        "Drag a facility from the market into your city, or click one of its prices.",
    ),
    Verb.SPECIAL: Action(
        "Special", formulas.SPECIAL, 63,
        "Click a City Style that you have declared.",
    ),
}  # fmt: skip


def lay_mat(sketch: NomadSketch) -> None:
    seat, player, rates = sketch.shown, sketch.player, sketch.components.rules.leftovers
    supply, body = lay_seat(sketch, seat, "mat", sketch.regions.mat, spare=78)
    _lay_supply(sketch, supply)
    shelf, row = body.inset(0, 4).rows(42, ..., gap=8)
    notes = {good: f"At the end, 1 point for every {rate}." for good, rate in rates.items()}
    if player.tolls_due:
        notes[GOLD] = f"{player.tolls_due} more in tolls arrive after this collection."
    for good, place in zip(STOCKED, shelf.grid(len(STOCKED), len(STOCKED), 3), strict=True):
        counter = Counter(*place.size, formulas.GOODS[good].art, player.stock[good], is_sunk=True)
        detail = Detail(describe.lot(good, player.stock[good]), notes.get(good, ""))
        name = f"{seat} {good}"
        sketch.lay(name, counter, place, 1, name=name, pops=True, detail=detail)
    if player.city is None:
        _lay_undocked_city(sketch, row)
    else:
        _lay_actions(sketch, row)


def _lay_supply(sketch: NomadSketch, place: Box) -> None:
    seat, markers = sketch.shown, sketch.player.markers
    detail = Detail("Supply", f"{counted(markers, 'marker')} left.")
    spot, count = place.columns(38, ..., gap=4)
    # Its id changes with the count, so the cube that was dragged is the one that lands.
    id, cube = f"supply {seat} {markers}", dimmed(Cube(sketch.colour(seat), 32), not markers)
    sketch.lay(id, cube, spot, 2, name=SUPPLY, kind=f"cube {seat}", detail=detail)
    figure = Caption(*count.size, str(markers), theme.sans(22, 700), align="left")
    sketch.lay("supply count", figure, count, 1, pops=True)


def _lay_undocked_city(sketch: NomadSketch, row: Box) -> None:
    dock, words = row.columns(92, ...)
    sketch.lay(f"city {sketch.shown}", MobileCity(sketch.colour(sketch.shown)), dock, 7, name=CITY)
    is_asked = sketch.sight.asks(Prompt.SETTLE)
    text = "Drag your city to a lit site" if is_asked else "Not yet docked"
    caption = Paragraph(*words.size, text, theme.serif(19, italic=True), theme.BRASS_LIGHT, "left")
    sketch.lay("undocked", caption, words, 1)


def _lay_actions(sketch: NomadSketch, row: Box) -> None:
    widths = [action.width for action in ACTIONS.values()]
    spare = (row.w + 3 - sum(widths)) / len(widths) - 3
    places = row.columns(*(width + spare for width in widths), gap=3)
    for (verb, action), place in zip(ACTIONS.items(), places, strict=True):
        name = f"action {verb}"
        is_open, chosen = sketch.in_turn and verb in sketch.by_verb, sketch.action == verb
        tile = ActionTile(*place.size, action.name, action.icon.art, is_open, chosen)
        sketch.lay(name, tile, place, 1, name=name)
        if is_open:
            draft = {ACTION: None if chosen else verb, DECLARING: None}
            sketch.set_draft(f"{action.name}: {action.how}", draft, piece=name, quiet=True)
        elif sketch.in_turn:
            sketch.explain(name, Move(verb))
        if chosen:
            sketch.prompt = f"{action.name}: {action.how}"
            sketch.offer_cancel({ACTION: None})
