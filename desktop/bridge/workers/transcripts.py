"""Sends a set-up or a finished game, secrets and all, to another process."""

from msgspec import Struct, msgpack

from engines import Match, Seat
from engines.core import internals
from engines.core.history import History
from engines.core.match import Setup
from engines.core.options import Options
from engines.core.position import Checkpoint, Position
from engines.registry import find_game


class _Setup(Struct):
    game: str
    components: bytes
    seats: tuple[Seat, ...]
    options: Options
    seed: str
    """As text, since a seed may be of any size."""
    scenario: str


class _Transcript(Struct):
    setup: bytes
    history: History
    end: Checkpoint


def pack_setup(setup: Setup) -> bytes:
    components, seed = msgpack.encode(setup.components), str(setup.seed)
    return msgpack.encode(
        _Setup(setup.game.id, components, setup.seats, setup.options, seed, setup.scenario)
    )


def unpack_setup(data: bytes) -> Setup:
    sent = msgpack.decode(data, type=_Setup)
    game = find_game(sent.game)
    components = msgpack.decode(sent.components, type=game.components_type)
    return Setup(game, components, sent.seats, sent.options, int(sent.seed), sent.scenario)


def pack(match: Match) -> bytes:
    if match.result is None:
        raise ValueError("a game that is not over keeps its secrets")
    history, end = internals.history_of(match), internals.position_of(match).checkpoint
    return msgpack.encode(_Transcript(pack_setup(internals.setup_of(match)), history, end))


def unpack(data: bytes) -> Match:
    transcript = msgpack.decode(data, type=_Transcript)
    setup = unpack_setup(transcript.setup)
    return Match(setup, Position(setup.game, setup.components, transcript.end), transcript.history)
