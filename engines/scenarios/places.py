"""Values within a state, a view or a component set, by a dotted place such as `players.0.dice`."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engines.core.components import Source
from engines.core.errors import SetupError


def value_at(whole: Any, place: str) -> Any:
    """None if the way there leads through something that is absent."""
    for step in place.split("."):
        if isinstance(whole, Mapping):
            whole = whole.get(_key(whole, step))
        elif isinstance(whole, list | tuple) and not hasattr(whole, "_fields"):
            whole = whole[int(step)] if -len(whole) <= int(step) < len(whole) else None
        elif whole is not None:
            whole = getattr(whole, step)
    return whole


def edited(whole: Any, changes: Mapping[str, object]) -> Any:
    """A copy with the changes. A component's changed value is marked as a stand-in."""
    for place, value in changes.items():
        try:
            whole = _with(whole, place.split("."), value)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise SetupError(f"{place} cannot be changed: {error!r}.") from None
    return whole


def _with(whole: Any, steps: list[str], value: object) -> Any:
    if not steps:
        return value
    step, *rest = steps
    if isinstance(whole, Struct):
        return replace(whole, **{step: _with(getattr(whole, step), rest, value)})
    if isinstance(whole, dict):
        key = _key(whole, step)
        changed = whole | {key: _with(whole[key], rest, value) if rest else value}
        if "source" in whole:
            changed["sources"] = whole.get("sources", {}) | {step: Source.STAND_IN}
        return changed
    items = list(whole)
    items[int(step)] = _with(items[int(step)], rest, value)
    return items


def _key(mapping: Mapping[Any, Any], step: str) -> Any:
    return next((key for key in mapping if str(key) == step), step)
