"""Sets a scenario up."""

from typing import Any

from msgspec import ValidationError

from engines.ai.styles import find_style
from engines.core import internals
from engines.core.chance import Chance, seed_or_new
from engines.core.components import decode_components, parse_toml
from engines.core.errors import IllegalMove, SetupError
from engines.core.game import Game
from engines.core.match import Match, Setup, start, start_at
from engines.core.moves import FORCED
from engines.core.position import encode_state
from engines.core.seats import COLOURS, Seat, check_seats, told_apart
from engines.core.styles import PLAIN
from engines.scenarios.notation import parse
from engines.scenarios.places import edited
from engines.scenarios.scenario import PLAYER, Scenario, Start

USUAL_NAME = COLOURS[PLAYER].title()


def deal(game: Game[Any, Any], scenario: Scenario, name: str = USUAL_NAME) -> Match:
    """The match at the scenario's first decision, with the person of that name in seat 0."""
    plan = scenario.start
    seats = _seats(game.id, plan, name)
    game.info.check_players(len(seats))
    seed = seed_or_new(plan.seed)
    options = game.info.resolve(plan.options)
    components = _components(game, scenario)
    match = start(Setup(game, components, seats, options, seed, scenario.id, scenario.title))
    for number, move in enumerate(plan.opening, 1):
        try:
            match.play(parse(move))
        except IllegalMove as error:
            raise SetupError(f"{scenario.id}: opening move {number}, {move}: {error}") from None
    return _begun_here(match, scenario) if plan.opening or plan.position or plan.dice else match


def _seats(game: str, plan: Start, name: str) -> tuple[Seat, ...]:
    """A rival with a style is named for it, and any other for its colour."""
    seats = [Seat(name, COLOURS[PLAYER])]
    for colour, rival in zip(COLOURS[1:], plan.rivals, strict=False):
        level, _, style_id = rival.partition(":")
        style = find_style(game, style_id or PLAIN.id)
        seats.append(
            Seat(colour.title() if style is PLAIN else style.name, colour, level, style.id)
        )
    check_seats(seats)
    return told_apart(seats)


def _components(game: Game[Any, Any], scenario: Scenario) -> Any:
    if not scenario.start.twist:
        return game.components
    twisted = edited(parse_toml(game.components_text, game.id), scenario.start.twist)
    return decode_components(twisted, game.components_type, scenario.id)


def _begun_here(opened: Match, scenario: Scenario) -> Match:
    """A match whose history begins with the current step, so the opening is nobody's play."""
    setup, position = internals.setup_of(opened), internals.position_of(opened)
    checkpoint, decode = position.checkpoint, setup.game.state_decoder.decode
    try:
        state = decode(encode_state(edited(decode(checkpoint.state), scenario.start.position)))
    except ValidationError as error:
        raise SetupError(f"{scenario.id}: the position is not a state: {error}.") from None
    chance = Chance(checkpoint.chance.seed, checkpoint.chance.position, scenario.start.dice)
    match = start_at(setup, state, chance)
    for answer in position.answers:
        if answer.how is not FORCED:
            match.play(answer.move)
    history = internals.history_of(match)
    if history.decisions():
        history.sealed.append(len(history.answers) - 1)
    return match
