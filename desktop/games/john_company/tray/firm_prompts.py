"""What the tray holds for each question about a firm."""

from collections.abc import Callable

from desktop.games.john_company import catalogue
from desktop.games.john_company.board.presidencies import ship_art
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.crown import price_tag
from desktop.games.john_company.faces.firms import BeforeAndAfter, Column
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.rows import in_list
from desktop.games.john_company.sheets.firms import comparison_at_hand
from desktop.games.john_company.sketch import FIRMS, CompanySketch
from desktop.games.john_company.tray.favors import lay_slip
from desktop.games.john_company.tray.parts import (
    bid_in_words,
    choose,
    chosen,
    lay_card,
    lay_payout,
    lay_pool,
    lay_portrait,
    lay_stakes,
    lay_supply,
    open_tray,
    soundest,
)
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from engines.core.moves import Move
from engines.core.wording import counted, signed
from engines.john_company import ids
from engines.john_company.crown.state import Offer
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms import charter
from engines.john_company.firms.previews import Comparison, payable, payout, voyage
from engines.john_company.firms.vocabulary import PROPOSALS, FirmPrompt, FirmVerb
from engines.john_company.names import Law
from engines.john_company.vocabulary import Verb
from engines.john_company.wording import comparisons, describe
from engines.john_company.wording.dice import BID_RULE

SHUT = "Its home port is closed. Unless that opens first, the firm fills nothing."
SHARE_FOR_NOTHING = "This firm is full. You would lose your Company share, and get no firm share."
WORKSHOP_FOR_NOTHING = (
    "This firm is full. You would lose your workshop's bonus and VP, and get no firm share."
)
OFF_A_PRIZE = "You have no family member to spare, so the new share takes one off a prize."
STAKING = (FirmVerb.FORM, FirmVerb.INVEST)


def _onto_charter(sketch: CompanySketch, move: Move, piece: str) -> None:
    warning = _hidden_loss(sketch, move)
    if sketch.sheet == FIRMS:
        sketch.offer(move, piece=piece, target=move.target, warning=warning)
    sketch.offer(move, piece=piece, warning=warning, quiet=True)


def _hidden_loss(sketch: CompanySketch, move: Move) -> str:
    """What an investment would cost beyond the usual, for a player who may have overlooked it."""
    if move.verb not in STAKING:
        return ""
    firm, is_share = sketch.board.firms.get(ids.number_of(move.target)), move.piece == ids.SHARE
    if firm is not None and charter.is_full(sketch.components, firm):
        return SHARE_FOR_NOTHING if is_share else WORKSHOP_FOR_NOTHING
    return "" if is_share or sketch.view.families[sketch.shown].supply else OFF_A_PRIZE


def _lay_stakes(sketch: CompanySketch, place: Box) -> None:
    """A Company share and a workshop. One that cannot be invested says why."""
    family, moves = sketch.shown, sketch.answers(*STAKING)
    workshop = next(iter(sketch.view.families[family].workshops), "workshop")
    stakes = (
        ("Company share", ids.SHARE, sketch.emblem(family), "It leaves the Court for good."),
        ("Workshop", ids.card(workshop), icon_art("workshop"), "It will pay no more bonuses."),
    )
    gain = f"+£{sketch.components.charter.investment} for the firm"
    for (title, stake, art, text), spot in zip(stakes, place.columns(..., ..., gap=6), strict=True):
        kind, detail = ids.kind_of(stake), Detail(title, text)
        id, own = f"stake of {kind}", [it for it in moves if ids.kind_of(it.piece) == kind]
        lay_supply(sketch, id, spot, art, gain, detail, bool(own))
        if (levy := next(filter(None, map(sketch.cubes_for, own)), None)) is not None:
            tag = price_tag(signed(levy.cubes), levy.cubes > 0)
            about = Detail("Promise cubes", f"For {sketch.words.favor(levy.favors[0])}.")
            sketch.put(f"{id} price", tag, spot.at(spot.w - 31, spot.h - 17), 5, detail=about)
        for move in own:
            _onto_charter(sketch, move, id)
        if not own:
            verb = FirmVerb.INVEST if family in sketch.board.firms else FirmVerb.FORM
            sketch.offer(Move(verb, stake, ids.firm(family)), piece=id)


def _lay_investments(sketch: CompanySketch) -> None:
    firm = sketch.board.firms.get(sketch.shown)
    open_tray(sketch, "Investments", f"London £{firm.london}" if firm else "")
    _lay_stakes(sketch, sketch.band(38, 104))
    moves = sketch.answers(FirmVerb.FIT, FirmVerb.BUY_BACK)
    text = "Drag a stake to a charter." if sketch.answers(*STAKING) else "You can invest nothing."
    text += " Ships need their owners' consent:" * bool(moves)
    if firm is not None and not firm.ships and not moves:
        text += "\nYour firm has no ship, and cannot trade without one."
    sketch.write("advice", sketch.band(146, 44 if moves else 150), text)
    columns = 1 if len(moves) < 5 else 2 if len(moves) < 11 else 3
    for move, place in in_list(moves, sketch.band(194, 158), 44, columns, 4):
        ship, id = ids.name_of(move.piece), f"for hire {move.piece}"
        name = describe.card_name(sketch.components, ship)
        deed = f"Fit the {name}" if move.verb == FirmVerb.FIT else f"Buy back the {name}"
        words = {1: deed, 2: name}
        sketch.button(
            id,
            place,
            words.get(columns, ""),
            art=ship_art(sketch, ship),
            figure=f"£{move.amount}",
            detail=sketch.about(move.piece),
        )
        _onto_charter(sketch, move, id)


def _lay_comparison(sketch: CompanySketch, comparison: Comparison, place: Box) -> None:
    before = (Column(sketch.emblem(it.manager), comparisons.column(it)) for it in comparison.before)
    emblem = sketch.emblem(comparison.after.manager) if comparison.after else ""
    after = Column(emblem, comparisons.column_after(comparison))
    face = BeforeAndAfter(*place.size, comparisons.ROWS, tuple(before), after)
    detail = Detail("Before and after", comparisons.in_words(sketch.words, comparison))
    sketch.lay("comparison", face, place, 4, detail=detail)


def _lay_consent(sketch: CompanySketch) -> None:
    asker = sketch.sight.fact("asker")
    open_tray(sketch, f"{sketch.name(asker)} asks consent")
    if (comparison := comparison_at_hand(sketch)) is not None:
        _lay_comparison(sketch, comparison, sketch.band(38, 252))
    text = "You may consent or refuse."
    if Move(Verb.DEAL, target=ids.family(asker), aside_of=sketch.shown) in sketch.own_moves:
        text = "You may consent, refuse, or name your price in a deal."
    sketch.write("advice", sketch.band(296, 56), text)


def _lay_rescue(sketch: CompanySketch) -> None:
    open_tray(sketch, "A firm in trouble")
    _lay_stakes(sketch, sketch.band(38, 104))
    if (comparison := comparison_at_hand(sketch)) is not None:
        _lay_comparison(sketch, comparison, sketch.band(148, 204))


def _lay_emergency(sketch: CompanySketch) -> None:
    open_tray(sketch, "A firm in trouble")
    _lay_stakes(sketch, sketch.band(38, 104))
    text = "Each emergency investment lowers the firm's value."
    sketch.write("advice", sketch.band(146, 44), text)
    appeals, rescues = sketch.answers(FirmVerb.APPEAL), sketch.answers(Favor.REVENUE_RESCUE_FIRM)
    for move, place in in_list([*appeals, *rescues], sketch.band(194, 158), 46):
        if (cubes := sketch.cubes_for(move)) is not None:
            offer = Offer(sketch.shown, move, cubes.cubes)
            lay_slip(sketch, f"favor {move.verb} {move.piece}", place, [offer])
            continue
        art, label = sketch.cameo(ids.number_of(move.target)), sketch.sight.label(move)
        sketch.button(f"appeal {move.target}", place, label, [move], art=art)


def _lay_strategy(sketch: CompanySketch) -> None:
    board, components, manager = sketch.board, sketch.components, sketch.shown
    sailings, (hobnob,) = sketch.answers(FirmVerb.SAIL), sketch.answers(FirmVerb.HOBNOB)
    homes = {ids.sea(it.sea): home for home, it in components.presidencies.items()}
    voyages = {sea: voyage(board, components, manager, home) for sea, home in homes.items()}
    richest = max(voyages, key=lambda sea: voyages[sea].income)
    bids = [move for move in sailings if move.target == richest]
    default = soundest(bids) if bids else hobnob
    choice = chosen(sketch, [*sailings, hobnob], default)
    london = board.firms[manager].london
    open_tray(sketch, "Secret strategy", f"London £{london}")
    cards = [
        Move(FirmVerb.SAIL, hobnob.piece, sea, choice.amount or default.amount) for sea in homes
    ]
    for move, place in zip([*cards, hobnob], sketch.band(34, 36).grid(4, 4, 4), strict=True):
        name = ids.name_of(move.target) or move.verb
        id, detail = f"strategy {name}", catalogue.strategy(components, name)
        tone = style.GOLD if move.target == choice.target else style.IVORY
        sketch.button(id, place, name.title(), tone=tone, detail=detail)
        if move in sketch.sight.offered:
            choose(sketch, move, id)
    for move in sailings:
        sketch.offer(move, piece=move.target, quiet=True)
    if choice == hobnob:
        sketch.write(
            "advice", sketch.band(80, 200), catalogue.strategy(components, hobnob.verb).text
        )
        sketch.offer(hobnob, primary=True)
        return
    plan = voyages[choice.target]
    sketch.route = plan.route
    bids = [move for move in sailings if move.target == choice.target]
    lay_stakes(sketch, bids, choice, bid_in_words, top=76)
    lay_pool(sketch, sketch.band(174, 40), choice.amount, 0)
    sketch.write("rule", sketch.band(220, 66), BID_RULE, style.MIST)
    outcome = f"If it is first to the orders: £{plan.income}, and a value of {plan.value}."
    sketch.write("outcome", sketch.band(288, 64), outcome if plan.route else SHUT, style.GLOW)


def _lay_filling(sketch: CompanySketch) -> None:
    manager = sketch.shown
    halves = all(it.refilled_value == it.value // 2 for it in sketch.components.orders.values())
    pays = "half" if halves else "its refilled value"
    text = f"Click each lit order. One that is already filled pays {pays}."
    sketch.route = sketch.board.firms[manager].route
    if sketch.answers(Verb.FILL_ALL):
        plan = voyage(sketch.board, sketch.components, manager, sketch.sight.fact("presidency"))
        sketch.route, text = plan.route, f"{text} The richest route pays £{plan.income}."
    lay_portrait(sketch, "Your firm trades", manager, text)


def _lay_dividends(sketch: CompanySketch) -> None:
    manager, moves = sketch.shown, sketch.answers(FirmVerb.DECLARE)
    plans = {move: payout(sketch.board, manager, move.amount) for move in moves}
    india = sketch.board.firms[manager].india
    open_tray(sketch, "Firm dividends", f"India £{india}")
    default = [move for move in moves if not plans[move].to_forgo][-1]

    def words(move: Move) -> tuple[str, str]:
        return f"×{move.amount}", "short" if plans[move].to_forgo else f"£{plans[move].total}"

    choice = lay_stakes(sketch, moves, default, words, is_safe=lambda it: it == default)
    plan = plans[choice]
    text = f"£{india - plan.total} goes on to London. "
    if plan.to_forgo:
        text = f"The firm has only £{india}, so shareholders would have to forgo £{plan.to_forgo}. "
    lay_payout(sketch, f"{text}A special retirement may then cost up to £{plan.total}.", plan.cash)
    for move in sketch.answers(FirmVerb.INVITE_WAIVERS):
        sketch.offer(move)


def _lay_waiver(sketch: CompanySketch) -> None:
    moves = sketch.answers(FirmVerb.WAIVE)[::-1]
    open_tray(sketch, "Optional dividends")
    choice = lay_stakes(
        sketch, moves, moves[0], lambda it: (f"£{it.amount}", "less"), lambda it: not it.amount
    )
    manager = sketch.sight.fact("firm")
    fewer = payable(sketch.board, manager)
    own = payout(sketch.board, manager, fewer).cash.get(sketch.shown, 0)
    text = (
        f"Unless enough is forgone the manager declares anew. With nothing forgone the firm "
        f"can pay {counted(fewer, 'dividend')}, and you would get £{own}."
    )
    if sketch.sight.asks(FirmPrompt.WAIVE_FOR_CROWN):
        text = "The manager earns cubes only if no family's shares are paid more than the Crown's."
    elif sketch.sight.asks(FirmPrompt.WAIVE_FREELY):
        text = "What is forgone goes to the firm's London treasury, and is no part of the dividend."
    sketch.write("advice", sketch.band(132, 96), text)
    sketch.write("outcome", sketch.band(232, 120), _after_waiver(sketch, choice.amount), style.GLOW)


def _after_waiver(sketch: CompanySketch, forgone: int) -> str:
    fact = sketch.sight.fact
    firm, number, short = sketch.board.firms[fact("firm")], fact("dividends"), fact("short")
    due = fact("due") + number * (fact("firm") == sketch.shown)
    paid = f"You would get £{due - forgone} of your £{due}."
    if forgone < short:
        return f"{paid} The firm would still lack £{short - forgone}."
    total = number + sum(fact("cash")) - forgone
    return (
        f"{paid} The firm would pay out £{total} of its £{firm.india} in India, and have "
        f"£{firm.london + firm.india - total} in London, where it has £{firm.london} now."
    )


def _lay_session(sketch: CompanySketch) -> None:
    lay_card(sketch, "A special session", catalogue.law(sketch.components, Law.DEREGULATION))


TRAYS: dict[str, Callable[[CompanySketch], None]] = {
    **dict.fromkeys(PROPOSALS, _lay_consent),
    FirmPrompt.CALL_SESSION: _lay_session,
    FirmPrompt.INVEST: _lay_investments,
    FirmPrompt.EMERGENCY: _lay_emergency,
    FirmPrompt.RESCUE: _lay_rescue,
    FirmPrompt.STRATEGY: _lay_strategy,
    FirmPrompt.FIRM_FILL: _lay_filling,
    FirmPrompt.FIRM_DIVIDENDS: _lay_dividends,
    FirmPrompt.WAIVE: _lay_waiver,
    FirmPrompt.WAIVE_FOR_CROWN: _lay_waiver,
    FirmPrompt.WAIVE_FREELY: _lay_waiver,
}
