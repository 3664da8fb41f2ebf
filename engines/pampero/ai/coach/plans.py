"""The best plan that begins with each action, by `master`'s beam search to one fixed depth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import log2
from typing import NamedTuple, TypeAlias

from engines.ai.evaluation import Evaluation
from engines.ai.lookahead import Candidate, follow
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.pampero.ai import endgame
from engines.pampero.ai.lines import Lines, action_ends, replayed
from engines.pampero.ai.planning import Plan, Planner, PlanStats, record
from engines.pampero.components import Components
from engines.pampero.rules import year
from engines.pampero.rules.actions import actions_left
from engines.pampero.state import State

At: TypeAlias = Position[State, Components]
Context: TypeAlias = DecisionContext[State, Components]
Moves: TypeAlias = tuple[Move, ...]

LINES = 4
"""For each unit of the budget, shared out among the companies that move in a line."""
SHALLOWER = 5
"""The depth in turns is less by this than the logarithm of the lines that there is time for."""
DEEPEST = 5
"""More time widens the beams from there on, which makes their figures steadier."""
OWN_SHARE = 0.35
"""The width of one action's own beam, beside that of the beam which all actions share."""
OWN_BEAMS = 3
"""The turns of the shared beam that are given up to make time for these."""
ENDING_SHARE = 0.15
"""Of the budget, for each choice that follows the seat's last action."""


class Prospect(NamedTuple):
    lead: float
    scripts: Mapping[int, Sequence[Move]]
    """The moves that each seat is to make after the action. A manager makes any others."""


class Plans:
    """All actions share a wide beam, and one that does not lead it gets a narrow one as well."""

    def __init__(
        self, evaluation: Evaluation[State, Components], position: At, budget: int
    ) -> None:
        assert position.question is not None
        self._seat, self._evaluation = position.question.seat, evaluation
        self._start = position
        self.context = DecisionContext(self._seat, self._start, budget, Chance(0))
        self._planner, self._prospects = Planner(self.context, evaluation), dict[Moves, Prospect]()
        lines = max(1, LINES * budget / len(position.state.companies))
        self._turns = min(DEEPEST, max(0, round(log2(lines)) - SHALLOWER))
        self._width = max(2, round(lines / (self._turns + 1 + OWN_BEAMS)))
        self._own_width = max(2, round(OWN_SHARE * self._width))

    def actions(self) -> Iterator[Moves]:
        """By how long their plans stay in the shared beam, and then by the best of these."""
        firsts, _ = self._shared
        ranked = sorted((it.first for it in firsts), key=lambda it: (-it.forks, -it.lead))
        return (it.candidate.moves for it in ranked)

    def after(self, moves: Moves) -> Prospect:
        """What comes of an action, which may break off at any question."""
        if moves not in self._prospects:
            self._prospects[moves] = self._search(moves)
        return self._prospects[moves]

    def completed(self, moves: Moves) -> Moves:
        """The best action that begins so."""
        return self._beam(moves, self._own_width)[1][0].first.candidate.moves

    @cached_property
    def _shared(self) -> tuple[list[Plan], list[Plan]]:
        return self._beam((), self._width)

    def _search(self, moves: Moves) -> Prospect:
        position = self._start.branch(until=action_ends)
        follow(position, self._seat, moves)
        if not has_a_turn_left(position.state, position.components, self._seat):
            return self._ending(position.branch())
        _, shared = self._shared
        plans = [it for it in shared if it.first.candidate.moves[: len(moves)] == moves]
        if not plans or plans[0] is not shared[0]:
            plans += self._beam(moves, self._own_width)[1]
        best = max(plans, key=lambda it: it.lead)
        script = (*best.first.candidate.moves[len(moves) :], *best.later)
        return Prospect(best.lead, {self._seat: script})

    def _beam(self, moves: Moves, width: int) -> tuple[list[Plan], list[Plan]]:
        """The ways to finish an action that begins so, and the plans at full depth, best first."""
        firsts = [
            self._planner.appraise(PlanStats(Candidate(it)), replayed(self._start, it))
            for it in self._finished(moves, width)
        ]
        plans = record(firsts)
        for _ in range(self._turns):
            plans = record(self._planner.extend(plans, width))
        return firsts, plans

    def _finished(self, moves: Moves, most: int) -> list[Moves]:
        position = self._start.branch(until=action_ends)
        follow(position, self._seat, moves)
        if position.question is None:
            return [moves]
        lines = Lines[None](position.components, self._seat, {}, action_ends)
        lines.add(position, None)
        return [moves + it.moves for it in lines.first(most)]

    def _ending(self, position: At) -> Prospect:
        """The rest of the game, in which every seat plays for its best final score."""
        scripts: dict[int, list[Move]] = {}
        budget = max(1, round(ENDING_SHARE * self.context.budget))
        while (question := position.question) is not None:
            context = replace(self.context, seat=question.seat, position=position, budget=budget)
            for move in endgame.best_line(context)[0].moves:
                if position.question is None or position.question.seat != question.seat:
                    break
                scripts.setdefault(question.seat, []).append(move)
                position.play(move)
        return Prospect(
            self._evaluation.lead(position.state, position.components, self._seat), scripts
        )


def has_a_turn_left(state: State, box: Components, who: int) -> bool:
    """Whether the company may have another turn, besides one that it has begun."""
    return actions_left(state, box, who) > 0 or year.has_next(state, box)
