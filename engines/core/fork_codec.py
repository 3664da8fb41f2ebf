"""Sends a fork to another process."""

from functools import lru_cache
from typing import Any

from msgspec import Struct, msgpack

from engines.core import internals
from engines.core.game import Game
from engines.core.match import Match, Setup
from engines.core.moves import Answer
from engines.core.options import Options
from engines.core.position import Checkpoint, Position
from engines.core.saves import FindGame
from engines.core.seats import Seat


class ForkPayload(Struct):
    game: str
    components: bytes
    seats: tuple[Seat, ...]
    options: Options
    seat: int
    checkpoint: Checkpoint
    answers: list[Answer]


def pack(match: Match, seat: int, seed: int) -> bytes:
    """The seat's fork of the match, without its log or the match's seed."""
    setup = internals.setup_of(match)
    position = internals.position_of(match.fork(seat, seed))
    components = msgpack.encode(setup.components)
    return msgpack.encode(
        ForkPayload(
            match.game,
            components,
            setup.seats,
            setup.options,
            seat,
            position.checkpoint,
            position.answers,
        )
    )


def unpack(data: bytes, find_game: FindGame) -> Match:
    payload = msgpack.decode(data, type=ForkPayload)
    game = find_game(payload.game)
    components = _components(game, payload.components)
    position = Position(game, components, payload.checkpoint, payload.answers)
    setup = Setup(game, components, payload.seats, payload.options, seed=0)
    return internals.as_fork(setup, position, payload.seat)


@lru_cache(maxsize=4)
def _components(game: Game[Any, Any], data: bytes) -> Any:
    return msgpack.decode(data, type=game.components_type)
