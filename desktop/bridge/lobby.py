"""What is known of a game before it starts, and starting it."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from desktop.bridge.storage import own_sets
from engines import GameInfo, Match, Seat, Style
from engines.ai.styles import styles_of
from engines.api import new_match_with
from engines.core import internals
from engines.core.components import Source
from engines.core.options import Options
from engines.core.seats import HUMAN, seats_for, told_apart
from engines.registry import find_game
from engines.scenarios import dealing
from engines.scenarios.catalogue import dealt_again
from engines.scenarios.ladder import ladder_of
from engines.scenarios.scenario import Scenario
from engines.sets.provenance import count_sources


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
    applying = (key for key in choice.options if key in known and known[key].applies_to(players))
    options = {key: choice.options[key] for key in applying}
    components = components_for(game_id, choice.components)
    return new_match_with(
        components, game_id, players, choice.seed, options, choice.seats, deals_styles=True
    )


def first_choice(game_id: str, name: str) -> Choice:
    """The set-up for somebody who has made none: a small table of `easy` rivals."""
    return for_person(
        Choice(seats_for([HUMAN, *["easy"] * (ladder_of(game_id).players - 1)])), name
    )


def with_sets_at_hand(game_id: str, choice: Choice) -> Choice:
    """With the standard set in place of one that has since been deleted."""
    is_gone = choice.components not in own_sets.names(game_id)
    return replace(choice, components="") if is_gone else choice


def for_person(choice: Choice, name: str) -> Choice:
    """The set-up with this person in its seat, if it has a seat for one person only."""
    if sum(seat.is_human for seat in choice.seats) != 1:
        return choice
    seats = [replace(seat, name=name) if seat.is_human else seat for seat in choice.seats]
    return replace(choice, seats=told_apart(seats))


def begin(game_id: str, scenario: Scenario, name: str) -> Match:
    return dealing.deal(find_game(game_id), scenario, name)


def same_deal(match: Match) -> Match:
    return dealt_again(internals.setup_of(match))


def new_deal(match: Match) -> Match:
    """With the same seats, options and components."""
    return _at_same_table(match, match.options)


def has_rematch(match: Match) -> bool:
    return find_game(match.game).rematch(match.view(None)) is not None


def rematch(match: Match) -> Match | None:
    options = find_game(match.game).rematch(match.view(None))
    return None if options is None else _at_same_table(match, options)


def _at_same_table(match: Match, options: Options) -> Match:
    components = internals.setup_of(match).components
    return new_match_with(components, match.game, len(match.seats), None, options, match.seats)


def game_of(match: Match) -> str:
    return match.game


def check_seat(match: Match, seat: int | None) -> None:
    """Raise a `SetupError` that names the seats there are, unless this is one of them."""
    match.view(seat)
