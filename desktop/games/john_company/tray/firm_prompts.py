"""What the tray holds for each question about a firm."""

from collections.abc import Callable

from desktop.games.john_company import catalogue, regions
from desktop.games.john_company.board.presidencies import ship_art
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Figure, Tone
from desktop.games.john_company.faces.crown import Price
from desktop.games.john_company.faces.side import Stake, percent
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.sketch import FIRMS, CompanySketch
from desktop.games.john_company.tray import baize, checks
from desktop.games.john_company.tray.baize import CHOSEN, band
from desktop.games.john_company.tray.favors import lay_slip
from desktop.table.faces import dimmed
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from engines.core.moves import Move
from engines.john_company import ids, previews
from engines.john_company.crown.state import Offer
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms.previews import payout, voyage
from engines.john_company.firms.vocabulary import FirmPrompt, FirmVerb
from engines.john_company.names import Law
from engines.john_company.vocabulary import Verb
from engines.john_company.wording import describe
from engines.john_company.wording.dice import BID_RULE

SHUT = "Its home port is closed. Unless that opens first, the firm fills nothing."
STAKING = (FirmVerb.FORM, FirmVerb.INVEST)


def _onto_charter(sketch: CompanySketch, move: Move, piece: str) -> None:
    if sketch.sheet == FIRMS:
        sketch.offer(move, piece=piece, target=move.target)
    sketch.offer(move, piece=piece, quiet=True)


def _lay_stakes(sketch: CompanySketch, place: Box) -> None:
    """A Company share and a workshop. One that cannot be invested says why."""
    family, moves = sketch.sight.seat or 0, sketch.answers(*STAKING)
    workshop = next(iter(sketch.view.families[family].workshops), "workshop")
    stakes = (
        ("Company share", ids.SHARE, sketch.emblem(family), "It leaves the Court for good."),
        ("Workshop", ids.card(workshop), icon_art("workshop"), "It will pay no more bonuses."),
    )
    gain = f"+£{sketch.components.charter.investment} for the firm"
    for (title, stake, art, text), spot in zip(stakes, regions.cells(place, 2, 1), strict=True):
        kind, detail = ids.kind_of(stake), Detail(title, text)
        id, own = f"stake of {kind}", [it for it in moves if ids.kind_of(it.piece) == kind]
        sketch.lay(f"{id} mat", dimmed(Stake(*spot.size, title, gain, False), not own), spot, 4)
        token = Figure(50, 50, art, spent=not own)
        sketch.put(id, token, spot.at(spot.w / 2, 72), 5, name=id, detail=detail, carried=0.7)
        if (levy := next(filter(None, map(sketch.cubes_for, own)), None)) is not None:
            tag = Price(54, 24, describe.signed(levy.cubes), levy.cubes > 0)
            about = Detail("Promise cubes", f"For {sketch.words.favor(levy.favors[0])}.")
            sketch.put(f"{id} price", tag, spot.at(spot.w - 31, spot.h - 17), 5, detail=about)
        for move in own:
            _onto_charter(sketch, move, id)
        if not own:
            verb = FirmVerb.INVEST if family in sketch.board.firms else FirmVerb.FORM
            sketch.offer(Move(verb, stake, ids.firm(family)), piece=id)


def _lay_investments(sketch: CompanySketch) -> None:
    firm = sketch.board.firms.get(sketch.sight.seat or 0)
    baize.bring_out(sketch, "Investments", f"London £{firm.london}" if firm else "")
    _lay_stakes(sketch, band(38, 104))
    moves = sketch.answers(FirmVerb.FIT, FirmVerb.BUY_BACK)
    text = "Drag a stake to a charter." + " Ships need their owners' consent:" * bool(moves)
    if firm is not None and not firm.ships and not moves:
        text += "\nYour firm has no ship, and cannot trade without one."
    baize.say(sketch, "advice", band(146, 44 if moves else 150), text)
    columns = 1 if len(moves) < 5 else 2 if len(moves) < 11 else 3
    places = regions.rows(band(194, 158), len(moves), 44, columns, 4)
    for move, place in zip(moves, places, strict=True):
        ship, id = ids.name_of(move.piece), f"for hire {move.piece}"
        name = describe.card_name(sketch.components, ship)
        words = {1: f"{'Fit' if move.verb == FirmVerb.FIT else 'Buy back'} the {name}", 2: name}
        sketch.chip(
            id,
            place,
            4,
            words.get(columns, ""),
            art=ship_art(sketch, ship),
            figure=f"£{move.amount}",
            detail=sketch.about(move.piece),
        )
        _onto_charter(sketch, move, id)


def _lay_emergency(sketch: CompanySketch) -> None:
    baize.bring_out(sketch, "A firm in trouble")
    _lay_stakes(sketch, band(38, 104))
    text = "Each emergency investment lowers the firm's value."
    baize.say(sketch, "advice", band(146, 44), text)
    appeals, rescues = sketch.answers(FirmVerb.APPEAL), sketch.answers(Favor.REVENUE_RESCUE_FIRM)
    places = regions.rows(band(194, 158), len(appeals) + len(rescues), 46, gap=4)
    for move, place in zip([*appeals, *rescues], places, strict=True):
        if (cubes := sketch.cubes_for(move)) is not None:
            offer = Offer(sketch.sight.seat or 0, move, cubes.cubes)
            lay_slip(sketch, f"favor {move.verb} {move.piece}", place, 4, [offer])
            continue
        art, label = sketch.cameo(ids.number_of(move.target)), sketch.sight.label(move)
        sketch.chip(f"appeal {move.target}", place, 4, label, [move], art=art)


def _lay_strategy(sketch: CompanySketch) -> None:
    board, components, manager = sketch.board, sketch.components, sketch.sight.seat or 0
    sailings, (hobnob,) = sketch.answers(FirmVerb.SAIL), sketch.answers(FirmVerb.HOBNOB)
    homes = {ids.sea(it.sea): home for home, it in components.presidencies.items()}
    voyages = {sea: voyage(board, components, manager, home) for sea, home in homes.items()}
    richest = max(voyages, key=lambda sea: voyages[sea].income)
    bids = [move for move in sailings if move.target == richest]
    sound = (it for it in bids if previews.odds(it.amount).success >= checks.SOUND_ODDS)
    default = next(sound, bids[-1] if bids else hobnob)
    choice = baize.chosen(sketch, [*sailings, hobnob], default)
    sketch.tray = regions.TRAY._replace(y=regions.TRAY.y - 50, h=regions.TRAY.h + 50)
    baize.bring_out(sketch, "Secret strategy", f"London £{board.firms[manager].london}")
    cards = [
        Move(FirmVerb.SAIL, hobnob.piece, sea, choice.amount or default.amount) for sea in homes
    ]
    for move, place in zip([*cards, hobnob], regions.cells(band(-12, 40), 4, 1, 4), strict=True):
        name = ids.name_of(move.target) or move.verb
        id, detail = f"strategy {name}", catalogue.strategy(components, name)
        tone: Tone = "gold" if move.target == choice.target else "ivory"
        sketch.chip(id, place, 4, name.title(), tone=tone, detail=detail)
        if move in sketch.sight.offered:
            sketch.choose(detail.title, id, CHOSEN, move)
    for move in sailings:
        sketch.offer(move, piece=move.target, quiet=True)
    if choice == hobnob:
        baize.say(sketch, "advice", band(40, 200), catalogue.strategy(components, hobnob.verb).text)
        sketch.offer(hobnob, primary=True)
        return
    plan = voyages[choice.target]
    sketch.route = plan.route
    bids = [move for move in sailings if move.target == choice.target]
    baize.lay_stakes(
        sketch,
        bids,
        choice,
        lambda it: (f"£{it.amount}", percent(previews.odds(it.amount).success)),
    )
    baize.lay_pool(sketch, band(134, 44), choice.amount, 0)
    baize.say(sketch, "rule", band(184, 66), BID_RULE, style.MIST)
    outcome = f"If it is first to the orders: £{plan.income}, and a value of {plan.value}."
    baize.say(sketch, "outcome", band(256, 90), outcome if plan.route else SHUT, style.GLOW)


def _lay_filling(sketch: CompanySketch) -> None:
    prompt, manager = sketch.sight.prompt, sketch.sight.seat or 0
    assert prompt is not None
    text = "Click each lit order. One that is already filled pays half."
    sketch.route = sketch.board.firms[manager].route
    if sketch.answers(Verb.FILL_ALL):
        plan = voyage(sketch.board, sketch.components, manager, str(prompt.facts["presidency"]))
        sketch.route, text = plan.route, f"{text} The richest route pays £{plan.income}."
    baize.lay_portrait(sketch, "Your firm trades", manager, text)


def _lay_dividends(sketch: CompanySketch) -> None:
    manager, moves = sketch.sight.seat or 0, sketch.answers(FirmVerb.DECLARE)
    plans = {move: payout(sketch.board, manager, move.amount) for move in moves}
    india = sketch.board.firms[manager].india
    baize.bring_out(sketch, "Firm dividends", f"India £{india}")
    default = [move for move in moves if not plans[move].to_forgo][-1]
    choice = baize.lay_stakes(
        sketch, moves, default, lambda it: (f"×{it.amount}", f"£{plans[it].total}")
    )
    plan = plans[choice]
    text = f"£{india - plan.total} goes on to London. "
    if plan.to_forgo:
        text = f"Shareholders would have to forgo £{plan.to_forgo}. "
    text += f"A special retirement may then cost up to £{plan.total}."
    baize.say(sketch, "advice", band(136, 90), text)
    gains = baize.takings(sketch, plan.cash) or "Nobody is paid."
    baize.say(sketch, "outcome", band(230, 110), gains, style.GLOW)
    for move in sketch.answers(FirmVerb.INVITE_WAIVERS):
        sketch.offer(move)


def _lay_waiver(sketch: CompanySketch) -> None:
    moves = sketch.answers(FirmVerb.WAIVE)[::-1]
    baize.bring_out(sketch, "Optional dividends")
    baize.lay_stakes(sketch, moves, moves[0], lambda it: (f"£{it.amount}", "less"))
    text = "Unless the shareholders forgo enough, the manager must declare fewer dividends."
    if sketch.sight.asks(FirmPrompt.WAIVE_FOR_CROWN):
        text = "The manager earns cubes only if no family's shares are paid more than the Crown's."
    elif sketch.sight.asks(FirmPrompt.WAIVE_FREELY):
        text = "What is forgone goes to the firm's London treasury, and is no part of the dividend."
    baize.say(sketch, "advice", band(136, 120), text)


def _lay_session(sketch: CompanySketch) -> None:
    baize.lay_card(sketch, "A special session", catalogue.law(sketch.components, Law.DEREGULATION))


TRAYS: dict[str, Callable[[CompanySketch], None]] = {
    FirmPrompt.CALL_SESSION: _lay_session,
    FirmPrompt.INVEST: _lay_investments,
    FirmPrompt.EMERGENCY: _lay_emergency,
    FirmPrompt.RESCUE: _lay_emergency,
    FirmPrompt.STRATEGY: _lay_strategy,
    FirmPrompt.FIRM_FILL: _lay_filling,
    FirmPrompt.FIRM_DIVIDENDS: _lay_dividends,
    FirmPrompt.WAIVE: _lay_waiver,
    FirmPrompt.WAIVE_FOR_CROWN: _lay_waiver,
    FirmPrompt.WAIVE_FREELY: _lay_waiver,
}
