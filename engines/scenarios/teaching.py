"""Which tip a lesson shows, and how the lesson has ended."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engines.core import internals
from engines.core.match import Match
from engines.core.moves import Move
from engines.scenarios.conditions import Moment
from engines.scenarios.notation import matching
from engines.scenarios.scenario import Scenario, Tip

GAME_OVER = "The game ended before the goal was reached."


class Verdict(NamedTuple):
    is_passed: bool
    text: str


def verdict_of(scenario: Scenario | None, match: Match) -> Verdict | None:
    """None while the lesson goes on, and in any scenario without a goal."""
    if scenario is None or (goal := scenario.goal) is None:
        return None
    moment = Moment(match)
    if moment.holds(goal.met):
        return Verdict(True, goal.praise)
    miss = next((it.text for it in goal.misses if moment.holds(it.when)), "")
    return Verdict(False, miss or GAME_OVER) if miss or match.result else None


class Reading:
    """How far the player has come through the tips."""

    def __init__(
        self, tips: Sequence[Tip] = (), read: Iterable[str] = (), is_strict: bool = False
    ) -> None:
        """A strict one allows no move while a tip is still to be shown, since it would be lost."""
        self._tips, self._is_strict = tips, is_strict
        self.read = set(read)
        self._due: list[Tip] = []
        """The tips for this moment, up to the first that expects a move."""
        self.expected: frozenset[Move] = frozenset()
        self._moves_made = 0
        self._obeyed: dict[str, int] = {}
        """For a tip that expected a move, the number of moves that had been made before it."""

    @property
    def tip(self) -> Tip | None:
        return self._due[0] if self._due else None

    @property
    def leading(self) -> Tip | None:
        """The tip that expects a move. It holds already while the ones before it are shown."""
        return self._due[-1] if self.expected else None

    def catch_up(self, match: Match | None) -> None:
        """Find the tips for this position, or with None for one in which nothing is asked."""
        self._due, self.expected = [], frozenset()
        if match is None or not self._tips:
            return
        self._moves_made = len(internals.history_of(match).decisions())
        for undone in [it for it, number in self._obeyed.items() if number >= self._moves_made]:
            self.read.discard(undone)
            del self._obeyed[undone]
        moment = Moment(match)
        for tip in self._tips:
            if tip.id not in self.read and moment.holds(tip.when):
                self.expected = frozenset(matching(moment.offered, tip.expects))
                if self.expected or not tip.expects:
                    self._due.append(tip)
                if self.expected:
                    return

    @property
    def restricts(self) -> bool:
        return bool(self.expected or (self._is_strict and self._due[1:]))

    def allows(self, moves: Sequence[Move]) -> bool:
        if moves and self._is_strict and self._due[1:]:
            return False
        if self.leading is None or not moves:
            return True
        return bool(self.expected.intersection(moves)) and not (self.leading.alone and moves[1:])

    def put_away(self) -> None:
        """The tip that is shown has been read."""
        if self.tip is not None and self.tip is not self.leading:
            self.read.add(self._due.pop(0).id)

    def move_on(self) -> None:
        """A move that `allows` is being made."""
        if self.leading is not None:
            self._obeyed[self.leading.id] = self._moves_made
        self.read.update(tip.id for tip in (self._due if self.expected else self._due[:1]))
        self.catch_up(None)

    def skip(self) -> None:
        self.read.update(tip.id for tip in self._tips)
        self._obeyed.clear()
        self.catch_up(None)
