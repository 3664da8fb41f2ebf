"""What a game's computer player is given, and what it must answer."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from engines.ai.styles import Leanings
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.styles import PLAIN, Style
from engines.core.table import Question

S = TypeVar("S")
C = TypeVar("C")
T = TypeVar("T")


@dataclass(frozen=True)
class DecisionContext(Generic[S, C]):
    """One seat's knowledge at one decision."""

    seat: int
    position: Position[S, C]
    """One position that fits what the seat knows. Read it, and play only on its branches."""
    budget: int
    chance: Chance
    deadline: float = math.inf
    """The time, by the monotonic clock, at which a search stops even if budget is left."""
    style: Style = PLAIN
    leanings: Leanings = field(default_factory=dict)
    """What a heuristic policy adds for each trait: the style's, and any that have been learned."""
    variety: float = 0.0
    """A factor on the margin of `near_best`: 1 for a seat, and 0 in hints and inside a search."""

    @property
    def is_out_of_time(self) -> bool:
        return time.monotonic() > self.deadline

    @property
    def question(self) -> Question:
        assert self.position.question is not None
        return self.position.question

    def resample(self) -> Position[S, C]:
        """Another position that fits what the seat knows, with other dice to come."""
        return self.position.resample(self.seat, self.chance.next_seed())

    def near_best(self, values: Mapping[T, float], margin: float) -> T:
        """One of the options within `margin` of the best, each as likely as it is close."""
        best, reach = max(values, key=values.__getitem__), margin * self.variety
        odds = {it: reach + value - values[best] for it, value in values.items()}
        near = {it: odd for it, odd in odds.items() if odd > 0}
        return self.chance.weighted(near) if len(near) > 1 else best


class Policy(ABC, Generic[S, C]):
    """A way to play. A game names its own in `ai/levels.py`."""

    most_asides = 4
    """The most asides that a seat makes in one step."""
    heed = 1.0
    """A factor on a style's leanings, so that it shows at every level and costs little at any."""

    @abstractmethod
    def act(self, context: DecisionContext[S, C]) -> Sequence[Move]:
        """The next move, then any planned to follow. The plan is dropped at the first surprise."""

    def may_interject(self, chance: Chance) -> bool:
        """Whether to consider an aside. Asked first at a window, so silence costs no fork."""
        return False

    def interject(self, context: DecisionContext[S, C]) -> Move | None:
        """One of `context.position.asides(context.seat)`, or None."""
        return None
