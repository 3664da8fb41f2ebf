"""The whole turns that `master` weighs: every run of purchases, and the rolls that might win."""

from collections.abc import Iterator

from engines.ai.lookahead import Candidate
from engines.ai.styles import combined
from engines.colony import abilities as a
from engines.colony.ai import actions, turn
from engines.colony.ai.actions import At
from engines.colony.ai.gambles import gambles
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import WIN, Plan, Planner
from engines.colony.ai.spelling import spelled, take_steps
from engines.colony.exchanges import Step
from engines.colony.rules import activate, building
from engines.colony.state import Card
from engines.colony.vocabulary import END_TURN, PRODUCE, Verb
from engines.core.moves import Move

PLANS, DISCARDS, GAMBLES, TIDYINGS = 6, 3, 2, 3
"""The most of each that are weighed."""
OUTCLASSED = 2.0
"""The points behind the planner's best at which a plan is no longer weighed."""
BEAM = 12
"""The plans that are carried on to each further purchase."""
LIKELY_WIN = 2.0
"""The prior of a roll for each unit of its odds. A few forks can miss a small chance."""


def turns(at: At, outlook: Outlook, odds_until: float | None) -> list[Candidate]:
    """There is only one while dice are to be had for nothing.

    The gambles are added if there is a deadline for working out their odds.
    """
    assert at.question is not None
    moves = at.question.moves
    if PRODUCE in moves:
        return _with_production(at, outlook, odds_until)
    if (step := turn.free_step(outlook, moves)) is not None:
        return [Candidate((step.action,))]
    planner = Planner(outlook, budget=1)
    plans = _plans(planner)
    step = turn.venture(outlook, plans[0], moves)
    if step is not None and not _is_risky(outlook, step):
        return [Candidate((step.action,))]
    found = [
        Candidate(ending, 0, _rating(plan), planner.traits_of(plan))
        for plan in plans
        for ending in _endings(at, outlook, plan, TIDYINGS if plan is plans[0] else 1)
    ]
    found = list({it.moves: it for it in found}.values())
    best = found[0]
    return found + [
        roll._replace(rating=best.rating + roll.rating, traits=combined(best.traits, roll.traits))
        for roll in _rolls(at, planner, plans[0], step, odds_until)
    ]


def _with_production(at: At, outlook: Outlook, odds_until: float | None) -> list[Candidate]:
    """The turns that begin with all production, or that upgrade a card before it produces."""
    produced = at.after(PRODUCE)
    usual = turns(produced, outlook.upon(produced.state), odds_until)
    found = [it._replace(moves=(PRODUCE, *it.moves)) for it in usual]
    for card in activate.producers(at.state, at.components):
        upgrade = Move(Verb.UPGRADE, card.id)
        like = next((it for it in usual if upgrade in it.moves), None)
        if like is not None and (moves := _upgrading_first(at, outlook, card)):
            found.append(like._replace(moves=moves))
    return found


def _upgrading_first(at: At, outlook: Outlook, card: Card) -> tuple[Move, ...]:
    others = (it for it in activate.producers(at.state, at.components) if it.id != card.id)
    runner = at.runner()
    moves = take_steps(runner, [Step(Move(Verb.USE, it.id)) for it in others])
    planner = Planner(outlook.upon(runner.state), budget=1)
    for plan in planner.branches(planner.start(runner.state.player.dice), every_upgrade=True):
        if plan.purchases == (Move(Verb.UPGRADE, card.id),):
            return (*moves, *take_steps(runner, plan.steps))
    return ()


def _plans(planner: Planner) -> list[Plan]:
    """The best plan for each set of purchases, best first. To buy nothing is always one."""
    start = planner.start(planner.outlook.player.dice)
    found, latest = [start], [start]
    while latest:
        best: dict[tuple[str, ...], Plan] = {}
        branches = (it for plan in latest for it in planner.branches(plan, every_upgrade=True))
        for plan in sorted(branches, key=lambda plan: -plan.value):
            best.setdefault(tuple(sorted(move.piece for move in plan.purchases)), plan)
        latest = list(best.values())[:BEAM]
        found += latest
    found.sort(key=lambda plan: -plan.value)
    close = [plan for plan in found[:PLANS] if _rating(plan) > _rating(found[0]) - OUTCLASSED]
    return close if start in close else [*close, start]


def _rating(plan: Plan) -> float:
    """The plan's value without the win that it hopes for from a roll, which the forks judge."""
    return plan.value - WIN * plan.wins


def _endings(at: At, outlook: Outlook, plan: Plan, most: int) -> Iterator[tuple[Move, ...]]:
    """The plan's moves, with each of the best ways to use the exchanges that are left."""
    runner = at.runner()
    moves, state = take_steps(runner, plan.steps), runner.state
    if (
        runner.question is None
        or END_TURN not in runner.question.moves
        or _opens_more(outlook, plan)
    ):
        yield tuple(moves)
        return
    tidyings = (
        Planner(outlook.upon(state), 1).tidyings(tuple(state.player.dice)) if most > 1 else []
    )
    usual = actions.closing(runner, outlook)
    yield (*moves, *usual)
    for _, step in tidyings[usual != (END_TURN,) : most]:
        runner = at.runner()
        yield (*take_steps(runner, (*plan.steps, step)), *actions.closing(runner, outlook))
    if most > 1 and usual != (END_TURN,):
        yield (*moves, END_TURN)


def _opens_more(outlook: Outlook, plan: Plan) -> bool:
    """Whether the plan upgrades a card that can then do more in this turn."""
    spent = {step.action.piece for step in plan.steps if step.action.verb != Verb.UPGRADE}
    return any(
        Move(Verb.UPGRADE, card.id) in plan.purchases
        and not (card.used or card.id in spent)
        and isinstance(card.ability(outlook.box), (*activate.USES, a.Construct, a.Reactivate))
        for card in outlook.player.cards
    )


def _is_risky(outlook: Outlook, step: Step) -> bool:
    card = outlook.player.card(step.card)
    return card is not None and isinstance(card.ability(outlook.box), a.Raid | a.Reroll)


def _rolls(
    at: At, planner: Planner, plan: Plan, venture: Step | None, odds_until: float | None
) -> list[Candidate]:
    """The actions that begin with a roll, each rated by what it adds to the plan."""
    assert at.question is not None
    outlook, moves = planner.outlook, at.question.moves
    found = {it.moves: it for it in actions.discards(outlook, moves, DISCARDS)}
    if found:
        gain = turn.discard_gain(planner, plan, building.deficit(outlook.state, outlook.seat))
        found = {key: it._replace(prior=0, rating=it.rating + gain) for key, it in found.items()}
    if venture is not None:
        begun = spelled(at, [venture])
        found[begun] = Candidate(begun)
    for gamble in () if odds_until is None else gambles(outlook, moves, odds_until)[:GAMBLES]:
        begun = spelled(at, gamble.steps)
        found[begun] = found.get(begun, Candidate(begun))._replace(prior=LIKELY_WIN * gamble.odds)
    return list(found.values())
