"""Where tuned values are kept, and how they are written."""

from pathlib import Path

from msgspec import json

import engines


def ai_folder(game: str) -> Path:
    return Path(engines.__file__).parent / game / "ai"


def scenarios_folder(game: str) -> Path:
    return Path(engines.__file__).parent / game / "scenarios"


def as_json(value: object) -> str:
    return json.format(json.encode(value).decode()) + "\n"
