"""The games there are. Each is imported when it is first asked for."""

from importlib import import_module
from typing import Any

from engines.core.errors import SetupError
from engines.core.game import Game

GAME_IDS = [
    "compania",
    "colony",
    "nomad_city",
    "pampero",
    "john_company",
]


def find_game(game_id: str) -> Game[Any, Any]:
    if game_id not in GAME_IDS:
        raise SetupError(f"There is no game {game_id!r}; choose from {', '.join(GAME_IDS)}.")
    game: Game[Any, Any] = import_module(f"engines.{game_id}.game").GAME
    return game
