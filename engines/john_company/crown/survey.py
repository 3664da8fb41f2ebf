"""The Handbook's terms: how the Crown stands on the board."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engines.john_company import names
from engines.john_company.common.company import holder_of
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.india import controlled
from engines.john_company.components import Components
from engines.john_company.crown.components import Conduct
from engines.john_company.crown.state import Crown
from engines.john_company.state import State

T = TypeVar("T")


def crown_of(state: State) -> Crown:
    assert state.crown is not None
    return state.crown


def conduct(state: State, box: Components) -> Conduct:
    return box.crown.climates[crown_of(state).climate]


def is_solo(state: State) -> bool:
    return state.seats == 1


def holds(state: State, office: str) -> bool:
    return is_crown(state, holder_of(state, office))


def presides(state: State, home: str) -> bool:
    """Whether the Presidency is a Crown Presidency."""
    return holds(state, names.president_of(home))


def player_presides(state: State, home: str) -> bool:
    return holder_of(state, names.president_of(home)) is not None and not presides(state, home)


def commands(state: State, home: str) -> bool:
    return is_crown(state, state.presidencies[home].commander)


def player_commands(state: State, home: str) -> bool:
    return state.presidencies[home].commander is not None and not commands(state, home)


def has_governor(state: State, home: str) -> bool:
    return any(holds(state, names.governor_of(region)) for region in controlled(state, home))


def writers(state: State, home: str) -> int:
    return state.presidencies[home].writers.count(state.seats)


def unstaffed(state: State) -> list[str]:
    """The Presidencies with neither a President nor a Crown writer."""
    vacant = (it for it in state.presidencies if holder_of(state, names.president_of(it)) is None)
    return [home for home in vacant if not writers(state, home)]


def player_writers(state: State, home: str) -> int:
    return len(state.presidencies[home].writers) - writers(state, home)


def ships(state: State, box: Components, home: str) -> int:
    return len(state.seas[box.presidencies[home].sea])


def presidency_at(box: Components, sea: str) -> str | None:
    return next((home for home, it in box.presidencies.items() if it.sea == sea), None)


def ranks(state: State, home: str) -> list[int]:
    """The family of each officer in the Army, and of its Commander."""
    army = state.presidencies[home]
    commander = [] if army.commander is None else [army.commander]
    return army.officers + army.exhausted_officers + commander


def lead(state: State, pieces: list[int]) -> int:
    """The number of these pieces that the Crown has beyond the player with most."""
    return pieces.count(state.seats) - max(map(pieces.count, range(state.seats)))


def has_most(state: State, count: Callable[[int], int]) -> bool:
    return count(state.seats) >= max(1, *map(count, range(state.seats)))


def highest(items: Iterable[T], count: Callable[[T], int]) -> list[T]:
    counts = [(item, count(item)) for item in items]
    best = max((number for _, number in counts), default=0)
    return [item for item, number in counts if number == best]


def fewest(items: Iterable[T], count: Callable[[T], int]) -> list[T]:
    return highest(items, lambda item: -count(item))


def most(items: Iterable[T], count: Callable[[T], int]) -> list[T]:
    """The items with the highest count, which must be at least one."""
    return [item for item in highest(items, count) if count(item)]


def preferring(items: Iterable[T], *tests: Callable[[T], object]) -> list[T]:
    """Keep those that pass each test in turn, skipping a test that none passes."""
    kept = list(items)
    for test in tests:
        kept = [item for item in kept if test(item)] or kept
    return kept
