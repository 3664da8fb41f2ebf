"""What is known of a game before it starts, and starting it."""

from typing import Any, NamedTuple

from msgspec import Struct

from desktop.bridge.storage import own_sets
from engines import GameInfo, Match, Seat, Style
from engines.ai.styles import styles_of
from engines.api import new_match_with
from engines.core import internals
from engines.core.components import Source, count_sources
from engines.core.options import Options
from engines.registry import find_game


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """All that the new-game screen asks."""

    seats: tuple[Seat, ...]
    options: Options = {}
    seed: int | None = None
    components: str = ""
    """The name of one of the player's own sets."""


class Provenance(NamedTuple):
    stand_ins: int
    values: int


def info_for(game_id: str) -> GameInfo:
    return find_game(game_id).info


def styles_for(game_id: str) -> list[Style]:
    """The styles that a seat may be given, the plain one last."""
    plain, *others = styles_of(game_id).values()
    return [*others, plain]


def components_for(game_id: str, set_name: str) -> Any:
    """One of the player's sets, or without a name the game's own."""
    return own_sets.load(game_id, set_name) if set_name else find_game(game_id).components


def provenance(components: object) -> Provenance:
    sources = count_sources(components)
    return Provenance(sources[Source.STAND_IN], sources.total())


def deal(game_id: str, choice: Choice) -> Match:
    """Start the chosen game. Options that do not apply at its player count keep their defaults."""
    players, known = len(choice.seats), info_for(game_id).options
    options = {
        key: value for key, value in choice.options.items() if known[key].applies_to(players)
    }
    components = components_for(game_id, choice.components)
    return new_match_with(
        components, game_id, players, choice.seed, options, choice.seats, deals_styles=True
    )


def has_rematch(match: Match) -> bool:
    return find_game(match.game).rematch(match.view(None)) is not None


def rematch(match: Match) -> Match | None:
    setup = internals.setup_of(match)
    if (options := setup.game.rematch(match.view(None))) is None:
        return None
    return new_match_with(
        setup.components, match.game, len(match.seats), None, options, match.seats
    )


def game_of(match: Match) -> str:
    return match.game


def check_seat(match: Match, seat: int | None) -> None:
    """Raise a `SetupError` that names the seats there are, unless this is one of them."""
    match.view(seat)
