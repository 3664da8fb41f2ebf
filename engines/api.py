"""The functions of the public API."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from engines.ai.bots import Bot
from engines.ai.styles import deal_styles, find_style, styles_of
from engines.core import saves
from engines.core.chance import seed_or_new
from engines.core.errors import ComponentError, SetupError
from engines.core.match import Match, Setup, start
from engines.core.options import GameInfo
from engines.core.seats import HUMAN, Seat, check_seats, seats_for
from engines.core.styles import PLAIN, Style
from engines.registry import GAME_IDS, find_game
from engines.sets import files


def games() -> dict[str, GameInfo]:
    """Each game's title, player counts and options, by its id."""
    return {game_id: find_game(game_id).info for game_id in GAME_IDS}


def new_match(
    game: str,
    players: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    seats: Sequence[Seat] | None = None,
    components: str | PathLike[str] | None = None,
) -> Match:
    """Set a game up. Without a seed it picks one; without seats they are named by colour.

    `components` is the path of a set to play with. A `ComponentError` says why it will not do.
    """
    own = None if components is None else _read_components(game, components)
    return new_match_with(own, game, players, seed, options, seats)


def _read_components(game: str, path: str | PathLike[str]) -> object:
    if not isinstance(path, str | PathLike):
        raise ComponentError(f"Components are the path of a file, not {type(path).__name__}.")
    return files.read(Path(path), find_game, find_game(game).id).components


def new_match_with(
    components: object,
    game: str,
    players: int,
    seed: int | None,
    options: Mapping[str, object] | None,
    seats: Sequence[Seat] | None,
    *,
    deals_styles: bool = False,
) -> Match:
    """On somebody's own component set, or on the game's if that is None. Not public."""
    rules = find_game(game)
    rules.info.check_players(players)
    seats = seats_for([HUMAN] * players) if seats is None else seats
    check_seats(seats)
    if len(seats) != players:
        raise SetupError(f"There must be a seat for each player: {players}, not {len(seats)}.")
    for seat in seats:
        if seat.style:
            find_style(rules.id, seat.style)
    resolved = rules.info.resolve({} if options is None else options)
    components = rules.components if components is None else components
    seed = seed_or_new(seed)
    seats = deal_styles(rules.id, seats, seed) if deals_styles else tuple(seats)
    return start(Setup(rules, components, seats, resolved, seed))


def styles(game: str) -> dict[str, Style]:
    """The styles that a game's computer seats can have, by id."""
    return styles_of(find_game(game).id)


def bot(
    level: str, seed: int | None = None, budget: int | None = None, style: Style = PLAIN
) -> Bot:
    """A computer player for any game. `budget` is the positions it may weigh for a decision."""
    return Bot(level, seed_or_new(seed), budget, style)


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write the match atomically, or raise `SaveError` and leave the file as it was."""
    saves.save(match, Path(path))


def load(path: str | PathLike[str]) -> Match:
    """Read a save, or raise a `SaveError` that names the cause."""
    return saves.load(Path(path), find_game)
