"""Games between bots, kept as the states that the evaluation is fitted on."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from engines.ai.bots import Bot, evaluation_of
from engines.ai.evaluation import Evaluation
from engines.arena import Series, next_move
from engines.core.chance import Chance
from engines.core.internals import position_of
from engines.core.match import Match

SEED = 1_000_003
"""No ladder is played on it."""
BEGINNER_ODDS = 4
"""One seat in so many is `easy`, or the evaluation would never see what a mistake costs."""

Course: TypeAlias = list[bytes]
"""A game's settled states in order, and then its last."""


def play(game: str, level: str, budget: int | None, number: int) -> Course:
    evaluation, chance = evaluation_of(game), Chance(SEED + 1, 8 * number)
    players, options = evaluation.practice[number % len(evaluation.practice)]
    levels = [level if chance.below(BEGINNER_ODDS) else "easy" for _ in range(players)]
    match, bots = Series(game, levels, SEED, options, budget).set_up(number)
    return course_of(match, bots, evaluation)


def course_of(match: Match, bots: Sequence[Bot], evaluation: Evaluation[Any, Any]) -> Course:
    course, step = [], None
    while (position := position_of(match)).outcome is None:
        if position.checkpoint is not step:
            step = position.checkpoint
            if evaluation.is_settled(evaluation.game.state_decoder.decode(step.state)):
                course.append(step.state)
        match.play(next_move(match, bots))
    return [*course, position.checkpoint.state]
