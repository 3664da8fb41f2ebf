"""The market's corner, where dice are rolled, drafted and given up."""

from desktop.games.colony import advice
from desktop.games.colony.faces.board import Signpost, rolling_ground
from desktop.games.colony.faces.dice import counter, dice_spots
from desktop.games.colony.sketch import DICE, SUPPLY, ColonySketch, scavenged
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.labels import Paragraph
from engines.colony import planning
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.state import Phase
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.colony.wording import describe
from engines.core.events import Facts
from engines.core.wording import capitalised

DRAFT_DIE = 48
MOST_NAMED = 2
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
    Happened.GAINED_CHIPIS,
    Happened.TRACKED,
)
"""While only these follow it, a roll stays on the table."""


def lay_supply(sketch: ColonySketch) -> None:
    place, roll = sketch.supply, _roll(sketch)
    sign = Signpost(*place.size, *_sign(sketch, roll), bool(sketch.view.draft or roll))
    sketch.lay(SUPPLY, sign, place, 1, name=SUPPLY)
    ground = rolling_ground(place)
    _lay_draft(sketch, ground)
    faces = roll["faces"] if roll is not None else ()
    assert isinstance(faces, tuple)
    moment = sketch.moment if sketch.sight.shows(Happened.ROLLED) else 0
    for index, spot in enumerate(dice_spots(ground, len(faces), 64, centred=True)):
        sketch.fit(f"roll:{index}", counter(int(faces[index])), spot, DICE, roll=moment)


def _lay_draft(sketch: ColonySketch, ground: Box) -> None:
    """Lay the scavenged dice one to a row, each beside what it would complete."""
    view = sketch.view
    rows = [row.columns(DRAFT_DIE, ..., gap=12) for row in ground.grid(SCAVENGE_DICE, 1)]
    spots = [Box.around(cell.centre, min(DRAFT_DIE, cell.h - 2)) for cell, _ in rows]
    owner = view.active if sketch.sight.shows(Happened.SCAVENGED) else None
    sketch.put_dice("draft", view.draft, spots, name=scavenged("{}"), owner=owner, labelled=True)
    for index, (die, (cell, room)) in enumerate(zip(view.draft, rows, strict=False)):
        if (opened := sketch.completions.get(die)) is None:
            continue
        best, by_exchange = advice.foremost(sketch, opened)
        words, ink = "Completes nothing", theme.MUTED
        if sketch.lacks_room and not sketch.player.capacity:
            words = "Cannot be kept"
        elif by_exchange:
            # There is room for one name, and hovering gives the rest.
            what = advice.named(sketch, best[:1], article="")
            words, ink = f"{capitalised(what)} by exchange", theme.BRASS_LIGHT
        elif best:
            words = capitalised(advice.named(sketch, best, MOST_NAMED, article=""))
            ink = theme.LEGAL
        caption = Paragraph(*room.size, words, theme.sans(16, 600), ink, "left")
        told = advice.in_full(sketch, opened) or f"It {words.lower()}."
        detail = Detail(describe.die(die), told, None, _footnote(sketch, die))
        sketch.lay(f"completes:{index}", caption, room, DICE, detail=detail, is_still=True)
        sketch.explain(cell, detail)


def _footnote(sketch: ColonySketch, die: str) -> str:
    if not sketch.lacks_room:
        picks_again = len(planning.draft_hands(sketch.view, sketch.shown, die)[0]) > 1
        return "This counts on the last die too, whichever your rival leaves." * picks_again
    if sketch.player.capacity:
        return "Your Warehouse is full. To keep this die, you must give up a stored one."
    return "You have no Warehouse, so it goes back to the supply."


def _roll(sketch: ColonySketch) -> Facts | None:
    """The roll that an open question is about, or else the latest while it still matters."""
    sight = sketch.sight
    if sight.prompt is not None and sight.fact("faces"):
        return sight.prompt.facts
    entry = next((entry for entry in sketch.history() if entry.kind not in AFTER_A_ROLL), None)
    return entry.facts if entry is not None and entry.kind == Happened.ROLLED else None


def _sign(sketch: ColonySketch, roll: Facts | None) -> tuple[str, str]:
    sight = sketch.sight
    if sketch.view.phase is Phase.SCAVENGE and not sight.moves_to(Verb.DROP):
        return "Scavenge", "Take one die" if sight.asks(Prompt.DRAFT) else ""
    if sketch.view.draft:
        return "Scavenge", "Still to be taken"
    if roll is not None:
        return "Rolled", sketch.name_of(str(roll["card"]))
    if sight.moves_to(Verb.DROP):
        return "Supply", "Give up a die here"
    if sight.asks(Prompt.ACTIVATE):
        builds = sum(move.verb == Verb.BUILD for move in sketch.reach)
        if sketch.reach and not builds:
            return "Market", "Only an upgrade"
        return "Market", f"{builds or 'None'} within reach"
    return "Market", ""
