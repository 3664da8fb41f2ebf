"""A hint as plain data, for the card, the review and the command line."""

from typing import NamedTuple

from engines.ai.coach.chances import Contest
from engines.ai.coach.estimates import Estimate
from engines.ai.coach.explainer import Fact, Step, Tone
from engines.core.moves import Move
from engines.core.wording import listed, percent

STEADY = "The ranges overlap, but with the same luck choice 1 does better."


class Gauge(NamedTuple):
    """What the figures of a hint measure."""

    contest: Contest
    target: int | None = None

    @property
    def is_chance(self) -> bool:
        return self.contest is not Contest.NOTHING

    @property
    def title(self) -> str:
        if not self.is_chance:
            return "Final score to expect"
        return "Chance of winning" if self.target is None else f"Chance of beating {self.target}"

    def figure(self, value: float) -> str:
        return percent(value) if self.is_chance else f"{value:.1f}".removesuffix(".0")

    def range(self, estimate: Estimate) -> str:
        if estimate.low == estimate.high:
            return "certain"
        if self.is_chance:
            return f"{100 * estimate.low:.0f}–{estimate.high:.0%}"
        return f"{self.figure(estimate.low)}–{self.figure(estimate.high)}"

    def sentence(self, estimate: Estimate) -> str:
        return f"{self.title}: {self.figure(estimate.value)} ({self.range(estimate)})."


class Suggestion(NamedTuple):
    moves: tuple[Move, ...]
    """The whole action, as far as it goes without a roll, a reveal or another seat's choice."""
    title: str
    steps: tuple[Step, ...]
    costs: str
    gives: str
    effects: tuple[str, ...]
    leads_to: tuple[Fact, ...]
    estimate: Estimate
    is_close: bool
    """Whether the trials cannot tell it from the action that it is compared with."""

    @property
    def decisive(self) -> list[Fact]:
        return [it for it in self.leads_to if it.tone is Tone.DECISIVE]

    @property
    def has_steps(self) -> bool:
        """Whether its steps say more than its title."""
        return [step.text for step in self.steps] != [self.title]

    @property
    def step_numbers(self) -> list[int]:
        """For each move, the number of its step, from 1."""
        return [number for number, step in enumerate(self.steps, 1) for _ in range(step.moves)]

    @property
    def reason(self) -> str:
        trade = (self.costs and f"Costs {self.costs}.", self.gives and f"Gives {self.gives}.")
        later = (it.text for it in self.leads_to if it.tone is not Tone.DECISIVE)
        said = (*(it.text for it in self.decisive), *trade, *self.effects, *later)
        return " ".join(filter(None, said))


class Basis(NamedTuple):
    """What it takes to try another action just as a hint's were tried."""

    seed: int
    budget: int
    trials: int
    chosen: tuple[Move, ...]


class Hint(NamedTuple):
    gauge: Gauge
    suggestions: tuple[Suggestion, ...]
    """The best first."""
    basis: Basis

    @property
    def too_close(self) -> bool:
        return self.suggestions[0].is_close

    @property
    def closeness(self) -> str:
        """Which choices the trials cannot tell from the first, or why ranges that meet can be."""
        close = [str(number) for number, it in enumerate(self.suggestions, 1) if it.is_close]
        if self.too_close:
            return f"Choices {listed(close)} are too close to call."
        best, *rest = (it.estimate for it in self.suggestions)
        return STEADY if rest and best.low < min(best.high, rest[0].high) else ""


class Comparison(NamedTuple):
    """A person's action and the coach's, each explained against the other."""

    gauge: Gauge
    own: Suggestion
    advised: Suggestion
    verdict: str
    loss: float
    """The chance that the person's action gives away, or alone the points."""
    behind: float
    """The points that it gives away."""
