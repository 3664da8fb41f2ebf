"""Boardroom's rules engines. `__all__` is the public API; docs/developers/api.md describes it."""

from engines.ai.bots import Bot
from engines.api import bot, games, load, new_match, save, styles
from engines.core.errors import BoardroomError, ComponentError, IllegalMove, SaveError, SetupError
from engines.core.match import Decision, Match, Result
from engines.core.moves import Move
from engines.core.options import GameInfo
from engines.core.seats import Seat
from engines.core.styles import Style

__all__ = [
    "BoardroomError",
    "Bot",
    "ComponentError",
    "Decision",
    "GameInfo",
    "IllegalMove",
    "Match",
    "Move",
    "Result",
    "SaveError",
    "Seat",
    "SetupError",
    "Style",
    "bot",
    "games",
    "load",
    "new_match",
    "save",
    "styles",
]
