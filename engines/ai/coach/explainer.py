"""What a game tells the coach about words: an action's name, and the facts that speak for it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engines.ai.coach.actions import Action
from engines.ai.coach.trials import Trial
from engines.core.consequence import consequence
from engines.core.match import Match
from engines.core.preview import Halt
from engines.core.wording import Wording

S = TypeVar("S")
C = TypeVar("C")


class Step(NamedTuple):
    text: str
    moves: int = 1
    """How many of the action's moves it stands for."""


class Tone(Enum):
    DECISIVE = auto()
    """A win, or a loss that cannot be avoided. It is said first."""
    GOOD = auto()
    BAD = auto()
    PLAIN = auto()


class Fact(NamedTuple):
    text: str
    """A whole sentence."""
    tone: Tone = Tone.GOOD


class News(NamedTuple):
    """Something that happened in a trial. The coach counts the trials in which it did."""

    clause: str
    """As in "you build the Depot next turn"."""
    worth: float
    """Roughly its points to the seat, below zero if it is bad. It decides only what is told.

    The action's own deeds have none, so that they count beside another's but are not told.
    """


class Measure(NamedTuple):
    """A figure of a trial. The coach gives its mean."""

    clause: str
    """As in "your income is {} after this round"."""
    amount: float
    worth: float
    """Of one unit, as for `News`."""
    unit: str = ""
    """Written before the figure, as a currency is."""
    noun: str = ""
    """Written after it, as `counted` takes one."""


class Habit(NamedTuple):
    text: str
    """What was counted over the whole game, and what to try in its place."""
    cost: float
    """Roughly the points that it lost, which is 0 for a good habit. The costliest are told."""


class Explainer(ABC, Generic[S, C]):
    unit: ClassVar[tuple[str, str]] = ("1 point", "{} points")
    """The unit of scoring: the phrase for one, and the phrase for any other amount."""
    negligible: ClassVar[float] = 0.25
    """The points below which a difference in a measure is not worth telling."""

    def __init__(self, wording: Wording[S, C]) -> None:
        self.wording, self.box = wording, wording.components

    @abstractmethod
    def title(self, action: Action[S, C]) -> str:
        """The action as a short command, which sets it apart from any other that is shown."""

    def substance(self, action: Action[S, C]) -> Hashable:
        """Two actions that are alike in this are the same advice."""
        return self.title(action)

    def steps(self, action: Action[S, C]) -> Sequence[Step]:
        """What to do, in words that make sense without the questions that they answer."""
        return merged(Step(it.label) for it in action.played)

    def effects(self, action: Action[S, C]) -> Iterable[str]:
        """What it is sure to do at once, besides its costs and gains, and the odds of its roll."""
        is_open = action.preview.halt in (Halt.ROLL, Halt.REVEAL)
        odds = action.preview.remarks[-1:] if is_open else ()
        return (*self.sure_effects(action), *map(self.wording.remark, odds))

    def sure_effects(self, action: Action[S, C]) -> Iterable[str]:
        """What it takes from or gives to rivals, and how it moves the forecast."""
        said = consequence(self.wording, action.preview)
        return (*said.others, *(it for it in said.scores if "→" in it))

    @abstractmethod
    def leads_to(self, action: Action[S, C]) -> Iterable[Fact]:
        """What the rules say will follow, from the seat's own knowledge, the most telling first."""

    @abstractmethod
    def news(self, trial: Trial[S, C]) -> Iterable[News]:
        """What came of a trial after the action itself, for good or ill."""

    @abstractmethod
    def measures(self, trial: Trial[S, C]) -> Iterable[Measure]:
        """The figures at a trial's horizon, with the same clauses for every action."""

    @abstractmethod
    def habits(self, match: Match, seat: int) -> Iterable[Habit]:
        """At least one thing that the seat did throughout a finished game."""

    def points(self, amount: float, is_rough: bool = False) -> str:
        (one, several), digits = self.unit, rounded(max(1, round(amount)) if is_rough else amount)
        return one if digits == "1" else several.format(digits)


def merged(steps: Iterable[Step]) -> list[Step]:
    """The steps, with each run of like ones as one."""
    runs = ((text, list(run)) for text, run in groupby(steps, key=lambda it: it.text))
    return [
        Step(text if len(run) == 1 else f"{text}, {_times(len(run))}", sum(it.moves for it in run))
        for text, run in runs
    ]


def rounded(amount: float) -> str:
    """A mean, with no more digits than it deserves."""
    return f"{amount:.0f}" if abs(amount) >= 20 else f"{amount:.1f}".removesuffix(".0")


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"
