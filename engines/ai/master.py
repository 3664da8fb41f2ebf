"""What every game's `master` shares: a generation that self-play has taught, and a race."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from math import inf, sqrt
from statistics import stdev
from typing import ClassVar, TypeVar

from msgspec import Struct, json

from engines.ai.evaluation import Curve, Evaluation, Weights, at_moment
from engines.ai.lookahead import Candidate, CandidateStats, Lookahead
from engines.ai.policy import DecisionContext
from engines.ai.styles import Leanings, combined
from engines.core.moves import Move
from engines.core.options import Options

S = TypeVar("S")
C = TypeVar("C")

GENERATION_FILE = "master.json"
DOUBT = 1.5
"""The standard errors by which a candidate must trail the leader to be dropped."""


class Generation(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    weights: dict[str, Weights]
    """The evaluation's, by mode."""
    leanings: dict[str, Curve]
    """What the search has taught the heuristic policy, which shortlists and plays forks out."""


@cache
def shipped_generation(game: str) -> Generation:
    data = files(f"engines.{game}.ai").joinpath(GENERATION_FILE).read_bytes()
    return json.decode(data, type=Generation)


class Learner(Lookahead[S, C]):
    """A look-ahead whose evaluation and leanings `python -m training.learn` improves."""

    evaluation_type: type[Evaluation[S, C]]
    first_forks: ClassVar[int] = 3
    """The forks that every candidate of a race is given before any is dropped."""
    practice: ClassVar[Sequence[tuple[int, Options]]] = ((2, {}),)
    """The player counts and options that the learning loop goes round."""
    practice_budget: ClassVar[int] = 100
    practice_forces: ClassVar[Sequence[float]] = (1, 1, 2, 3)
    """The factors on a seat's style in practice. The weights can value only the strategies that get
    played, but they also blame a position for the mistakes that a forced seat goes on to make."""

    def __init__(self, generation: Generation | None = None) -> None:
        self.generation = generation or shipped_generation(self.evaluation_type.game.id)
        self.evaluation = self.evaluation_type(self.generation.weights)
        self.watcher: Callable[[DecisionContext[S, C], Sequence[CandidateStats]], None] | None
        self.watcher = None

    def leanings_at(self, state: S, box: C) -> Leanings:
        return at_moment(self.generation.leanings, self.evaluation.elapsed(state, box))

    def taught(self, context: DecisionContext[S, C]) -> DecisionContext[S, C]:
        """The context with the generation's leanings beside the style's."""
        learned = self.leanings_at(context.position.state, context.position.components)
        return replace(context, leanings=combined(context.style.leanings, learned))

    def act(self, context: DecisionContext[S, C]) -> Sequence[Move]:
        return super().act(self.taught(context))

    def decide(
        self, context: DecisionContext[S, C], ranked: Sequence[CandidateStats]
    ) -> CandidateStats:
        if self.watcher is not None:
            self.watcher(context, ranked)
        return super().decide(context, ranked)

    def rank(
        self, context: DecisionContext[S, C], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        """Race the candidates: drop each as soon as it clearly trails, and stop if one is left."""
        trials = int(context.budget / self.cost(context))
        results = self.stats_for(context, candidates)
        running, forks = min(len(results), trials), self.first_forks
        while running > 1 and trials >= running:
            forks = min(forks, trials // running)
            self.sample(context, results[:running], forks)
            trials -= forks * running
            leader, *others = sorted(results[:running], key=lambda it: -it.merit)
            close = [it for it in others if leader.merit - it.merit < DOUBT * error(leader, it)]
            results[:running] = [leader, *close, *(it for it in others if it not in close)]
            running, forks = 1 if context.is_out_of_time else 1 + len(close), 1
        return results


def error(one: CandidateStats, other: CandidateStats) -> float:
    """The standard error of the difference between two candidates, over the forks they shared."""
    gaps = [ours - theirs for ours, theirs in zip(one.leads, other.leads, strict=False)]
    return stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else inf
