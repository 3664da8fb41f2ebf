"""Sends a finished game, secrets and all, to another process."""

from msgspec import Struct, msgpack

from engines import Match, Seat
from engines.core import internals
from engines.core.history import History
from engines.core.match import Setup
from engines.core.options import Options
from engines.core.position import Checkpoint, Position
from engines.registry import find_game


class _Transcript(Struct):
    game: str
    components: bytes
    seats: tuple[Seat, ...]
    options: Options
    history: History
    end: Checkpoint


def pack(match: Match) -> bytes:
    if match.result is None:
        raise ValueError("a game that is not over keeps its secrets")
    components = msgpack.encode(internals.setup_of(match).components)
    history, end = internals.history_of(match), internals.position_of(match).checkpoint
    return msgpack.encode(
        _Transcript(match.game, components, match.seats, match.options, history, end)
    )


def unpack(data: bytes) -> Match:
    transcript = msgpack.decode(data, type=_Transcript)
    game = find_game(transcript.game)
    components = msgpack.decode(transcript.components, type=game.components_type)
    setup = Setup(game, components, transcript.seats, transcript.options, seed=0)
    return Match(setup, Position(game, components, transcript.end), transcript.history)
