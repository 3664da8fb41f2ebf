"""The board: the score track and the stacks."""

from dataclasses import replace
from itertools import zip_longest

from desktop.games.colony import advice, formulas
from desktop.games.colony.faces.board import Board, Marker, Prospect, step
from desktop.games.colony.faces.cards import STACK_SIZE, EmptyStack, StackCard
from desktop.games.colony.sketch import CARDS, ColonySketch
from desktop.table.geometry import Box, Placement
from desktop.table.paint import theme
from desktop.table.parts.faces import Outline
from desktop.table.parts.labels import Pill, Tone
from engines.colony import planning, prices
from engines.colony.dice import parted
from engines.colony.state import Phase
from engines.colony.vocabulary import Prompt, Verb
from engines.colony.wording import describe
from engines.core.moves import Move
from engines.core.wording import listed

SHORTEST_SOLO_TRACK = 20
LEFT = Tone(theme.PAPER, None, theme.INK)
LACKING = Tone(theme.faint(theme.NIGHT, 0.86), None, theme.CREAM)
READY = LACKING._replace(fill=theme.GO)
BY_EXCHANGE = Tone(theme.BRASS_LIGHT, theme.BRASS_DARK, theme.INK)
MOST_DICE_BY_EXCHANGE = 2


def lay_scores(sketch: ColonySketch) -> None:
    view, place = sketch.view, sketch.regions.board
    scores = [player.score for player in view.players]
    solo_length = max(SHORTEST_SOLO_TRACK, (max(scores) + 14) // 10 * 10)
    length = solo_length if view.target is None else view.target
    board = Board(*place.size, sketch.supply.bottom - place.y, length, view.target is not None)
    sketch.lay("board", board, place, enlarges=True)
    for score in set(scores):
        seats = [seat for seat, other in enumerate(scores) if other == score]
        marker = Marker(tuple(sketch.seats[seat].colour for seat in seats), score)
        sketch.put(f"marker:{seats[0]}", marker, step(place, score, length), CARDS + score / 1000)
    standings = sketch.sight.standings
    prospect = None if standings is None else standings.cases[0].totals[view.active]
    # While a move is played out, the forecast is still the one from before it.
    if prospect is not None and prospect != scores[view.active] and view.phase is Phase.ACTIVATE:
        sketch.put("prospect", Prospect(), step(place, prospect, length), 1)


def lay_stacks(sketch: ColonySketch) -> None:
    basic, _, variable = sketch.regions.market(len(sketch.basic))
    kinds = *sketch.basic, *sketch.view.variable
    for index, (place, kind) in enumerate(zip_longest((*basic, *variable), kinds)):
        if kind is None:
            sketch.lay(f"no stack:{index}", Outline(*place.size), place, 1)
            continue
        sketch.places[kind], scale = place, place.w / STACK_SIZE[0]
        with sketch.placed(Placement((place.x, place.y), scale)):
            _lay_stack(sketch, kind, Box(0, 0, STACK_SIZE[0], place.h / scale))


def _lay_stack(sketch: ColonySketch, kind: str, place: Box) -> None:
    view, sight = sketch.view, sketch.sight
    printed, detail = sketch.catalogue.prints[kind, False], sketch.catalogue.details[kind, False]
    empty = EmptyStack(*place.size, printed)
    if not (left := view.stacks[kind]):
        sketch.lay(f"stack:{kind}", empty, place, CARDS, name=kind, detail=detail)
        return
    if view.phase not in (Phase.SET_UP, Phase.GAME_OVER):
        design = sketch.components.cards[kind]
        if design.basic.chart:
            points = planning.points_added(view, sketch.components, sketch.shown, kind)
            printed = printed._replace(points=f"{points:+}")
        if prices.shortfall(design.cost, sketch.holdings).size:
            lack = _lay_lack(sketch, kind, empty.art)
            detail = replace(detail, text=f"{detail.text}\n{lack}")
    buildable = Move(Verb.BUILD, kind) in sight.offered and not sketch.discarding
    is_near = Move(Verb.BUILD, kind) in sketch.reach and not sketch.discarding
    closed = sight.asks(Prompt.ACTIVATE) and not (buildable or is_near)
    face = StackCard(
        *place.size, printed, closed or (sight.asks(Prompt.PAY) and view.focus != kind)
    )
    sketch.lay(f"stack:{kind}", face, place, CARDS, name=kind, kind=kind, detail=detail)
    tag = Pill(f"{left} left", LEFT, 24)
    sketch.put(f"left:{kind}", tag, face.art.at(3 + tag.size[0] / 2, 15), CARDS + 1, pops=True)


def _lay_lack(sketch: ColonySketch, kind: str, art: Box) -> str:
    """Show and say what is missing. Production is free, so the dice that it will bring are not."""
    missing = prices.shortfall(sketch.components.cards[kind].cost, sketch.means)
    tag = Pill("After production", READY, 28)
    words = "Your production will bring what is missing."
    if missing.size:
        tag = Pill(("Needs ", *formulas.price(missing)), LACKING, 28)
        despite = ", even after production" * bool(sketch.unproduced)
        words = f"Missing{despite}: {describe.price(missing)}."
        purchase = Move(Verb.BUILD, kind)
        if steps := sketch.reach.get(purchase):
            is_short = missing.size <= MOST_DICE_BY_EXCHANGE
            content = ("Exchange ", *formulas.price(missing)) if is_short else "By exchange"
            tag = Pill(content, BY_EXCHANGE, 28)
            words += f"\nIt is within reach if {advice.route(sketch, steps)}."
        elif sketch.sight.asks(Prompt.DRAFT):
            openers = [die for die, opened in sketch.completions.items() if opened.get(purchase)]
            if openers:
                tag = Pill((*formulas.dice(openers[:1]), " + exchange"), BY_EXCHANGE, 28)
                names = listed([describe.die(die) for die in openers], "or")
                swap = " and give up another die" * sketch.lacks_room
                words += f"\nIt is within reach by exchange if you take the {names}{swap}."
        for dice, opened in sketch.completions.items():
            if opened.get(purchase) == ():
                tag = Pill(("Take ", *formulas.dice(parted(dice))), READY, 28)
                break
    _, strip = art.inset(2, 5).rows(..., tag.height)
    sketch.fit(f"lack:{kind}", tag, strip.columns(..., min(strip.w, tag.size[0]))[1], CARDS + 1)
    return words
