"""Follows the parts of a set through an edit, in which the entries of lists may have moved."""

from difflib import SequenceMatcher
from typing import Any

from msgspec import json

from engines.core.components import Place
from engines.sets.shapes import PROVENANCE, value_at


class Lineage:
    """Which part of a set each part of its edited copy was."""

    def __init__(self, before: Any, after: Any) -> None:
        self._known: dict[Place, tuple[Place, Any, Any]] = {(): ((), before, after)}
        self._moves: dict[Place, dict[Any, int]] = {}

    def old_place(self, place: Place) -> Place:
        return self._trace(place)[0]

    def pair(self, place: Place) -> tuple[Any, Any]:
        return self._trace(place)[1:]

    def _trace(self, place: Place) -> tuple[Place, Any, Any]:
        if place not in self._known:
            (above, old, new), key = self._trace(place[:-1]), place[-1]
            old_key = key
            if isinstance(old, list) and isinstance(new, list) and old != new:
                if place[:-1] not in self._moves:
                    self._moves[place[:-1]] = _aligned(old, new)
                old_key = self._moves[place[:-1]].get(key, len(old))
            self._known[place] = (*above, old_key), value_at(old, (old_key,)), value_at(new, (key,))
        return self._known[place]


def first_difference(before: Any, after: Any) -> Place:
    """The place, in `after`, of the first thing that is not as it was."""
    keys = (
        after if isinstance(after, dict) else range(len(after)) if isinstance(after, list) else ()
    )
    for key in keys:
        if key not in PROVENANCE and value_at(before, (key,)) != after[key]:
            return key, *first_difference(value_at(before, (key,)), after[key])
    return ()


def _aligned(old: list[Any], new: list[Any]) -> dict[Any, int]:
    """For each entry of the new list that is not an addition, its position in the old one."""
    if len(old) == len(new):
        return {position: position for position in range(len(new))}
    olds, news = ([json.encode(it, order="sorted") for it in side] for side in (old, new))
    runs = SequenceMatcher(None, olds, news, autojunk=False).get_opcodes()
    return {
        now: was
        for _, start, end, new_start, new_end in runs
        for was, now in zip(range(start, end), range(new_start, new_end), strict=False)
    }
