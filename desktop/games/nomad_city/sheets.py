"""Things that are laid out to be picked from: an event's rewards, effects, and amounts of goods."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.board import PLATES
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import Box
from desktop.table.paint.formula import Formula, Icon
from desktop.table.parts.faces import Zone, dimmed
from desktop.table.parts.labels import FormulaLine, Option
from desktop.table.parts.sheets import ON_SHEET, SHEET_Z
from engines.core.moves import Move
from engines.core.wording import capitalised
from engines.nomad_city import effects as fx
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, Good
from engines.nomad_city.ids import number_in
from engines.nomad_city.vocabulary import Prompt, Verb
from engines.nomad_city.wording import describe

MOST_CHIPS = 11


class Choice(NamedTuple):
    move: Move
    formula: Formula
    caption: str = ""


def lay_sheets(sketch: NomadSketch) -> None:
    view = sketch.view
    if view.event is not None and view.event_site is not None:
        _lay_event(sketch, view.event, view.event_site)
    tokens, rows = _tokens(sketch), _rows(sketch)
    if not (tokens or rows):
        return
    origin = sketch.words.origin(sketch.sight.fact("card") or sketch.sight.fact("origin"))
    title = f"{origin}: sell how many?" if sketch.sight.asks(Prompt.SELL) else origin
    room = sketch.spread_sheet(sketch.regions.tray, title)
    for index, place in enumerate(room.grid(len(tokens), len(tokens), 10)):
        _lay_choice(sketch, f"choice {index}", place, tokens[index])
    places = room.inset(0, -3).grid(max(2, len(rows)), 1, 5)
    for index, (good, choices) in enumerate(rows.items()):
        columns = min(MOST_CHIPS, max(map(len, rows.values())))
        _lay_row(sketch, index, places[index], good, choices, columns)


def _lay_choice(sketch: NomadSketch, name: str, place: Box, choice: Choice) -> None:
    token = Option(*place.size, choice.formula, choice.caption)
    shown = dimmed(token, choice.move not in sketch.sight.offered)
    sketch.lay(name, shown, place, ON_SHEET, name=name)
    sketch.offer(choice.move, piece=name)


def _option(box: Components, move: Move, effects: fx.Effects) -> Choice:
    return Choice(move, formulas.effects(effects), capitalised(describe.clause(box, effects)))


def _lay_event(sketch: NomadSketch, key: str, site: str) -> None:
    """Lay the card on the half of the map that is away from its site."""
    (card, detail), on_map = sketch.catalogue.events[key], sketch.regions.on_map
    plate, (x, y) = on_map.box(sketch.atlas.plates[site]), sketch.regions.board.centre
    sketch.ring("event site", plate, PLATES + 1)
    place = Box.around((x + (250 if plate.centre[0] < x else -250), y), *card.size)
    id = f"event {key}"
    sketch.lay(id, card, place, SHEET_Z, name="event", covers=True, detail=detail, enlarges=True)
    for index in range(len(card.options)) if sketch.sight.asks(Prompt.EVENT) else ():
        name, move = f"option {index}", Move(Verb.OPTION, key, amount=index)
        row = card.option(index).moved(place.x, place.y)
        zone = dimmed(Zone(*row.size), move not in sketch.sight.offered)
        sketch.lay(name, zone, row, ON_SHEET, name=name, covers=True)
        sketch.offer(move, piece=name)


def _tokens(sketch: NomadSketch) -> list[Choice]:
    components, label = sketch.components, sketch.sight.label
    if sketch.sight.asks(Prompt.EITHER):
        either = components.choices[sketch.sight.fact("effect")]
        assert isinstance(either, fx.Either)
        return [
            _option(components, Move(Verb.OPTION, amount=i), each)
            for i, each in enumerate(either.options)
        ]
    choices = []
    for move in sketch.moves(Verb.PAY, Verb.SUBSTITUTE, Verb.RESOLVE):
        if move.verb == Verb.PAY:
            formula = formulas.goods(components.styles[move.piece].costs[move.amount])
        elif move.verb == Verb.SUBSTITUTE:
            formula = (_marker(sketch), formulas.ARROW, formulas.GOODS[Good(move.piece)])
        else:
            card, _, side = move.piece.partition(":")
            formula = formulas.effects(components.characters[card].skill(side).end_phase)
        choices.append(Choice(move, formula, label(move)))
    return choices


def _marker(sketch: NomadSketch) -> Icon:
    return Icon(f"icons/cube_{sketch.colour(sketch.shown)}")


def _rows(sketch: NomadSketch) -> dict[Formula, list[Choice]]:
    """A row for each good, with a chip for each amount or each seat."""
    rows: dict[Formula, list[Choice]] = {}
    for move in sketch.moves(Verb.LOAD):
        rows.setdefault((_marker(sketch),), []).append(Choice(move, (str(move.amount),)))
    for move in sketch.moves(Verb.GAIN, Verb.SELL, Verb.REQUISITION, Verb.STEAL):
        good = Good(move.piece)
        title: Formula = (formulas.GOODS[good],)
        chip: Formula = (str(move.amount),)
        if move.verb == Verb.SELL:
            prices = sketch.sight.fact("prices")
            title += (" ", *formulas.lot(GOLD, prices[prices.index(good) + 1]))
        elif move.verb == Verb.GAIN:
            chip = (f"+{move.amount}", *title)
        else:
            seats = [number_in(move.target)] if move.target else range(len(sketch.seats))
            chip = tuple(token for seat in seats for token in _holding(sketch, seat, good))
        rows.setdefault(title, []).append(Choice(move, chip))
    return rows


def _holding(sketch: NomadSketch, seat: int, good: Good) -> Formula:
    return Icon(f"icons/shield_{sketch.colour(seat)}"), f"{sketch.view.players[seat].stock[good]} "


def _lay_row(
    sketch: NomadSketch,
    row: int,
    place: Box,
    title: Formula,
    choices: Sequence[Choice],
    columns: int,
) -> None:
    head, room = place.columns(78, ...)
    sketch.lay(f"row {row}", FormulaLine(head.w, min(34, head.h), title), head, ON_SHEET)
    # Too many amounts fold into one chip, which offers them as a menu.
    folded = choices[MOST_CHIPS - 2 : -1] if len(choices) > MOST_CHIPS else ()
    chips = [choice for choice in choices if choice not in folded[1:]]
    widest = 20 + 32 * len(choices[0].formula)
    cells = room.grid(columns, columns, 5, (widest, room.h))
    for index, (choice, cell) in enumerate(zip(chips, cells, strict=False)):
        name, more = f"chip {row} {index}", choice in folded
        _lay_choice(sketch, name, cell, choice._replace(formula=("…",)) if more else choice)
        for other in folded[1:] if more else ():
            sketch.offer(other.move, piece=name)
