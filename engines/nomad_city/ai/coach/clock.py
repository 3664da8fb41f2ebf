"""How much of the game is still to come."""

from engines.nomad_city.ai.economy import BEFORE_ACTIONS
from engines.nomad_city.ai.evaluation import FRESH
from engines.nomad_city.components import Components
from engines.nomad_city.state import State, Step


def turns_left(state: State, box: Components) -> int:
    """Of all seats together, with any that has begun."""
    a_round = len(state.players) * box.rules.turns
    now = len(state.queue) if state.step is Step.ACT else a_round * (state.step in BEFORE_ACTIONS)
    return (box.rules.rounds - state.round) * a_round + now


def turn_under_way(state: State, box: Components) -> int | None:
    """A number that no other turn has."""
    return turns_left(state, box) if state.step is Step.ACT else None


def is_turn_of(state: State, seat: int) -> bool:
    return state.step is Step.ACT and state.queue[0] == seat


def begins_turn(state: State) -> bool:
    return state.step is Step.ACT and state.turn == FRESH


def turns_this_round(state: State, box: Components, seat: int) -> int:
    """The seat's, without one that has begun."""
    if state.step is Step.ACT:
        return state.queue[1:].count(seat)
    return box.rules.turns * (state.step in BEFORE_ACTIONS)


def collections_left(state: State, box: Components) -> int:
    """Without one that has begun."""
    is_to_come = state.step is Step.ACT or state.step in BEFORE_ACTIONS
    return box.rules.rounds - state.round + is_to_come
