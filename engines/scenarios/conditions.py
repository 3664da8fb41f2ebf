"""Whether a condition holds, by what the player knows. docs/developers/scenarios.md lists them."""

import operator
from collections.abc import Callable, Sized
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from engines.core import internals
from engines.core.errors import SetupError
from engines.core.events import Event
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.options import spell
from engines.scenarios.notation import matching
from engines.scenarios.places import value_at
from engines.scenarios.scenario import PLAYER, Condition, Measure

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Moment:
    """A match as the player knows it, until the next move."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._setup, self._position = internals.setup_of(match), internals.position_of(match)

    def holds(self, condition: Condition) -> bool:
        return all(
            any(self._is_true(either.split()) for either in clause.split(" or "))
            for clause in condition
        )

    @cached_property
    def offered(self) -> tuple[Move, ...]:
        question = self._position.question
        answers = question.moves if question and question.seat == PLAYER else ()
        return (*answers, *self._match.asides(PLAYER))

    @cached_property
    def _view(self) -> Any:
        return self._match.view(PLAYER)

    @cached_property
    def _events(self) -> list[Event]:
        return [event for _, event in internals.events_by_move(self._match, PLAYER)]

    def _is_true(self, words: list[str]) -> bool:
        match words:
            case ["not", *clause]:
                return not self._is_true(clause)
            case [*subject, "has", item]:
                return item in map(spell, self._value(subject) or ())
            case [*subject, "is", word]:
                return spell(self._value(subject)) == word.lower()
            case [*subject, sign, number] if sign in COMPARISONS:
                value = self._value(subject) or 0
                size = len(value) if isinstance(value, Sized) else value
                return COMPARISONS[sign](size, int(number))
        return bool(self._value(words))

    def _value(self, words: list[str]) -> Any:
        game, position, result = self._setup.game, self._position, self._position.outcome
        match words:
            case ["asks", *kinds]:
                question = position.question
                return question and question.seat == PLAYER and question.prompt.kind in kinds
            case ["offers", *patterns]:
                return matching(self.offered, patterns)
            case ["played", *patterns]:
                return matching(moves_of(self._match, by_player=True), patterns)
            case ["told", kind, *facts]:
                return [it for it in self._events if it.kind == kind and _has_facts(it, facts)]
            case ["view", place]:
                return value_at(self._view, place)
            case ["stock", key]:
                return game.stocks(position.state, position.components, PLAYER)[PLAYER].get(key)
            case ["round"]:
                return game.chapter(position.state)
            case ["score" | "lead" as measure]:
                return Measure(measure).of(self._match.forecast(PLAYER))
            case ["over"]:
                return result is not None
            case ["won"]:
                return result is not None and PLAYER in result.winners
        raise SetupError(f"There is no such clause as {' '.join(words)!r}.")


def moves_of(match: Match, by_player: bool) -> list[Move]:
    """Those that the player has chosen, or else those of the other seats."""
    answers = internals.history_of(match).chosen()
    return [answer.move for answer in answers if (answer.seat == PLAYER) == by_player]


def _has_facts(event: Event, facts: list[str]) -> bool:
    known = {"seat": event.seat, **event.facts, **(event.secrets or {})}
    pairs = (fact.partition("=") for fact in facts)
    return all(fnmatchcase(spell(known.get(name)), value.lower()) for name, _, value in pairs)
