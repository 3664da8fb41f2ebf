"""How `hard` thinks: a few whole actions, each tried in several forks and then evaluated."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, log2
from types import MappingProxyType
from typing import ClassVar, NamedTuple, TypeVar

from engines.ai.evaluation import Evaluation
from engines.ai.policy import DecisionContext, Policy
from engines.ai.styles import Traits, bonus
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Runner

S = TypeVar("S")
C = TypeVar("C")


class Candidate(NamedTuple):
    moves: tuple[Move, ...]
    """An action, or as much of its beginning as sets it apart."""
    prior: float = 0.0
    """A bonus in points, so that a lucky fork does not overrule the heuristic policy."""
    rating: float = 0.0
    """The heuristic policy's value of it in points, leanings included."""
    traits: Traits = MappingProxyType({})


@dataclass(eq=False)
class CandidateStats:
    """What the forks have shown of a candidate."""

    candidate: Candidate
    liking: float = 0.0
    """What the seat's style adds to it."""
    leads: list[float] = field(default_factory=list)
    """The seat's lead in each fork."""

    @property
    def forks(self) -> int:
        return len(self.leads)

    @property
    def lead(self) -> float:
        return sum(self.leads) / max(1, self.forks)

    @property
    def merit(self) -> float:
        return self.lead + self.candidate.prior + self.liking


class Lookahead(Policy[S, C]):
    evaluation: Evaluation[S, C]
    heuristic: Policy[S, C]
    """The policy without search, which settles the plain choices and the asides."""
    margin: ClassVar[float] = 0.0
    """The points behind the best within which a candidate is sometimes played in its place."""

    @abstractmethod
    def candidates(self, context: DecisionContext[S, C]) -> Sequence[Candidate]:
        """The actions worth weighing, likeliest first. None, or one, if the choice is plain."""

    @abstractmethod
    def rollout(self, fork: Position[S, C], seat: int, moves: Sequence[Move], seed: int) -> S:
        """Play an action in a copy of the fork, and on to where it can be evaluated.

        The action may have been a human's, and so may stop at any question.
        """

    @abstractmethod
    def cost(self, context: DecisionContext[S, C]) -> float:
        """How much of the budget one `rollout` takes at this decision."""

    def act(self, context: DecisionContext[S, C]) -> Sequence[Move]:
        candidates = self.candidates(context)
        if not candidates:
            return self.heuristic.act(context)
        return self.decide(context, self.rank(context, candidates)).candidate.moves

    def decide(
        self, context: DecisionContext[S, C], ranked: Sequence[CandidateStats]
    ) -> CandidateStats:
        """One of the near-best among those that were tried to the last."""
        first = ranked[0]
        finalists = {it: it.merit for it in ranked if it.forks == first.forks}
        return context.near_best(finalists, self.margin) if first.forks else first

    def may_interject(self, chance: Chance) -> bool:
        return self.heuristic.may_interject(chance)

    def interject(self, context: DecisionContext[S, C]) -> Move | None:
        return self.heuristic.interject(context)

    def rank(
        self, context: DecisionContext[S, C], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        """Rank the candidates by successive halving: drop the worse half and try the rest more."""
        trials = int(context.budget / self.cost(context))
        results = self.stats_for(context, candidates)
        running = min(len(results), trials // 2)
        while running > 1:
            forks = max(1, trials // (ceil(log2(running)) * running))
            self.sample(context, results[:running], forks)
            results[:running] = sorted(results[:running], key=lambda it: -it.merit)
            trials -= forks * running
            running = ceil(running / 2)
        return results

    def stats_for(
        self, context: DecisionContext[S, C], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        return [CandidateStats(it, bonus(context.style.leanings, it.traits)) for it in candidates]

    def sample(
        self, context: DecisionContext[S, C], results: Sequence[CandidateStats], forks: int
    ) -> None:
        """Try each candidate in the same forks with the same dice, so that luck cancels out."""
        for _ in range(forks):
            if context.is_out_of_time and all(stats.forks for stats in results):
                return
            fork, seed = context.resample(), context.chance.next_seed()
            for stats in results:
                stats.leads.append(self.trial(fork, context.seat, stats.candidate.moves, seed))

    def trial(self, fork: Position[S, C], seat: int, moves: Sequence[Move], seed: int) -> float:
        """The lead that an action brings in one fork, which is left as it was."""
        return self.evaluation.lead(self.rollout(fork, seat, moves, seed), fork.components, seat)


def follow(position: Runner[S, C], seat: int, moves: Sequence[Move]) -> None:
    """Play a plan for as long as it is the seat's to play."""
    for move in moves:
        question = position.question
        if question is None or question.seat != seat or move not in question.moves:
            return
        position.play(move)


def play_on(position: Position[S, C], policy: Policy[S, C], budget: int, chance: Chance) -> None:
    """Have the policy play every seat of a fork, a plan at a time, up to its stop or the end."""
    while (question := position.question) is not None:
        plan = question.moves
        if len(plan) > 1:
            plan = tuple(policy.act(DecisionContext(question.seat, position, budget, chance)))
        position.play(plan[0])
        follow(position, question.seat, plan[1:])
