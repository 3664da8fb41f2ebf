"""The board: the score track, the stacks, and the supply in its corner."""

from dataclasses import replace
from itertools import zip_longest

from desktop.games.colony import formulas
from desktop.games.colony.faces.board import Board, Marker, Prospect, Signpost, rolling_ground, step
from desktop.games.colony.faces.cards import STACK_SIZE, EmptyStack, StackCard
from desktop.games.colony.faces.dice import counter, dice_spots
from desktop.games.colony.sketch import CARDS, DICE, SUPPLY, ColonySketch, scavenged
from desktop.table.geometry import Box, Placement
from desktop.table.paint import theme
from desktop.table.parts.faces import Outline
from desktop.table.parts.labels import Pill, Tone
from engines.colony import previews, prices
from engines.colony.ids import kind_of
from engines.colony.state import Phase
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.colony.wording import describe
from engines.core.events import LogEntry
from engines.core.moves import Move

SHORTEST_SOLO_TRACK = 20
LEFT = Tone(theme.PAPER, None, theme.INK)
LACKING = Tone(theme.faint(theme.NIGHT, 0.86), None, theme.CREAM)
AFTER_A_ROLL = (
    Happened.ATTACKED,
    Happened.MISSED,
    Happened.WARDED_OFF,
    Happened.BLOCKED,
    Happened.BREACHED,
    Happened.LET_THROUGH,
    Happened.COMPENSATED,
    Happened.STOLE,
    Happened.LOST_CARD,
    Happened.GAINED,
    Happened.TRACKED,
)
"""While only these follow it, a roll stays on the table."""


def lay_scores(sketch: ColonySketch) -> None:
    view, place = sketch.view, sketch.regions.board
    scores = [player.score for player in view.players]
    length = view.target or max(SHORTEST_SOLO_TRACK, (max(scores) + 14) // 10 * 10)
    board = Board(*place.size, sketch.supply.bottom - place.y, length, view.target is not None)
    sketch.lay("board", board, place, enlarges=True)
    for score in set(scores):
        seats = [seat for seat, other in enumerate(scores) if other == score]
        marker = Marker(tuple(sketch.seats[seat].colour for seat in seats), score)
        sketch.put(f"marker:{seats[0]}", marker, step(place, score, length), CARDS + score / 1000)
    if (prospect := score_after_cleanup(sketch)) != scores[view.active]:
        sketch.put("prospect", Prospect(), step(place, prospect, length), 1)


def score_after_cleanup(sketch: ColonySketch) -> int:
    view = sketch.view
    if view.phase is Phase.ACTIVATE:
        return previews.storing(view, sketch.components).score
    return view.players[view.active].score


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
            quote = previews.build_quote(view, sketch.components, sketch.shown, kind)
            printed = printed._replace(points=f"{quote.points[0]:+}")
        if prices.shortfall(design.cost, sketch.holdings).size:
            lack = _lay_lack(sketch, kind, empty.art)
            detail = replace(detail, text=f"{detail.text}\n{lack}")
    buildable = Move(Verb.BUILD, kind) in sight.offered and not sketch.discarding
    closed = sight.asks(Prompt.ACTIVATE) and not buildable
    face = StackCard(
        *place.size, printed, closed or (sight.asks(Prompt.PAY) and view.focus != kind)
    )
    sketch.lay(f"stack:{kind}", face, place, CARDS, name=kind, kind=kind, detail=detail)
    tag = Pill(f"{left} left", LEFT, 24)
    sketch.put(f"left:{kind}", tag, face.art.at(3 + tag.size[0] / 2, 15), CARDS + 1, pops=True)


def _lay_lack(sketch: ColonySketch, kind: str, art: Box) -> str:
    """Show and say what is missing. Production is free, so the dice that it will bring are not."""
    missing = prices.shortfall(sketch.components.cards[kind].cost, sketch.means)
    tag = Pill("After production", LACKING._replace(fill=theme.GO), 28)
    words = "Your production will bring what is missing."
    if missing.size:
        tag = Pill(("Needs ", *formulas.price(missing)), LACKING, 28)
        despite = ", even after production" * bool(sketch.unproduced)
        words = f"Missing{despite}: {describe.price(missing)}."
    _, strip = art.inset(2, 5).rows(..., tag.height)
    sketch.fit(f"lack:{kind}", tag, strip.columns(..., min(strip.w, tag.size[0]))[1], CARDS + 1)
    return words


def lay_supply(sketch: ColonySketch) -> None:
    view, place, roll = sketch.view, sketch.supply, _last_roll(sketch)
    sign = Signpost(*place.size, *_sign(sketch, roll), bool(view.draft or roll))
    sketch.lay(SUPPLY, sign, place, 1, name=SUPPLY)
    ground = rolling_ground(place)
    spots = dice_spots(ground, len(view.draft), 64, 1.28, centred=True)
    owner = view.active if sketch.sight.shows(Happened.SCAVENGED) else None
    sketch.put_dice("draft", view.draft, spots, name=scavenged("{}"), owner=owner, labelled=True)
    faces = roll.facts["faces"] if roll is not None else ()
    assert isinstance(faces, tuple)
    moment = sketch.moment if sketch.sight.shows(Happened.ROLLED) else 0
    for index, spot in enumerate(dice_spots(ground, len(faces), 64, centred=True)):
        sketch.fit(f"roll:{index}", counter(int(faces[index])), spot, DICE, roll=moment)


def _last_roll(sketch: ColonySketch) -> LogEntry | None:
    entry = next((entry for entry in sketch.history() if entry.kind not in AFTER_A_ROLL), None)
    return entry if entry is not None and entry.kind == Happened.ROLLED else None


def _sign(sketch: ColonySketch, roll: LogEntry | None) -> tuple[str, str]:
    sight = sketch.sight
    if sketch.view.phase is Phase.SCAVENGE and not sight.moves_to(Verb.DROP):
        return "Scavenge", "Take one die" if sight.asks(Prompt.DRAFT) else ""
    if roll is not None:
        return "Rolled", sketch.components.cards[kind_of(str(roll.facts["card"]))].name
    if sight.moves_to(Verb.DROP):
        return "Supply", "Give up a die here"
    if sight.asks(Prompt.ACTIVATE):
        return "Market", f"{len(sight.moves_to(Verb.BUILD)) or 'None'} within reach"
    return "Market", ""
