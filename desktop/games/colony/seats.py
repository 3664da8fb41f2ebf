"""Each rival's dice, cards and last turn, or the solo game's supply."""

from desktop.games.colony import formulas
from desktop.games.colony.colony import card_cells, in_order, lay_card
from desktop.games.colony.faces.dice import dice_spots
from desktop.games.colony.faces.trays import SoloDice, Tray, floor_of
from desktop.games.colony.mat import lay_standing
from desktop.games.colony.sketch import CARDS, DICE, ColonySketch, theirs
from desktop.table.geometry import Box, clamp
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Outline, Picture
from desktop.table.parts.labels import ALERT, NIGHT, Caption, Pill, Tone
from desktop.table.parts.panels import TWO_LINES, Head, SeatPanel, lay_panel
from desktop.table.parts.standings import lay_forecast, lay_recap
from engines.colony import previews
from engines.colony.abilities import Guard
from engines.colony.ids import seat_id
from engines.colony.layout import CardType
from engines.colony.state import Phase
from engines.colony.view import Supply
from engines.colony.vocabulary import Happened, Prompt, Verb
from engines.colony.wording import describe, remarks
from engines.core.events import LogEntry
from engines.core.wording import counted

BROAD, LONG = 480, 1200
"""The widths from which a panel has its news beside its dice, and both beside its cards."""
FORECAST_WIDTH = 62
STRIKE_SCALE = 1.1
FOILED = NIGHT._replace(fill=theme.GO)
STRIKES: dict[str, tuple[str, Tone]] = {
    Happened.ATTACKED: ("Under attack", ALERT),
    Happened.BREACHED: ("Breached", ALERT),
    Happened.LET_THROUGH: ("Let through", ALERT),
    Happened.STOLE: ("Robbed", ALERT),
    Happened.SWINDLED: ("Swindled", ALERT),
    Happened.BLOCKED: ("Blocked", FOILED),
    Happened.WARDED_OFF: ("Warded off", FOILED),
    Happened.DECLINED: ("Declined", ALERT),
}
ASIDES = (
    Happened.ROLLED,
    Happened.COMPENSATED,
    Happened.DROPPED,
    Happened.GAINED,
    Happened.GAINED_CHIPIS,
)
"""What a defense or production does, through which the result of an attack stays in sight."""


def lay_seats(sketch: ColonySketch) -> None:
    if sketch.view.supply is not None:
        _lay_solo_supply(sketch, sketch.view.supply, sketch.regions.rivals)
    strikes = _strikes(sketch)
    for seat, place in sketch.panels.items():
        _lay_rival(sketch, seat, place, strikes.get(seat))
    if sketch.shown in strikes:
        _lay_strike(sketch, sketch.shown, strikes[sketch.shown], sketch.regions.mat._replace(h=0))
    _lay_guards(sketch)


def _lay_rival(sketch: ColonySketch, seat: int, place: Box, strike: LogEntry | None) -> None:
    view, who = sketch.view, sketch.seats[seat]
    is_playing = seat == view.active and view.phase not in (Phase.SET_UP, Phase.GAME_OVER)
    is_broad = place.w >= BROAD
    head, corner_width = (41, 180 + FORECAST_WIDTH) if is_broad else (TWO_LINES, 76)
    beside = 0 if is_broad else FORECAST_WIDTH + 8
    panel = SeatPanel(*place.size, Head.of(who), head, corner_width, is_playing, beside)
    id, detail = seat_id(seat), _about(sketch, seat)
    corner, body = lay_panel(sketch, id, panel, place, name=id, detail=detail)
    if is_broad:
        rest, score, forecast = corner.columns(..., 76, FORECAST_WIDTH)
    else:
        score, rest = corner.rows(..., 21)
        forecast = Box(rest.x - FORECAST_WIDTH - 4, rest.y - 1, FORECAST_WIDTH, 23)
    lay_forecast(sketch, seat, Box.around(forecast.centre, forecast.w, min(28, forecast.h)), CARDS)
    mute, chipis = rest.columns(rest.w * 0.37, ...)
    lay_standing(sketch, seat, score, chipis)
    _lay_mute(sketch, seat, mute)
    rack, shelf, foot = _share(body, is_broad)
    sketch.lay(f"rack:{seat}", Tray(*rack.size, frosted=is_playing), rack, 1)
    if strike is not None:
        rack, badge = rack.columns(..., Pill(*STRIKES[strike.kind]).size[0] * STRIKE_SCALE)
        _lay_strike(sketch, seat, strike, badge)
    _lay_rack(sketch, seat, rack.inset(3, 1))
    cards = in_order(sketch, view.players[seat].cards)
    for card, cell in zip(cards, card_cells(shelf, len(cards), 6), strict=True):
        sketch.places[card.id] = lay_card(sketch, "rival", card, cell)
    if sketch.sight.asks(Prompt.TARGET):
        sketch.explain(place, detail)
    lay_recap(sketch, seat, foot)


def _about(sketch: ColonySketch, seat: int) -> Detail:
    """What a click on the panel does, and what an attack on the rival would meet."""
    sight, names = sketch.sight, [it.name for it in sketch.seats]
    notes = previews.defenses(sketch.view, sketch.components, seat)
    defenses = remarks(sketch.components, names, notes)
    if any(move.target == seat_id(seat) for move in sight.moves_to(Verb.ATTACK)):
        stored = sketch.view.players[seat].warehouse
        lines = [f"In their Warehouse: {describe.dice(stored)}."] * bool(stored) + defenses
        click = f"Click to attack with your {sketch.name_of(sight.fact('card'))}."
        return Detail(f"Attack {names[seat]}", "\n".join(lines), None, click)
    recap = sight.recaps.get(seat)
    lines = [recap.text] if recap else []
    if any(sketch.type_of(card) is CardType.ATTACK for card in sketch.player.cards):
        lines += defenses * (seat != sketch.view.active)
    click = "Click to lay their cards out." * sketch.may_visit
    return sketch.introduced(seat, Detail(names[seat], "\n".join(lines), None, click))


def _share(body: Box, is_broad: bool) -> tuple[Box, Box, Box]:
    """The room in a panel for dice, for cards and for news."""
    if body.w >= LONG:
        side, shelf = body.inset(0, 4).columns(300, ..., gap=12)
        rack, foot = side.rows(..., ..., gap=4)
    elif is_broad:
        strip, shelf = body.inset(0, 2).rows(clamp(body.h * 0.15, 42, 64), ..., gap=4)
        rack, foot = strip.columns(..., ..., gap=10)
    else:
        dice, news = clamp(body.h * 0.17, 28, 86), clamp(body.h * 0.24 - 14, 40, 88)
        rack, shelf, foot = body.rows(dice, ..., news, gap=3)
        shelf, _ = shelf.rows(..., 4)
    return rack, shelf, foot


def _lay_rack(sketch: ColonySketch, seat: int, rack: Box) -> None:
    loose, stored = sketch.dice_of(seat)
    dice = [*stored, *loose]
    if seat in sketch.dealers:
        dice = [die for die in loose if die not in sketch.tradable(seat)]
    view = sketch.view
    playing = seat == view.active and view.phase is not Phase.SET_UP and not stored
    slots = 0 if playing else view.players[seat].capacity
    spots = dice_spots(rack, max(len(dice), slots), 42)
    name = theirs(seat_id(seat), "{}") if sketch.sight.moves_to(Verb.USE) else None
    sketch.put_dice(seat_id(seat), dice, spots, name=name, owner=seat)
    for index, spot in enumerate(spots[len(dice) :], len(dice)):
        sketch.lay(f"slot:{seat}:{index}", Outline(*spot.inset(1.5).size, 6), spot, CARDS)


def _lay_mute(sketch: ColonySketch, seat: int, place: Box) -> None:
    sight, name = sketch.sight, f"mute {seat_id(seat)}"
    moves = [m for m in sight.moves_to(Verb.MUTE, Verb.UNMUTE) if m.target == seat_id(seat)]
    muted = seat in sketch.player.muted
    if muted or moves:
        state = "Muted: they cannot offer you trades." if muted else "They may offer you trades."
        detail = Detail("Offers", f"{state} Click in your turn to change that.")
        face = Picture(28, 28, f"colony/icons/offers{'_muted' * muted}")
        sketch.lay(name, face, place, CARDS, name=name, detail=detail)
    for move in moves:
        sketch.offer(move, piece=name, quiet=True)


def _lay_guards(sketch: ColonySketch) -> None:
    for seat, player in enumerate(sketch.view.players):
        if player.guard is not Guard.NONE:
            words = f"A trade wards off {describe.GUARDS[player.guard]} until their next turn."
            face, detail = Picture(24, 24, formulas.SHIELD.art), Detail("Guarded", words)
            corner = sketch.panels.get(seat, sketch.regions.mat).at(12, 12)
            sketch.put(f"guard:{seat}", face, corner, DICE, detail=detail)


def _strikes(sketch: ColonySketch) -> dict[int, LogEntry]:
    """What last befell each seat that was just attacked, or turned an offer down."""
    found: dict[int, LogEntry] = {}
    if sketch.sight.asks(Prompt.OFFER):
        return found
    for entry in sketch.history():
        opens_attack = entry.kind == Happened.ROLLED and entry.seat == sketch.view.active
        if entry.kind in STRIKES:
            target = None if entry.kind == Happened.DECLINED else entry.facts.get("other")
            found.setdefault(target if isinstance(target, int) else entry.seat or 0, entry)
        elif opens_attack or entry.kind not in ASIDES:
            break
    return found


def _lay_strike(sketch: ColonySketch, seat: int, entry: LogEntry, place: Box) -> None:
    source = sketch.places.get(str(entry.facts.get("card")))
    home, badge = source.centre if source else None, Pill(*STRIKES[entry.kind])
    sketch.lay(f"strike:{seat}", badge, place, DICE + 1, scale=STRIKE_SCALE, home=home, pops=True)


def _lay_solo_supply(sketch: ColonySketch, supply: Supply, place: Box) -> None:
    view, limits = sketch.view, sketch.components.limits
    remark = f"Up to {counted(supply.turns, 'more turn')}" if supply.turns else "Last turn"
    head = Head("Supply", "Run out" if view.ending else remark, formulas.STABLE.art, "#C4532F")
    words = (
        "You keep one scavenged die, and the other two are gone for good. Dice that you spend come "
        "back. While no stable die is left, your cards give unstable ones instead. "
        "The game ends when too few stable dice remain to roll."
    )
    panel, detail = SeatPanel(*place.size, head, 60), Detail("The supply", words)
    body = lay_panel(sketch, "solo", panel, place, detail=detail)[1].inset(4, 6)
    if body.w >= LONG:
        stable, unstable, foot = body.columns(..., 480, 300, gap=12)
    else:
        stable, unstable, foot = body.rows(..., body.h * 0.27, body.h * 0.19, gap=8)
    for kind, room, total, left, boxed in (
        ("stable", stable, limits.solo_stable, supply.stable, supply.boxed),
        ("unstable", unstable, limits.solo_unstable, supply.unstable, 0),
    ):
        gone = f"{boxed} gone for good" * bool(boxed)
        tray = Tray(*room.size, f"{left} {kind}", gone, room is unstable)
        floor, art = floor_of(room).inset(3), f"colony/dice/{kind}_any"
        dice = SoloDice(*floor.size, art, left, total - left - boxed, boxed)
        sketch.lay(f"solo:{kind} tray", tray, room, 1)
        sketch.lay(f"solo:{kind}", dice, floor, CARDS)
    income, news = foot.rows(26, ...)
    if (standings := sketch.sight.standings) is not None:
        caption = Caption(*income.size, standings.income, theme.sans(18, 600), align="left")
        sketch.lay("income", caption, income, 1)
    lay_recap(sketch, 0, news)
