"""Shortcuts for testing any game. A `game` here is a game's id or a `Game`."""

from copy import copy

from msgspec import json
from msgspec.structs import asdict, astuple

from engines.ai.trials import LONGEST_TRIAL, random_move
from engines.core import internals
from engines.core.chance import Chance
from engines.core.history import History
from engines.core.match import Match, Setup, start, start_at
from engines.core.seats import HUMAN, seats_for
from engines.registry import find_game


def setup_for(game, players, seed=0, options=None, components=None):
    rules = find_game(game) if isinstance(game, str) else game
    components = rules.components if components is None else components
    seats = seats_for([HUMAN] * players)
    return Setup(rules, components, seats, rules.info.resolve(options or {}), seed)


def new_match(game, players, seed=0, options=None, components=None):
    """Like `engines.new_match`, but also for a game or a component set that is not registered."""
    return start(setup_for(game, players, seed, options, components))


def opening_state(game, players, seed=0, options=None, components=None):
    """The state before the first step, to rearrange and hand to `match_at`."""
    setup = setup_for(game, players, seed, options, components)
    return setup.game.set_up(setup.components, players, setup.options, Chance(seed))


def match_at(game, players, state, *, dice=(), seed=0, options=None, components=None):
    """A match that starts at `state`, between two steps, and whose next rolls show `dice`.

    The match plays on its own copy: read it with `state_of`.
    """
    setup = setup_for(game, players, seed, options, components)
    return start_at(setup, state, Chance(seed, script=tuple(dice)))


def twin(match):
    """An independent copy of a match, with its secrets, its history and its dice to come."""
    history = internals.history_of(match)
    copied = History(*map(copy, astuple(history)))
    return Match(internals.setup_of(match), internals.position_of(match).branch(), copied)


def moves_of(match):
    """Those that somebody chose."""
    return [answer.move for answer in internals.history_of(match).chosen()]


def snapshot(match):
    """Everything about a match, to compare with `==`."""
    position = internals.position_of(match)
    history = internals.history_of(match)
    return {
        "decision": match.decision,
        "result": match.result,
        "state": json.decode(json.encode(position.state)),
        "chance": position.table.chance.copy(),
        "checkpoint": position.checkpoint,
        **{field: copy(value) for field, value in asdict(history).items()},
    }


def state_of(match):
    """The live state, secrets and all. Ask again after an undo, and never change it."""
    return internals.position_of(match).state


def question_of(match):
    return internals.position_of(match).question


def prompt_of(match):
    """The kind of the open prompt, or None once the game is over."""
    question = question_of(match)
    return question and question.prompt.kind


def audit(match):
    setup = internals.setup_of(match)
    return setup.game.audit(state_of(match), setup.components)


def events(match, kind=None):
    """The events so far, with their secrets; all of them or those of one kind."""
    return [event for event in internals.history_of(match).events if kind in (None, event.kind)]


def all_moves(match):
    """The decider's moves, then every seat's asides."""
    if match.decision is None:
        return ()
    asides = (move for seat in range(len(match.seats)) for move in match.asides(seat))
    return (*match.decision.moves, *asides)


def at_random(seed=0, asides=0):
    """A `pick` that takes any of the decider's moves or, at one window in `asides`, an aside."""
    chance = Chance(seed)
    return lambda match: random_move(match, chance, asides)


def play_until(match, condition, pick=None):
    """Play `pick(match)`, by default at random, until `condition(match)` holds."""
    pick = pick or at_random()
    for _ in range(LONGEST_TRIAL):
        if condition(match):
            return match
        assert match.decision is not None, "the game ended before the condition held"
        match.play(pick(match))
    raise AssertionError(f"still going after {LONGEST_TRIAL} moves, at {prompt_of(match)}")


def play_to_prompt(match, kind, pick=None):
    return play_until(match, lambda match: prompt_of(match) == kind, pick)


def play_to_end(match, pick=None):
    return play_until(match, lambda match: match.decision is None, pick)
