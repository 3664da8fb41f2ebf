"""What is known of a game before it starts, and starting it."""

from typing import NamedTuple

from msgspec import Struct

import engines
from engines import GameInfo, Match, Seat
from engines.core.components import Source, count_sources
from engines.core.options import Options
from engines.registry import find_game


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """All that the new-game screen asks."""

    seats: tuple[Seat, ...]
    options: Options = {}
    seed: int | None = None


class Provenance(NamedTuple):
    stand_ins: int
    values: int


def info_for(game_id: str) -> GameInfo:
    return find_game(game_id).info


def provenance(game_id: str) -> Provenance:
    sources = count_sources(find_game(game_id).components)
    return Provenance(sources[Source.STAND_IN], sources.total())


def deal(game_id: str, choice: Choice) -> Match:
    """Options that make no difference at this player count keep their defaults."""
    players, known = len(choice.seats), info_for(game_id).options
    options = {
        key: value for key, value in choice.options.items() if known[key].applies_to(players)
    }
    return engines.new_match(game_id, players, choice.seed, options, seats=choice.seats)


def rematch(match: Match) -> Choice | None:
    options = find_game(match.game).rematch(match.view(None))
    return None if options is None else Choice(match.seats, options)


def game_of(match: Match) -> str:
    return match.game


def check_seat(match: Match, seat: int | None) -> None:
    """Raises the `SetupError` that names the seats there are."""
    match.view(seat)
