"""What the tray holds for each question that is not a check."""

from collections.abc import Callable
from functools import partial

from desktop.games.john_company import catalogue
from desktop.games.john_company.board.presidencies import ship_art
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Coin
from desktop.games.john_company.faces.style import icon_art, piece_art
from desktop.games.john_company.pledges import lay_repayment
from desktop.games.john_company.rows import in_list
from desktop.games.john_company.sheets.holdings import promise_detail
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray import advice, checks, crown_stops, firm_prompts
from desktop.games.john_company.tray.parts import (
    lay_card,
    lay_options,
    lay_payout,
    lay_portrait,
    lay_stakes,
    lay_supply,
    open_tray,
)
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.parts.faces import dimmed
from desktop.table.parts.labels import Pill
from engines.core.moves import PASS, Move
from engines.core.wording import counted
from engines.john_company import ids, names, previews
from engines.john_company.common.holdings import is_over
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.names import Action, Enterprise
from engines.john_company.vocabulary import Prompt, Verb
from engines.john_company.wording.choices import NO_PRIZE

POSTS = {
    Action.ENLIST_WRITER: ("Writer", "Drag to a Presidency. Writers earn by trade, and are hired."),
    Action.ENLIST_OFFICER: (
        "Officer",
        "Drag to Officers in training. Officers share in loot, and may come to command.",
    ),
    Action.SEEK_SHARE: ("Share", "Drag to the Stock Exchange. Shares draw dividends."),
}
PURCHASES = {
    Action.PURCHASE_SHIPYARD: Enterprise.SHIPYARD,
    Action.PURCHASE_WORKSHOP: Enterprise.WORKSHOP,
    Action.PURCHASE_LUXURY: Enterprise.LUXURY,
}
COINS = (1, 2, 3, 5)
PEOPLE = ("writer", "officer", "commander", "trainee", "holder")
VERB_ART: dict[str, str] = {
    Verb.TAX: piece_art("coin"),
    Verb.RECRUIT: piece_art("regiment"),
    Verb.DEFEND: piece_art("regiment"),
    Verb.LAY_KEEL: piece_art("ship_company"),
    Verb.BUILD_SHIP: piece_art("ship_company"),
    Verb.OPEN_CHINA: piece_art("ship_company"),
    Verb.OPEN_ORDER: piece_art("coin"),
    Verb.STIR: piece_art("cube_unrest"),
    Verb.FACE: piece_art("cube_unrest"),
    Verb.RETIRE: piece_art("laurel"),
    Verb.SELECT: icon_art("law"),
    Verb.SWAP: icon_art("power"),
}
LISTED: dict[str, str] = {
    Prompt.RETIRE: "Retirement",
    FirmPrompt.SPECIAL_RETIREMENT: "Special retirement",
    FirmPrompt.RETURN_SHARE: "Too many shares",
    FirmPrompt.INITIATIVE: "Initiative",
    Prompt.RECALL: "No member to spare",
    Prompt.HIRE: "Candidates",
    Prompt.ENVOY_RESULT: "The envoy succeeds",
    Prompt.APPOINT: "A new Commander",
    Prompt.OVERSIGHT: "Military Oversight",
    Prompt.PRESIDE: "Who acts next",
    Prompt.STAND_IN: "Who acts next",
    Prompt.ADMINISTER_RESULT: "The Governor's reward",
    Prompt.GOVERN_RESULT: "What India yields",
    Prompt.PLACE_UNREST: "Unrest",
    Prompt.DEFEND: "Defence",
    Prompt.ORDER_REBELLIONS: "Rebellions",
    Prompt.REVIVE_LAW: "Discarded laws",
    Prompt.ACCUSE: "Impeachment",
    Prompt.SCANDAL: "Scandal",
    Prompt.SWAP_MARKERS: "Power",
    Prompt.BEND_AN_EAR: "Power",
    Prompt.REQUISITION_SHIPS: "Ships for the war",
    Prompt.REQUISITION_TROOPS: "Troops for the war",
    Prompt.SHORT_OF_TAX: "Short of tax",
    Prompt.SHORT_OF_UPKEEP: "Short of upkeep",
}
"""The tray's title where it lists the answers, which can also be given on the board."""


def lay_choices(sketch: CompanySketch) -> None:
    prompt = sketch.sight.prompt
    if prompt is None or sketch.board.deal is not None:
        return
    verbs = {move.verb for move in sketch.moves}
    lay = next((lay for verb, lay in BY_VERB.items() if verb in verbs), None)
    if prompt.kind == CrownPrompt.CROWN_STOP:
        crown_stops.lay_stop(sketch)
    elif prompt.kind == CrownPrompt.BUY_CONSENT:
        crown_stops.lay_price_of_consent(sketch)
    elif prompt.kind == Prompt.REPAY:
        lay_repayment(sketch)
    elif prompt.kind in firm_prompts.TRAYS:
        firm_prompts.TRAYS[prompt.kind](sketch)
    elif lay is not None:
        lay(sketch)
    elif verbs & set(Action):
        _lay_family_actions(sketch)
    elif "asker" in prompt.facts:
        _lay_request(sketch, sketch.sight.fact("asker"))
    elif calls := sketch.answers(Verb.CALL_IN):
        id = calls[0].piece
        lay_card(sketch, "A promise falls due", promise_detail(sketch, id), id)
        sketch.offer(calls[0], piece=id)
    elif prompt.kind in LISTED:
        open_tray(sketch, LISTED[prompt.kind])
        moves = [move for move in sketch.moves if move.verb not in (Verb.FINISH, PASS.verb)]
        if Verb.RETIRE in verbs:
            moves = list({(move.piece, move.target): move for move in reversed(moves)}.values())
        art, text = partial(_art, sketch), partial(_words, sketch)
        lay_options(sketch, sketch.band(38, 314), moves, art, text)
        if not moves:
            cash = sketch.board.families[sketch.shown].cash
            sketch.write("advice", sketch.band(38, 314), f"{NO_PRIZE} You have £{cash}.")
    elif prompt.kind in advice.TITLES:
        lay_portrait(sketch, advice.TITLES[prompt.kind], sketch.shown, advice.advice(sketch))
        if Verb.FILL_ALL in verbs and (plan := checks.plan_under_way(sketch)) is not None:
            sketch.route = plan.route


def _words(sketch: CompanySketch, move: Move) -> str:
    if move.verb in (Verb.HIRE, Verb.ACCUSE, Verb.REQUISITION):
        return sketch.tagged(sketch.words.thing(move.piece), move)
    if move.verb == Verb.RETIRE:
        prize = ids.number_of(move.target)
        house, printed = catalogue.prize(sketch.components, prize), sketch.components.prizes[prize]
        special = "Special: " * (move.piece == ids.MEMBER and sketch.sight.asks(Prompt.RETIRE))
        upkeep = "" if is_over(sketch.board) else f", £{printed.upkeep} upkeep"
        return f"{special}{house.title} for £{move.amount}: {printed.vp} VP{upkeep}"
    return sketch.sight.label(move)


def _art(sketch: CompanySketch, move: Move) -> str:
    kind = ids.kind_of(move.piece)
    if kind in (*PEOPLE, "family", "firm"):
        return sketch.emblem(ids.number_of(move.piece))
    if kind == "ship":
        return ship_art(sketch, ids.name_of(move.piece))
    return piece_art("regiment") if kind == "regiment" else VERB_ART.get(move.verb, "")


def _lay_request(sketch: CompanySketch, asker: int) -> None:
    text = f"You may consent, refuse, or name your price in a deal with {sketch.name(asker)}."
    board = sketch.board
    if Move(Verb.DEAL, target=ids.family(asker), aside_of=sketch.shown) not in sketch.own_moves:
        text = "You may consent or refuse."
    if board.hiring is not None and board.hiring.nominee is not None:
        text = f"The choice is {sketch.words.thing(board.hiring.nominee)}.\n{text}"
    elif sketch.sight.asks(Prompt.ALLOW_DEBT):
        loan, most = sketch.components.money.loan, sketch.components.tracks.debt
        text = (
            f"The Balance would gain £{loan}, and Debt rise to {board.debt + 1}. Borrowing stops "
            f"at {most}. Debt adds to every turn's expenses, and unpaid expenses cost Standing."
            f"\n{text}"
        )
    lay_portrait(sketch, f"{sketch.name(asker)} asks consent", asker, text, height=160)


def _lay_family_actions(sketch: CompanySketch) -> None:
    family, components = sketch.shown, sketch.components
    own = sketch.board.families[family]
    open_tray(sketch, "Family action", f"Cash £{own.cash}")
    places = sketch.band(40, 118).grid(3, 3, 8) + sketch.band(178, 170).grid(3, 3, 8)
    for action, place in zip((*POSTS, *PURCHASES), places, strict=True):
        moves, id = sketch.answers(action), f"action {action}"
        if action in POSTS:
            _lay_post(sketch, action, place, moves)
        else:
            card = components.copies[PURCHASES[action]][0]
            detail = catalogue.card(components, card)
            cost = moves[0].amount if moves else components.cards[card].cost
            face = dimmed(catalogue.resized(detail, place.size), not moves)
            sketch.lay(id, face, place, 4, name=id, detail=detail)
            sketch.put(f"{id} price", Coin(36, 36, f"£{cost}"), place.at(place.w - 15, 15), 5)
            sketch.offer(Move(action, amount=cost), piece=id)
        if action is own.opportunity and sketch.sight.asks(Prompt.FAMILY_ACTION):
            twice = Detail(
                "Opportunity marker", "Choose this action again, and you may take it twice."
            )
            at = place.at(place.w / 2, place.h + 3)
            sketch.put("opportunity", Pill("Twice", style.SEALED), at, 6, detail=twice)


def _lay_post(sketch: CompanySketch, action: Action, place: Box, moves: list[Move]) -> None:
    id, family, detail = f"action {action}", sketch.shown, Detail(*POSTS[action])
    price = f"from £{min(move.amount for move in moves)}" if moves and moves[0].amount else "free"
    lay_supply(sketch, id, place, sketch.emblem(family), price * bool(moves), detail, bool(moves))
    for move in moves:
        sketch.offer(move, piece=id, target=move.target)
        sketch.offer(move, piece=move.target, quiet=True)


def _lay_election(sketch: CompanySketch) -> None:
    tally, moves = previews.election_tally(sketch.board), sketch.answers(Verb.SUPPORT)
    open_tray(sketch, "Election", f"{counted(sketch.view.company.majority, 'share')} to win")
    for move, place in in_list(moves, sketch.band(38, 314), 50):
        family = ids.number_of(move.target)
        sketch.button(
            f"candidate {family}",
            place,
            sketch.tagged(sketch.name(family), move),
            [move],
            art=sketch.cameo(family),
            figure=f"backed by {tally.get(family, 0)}",
            quiet=False,
        )


def _lay_allocation(sketch: CompanySketch) -> None:
    moves, balance = sketch.answers(Verb.ALLOCATE), sketch.board.balance
    open_tray(sketch, "Allocation", f"Balance £{balance}")
    crown, coins = sketch.board.crown, set(COINS)
    if crown is not None:
        coins = {*COINS[:-1], sketch.components.crown.climates[crown.climate].funding}
    sums = [*(sum for sum in sorted(coins) if sum < balance), balance]
    for sum, place in zip(sums, sketch.band(50, 70).grid(len(sums), len(sums), 6), strict=True):
        sketch.lay(f"coin {sum}", Coin(58, 58, f"£{sum}"), place, 4, name=f"coin {sum}")
    for move in moves:
        if move.amount in sums:
            sketch.offer(move, piece=f"coin {move.amount}", target=move.target)
        if move.amount == 1:
            sketch.offer(move, piece=move.target)
        sketch.offer(move, piece=ids.BALANCE, target=move.target, quiet=True)
    text = "Drag a coin to an office, or click the office to give it £1."
    sketch.write("advice", sketch.band(126, 48), text)
    homes = sketch.components.presidencies
    for home, place in in_list(homes, sketch.band(190, 160), 50):
        plans = previews.trade_plans(sketch.board, sketch.components, home)
        ships = counted(len(sketch.board.seas[homes[home].sea]), "ship")
        prospect = f"could earn £{plans[0].balance}" if plans else "cannot trade now"
        text = f"{sketch.words.region(home)}, with {ships}, {prospect}."
        sketch.write(f"prospect {home}", place, text, style.MIST)


def _lay_shipping(sketch: CompanySketch) -> None:
    moves, treasury = sketch.answers(Verb.LAUNCH), sketch.board.offices[names.SHIPPING].treasury
    open_tray(sketch, "Shipping", f"Treasury £{treasury}")
    costs = {ids.name_of(move.piece): move.amount for move in moves}
    prices = sketch.components.prices
    hulls = (
        (names.COMPANY_SHIP, "Company ship", prices.company_ship, "Bought for good."),
        (names.EXTRA_SHIP, "Extra ship", prices.lease, "Leased for this turn."),
    )
    for (ship, title, price, text), place in zip(
        hulls, sketch.band(40, 150).columns(..., ..., gap=6), strict=True
    ):
        id, art = ids.ship(names.UNFITTED, ship), ship_art(sketch, ship)
        lay_supply(sketch, id, place, art, f"£{price}", Detail(title, text), ship in costs)
    fitting = [costs[ship] for ship in sketch.view.unfitted if ship in costs]
    text = "Drag a ship to a sea zone."
    if fitting:
        text += (
            f" Those at the top of the chart cost £{fitting[0]} to fit, and then pay their owners."
        )
    sketch.write("advice", sketch.band(200, 140), text)


def _lay_dividends(sketch: CompanySketch) -> None:
    board, components, moves = sketch.board, sketch.components, sketch.answers(Verb.PAY_DIVIDENDS)
    plans = {move: previews.dividends(board, components, move.amount) for move in moves}
    open_tray(sketch, "Dividends", f"Balance £{board.balance}")
    least = next((move for move in moves if move.amount), moves[0])
    default = next((move for move in moves if plans[move].raises_standing), least)
    if is_last_turn := board.turn == sketch.view.last_turn:
        default = moves[-1]
    choice = lay_stakes(
        sketch,
        moves,
        default,
        lambda it: (f"×{it.amount}", f"£{plans[it].total}"),
        is_safe=lambda it: it == moves[-1],
    )
    plan = plans[choice]
    verdict = "Standing rises." if plan.raises_standing else "Standing stays as it is."
    left = f"£{board.balance - plan.total} is left for the offices next turn."
    if is_last_turn:
        left = f"£{board.balance - plan.total} is left, and there is no next turn to spend it in."
    lay_payout(sketch, f"{verdict}\n{left}", dict(enumerate(plan.cash)))


BY_VERB: dict[str, Callable[[CompanySketch], None]] = {
    Verb.TRADE: checks.lay_routes,
    Verb.SPEND: checks.lay_trade_check,
    Verb.ENVOY: checks.lay_envoy,
    Verb.GOVERN: checks.lay_governing,
    Verb.ADMINISTER: checks.lay_fixed_dice,
    Verb.TRADE_IN_CHINA: checks.lay_fixed_dice,
    Verb.COMMIT: checks.lay_muster,
    Verb.ROLL: checks.lay_muster,
    Verb.DEPLOY: checks.lay_command,
    Verb.ALLY: checks.lay_command,
    Verb.SUPPORT: _lay_election,
    Verb.ALLOCATE: _lay_allocation,
    Verb.LAUNCH: _lay_shipping,
    Verb.PAY_DIVIDENDS: _lay_dividends,
}
