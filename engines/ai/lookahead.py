"""How `hard` thinks: a few whole actions, each tried in several forks and then evaluated."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, log2
from typing import NamedTuple, TypeVar

from engines.ai.evaluation import Evaluation, Terms
from engines.ai.policy import DecisionContext, Policy
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

S = TypeVar("S")
C = TypeVar("C")


class Candidate(NamedTuple):
    moves: tuple[Move, ...]
    """An action, or as much of its beginning as sets it apart."""
    prior: float = 0.0
    """A bonus in points, so that a lucky fork does not overrule the heuristic policy."""


@dataclass
class CandidateStats:
    """What the forks have shown of a candidate."""

    candidate: Candidate
    forks: int = 0
    sums: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def terms(self) -> Terms:
        return {name: total / self.forks for name, total in self.sums.items()}

    @property
    def lead(self) -> float:
        return sum(self.terms.values())

    @property
    def merit(self) -> float:
        return self.lead + self.candidate.prior


class Lookahead(Policy[S, C]):
    evaluation: Evaluation[S, C]
    heuristic: Policy[S, C]
    """The policy without search, which settles the plain choices and the asides."""

    @abstractmethod
    def candidates(self, context: DecisionContext[S, C]) -> Sequence[Candidate]:
        """The actions worth weighing, likeliest first. None, or one, if the choice is plain."""

    def alternatives(self, context: DecisionContext[S, C]) -> Sequence[Candidate]:
        """The actions that a hint compares, likeliest first, even if the choice is plain."""
        return self.candidates(context)

    @abstractmethod
    def rollout(self, position: Position[S, C], seat: int, chance: Chance) -> S:
        """Finish the seat's action in a fork, and play on to where it can be evaluated.

        The action may have been a human's, and so may have stopped at any question.
        """

    @abstractmethod
    def cost(self, context: DecisionContext[S, C]) -> float:
        """How much of the budget one `rollout` takes at this decision."""

    def act(self, context: DecisionContext[S, C]) -> Sequence[Move]:
        candidates = self.candidates(context)
        if not candidates:
            return self.heuristic.act(context)
        return self.rank(context, candidates)[0].candidate.moves

    def may_interject(self, chance: Chance) -> bool:
        return self.heuristic.may_interject(chance)

    def interject(self, context: DecisionContext[S, C]) -> Move | None:
        return self.heuristic.interject(context)

    def rank(
        self, context: DecisionContext[S, C], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        """Rank the candidates by successive halving: drop the worse half and try the rest more."""
        trials = int(context.budget / self.cost(context))
        results = [CandidateStats(candidate) for candidate in candidates]
        running = min(len(results), trials // 2)
        while running > 1:
            forks = max(1, trials // (ceil(log2(running)) * running))
            self.sample(context, results[:running], forks)
            results[:running] = sorted(results[:running], key=lambda it: -it.merit)
            trials -= forks * running
            running = ceil(running / 2)
        return results

    def sample(
        self, context: DecisionContext[S, C], results: Sequence[CandidateStats], forks: int
    ) -> None:
        """Try each candidate in the same forks with the same dice, so that luck cancels out."""
        for _ in range(forks):
            if context.is_out_of_time and all(stats.forks for stats in results):
                return
            fork, seed = context.resample(), context.chance.next_seed()
            for stats in results:
                position = fork.branch()
                follow(position, context.seat, stats.candidate.moves)
                state = self.rollout(position, context.seat, Chance(seed))
                for name, points in self.evaluation.lead(
                    state, fork.components, context.seat
                ).items():
                    stats.sums[name] += points
                stats.forks += 1


def follow(position: Position[S, C], seat: int, moves: Sequence[Move]) -> None:
    """Play a plan for as long as it is the seat's to play."""
    for move in moves:
        question = position.question
        if question is None or question.seat != seat or move not in question.moves:
            return
        position.play(move)


def play_until(
    position: Position[S, C],
    stop: Callable[[Position[S, C]], bool],
    policy: Policy[S, C],
    budget: int,
    chance: Chance,
) -> None:
    """Have the policy play every seat of a fork, a plan at a time, until `stop` or the end."""
    while (question := position.question) is not None and not stop(position):
        plan = question.moves
        if len(plan) > 1:
            plan = tuple(policy.act(DecisionContext(question.seat, position, budget, chance)))
        position.play(plan[0])
        follow(position, question.seat, plan[1:])
