"""The names by which a set refers to its owner's pictures."""

import hashlib

PNG = b"\x89PNG"
GUIDE = "guide."
"""Before a board's place in `pictures`: a photo to trace in the editor, and not to play on."""


def name_for(data: bytes) -> str:
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{'png' if data.startswith(PNG) else 'jpg'}"
