"""Logging a family's own move, which for the Crown comes with its reason, and foretelling one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engines.core.events import Event, Fact
from engines.core.moves import Move
from engines.john_company.state import State, Table

GROUND = "ground_"
"""Begins the name of each fact that holds figures which the Crown went by."""


def tell(table: Table, kind: str, family: int | None, /, **facts: Fact) -> None:
    crown = table.state.crown
    if crown is not None and family == crown.family:
        facts |= {"climate": crown.climate, "rule": crown.rule, "tie_break": crown.tie}
        facts |= {GROUND + ground: figures for ground, figures in crown.grounds.items()}
    table.log(Event(kind, family, facts))


def retract(table: Table, *kinds: str) -> None:
    """Take back what a preview has foretold of these kinds, since it has now got further."""
    if table.foretold:
        table.foretold[:] = [it for it in table.foretold if it.kind not in kinds]


def by_family(state: State, amounts: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(amounts.get(family, 0) for family in range(len(state.families)))


def as_fact(prompt: str, move: Move) -> tuple[int | str, ...]:
    """A move, after the kind of prompt by which it is worded."""
    return prompt, move.verb, move.piece, move.target, move.amount


def as_facts(prompt: str, moves: Iterable[Move]) -> tuple[int | str, ...]:
    return tuple(part for move in moves for part in as_fact(prompt, move))


def moves_in(facts: Sequence[Any]) -> list[Move]:
    """The moves that `as_facts` has spelled out."""
    return [Move(*facts[at + 1 : at + 5]) for at in range(0, len(facts), 5)]
