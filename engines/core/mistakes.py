"""Puts msgspec's complaints about a component set into words for its owner."""

import re
from copy import deepcopy
from typing import Any

import msgspec


def explain(message: str, data: dict[str, Any], kind: type[Any]) -> str:
    """Name the table entry at fault in an error message, where msgspec writes only `[...]`."""
    problem, _, place = message.rpartition(" - at `")
    if not problem or not place.startswith("$."):
        return message.rstrip(".")
    trial = node = deepcopy(data)
    named = []
    for step in re.findall(r"\[\.\.\.\]|[^.\[\]`]+", place[2:]):
        if step == "[...]":
            for key, entry in list(node.items()):
                node.clear()
                node[key] = entry
                if _problem_in(trial, kind) == message:
                    break
            step = key
        named.append(step)
        node = node[int(step)] if isinstance(node, list) else node.get(step, {})
    return f"{'.'.join(named)}: {problem}"


def _problem_in(data: dict[str, Any], kind: type[Any]) -> str | None:
    try:
        msgspec.convert(data, kind, str_keys=True)
    except Exception as error:
        return str(error)
    return None
