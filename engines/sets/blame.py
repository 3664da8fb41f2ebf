"""Finds which of a set's own entries a breakdown depends on."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from engines.core.components import Place, decode_components, dotted
from engines.core.errors import ComponentError
from engines.sets import shapes


def entries_to_blame(components: Any, standard: Any, breaks: Callable[[Any], bool]) -> list[str]:
    """A few entries with whose standard values the set no longer `breaks`, found by halving."""
    own, usual = shapes.plain(components), shapes.plain(standard)

    def is_cure(entries: Sequence[Place]) -> bool:
        try:
            mended = decode_components(_reverted(own, usual, entries), type(components), "")
        except ComponentError:
            return False
        return not breaks(mended)

    suspects = [
        place
        for table in usual.keys() - set(shapes.HEADING)
        for place in _differing(table, own.get(table), usual[table])
    ]
    suspects.sort(key=dotted)
    if not suspects or not is_cure(suspects):
        return []
    while len(suspects) > 1:
        halves = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        if (half := next(filter(is_cure, halves), None)) is None:
            break
        suspects = half
    return [dotted(place) for place in suspects]


def _differing(table: str, own: Any, usual: Any) -> list[Place]:
    if isinstance(own, dict) and isinstance(usual, dict):
        keys = (key for key in own | usual if key not in shapes.PROVENANCE)
        return [(table, key) for key in keys if own.get(key) != usual.get(key)]
    if isinstance(own, list) and isinstance(usual, list) and len(own) == len(usual):
        return [(table, n) for n, entry in enumerate(own) if entry != usual[n]]
    return [] if own == usual else [(table,)]


def _reverted(own: Any, usual: Any, entries: Sequence[Place]) -> Any:
    data = deepcopy(own)
    for table, *key in entries:
        if not key:
            data[table] = usual[table]
        elif isinstance(usual[table], list) or key[0] in usual[table]:
            data[table][key[0]] = usual[table][key[0]]
        else:
            del data[table][key[0]]
    return data
