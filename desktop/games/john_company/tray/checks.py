"""Success checks: the odds, and what a success would bring, before the dice are rolled."""

from collections.abc import Sequence
from functools import partial

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.tray import OddsBar
from desktop.games.john_company.rows import in_list, in_short_list, side_by_side
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray.advice import movable
from desktop.games.john_company.tray.parts import (
    bid_in_words,
    choose,
    chosen,
    is_worth_rolling,
    lay_bids,
    lay_pool,
    lay_sums,
    open_tray,
    soundest,
    takings,
)
from engines.core.moves import Move
from engines.core.wording import counted, listed, percent
from engines.john_company import ids, names, previews
from engines.john_company.previews import DeployPlan, Stakes, TradePlan
from engines.john_company.rules.india.armies import ready_troops, strength_of
from engines.john_company.rules.offices import trade
from engines.john_company.rules.offices.deploy import COMMIT_ALL
from engines.john_company.rules.offices.director import envoy_results
from engines.john_company.vocabulary import Prompt, Verb
from engines.john_company.wording.dice import pool

MOST_ROUTES = 5
OPENINGS: dict[str, str] = {Verb.OPEN_ORDER: "a closed order", Verb.OPEN_CHINA: "China"}
ALLIANCE = 104, 150


def _treasury(sketch: CompanySketch) -> int:
    operation = sketch.board.operation
    return 0 if operation is None else sketch.board.offices[operation.office].treasury


def _all_in(sketch: CompanySketch) -> Move:
    return Move(Verb.SPEND, amount=_treasury(sketch))


def _lay_odds(
    sketch: CompanySketch, dice: int, outcome: str, lost: int = 0, loss: str = "lose the office"
) -> None:
    odds = previews.odds(dice)
    lay_pool(sketch, sketch.band(134, 44), odds.dice, lost)
    sketch.write("rule", sketch.band(184, 24), pool(odds.dice, lost), style.MIST)
    place = sketch.band(212, 60)
    bar = OddsBar(*place.size, odds.success, odds.failure, odds.catastrophe, loss)
    sketch.lay("odds", bar, place, 3)
    sketch.write("outcome", sketch.band(278, 74), outcome, style.GLOW)


def _lay_spending(
    sketch: CompanySketch, moves: Sequence[Move], outcome: str, lost: int = 0
) -> None:
    move = lay_bids(sketch, moves, soundest(moves, lost), lost)
    _lay_odds(sketch, move.amount - lost, outcome, lost)


def _plans(sketch: CompanySketch) -> list[TradePlan]:
    return previews.trade_plans(sketch.board, sketch.components, sketch.board.task.subject)


def plan_under_way(sketch: CompanySketch) -> TradePlan | None:
    operation = sketch.board.operation
    if operation is None or not operation.regions:
        return None
    return next((it for it in _plans(sketch) if list(it.regions) == operation.regions), None)


def lay_routes(sketch: CompanySketch) -> None:
    every = {Move(Verb.TRADE, ids.several(plan.regions)): plan for plan in _plans(sketch)}
    plans = {move: plan for move, plan in every.items() if move in sketch.sight.offered}
    treasury, moves = _treasury(sketch), list(plans)
    if len(moves) == 1:
        _lay_lone_route(sketch, moves[0], plans[moves[0]])
        return

    def chance(plan: TradePlan) -> float:
        return previews.odds(treasury - plan.penalty).success

    def merit(move: Move) -> tuple[bool, float]:
        """A route that will probably succeed comes before any gamble, however rich."""
        plan = plans[move]
        return is_worth_rolling(treasury - plan.penalty), plan.balance * chance(plan)

    choice = chosen(sketch, moves, max(moves, key=merit))
    plan = plans[choice]
    odds = previews.odds(treasury - plan.penalty)
    sketch.route, sketch.gain = plan.route, plan.balance
    open_tray(sketch, "Trade routes", f"Treasury £{treasury}")
    for index, (group, row) in enumerate(
        in_short_list(moves, sketch.band(36, 218), 48, MOST_ROUTES)
    ):
        id, tone = f"route {index}", style.GOLD if choice in group else style.FELT
        for move in group:
            text = listed(map(sketch.words.region, plans[move].regions))
            figure = f"+£{plans[move].balance} · {percent(chance(plans[move]))}"
            choose(sketch, move, id, f"Plan for {text}, with all £{treasury}", _all_in(sketch))
        if len(group) > 1:
            text, figure = "Other routes…", ""
        sketch.button(id, row, text, figure=figure, tone=tone)
    risk = f"With all £{treasury}: {percent(odds.catastrophe)} to lose the office."
    sketch.write("rule", sketch.band(256, 22), risk, style.MIST)
    gains = takings(sketch, plan.cash, plan.balance)
    sketch.write("outcome", sketch.band(280, 74), gains, style.GLOW)
    _offer_regions(sketch, plans, plan)
    is_likely = is_worth_rolling(odds.dice)
    label = f"Trade to earn £{plan.balance}" + f" ({percent(odds.success)})" * (not is_likely)
    sketch.offer(choice, label=sketch.tagged(label, choice), primary=is_likely)


def _lay_lone_route(sketch: CompanySketch, route: Move, plan: TradePlan) -> None:
    """With no other route to weigh, one press names it and spends the stake."""
    sketch.route, sketch.gain = plan.route, plan.balance
    open_tray(sketch, "Trade check", f"Treasury £{_treasury(sketch)}")
    stakes = trade.stakes(_treasury(sketch), len(plan.regions))
    words = partial(bid_in_words, lost=plan.penalty)
    stake = lay_sums(sketch, stakes, soundest(stakes, plan.penalty), words, after=(route,))
    _lay_odds(
        sketch, stake.amount - plan.penalty, takings(sketch, plan.cash, plan.balance), plan.penalty
    )
    label = sketch.tagged(f"Spend £{stake.amount} to trade", route)
    sketch.play(route, stake, label=label, primary=is_worth_rolling(stake.amount - plan.penalty))


def _offer_regions(sketch: CompanySketch, plans: dict[Move, TradePlan], plan: TradePlan) -> None:
    """A click on a region adds it to the route, or leaves it out."""
    for move, other in plans.items():
        changed = set(other.regions) ^ set(plan.regions)
        if len(changed) == 1:
            region = changed.pop()
            name = sketch.words.region(region)
            change = f"Leave out {name}" if region in plan.regions else f"Trade in {name} too"
            label = f"{change}, with all £{_treasury(sketch)}"
            choose(sketch, move, ids.region(region), label, _all_in(sketch), quiet=False)


def lay_trade_check(sketch: CompanySketch) -> None:
    plan = plan_under_way(sketch)
    if plan is not None:
        sketch.route, sketch.gain = plan.route, plan.balance
        open_tray(sketch, "Trade check", f"Treasury £{_treasury(sketch)}")
        outcome = takings(sketch, plan.cash, plan.balance)
        _lay_spending(sketch, sketch.answers(Verb.SPEND), outcome, plan.penalty)


def lay_envoy(sketch: CompanySketch) -> None:
    open_tray(sketch, "Special Envoy", f"Treasury £{_treasury(sketch)}")
    openings = dict.fromkeys(it.verb for it in envoy_results(sketch.board, sketch.components))
    outcome = f"A success opens {listed((OPENINGS[verb] for verb in openings), 'or')}."
    if sketch.answers(Verb.TRANSFER):
        outcome += f" Or drag {movable(sketch)} to transfer it."
    _lay_spending(sketch, sketch.answers(Verb.ENVOY), outcome)


def _stakes(stakes: Stakes) -> str:
    gains = [f"£{stakes.balance} for the Company"] * bool(stakes.balance)
    gains += [f"£{stakes.bonus} for you"] * bool(stakes.bonus)
    gains += [counted(stakes.choices, "reward")] * bool(stakes.choices)
    risk = f" Otherwise unrest grows by {stakes.unrest}." * bool(stakes.unrest)
    return f"A success brings {listed(gains)}.{risk}"


def lay_governing(sketch: CompanySketch) -> None:
    open_tray(sketch, "Govern", f"Treasury £{_treasury(sketch)}")
    stakes = previews.govern_stakes(sketch.board, sketch.components)
    _lay_spending(sketch, sketch.answers(Verb.GOVERN), f"{_stakes(stakes)} Each 6 adds unrest.")


def lay_fixed_dice(sketch: CompanySketch) -> None:
    """A Governor's administration, or trade in China."""
    move = sketch.answers(Verb.ADMINISTER, Verb.TRADE_IN_CHINA)[0]
    if move.verb == Verb.ADMINISTER:
        title, stakes = "Administer", previews.administer_stakes(sketch.board)
        text = "The rewards are a Company ship, a regiment or a tax."
    else:
        title, stakes = "Trade in China", previews.china_stakes(sketch.board, sketch.components)
        text = "One die for each ship in China."
    sketch.gain = stakes.balance
    open_tray(sketch, title)
    sketch.write("advice", sketch.band(36, 88), text)
    _lay_odds(sketch, move.amount, _stakes(stakes))
    sketch.offer(move, primary=is_worth_rolling(move.amount))


def _spoils(sketch: CompanySketch, plan: DeployPlan) -> str:
    trophies = counted(plan.trophies, "trophy|trophies")
    shares = takings(sketch, plan.cash)
    return f"£{plan.loot} loot and {trophies}." + f" {shares}." * bool(shares)


def lay_muster(sketch: CompanySketch) -> None:
    plan, operation = previews.muster_plan(sketch.board, sketch.components), sketch.board.operation
    if plan is None or operation is None or operation.target is None:
        return
    open_tray(sketch, f"Deploy to {sketch.words.region(operation.target)}")
    commitments, home = sketch.answers(Verb.COMMIT), sketch.board.task.subject
    text = f"Strength {plan.strength} against {plan.defence}. Each officer sent is lost on a 6."
    if commitments:
        text += " Click troops or drag them to the region; what stays at home can still defend."
    sketch.write("advice", sketch.band(36, 88), text)
    _lay_odds(sketch, plan.odds.dice, _spoils(sketch, plan), loss="disgrace")
    is_ready = is_worth_rolling(plan.odds.dice)
    for move in commitments:
        troops = ready_troops(sketch.board, home) if move == COMMIT_ALL else [move.piece]
        dice = plan.strength + strength_of(sketch.components, troops) - plan.defence
        whole = move, Move(Verb.ROLL, amount=dice)
        if move == COMMIT_ALL:
            sketch.offer(move, label="Commit everything", leads_to=whole, primary=not is_ready)
        else:
            sketch.offer(move, piece=move.piece, leads_to=whole)
            sketch.offer(move, piece=move.piece, target=move.target, leads_to=whole)
    for move in sketch.answers(Verb.ROLL):
        sketch.offer(move, primary=is_ready)


def lay_command(sketch: CompanySketch) -> None:
    board, components, home = sketch.board, sketch.components, sketch.board.task.subject
    treasury = board.offices[names.president_of(home)].treasury
    open_tray(sketch, f"Army of {sketch.words.region(home)}", f"Treasury £{treasury}")
    allies = [name for name, it in components.alliances.items() if it.army == home]
    for name, place in side_by_side(allies, sketch.band(38, 150), ALLIANCE, 8):
        detail, id = catalogue.alliance(components, name), f"offer of {name}"
        if name not in board.presidencies[home].alliances:
            sketch.card(id, detail, place, place.size, name=id)
            move = Move(
                Verb.ALLY, ids.alliance(name), ids.army(home), components.alliances[name].cost
            )
            sketch.offer(move, piece=id)
            sketch.offer(move, piece=id, target=move.target, quiet=True)
    deploys = sketch.answers(Verb.DEPLOY)
    if not deploys:
        sketch.write(
            "advice", sketch.band(200, 150), "The Army is too weak to deploy without allies."
        )
    for move, place in in_list(deploys, sketch.band(200, 150), 40):
        region = ids.name_of(move.target)
        plan = previews.deploy_plan(board, components, home, region)
        name = sketch.words.region(region)
        figure = f"£{plan.loot} loot · {percent(plan.odds.success)}"
        sketch.button(f"target {region}", place, name, figure=figure)
        label = f"Deploy to {name}: at full strength, {plan.strength} against {plan.defence}"
        first, *others = ready_troops(board, home)
        commitment = COMMIT_ALL if others else Move(Verb.COMMIT, first, move.target)
        whole = move, commitment, Move(Verb.ROLL, amount=plan.odds.dice)
        offer = partial(sketch.offer, move, sketch.tagged(label, move), leads_to=whole)
        offer(piece=f"target {region}", lights=(move.target,))
        offer(piece=move.target)
        offer(piece=move.piece, target=move.target, quiet=True)
        if len(deploys) == 1:
            _offer_troops(sketch, move, commitment, whole)


def _offer_troops(
    sketch: CompanySketch, deploy: Move, everything: Move, whole: tuple[Move, ...]
) -> None:
    """With no other region to weigh, committing troops names it too."""
    sketch.play(deploy, everything, label="Commit everything", leads_to=whole)
    for piece in dict.fromkeys(ready_troops(sketch.board, sketch.board.task.subject)):
        commitment = Move(Verb.COMMIT, piece, deploy.target)
        label = sketch.words.command(Prompt.MUSTER, commitment)
        sketch.play(deploy, commitment, label=label, piece=piece)
