"""The grid cells and contract spaces that a company can reach. Both change seldom, so are kept."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeAlias, TypeVar

from engines.pampero.components import Components
from engines.pampero.effects import FREE, Cost, Deed, Zone
from engines.pampero.rules.grid import connected_cells
from engines.pampero.state import Company, State

T = TypeVar("T")
Sites: TypeAlias = tuple[str, ...]

NO_COST = (FREE,)
MOST_KEPT = 1024


class Cells:
    """The cells that the next contract could connect to."""

    def __init__(self, box: Components, filled: Sites, networks: Sites, level: int) -> None:
        grid = box.grid
        self.connected = connected_cells(filled, networks, grid)
        self.tolls: dict[str, Sequence[Cost]] = {
            cell: [grid.networks[line].cost for line in lines] if lines else NO_COST
            for cell, lines in self.connected.items()
            if grid.cells[cell].column <= level
        }
        """The unlocked cells among those connected, with what the way there may cost."""
        self.has_a_free_one = NO_COST in self.tolls.values()


class Towers:
    """The sectors in which the companies' towers stand."""

    def __init__(self, box: Components, *towers: Sites) -> None:
        self._box, self._side = box, box.side(len(towers))
        self._served: dict[tuple[Deed, Zone, int | None], list[str]] = {}
        self.owners: dict[str, list[int]] = {}
        """The companies that have a tower in each sector."""
        for owner, sites in enumerate(towers):
            for site in sites:
                owners = self.owners.setdefault(self._side.sites[site].sector, [])
                if owner not in owners:
                    owners.append(owner)

    def served(self, kind: Deed, zone: Zone, owner: int | None) -> list[str]:
        """The zone's contract spaces in a sector with that owner's tower, or with anybody's."""
        if (spaces := self._served.get((kind, zone, owner))) is None:
            spaces = self._served[kind, zone, owner] = [
                space
                for sector, owners in self.owners.items()
                if self._box.zones[sector] is zone and (owner is None or owner in owners)
                for space in self._side.spaces_in.get((sector, kind), ())
            ]
        return spaces


def cells_of(company: Company, box: Components) -> Cells:
    return kept(Cells, box)(tuple(company.grid), tuple(company.networks), len(company.towers))


def towers_in(state: State, box: Components) -> Towers:
    return kept(Towers, box)(*[tuple(company.towers) for company in state.companies])


def kept(kind: Callable[..., T], box: Components) -> Callable[..., T]:
    """A maker of `kind(box, ...)` that keeps the latest that it has made."""
    if (maker := box.memo.get(kind)) is None:
        maker = box.memo[kind] = lru_cache(MOST_KEPT)(partial(kind, box))
    return maker
