"""How `hard` thinks: a few whole actions, each tried in several forks and then evaluated."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, log2
from typing import NamedTuple, TypeVar

from engines.ai.evaluation import Evaluation, Terms
from engines.ai.policy import Mind, Policy
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

S = TypeVar("S")
C = TypeVar("C")


class Candidate(NamedTuple):
    moves: tuple[Move, ...]
    """An action, or as much of its beginning as sets it apart."""
    prior: float = 0.0
    """Points that it is given beforehand, so that a lucky fork does not overrule good sense."""


@dataclass
class Verdict:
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
    instinct: Policy[S, C]
    """Settles the plain choices and the asides."""

    @abstractmethod
    def candidates(self, mind: Mind[S, C]) -> Sequence[Candidate]:
        """The actions worth weighing, likeliest first. None, or one, if the choice is plain."""

    def alternatives(self, mind: Mind[S, C]) -> Sequence[Candidate]:
        """For a hint: the best few actions, likeliest first, even if the choice is plain."""
        return self.candidates(mind)

    @abstractmethod
    def play_on(self, position: Position[S, C], seat: int, chance: Chance) -> S:
        """Finish the seat's action in a fork, and play on to where it can be evaluated.

        The action may have been a human's, and so may have stopped at any question.
        """

    @abstractmethod
    def cost(self, mind: Mind[S, C]) -> float:
        """How much of the budget one `play_on` takes at this decision."""

    def act(self, mind: Mind[S, C]) -> Sequence[Move]:
        candidates = self.candidates(mind)
        if not candidates:
            return self.instinct.act(mind)
        return self.rank(mind, candidates)[0].candidate.moves

    def may_interject(self, chance: Chance) -> bool:
        return self.instinct.may_interject(chance)

    def interject(self, mind: Mind[S, C]) -> Move | None:
        return self.instinct.interject(mind)

    def rank(self, mind: Mind[S, C], candidates: Sequence[Candidate]) -> list[Verdict]:
        """Best first, by successive halving: the worse half is dropped, and the rest tried more."""
        trials = int(mind.budget / self.cost(mind))
        verdicts = [Verdict(candidate) for candidate in candidates]
        running = min(len(verdicts), trials // 2)
        while running > 1:
            forks = max(1, trials // (ceil(log2(running)) * running))
            self.examine(mind, verdicts[:running], forks)
            verdicts[:running] = sorted(verdicts[:running], key=lambda it: -it.merit)
            trials -= forks * running
            running = ceil(running / 2)
        return verdicts

    def examine(self, mind: Mind[S, C], verdicts: Sequence[Verdict], forks: int) -> None:
        """All meet the same secrets and the same dice, so that luck cancels out between them."""
        for _ in range(forks):
            if mind.is_out_of_time and all(verdict.forks for verdict in verdicts):
                return
            fork, seed = mind.imagine(), mind.chance.next_seed()
            for verdict in verdicts:
                position = fork.branch()
                follow(position, mind.seat, verdict.candidate.moves)
                state = self.play_on(position, mind.seat, Chance(seed))
                for name, points in self.evaluation.lead(state, fork.components, mind.seat).items():
                    verdict.sums[name] += points
                verdict.forks += 1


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
            plan = tuple(policy.act(Mind(question.seat, position, budget, chance)))
        position.play(plan[0])
        follow(position, question.seat, plan[1:])
