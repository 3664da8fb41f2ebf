"""The board: the score track, the stacks, and the supply in its corner."""

from dataclasses import replace

from desktop.games.colony import formulas, regions
from desktop.games.colony.faces.board import Board, Marker, Prospect, Signpost, step
from desktop.games.colony.faces.cards import EmptyStack, StackCard, Tag
from desktop.games.colony.faces.dice import SIDE, counter
from desktop.games.colony.sketch import CARDS, DICE, SUPPLY, ColonySketch, scavenged
from desktop.table import theme
from desktop.table.faces import Outline
from desktop.table.geometry import Box
from engines.colony import previews, prices
from engines.colony.ids import kind_of
from engines.colony.state import Phase
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.colony.wording import describe
from engines.core.events import LogEntry
from engines.core.moves import Move

SHORTEST_SOLO_TRACK = 20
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
    view = sketch.view
    scores = [player.score for player in view.players]
    length = view.target or max(SHORTEST_SOLO_TRACK, (max(scores) + 14) // 10 * 10)
    sketch.put("board", Board(length, view.target is not None), regions.BOARD.centre)
    for score in set(scores):
        seats = [seat for seat, other in enumerate(scores) if other == score]
        marker = Marker(tuple(sketch.seats[seat].colour for seat in seats), score)
        sketch.put(f"marker:{seats[0]}", marker, step(score, length), CARDS + score / 1000)
    if (prospect := score_after_cleanup(sketch)) != scores[view.active]:
        sketch.put("prospect", Prospect(), step(prospect, length), 1)


def score_after_cleanup(sketch: ColonySketch) -> int:
    view = sketch.view
    if view.phase is Phase.ACTIVATE:
        return previews.storing(view, sketch.components).score
    return view.players[view.active].score


def lay_stacks(sketch: ColonySketch) -> None:
    view = sketch.view
    basic = [kind for kind in view.stacks if kind not in view.variable]
    for column, kind in enumerate(basic):
        _lay_stack(sketch, kind, regions.stack(0, column, len(basic) + 1))
    for column, kind in enumerate(view.variable):
        _lay_stack(sketch, kind, regions.stack(1, column))
    for column in range(len(view.variable), regions.STACKS_IN_A_ROW):
        place = regions.stack(1, column)
        sketch.put(f"no stack:{column}", Outline(*place.size), place.centre, 1)


def _lay_stack(sketch: ColonySketch, kind: str, place: Box) -> None:
    view, sight = sketch.view, sketch.sight
    printed, detail = sketch.catalogue.prints[kind, False], sketch.catalogue.details[kind, False]
    sketch.places[kind] = place
    if not (left := view.stacks[kind]):
        empty = EmptyStack(printed)
        sketch.put(f"stack:{kind}", empty, place.centre, CARDS, name=kind, detail=detail)
        return
    if view.phase not in (Phase.SET_UP, Phase.GAME_OVER):
        design = sketch.components.cards[kind]
        if design.basic.chart:
            quote = previews.build_quote(view, sketch.components, sketch.seat, kind)
            printed = printed._replace(points=f"{quote.points[0]:+}")
        if prices.shortfall(design.cost, sketch.holdings).size:
            lack = _lay_lack(sketch, kind, place)
            detail = replace(detail, text=f"{detail.text}\n{lack}")
    buildable = Move(Verb.BUILD, kind) in sight.offered and not sketch.discarding
    closed = sight.asks(Prompt.ACTIVATE) and not buildable
    face = StackCard(printed, closed or (sight.asks(Prompt.PAY) and view.focus != kind))
    sketch.put(f"stack:{kind}", face, place.centre, CARDS, name=kind, kind=kind, detail=detail)
    tag = Tag((f"{left} left",))
    sketch.put(f"left:{kind}", tag, place.at(2 + tag.size[0] / 2, 56), CARDS + 1, pops=True)


def _lay_lack(sketch: ColonySketch, kind: str, place: Box) -> str:
    """Production costs nothing, so the dice that it will bring are not missing."""
    missing = prices.shortfall(sketch.components.cards[kind].cost, sketch.means)
    if missing.size:
        tag = Tag(("Needs ", *formulas.price(missing)), theme.faint(theme.NIGHT, 0.86), theme.CREAM)
    else:
        tag = Tag(("After production",), theme.GO, theme.CREAM)
    sketch.put(f"lack:{kind}", tag, place.at(place.w - 6 - tag.size[0] / 2, 147), CARDS + 1)
    if not missing.size:
        return "Your production will bring what is missing."
    return (
        f"Missing{', even after production' * bool(sketch.unproduced)}: {describe.price(missing)}."
    )


def lay_supply(sketch: ColonySketch) -> None:
    view, place, roll = sketch.view, regions.WASTELAND, _last_roll(sketch)
    sign = Signpost(*place.size, *_sign(sketch, roll), bool(view.draft or roll))
    sketch.put(SUPPLY, sign, place.centre, 1, name=SUPPLY)
    spots = regions.pack(regions.ROLLING_GROUND, len(view.draft), 64, 1.28, centred=True)
    owner = view.active if sketch.sight.shows(Happened.SCAVENGED) else None
    sketch.put_dice("draft", view.draft, spots, name=scavenged("{}"), owner=owner, labelled=True)
    faces = roll.facts["faces"] if roll is not None else ()
    assert isinstance(faces, tuple)
    centres, side = regions.pack(regions.ROLLING_GROUND, len(faces), 64, centred=True)
    moment = sketch.moment if sketch.sight.shows(Happened.ROLLED) else 0
    for index, (face, centre) in enumerate(zip(faces, centres, strict=True)):
        sketch.put(
            f"roll:{index}", counter(int(face)), centre, DICE, scale=side / SIDE, roll=moment
        )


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
