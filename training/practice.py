"""Games that a generation plays against itself, with a cheap search and forced styles."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, cast

from msgspec import Struct

import engines
from engines.ai.bots import policy_type
from engines.ai.lookahead import CandidateStats
from engines.ai.master import Generation, Learner
from engines.ai.policy import DecisionContext
from engines.ai.styles import bonus, styles_of
from engines.core.chance import Chance
from training.duel import TrialBot
from training.self_play import Course, course_of

SEED = 3_000_003
"""No ladder is played on it."""
VARIETY = 2.0


class Option(Struct, array_like=True):
    """One candidate of a search."""

    rating: float
    """The heuristic policy's, without any leanings."""
    traits: dict[str, float]
    gain: float
    """Its lead less the best candidate's, over the forks that they shared."""


class Search(Struct, array_like=True):
    elapsed: float
    options: list[Option]


class Practice(Struct):
    course: Course
    searches: list[Search]


def learner_type(game: str) -> type[Learner[Any, Any]]:
    return cast(type[Learner[Any, Any]], policy_type(game, "master"))


def play(game: str, generation: Generation, budget: int, number: int) -> Practice:
    learner, chance = learner_type(game)(generation), Chance(Chance(SEED, number).next_seed())
    searches: list[Search] = []

    def watch(context: DecisionContext[Any, Any], ranked: Sequence[CandidateStats]) -> None:
        tried = [stats for stats in ranked if stats.forks]
        if len(tried) > 1 and any(stats.candidate.traits for stats in tried):
            elapsed = learner.evaluation.elapsed(context.position.state, box)
            searches.append(Search(elapsed, [_option(context, it, tried[0]) for it in tried]))

    learner.watcher, box = watch, learner.evaluation.game.components
    players, options = learner.practice[number % len(learner.practice)]
    match = engines.new_match(game, players, chance.next_seed(), options)
    styles = [chance.pick([*styles_of(game).values()]) for _ in range(players)]
    forced = [style.forced(chance.pick(learner.practice_forces)) for style in styles]
    bots = [TrialBot(learner, chance.next_seed(), budget, style, VARIETY) for style in forced]
    return Practice(course_of(match, bots, learner.evaluation), searches)


def _option(
    context: DecisionContext[Any, Any], stats: CandidateStats, best: CandidateStats
) -> Option:
    candidate = stats.candidate
    gain = fmean(ours - theirs for ours, theirs in zip(stats.leads, best.leads, strict=False))
    rating = candidate.rating - bonus(context.leanings, candidate.traits)
    return Option(rating, {name: float(size) for name, size in candidate.traits.items()}, gain)
