"""Where the Elephant stands, and so what Crisis looms."""

from engines.john_company.components import Components
from engines.john_company.names import Shape
from engines.john_company.state import Elephant, State, Table
from engines.john_company.vocabulary import Happened


def stances(state: State, box: Components, tail: str, shape: Shape) -> list[Elephant]:
    """The ways that the Elephant may stand in a region, first the one that the shape gives."""
    region, printed = state.regions[tail], box.regions[tail]
    if region.presidency is not None:
        return [Elephant(tail, None)]
    if region.empire not in (None, tail):
        return [Elephant(tail, region.empire)]
    at = printed.neighbours.index(printed.shapes[shape])
    around = printed.neighbours[at:] + printed.neighbours[:at]
    free = [Elephant(tail, other) for other in around if state.regions[other].empire != tail]
    return free or [Elephant(around[0], tail)]


def march(table: Table, shape: Shape, region: str | None = None) -> None:
    """Move the Elephant to the top tile's region, unless Imperial Ambitions name another."""
    state = table.state
    move_to(table, stances(state, table.components, region or state.events.top, shape)[0])


def move_to(table: Table, elephant: Elephant) -> None:
    table.state.elephant = elephant
    kind = Happened.ELEPHANT_WITHIN if elephant.facing is None else Happened.ELEPHANT_MARCHED
    table.tell(kind, region=elephant.tail, facing=elephant.facing)
