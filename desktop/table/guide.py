"""A guided first game: a fixed deal, and a note for each idea as it first comes up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from desktop.table.geometry import Box
from desktop.table.layout import Gesture, Layout
from desktop.table.sight import Sight
from engines.core.moves import Move
from engines.core.options import Options

When: TypeAlias = Callable[[Sight[Any]], object]


def asked(*prompts: str, when: Callable[[Any], object] = lambda view: True) -> When:
    """Whenever one of these is the question, and `when` holds of the view."""
    return lambda sight: sight.asks(*prompts) and when(sight.view)


def offered(*verbs: str) -> When:
    return lambda sight: sight.moves_to(*verbs)


@dataclass(frozen=True)
class Tip:
    id: str
    """What the settings remember of a tip that has been read, so it never changes."""
    title: str
    text: str
    when: When
    """Asked whenever the table waits for the player."""
    at: str = ""
    """The name of a piece or of a region. Empty points at the buttons."""
    expects: Callable[[Move], bool] | None = None
    """If any such move is on offer, the tip stays until one is made, and allows no other."""
    alone: bool = False
    """Nor does it allow a gesture that would run on past the expected move."""


@dataclass(frozen=True)
class Guide:
    players: tuple[str, ...]
    """`human`, then the levels of the computer seats."""
    seed: int
    tips: tuple[Tip, ...]
    options: Options = field(default_factory=dict)


class Lesson:
    """How far a player has come through a guide."""

    def __init__(self, guide: Guide, read: Iterable[str] = ()) -> None:
        self._guide = guide
        self.read = set(read)
        self.tip: Tip | None = None
        self.expected: frozenset[Move] = frozenset()

    def lead(self, sight: Sight[Any], layout: Layout) -> Layout:
        """Pick the tip for this moment, and close the gestures that would stray from it."""
        unread = (tip for tip in self._guide.tips if tip.id not in self.read)
        tip = self.tip = next((tip for tip in unread if sight.prompt and tip.when(sight)), None)
        self.expected = frozenset(filter(tip.expects, sight.moves) if tip and tip.expects else ())
        return replace(layout, gestures=[self._fence(gesture) for gesture in layout.gestures])

    def objection(self, moves: tuple[Move, ...]) -> str:
        if self.tip is None or not (moves and self.expected):
            return ""
        if self.expected.intersection(moves) and not (self.tip.alone and len(moves) > 1):
            return ""
        return f"First do what the note “{self.tip.title}” asks, or skip the guide."

    def move_on(self) -> None:
        if self.tip is not None:
            self.read.add(self.tip.id)
        self.tip, self.expected = None, frozenset()

    def skip(self) -> None:
        self.read.update(tip.id for tip in self._guide.tips)
        self.move_on()

    def target(self, layout: Layout) -> Box | None:
        return layout.place_of(self.tip.at) if self.tip and self.tip.at else None

    def _fence(self, gesture: Gesture) -> Gesture:
        objection = self.objection(gesture.moves)
        return replace(gesture, moves=(), draft={}, refusal=objection) if objection else gesture
