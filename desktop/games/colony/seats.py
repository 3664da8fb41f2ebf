"""The left side: each rival's dice, cards and last turn, or the solo game's supply."""

import math
from collections import Counter
from dataclasses import replace

from desktop.games.colony import regions
from desktop.games.colony.colony import card_detail, in_order, lay_dice_on
from desktop.games.colony.faces.cards import Thumbnail
from desktop.games.colony.faces.panels import NEWS, RivalPanel, SupplyPanel
from desktop.games.colony.sketch import CARDS, DICE, ColonySketch, theirs
from desktop.table import theme
from desktop.table.faces import Badge, Outline, Picture
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.roles import role_of
from desktop.table.typesetting import text_height
from engines.colony import previews
from engines.colony.abilities import Guard
from engines.colony.ids import seat_id
from engines.colony.state import Phase
from engines.colony.view import Supply
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.colony.wording import describe
from engines.colony.wording.phrases import NO_DEEDS
from engines.core.events import LogEntry
from engines.core.wording import counted

THUMBNAIL_SHAPE = 1.3
STRIKES: dict[str, tuple[str, str]] = {
    Happened.ATTACKED: ("Under attack", theme.REFUSED),
    Happened.BREACHED: ("Breached", theme.REFUSED),
    Happened.LET_THROUGH: ("Let through", theme.REFUSED),
    Happened.STOLE: ("Robbed", theme.REFUSED),
    Happened.SWINDLED: ("Swindled", theme.REFUSED),
    Happened.BLOCKED: ("Blocked", theme.GO),
    Happened.WARDED_OFF: ("Warded off", theme.GO),
    Happened.DECLINED: ("Declined", theme.REFUSED),
}
HEADLINES = ("built", "upgraded")


def lay_seats(sketch: ColonySketch) -> None:
    if sketch.view.supply is not None:
        _lay_solo_supply(sketch, sketch.view.supply)
    for seat, place in sketch.panels.items():
        panel = _lay_panel(sketch, seat, place)
        _lay_thumbnails(sketch, seat, panel.shelf.moved(place.x, place.y))
        _lay_rack(sketch, seat, panel.rack.moved(place.x, place.y).inset(3, 1))
        _lay_mute(sketch, seat, place)
    _lay_badges(sketch)


def _last_turn(sketch: ColonySketch, seat: int) -> LogEntry | None:
    return next(
        (e for e in sketch.history() if e.seat == seat and e.kind == Happened.SUMMARY), None
    )


def _lay_panel(sketch: ColonySketch, seat: int, place: Box) -> RivalPanel:
    view, who, turn = sketch.view, sketch.seats[seat], _last_turn(sketch, seat)
    player, level = view.players[seat], role_of(who, roomy=False)
    playing = seat == view.active and view.phase not in (Phase.SET_UP, Phase.GAME_OVER)
    panel = RivalPanel(
        *place.size, who.name, who.colour, level, player.score, player.chipis, playing
    )
    if turn is not None:
        panel = replace(panel, news=_summary(sketch, turn, panel.foot))
    advice = "Click to lay their cards out." if sketch.may_visit else ""
    detail = Detail(who.name, turn.text if turn else "", None, advice)
    sketch.put(seat_id(seat), panel, place.centre, 1, name=seat_id(seat), detail=detail)
    return panel


def _summary(sketch: ColonySketch, turn: LogEntry, room: Box) -> str:
    """As much of a turn's summary as fits."""
    named, numbered = [], []
    for deed in HEADLINES:
        kinds = turn.facts[deed]
        if isinstance(kinds, tuple) and kinds:
            copies = Counter(sketch.components.cards[str(kind)].name for kind in kinds)
            names = (name if n == 1 else f"{name} ×{n}" for name, n in copies.items())
            named.append(f"{deed} {', '.join(names)}")
            numbered.append(f"{deed} {len(kinds)}")
    change, deeds = f"{turn.facts['change']:+} VP", ", ".join(named) or NO_DEEDS
    lines = turn.text, f"{change}: {deeds}", deeds[0].upper() + deeds[1:]
    fitting = (line for line in lines if text_height(line, NEWS, room.w) <= room.h)
    return next(fitting, f"{change}: {', '.join(numbered)}")


def _lay_thumbnails(sketch: ColonySketch, seat: int, shelf: Box) -> None:
    cards = in_order(sketch, sketch.view.players[seat].cards)

    def height_in(columns: int) -> float:
        rows = max(1, math.ceil(len(cards) / columns))
        return min(shelf.w / columns / THUMBNAIL_SHAPE, shelf.h / rows)

    columns = max(range(3, 11), key=height_in)
    rows = math.ceil(len(cards) / columns)
    shelf = shelf._replace(h=min(shelf.h, rows * shelf.w / columns * 0.8))
    for card, cell in zip(cards, regions.cells(shelf, len(cards), columns, 4), strict=True):
        printed = sketch.catalogue.prints[card.kind, card.upgraded]
        sketch.places[card.id] = cell
        sketch.put(
            f"thumbnail:{card.id}",
            Thumbnail(
                round(cell.w), round(cell.h), printed.art, printed.colour, card.upgraded, card.used
            ),
            cell.centre,
            CARDS,
            angle=6 * card.used,
            home=sketch.places[card.kind].centre if card.fresh else None,
            detail=card_detail(sketch, card),
            pops=True,
        )
        lay_dice_on(
            sketch, card, cell.inset(0, cell.h * 0.2).moved(0, cell.h * 0.2), "thumbnail", 22
        )


def _lay_rack(sketch: ColonySketch, seat: int, rack: Box) -> None:
    loose, stored = sketch.dice_of(seat)
    dice = [*stored, *loose]
    if seat in sketch.dealers:
        dice = [die for die in loose if die not in sketch.tradable(seat)]
    view = sketch.view
    playing = seat == view.active and view.phase is not Phase.SET_UP and not stored
    slots = 0 if playing else view.players[seat].capacity
    centres, side = regions.pack(rack, max(len(dice), slots), 38)
    name = theirs(seat_id(seat), "{}") if sketch.sight.moves_to(Verb.USE) else None
    sketch.put_dice(seat_id(seat), dice, (centres, side), name=name, owner=seat)
    for index in range(len(dice), slots):
        sketch.put(f"slot:{seat}:{index}", Outline(side - 3, side - 3, 6), centres[index], CARDS)


def _lay_mute(sketch: ColonySketch, seat: int, panel: Box) -> None:
    sight, name = sketch.sight, f"mute {seat_id(seat)}"
    moves = [m for m in sight.moves_to(Verb.MUTE, Verb.UNMUTE) if m.target == seat_id(seat)]
    muted = seat in sketch.player.muted
    if muted or moves:
        state = "Muted: they cannot offer you trades." if muted else "They may offer you trades."
        detail = Detail("Offers", f"{state} Click in your turn to change that.")
        face = Picture(30, 30, f"colony/icons/offers{'_muted' * muted}")
        sketch.put(name, face, panel.at(panel.w - 96, 26), CARDS, name=name, detail=detail)
    for move in moves:
        sketch.offer(move, piece=name, quiet=True)


def _lay_badges(sketch: ColonySketch) -> None:
    def corner(seat: int) -> Box:
        return sketch.panels.get(seat, regions.MAT)

    for seat, player in enumerate(sketch.view.players):
        if player.guard is not Guard.NONE:
            words = f"A trade wards off {describe.GUARDS[player.guard]} until their next turn."
            face, detail = Picture(24, 24, "colony/icons/type_defense"), Detail("Guarded", words)
            sketch.put(f"guard:{seat}", face, corner(seat).at(12, 12), DICE, detail=detail)
    entry = next((e for e in sketch.history() if e.kind != Happened.ROLLED), None)
    if entry is None or entry.kind not in STRIKES or sketch.sight.asks(Prompt.OFFER):
        return
    target = None if entry.kind == Happened.DECLINED else entry.facts.get("other")
    seat = target if isinstance(target, int) else entry.seat or 0
    place, source = corner(seat), sketch.places.get(str(entry.facts.get("card")))
    at = place.at(place.w / 2, 0 if seat == sketch.seat else place.h - 18)
    home = source.centre if source else None
    sketch.put("strike", Badge(*STRIKES[entry.kind]), at, DICE + 1, scale=1.3, home=home, pops=True)


def _lay_solo_supply(sketch: ColonySketch, supply: Supply) -> None:
    view, limits, turn = sketch.view, sketch.components.limits, _last_turn(sketch, 0)
    turns = previews.solo_turns_left(view, sketch.components) or 0
    panel = SupplyPanel(
        *regions.SIDEBAR.size,
        (supply.stable, limits.solo_stable - supply.stable - supply.boxed, supply.boxed),
        (supply.unstable, limits.solo_unstable - supply.unstable, 0),
        "Run out"
        if view.ending
        else f"Up to {counted(turns, 'more turn')}"
        if turns
        else "Last turn",
        turn.text if turn else "",
    )
    words = (
        "The scavenged dice that you leave are boxed. The game ends when too few remain to roll."
    )
    sketch.put("solo", panel, regions.SIDEBAR.centre, 1, detail=Detail("The supply", words))
