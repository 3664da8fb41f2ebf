"""Success checks: the odds, and what a success would bring, before the dice are rolled."""

from collections.abc import Sequence
from math import inf

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.tray import OddsBar, percent
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray.parts import (
    CHOSEN,
    chosen,
    lay_pool,
    lay_stakes,
    open_tray,
    say,
    takings,
)
from engines.core.moves import Move
from engines.core.wording import counted, listed
from engines.john_company import ids, names, previews
from engines.john_company.previews import DeployPlan, Stakes, TradePlan
from engines.john_company.vocabulary import Verb
from engines.john_company.wording.dice import pool

SOUND_ODDS = 0.8
"""The stake that is chosen at first is the least with this chance."""
MOST_ROUTES = 5


def _treasury(sketch: CompanySketch) -> int:
    operation = sketch.board.operation
    return 0 if operation is None else sketch.board.offices[operation.office].treasury


def _lay_odds(
    sketch: CompanySketch, dice: int, outcome: str, lost: int = 0, loss: str = "lose the office"
) -> None:
    odds = previews.odds(dice)
    lay_pool(sketch, sketch.band(134, 44), odds.dice, lost)
    say(sketch, "rule", sketch.band(184, 24), pool(odds.dice, lost), style.MIST)
    place = sketch.band(212, 60)
    bar = OddsBar(*place.size, odds.success, odds.failure, odds.catastrophe, loss)
    sketch.lay("odds", bar, place, 3)
    say(sketch, "outcome", sketch.band(278, 74), outcome, style.GLOW)


def _lay_spending(
    sketch: CompanySketch, moves: Sequence[Move], outcome: str, lost: int = 0
) -> None:
    def chance(move: Move) -> float:
        return previews.odds(move.amount - lost).success

    default = next((move for move in moves if chance(move) >= SOUND_ODDS), moves[-1])
    move = lay_stakes(sketch, moves, default, lambda it: (f"£{it.amount}", percent(chance(it))))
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

    def chance(plan: TradePlan) -> float:
        return previews.odds(treasury - plan.penalty).success

    choice = chosen(sketch, moves, max(moves, key=lambda it: plans[it].balance * chance(plans[it])))
    plan = plans[choice]
    sketch.route, sketch.gain = plan.route, plan.balance
    open_tray(sketch, "Trade routes", f"Treasury £{treasury}")
    shown = moves if len(moves) <= MOST_ROUTES else moves[: MOST_ROUTES - 1]
    places = sketch.band(36, 230).grid(min(len(moves), MOST_ROUTES), 1, 5, (inf, 48))
    for index, move in enumerate(moves):
        id, text = (
            f"route {min(index, len(shown))}",
            listed(map(sketch.words.region, plans[move].regions)),
        )
        figure = f"£{plans[move].balance} · {percent(chance(plans[move]))}"
        if move in shown:
            tone = style.GOLD if move == choice else style.FELT
            sketch.button(id, places[index], 4, text, figure=figure, tone=tone)
        sketch.choose(f"Plan for {text}: {figure}", id, CHOSEN, move)
    if len(shown) < len(moves):
        tone = style.FELT if choice in shown else style.GOLD
        sketch.button(f"route {len(shown)}", places[-1], 4, "Other routes…", tone=tone)
    note = "Odds are for spending it all."
    say(sketch, "rule", sketch.band(270, 22), note, style.MIST)
    say(
        sketch,
        "outcome",
        sketch.band(294, 58),
        takings(sketch, plan.cash, plan.balance),
        style.GLOW,
    )
    _offer_regions(sketch, plans, plan)
    sketch.offer(choice, label=sketch.tagged(f"Trade for £{plan.balance}", choice), primary=True)


def _offer_regions(sketch: CompanySketch, plans: dict[Move, TradePlan], plan: TradePlan) -> None:
    """A click on a region adds it to the route, or leaves it out."""
    for move, other in plans.items():
        changed = set(other.regions) ^ set(plan.regions)
        if len(changed) == 1:
            region = changed.pop()
            name = sketch.words.region(region)
            label = f"Leave out {name}" if region in plan.regions else f"Trade in {name} too"
            label += f": £{other.balance} in all"
            sketch.choose(label, ids.region(region), CHOSEN, move, quiet=False)


def lay_trade_check(sketch: CompanySketch) -> None:
    plan = plan_under_way(sketch)
    if plan is not None:
        sketch.route, sketch.gain = plan.route, plan.balance
        open_tray(sketch, "Trade check", f"Treasury £{_treasury(sketch)}")
        outcome = takings(sketch, plan.cash, plan.balance)
        _lay_spending(sketch, sketch.answers(Verb.SPEND), outcome, plan.penalty)


def lay_envoy(sketch: CompanySketch) -> None:
    open_tray(sketch, "Special Envoy", f"Treasury £{_treasury(sketch)}")
    outcome = "A success opens a closed order, or China. Or drag a writer or ship to transfer it."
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
    say(sketch, "advice", sketch.band(36, 88), text)
    _lay_odds(sketch, move.amount, _stakes(stakes))
    sketch.offer(move, primary=True)


def _spoils(sketch: CompanySketch, plan: DeployPlan) -> str:
    trophies = counted(plan.trophies, "trophy|trophies")
    shares = takings(sketch, plan.cash)
    return f"£{plan.loot} loot and {trophies}." + f" {shares}." * bool(shares)


def lay_muster(sketch: CompanySketch) -> None:
    plan, operation = previews.muster_plan(sketch.board, sketch.components), sketch.board.operation
    if plan is None or operation is None or operation.target is None:
        return
    open_tray(sketch, f"Deploy to {sketch.words.region(operation.target)}")
    text = (
        f"Strength {plan.strength} against {plan.defence}. Click troops or drag them to the "
        "region. Each officer sent is lost on a 6; what stays at home can still defend."
    )
    say(sketch, "advice", sketch.band(36, 88), text)
    _lay_odds(sketch, plan.odds.dice, _spoils(sketch, plan), loss="disgrace")
    rolls = sketch.answers(Verb.ROLL)
    for move in sketch.answers(Verb.COMMIT):
        if move.piece == ids.ALL:
            sketch.offer(move, label="Commit everything", primary=not rolls)
        else:
            sketch.offer(move, piece=move.piece)
    for move in rolls:
        sketch.offer(move, primary=True)


def lay_command(sketch: CompanySketch) -> None:
    board, components, home = sketch.board, sketch.components, sketch.board.task.subject
    treasury = board.offices[names.president_of(home)].treasury
    open_tray(sketch, f"Army of {sketch.words.region(home)}", f"Treasury £{treasury}")
    allies = [name for name, it in components.alliances.items() if it.army == home]
    for name, place in zip(
        allies, sketch.band(38, 150).grid(max(3, len(allies)), max(3, len(allies)), 8), strict=False
    ):
        detail, id = catalogue.alliance(components, name), f"offer of {name}"
        if name not in board.presidencies[home].alliances:
            sketch.card(id, detail, place, 4, place.size, name=id)
            move = Move(
                Verb.ALLY, ids.alliance(name), ids.army(home), components.alliances[name].cost
            )
            sketch.offer(move, piece=id)
            sketch.offer(move, piece=id, target=move.target, quiet=True)
    deploys = sketch.answers(Verb.DEPLOY)
    if not deploys:
        say(
            sketch,
            "advice",
            sketch.band(200, 150),
            "The Army is too weak to deploy without allies.",
        )
    for move, place in zip(
        deploys, sketch.band(200, 150).grid(len(deploys), 1, 5, (inf, 40)), strict=True
    ):
        region = ids.name_of(move.target)
        plan, name = (
            previews.deploy_plan(board, components, home, region),
            sketch.words.region(region),
        )
        figure = f"£{plan.loot} loot · {percent(plan.odds.success)}"
        sketch.button(f"target {region}", place, 4, name, figure=figure)
        label = f"Deploy to {name}, {plan.strength} against {plan.defence}: {figure}"
        label = sketch.tagged(label, move)
        sketch.offer(move, label, piece=f"target {region}", lights=(move.target,))
        sketch.offer(move, label, piece=move.target)
        sketch.offer(move, label, piece=move.piece, target=move.target, quiet=True)
