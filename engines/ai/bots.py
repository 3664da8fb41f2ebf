"""A bot: a policy that is only ever shown forks of its own seat's knowledge."""

import math
import time
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, cast

from engines.ai.baselines import BASELINES
from engines.ai.evaluation import Evaluation
from engines.ai.levels import LEVEL, budget_for
from engines.ai.lookahead import Lookahead
from engines.ai.policy import DecisionContext, Policy
from engines.core.chance import Chance
from engines.core.errors import IllegalMove, SetupError
from engines.core.internals import position_of
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.seats import LEVELS
from engines.core.styles import PLAIN, Style


class Bot:
    """A computer player, from `engines.bot`. The same seed and knowledge give the same moves."""

    def __init__(
        self, level: str, seed: int, budget: int | None = None, style: Style = PLAIN
    ) -> None:
        if level not in LEVELS:
            raise SetupError(f"There is no bot {level!r}; choose from {', '.join(LEVELS)}.")
        if budget is not None and (not isinstance(budget, int) or budget < 1):
            raise SetupError(f"A budget is a whole number from 1 up, not {budget!r}.")
        if not isinstance(style, Style):
            raise SetupError(f"A style is one of those from styles(game), not {style!r}.")
        self._level = level
        self._budget = budget or LEVEL[level].budget
        self._style = style
        self._variety = 1.0
        self._seconds = math.inf
        self._chance = Chance(seed)
        self._policies: dict[str, Policy[Any, Any]] = {}
        self._plan: list[tuple[object, Move]] = []
        """The rest of an action, last move first, each with what the seat expects to see."""

    def choose(self, match: Match) -> Move:
        """A move for the deciding seat."""
        decision = match.decision
        if decision is None:
            raise IllegalMove("The game is over.")
        if self._level == "random":
            return self._chance.pick(decision.moves)
        if self._plan:
            expected, move = self._plan.pop()
            if expected == _outlook(position_of(match), decision.seat) and move in decision.moves:
                return move
            self._plan.clear()
        if len(decision.moves) == 1:
            return decision.moves[0]
        context = self._context(match, decision.seat)
        action = self._policy(match.game).act(context)
        self._remember(context, action)
        return action[0]

    def interject(self, match: Match, seat: int) -> Move | None:
        """An aside for this seat, or None."""
        policy = self._policy(match.game)
        if not policy.may_interject(self._chance) or not match.asides(seat):
            return None
        answers = position_of(match).answers
        if sum(answer.move.aside_of == seat for answer in answers) >= policy.most_asides:
            return None
        return policy.interject(self._context(match, seat))

    def _context(self, match: Match, seat: int) -> DecisionContext[Any, Any]:
        chance = Chance(self._chance.next_seed())
        position = position_of(match).resample(seat, chance.next_seed())
        deadline = time.monotonic() + self._seconds
        style = self._style.forced(self._policy(match.game).heed)
        return DecisionContext(
            seat, position, self._budget, chance, deadline, style, style.leanings, self._variety
        )

    def _remember(self, context: DecisionContext[Any, Any], action: Sequence[Move]) -> None:
        if len(action) < 2:
            return
        position = context.position.after(action[0])
        for move in action[1:]:
            question = position.question
            if question is None or question.seat != context.seat or move not in question.moves:
                break
            self._plan.insert(0, (_outlook(position, context.seat), move))
            position.play(move)

    def _policy(self, game: str) -> Policy[Any, Any]:
        if game not in self._policies:
            self._policies[game] = policy_type(game, self._level)()
        return self._policies[game]


def policy_type(game: str, level: str) -> type[Policy[Any, Any]]:
    if level in BASELINES:
        return BASELINES[level]
    kinds: dict[str, type[Policy[Any, Any]]] = import_module(f"engines.{game}.ai.levels").POLICIES
    if level not in kinds:
        raise SetupError(f"This game has no level {level!r}.")
    return kinds[level]


def in_order_of_asking(decider: int, seats: Iterable[int]) -> list[int]:
    """Who is offered an aside first: the decider, whose plan the others may want to hear."""
    return sorted(seats, key=lambda seat: seat != decider)


def timed_bot(level: str, seed: int, seconds: float, style: Style = PLAIN) -> Bot:
    """A bot for the app. A timed level suits its budget and its deadline to `seconds`."""
    bot = Bot(level, seed, budget_for(seconds) if LEVEL[level].is_timed else None, style)
    bot._seconds = seconds
    return bot


@cache
def evaluation_of(game: str) -> Evaluation[Any, Any]:
    """The evaluation of the game's `hard`."""
    return cast(Lookahead[Any, Any], policy_type(game, "hard")()).evaluation


def _outlook(position: Position[Any, Any], seat: int) -> object:
    view = position.table.game.view(position.state, position.components, seat)
    return seat, view, position.question and position.question.prompt
