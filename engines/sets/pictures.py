"""The names by which a set refers to its owner's pictures."""

import hashlib
from typing import Any

from engines.core.components import dotted
from engines.sets.lineage import Lineage

PNG = b"\x89PNG"
GUIDE = "guide."
"""Before a board's place in `pictures`: a photo to trace in the editor, and not to play on."""


def name_for(data: bytes) -> str:
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{'png' if data.startswith(PNG) else 'jpg'}"


def following(before: Any, after: Any) -> Any:
    """`after`, in which each picture has moved with its card, or gone with it."""
    pictures, onward = after.get("pictures"), Lineage(after, before)
    if not isinstance(pictures, dict):
        return after
    moved = {}
    for key, name in pictures.items():
        steps = key.split(".")
        is_listed = isinstance(before.get(steps[0]), list) and "".join(steps[1:2]).isdecimal()
        card = (steps[0], int(steps[1]), *steps[2:]) if is_listed else tuple(steps)
        now, was = onward.pair(card[:2])
        if was is None:
            moved[key] = name
        elif now is not None:
            moved[dotted((*onward.old_place(card[:2]), *card[2:]))] = name
    return after | {"pictures": moved}
