"""Hints: what `hard` would do in a seat's place, what else it weighed, and why."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engines.ai.bots import coach_for
from engines.ai.evaluation import Evaluation
from engines.ai.levels import SEARCH_BUDGET
from engines.ai.lookahead import Candidate, CandidateStats, Lookahead
from engines.ai.policy import DecisionContext
from engines.ai.search import LONGEST_ACTION
from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.internals import position_of, setup_of
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.wording import Wording

SHOWN = 3
LEAST_FORKS = 2
NEGLIGIBLE = 0.05
"""The least difference in points that a hint mentions."""

ONLY_MOVE = "Nothing else can be done."
LEVEL = "It makes little difference."
BETTER = "Better for {strength}."
AS_GOOD = "About as good."
AS_GOOD_OTHERWISE = "About as good: better for {strength}."
WORSE = "Worse for {weakness}: about {loss} behind."
WORSE_ON_BALANCE = "Better for {strength} but worse for {weakness}: about {loss} behind."


class Suggestion(NamedTuple):
    moves: tuple[Move, ...]
    """The whole action, as far as it goes without a roll, a reveal or another seat's choice."""
    labels: tuple[str, ...]
    reason: str


def advise(
    match: Match, seed: int, budget: int = SEARCH_BUDGET, seconds: float = math.inf
) -> list[Suggestion]:
    """Suggest the deciding seat's best action and up to two alternatives."""
    if (decision := match.decision) is None:
        raise IllegalMove("The game is over.")
    coach, wording, chance = coach_for(match.game), setup_of(match).wording, Chance(seed)
    position = position_of(match).resample(decision.seat, chance.next_seed())
    context = DecisionContext(decision.seat, position, budget, chance, time.monotonic() + seconds)
    half = replace(context, budget=max(1, budget // 2))
    chosen = Candidate(tuple(coach.act(half)))
    actions: dict[tuple[Move, ...], tuple[str, ...]] = {}
    others = (Candidate((move,)) for move in context.question.moves)
    for candidate in (chosen, *coach.alternatives(context), *others):
        moves, labels = whole_action(coach, context, candidate.moves, wording)
        # Another order of the same moves, or another copy of the same card, is no alternative.
        if all(set(moves) != set(it) and labels != words for it, words in actions.items()):
            actions[moves] = labels
        if len(actions) > SHOWN:
            break
    best, *rest = weigh(coach, half, list(actions))
    rest = sorted(rest, key=lambda it: -it.lead)[: SHOWN - 1]
    reasons = [_praise(coach.evaluation, best, rest)]
    reasons += [_criticise(coach.evaluation, stats, best) for stats in rest]
    return [
        Suggestion(stats.candidate.moves, actions[stats.candidate.moves], reason)
        for stats, reason in zip((best, *rest), reasons, strict=True)
    ]


def weigh(
    coach: Lookahead[Any, Any],
    context: DecisionContext[Any, Any],
    actions: Sequence[tuple[Move, ...]],
) -> list[CandidateStats]:
    """Try each action in the same fresh forks, so that none is flattered by having been chosen."""
    results = [CandidateStats(Candidate(moves)) for moves in actions]
    forks = int(context.budget / coach.cost(context) / len(results))
    coach.sample(context, results, max(LEAST_FORKS, forks))
    return results


def whole_action(
    coach: Lookahead[Any, Any],
    context: DecisionContext[Any, Any],
    beginning: Sequence[Move],
    wording: Wording[Any, Any],
) -> tuple[tuple[Move, ...], tuple[str, ...]]:
    """Complete an action by the heuristic policy, and give its moves and their labels."""
    position, plan = context.position.branch(), list(beginning)
    step, surprises = position.checkpoint, position.surprises
    moves: list[Move] = []
    labels = []
    while (question := position.question) is not None and len(moves) < LONGEST_ACTION:
        if question.seat != context.seat or position.surprises != surprises:
            break
        if not plan or plan[0] not in question.moves:
            if position.checkpoint is not step:
                break
            plan = list(coach.heuristic.act(replace(context, position=position)))
        moves.append(plan.pop(0))
        labels.append(wording.label(position.state, context.seat, question.prompt, moves[-1]))
        position.play(moves[-1])
    return tuple(moves), tuple(labels)


def advantage(
    evaluation: Evaluation[Any, Any], stats: CandidateStats, other: CandidateStats
) -> str | None:
    """The words for the topic in which one candidate most exceeds another, or None."""
    gains = defaultdict[str, float](float)
    for sign, terms in ((1, stats.terms), (-1, other.terms)):
        for name, points in terms.items():
            gains[evaluation.told_under.get(name, name)] += sign * points
    most = max(gains, key=gains.__getitem__)
    return {**evaluation.topics, **evaluation.views}[most] if gains[most] > NEGLIGIBLE else None


def in_points(evaluation: Evaluation[Any, Any], amount: float) -> str:
    figure = f"{amount:.0f}" if amount >= 3 else f"{amount:.1f}".removesuffix(".0")
    one, several = evaluation.unit
    return one if figure == "1" else several.format(figure)


def _praise(
    evaluation: Evaluation[Any, Any], best: CandidateStats, rest: Sequence[CandidateStats]
) -> str:
    if not rest:
        return ONLY_MOVE
    strength = advantage(evaluation, best, rest[0]) or advantage(evaluation, best, rest[-1])
    return LEVEL if strength is None else BETTER.format(strength=strength)


def _criticise(
    evaluation: Evaluation[Any, Any], stats: CandidateStats, best: CandidateStats
) -> str:
    loss = best.lead - stats.lead
    strength, weakness = advantage(evaluation, stats, best), advantage(evaluation, best, stats)
    if loss < NEGLIGIBLE or weakness is None:
        return AS_GOOD if strength is None else AS_GOOD_OTHERWISE.format(strength=strength)
    sentence = WORSE if strength is None else WORSE_ON_BALANCE
    return sentence.format(strength=strength, weakness=weakness, loss=in_points(evaluation, loss))
