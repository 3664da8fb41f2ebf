"""The order of steps within a phase, and of families round the table."""

from engines.john_company.state import State, Task


def schedule(state: State, *tasks: Task) -> None:
    """Put these tasks next on the agenda."""
    state.agenda[:0] = tasks


def again(state: State) -> None:
    """Put the task under way back on the agenda, since it has more to do."""
    state.agenda.insert(0, state.task)


def clockwise(state: State, first: int) -> list[int]:
    at = state.seating.index(first)
    return state.seating[at:] + state.seating[:at]


def consulted(state: State, asker: int) -> list[int]:
    """The others clockwise, but the Crown last, so that nobody pays for its consent in vain."""
    return sorted(clockwise(state, asker)[1:], key=lambda family: family >= state.seats)
