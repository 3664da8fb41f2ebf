"""The Standard Contract Tile Checklist, with its differences for remote and solar contracts."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import astuple

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.effects import Cost, Deed, Zone
from engines.pampero.rules.frames import Terms, why_not_afford
from engines.pampero.rules.payment import can_pay
from engines.pampero.rules.reach import NO_COST, cells_of, towers_in
from engines.pampero.state import State
from engines.pampero.vocabulary import Refusal, Verb

CONDITIONS = (
    (Refusal.CANNOT_PAY,),
    (Refusal.ZONE_LOCKED,),
    (Refusal.CANNOT_POWER,),
    (Refusal.NO_TOWER, Refusal.NOT_YOUR_TOWER),
    (Refusal.MARKET_LOCKED,),
    (Refusal.CANNOT_CONNECT,),
    (Refusal.TRANSFORMER_LOCKED, Refusal.RESTRICTED, Refusal.GRID_FULL),
    (Refusal.NOT_CONNECTED, Refusal.NOT_AN_ENTRY, Refusal.CELL_TAKEN),
)
"""The rulebook's eight conditions, in its order, each as the ways in which it can fail."""

SOLAR = Deed.SOLAR


class Checklist:
    """One company's standing toward the contracts on offer. Make a new one after any change."""

    def __init__(self, state: State, box: Components, who: int) -> None:
        self.state, self.box, self.who = state, box, who
        self.company = company = state.companies[who]
        self.side, self.level = box.side(len(state.companies)), len(company.towers)
        cells, self._towers = cells_of(company, box), towers_in(state, box)
        self.connected, self.tolls, self.owners = cells.connected, cells.tolls, self._towers.owners
        self._has_a_free_cell = cells.has_a_free_one and not state.variant.contract_restrictions
        self._open: dict[tuple[Deed, Zone, bool], list[str]] = {}

    def costs(self, space: str, terms: Terms) -> Sequence[Cost]:
        """What the tile itself costs: any one of these."""
        if space not in self.side.spaces:
            return NO_COST
        relief = terms.contract_energy
        if printed := self.box.contracts[self.state.contracts[space]].costs:
            if not relief:
                return printed
            return [Cost(c.money, max(0, c.energy - relief), c.batteries) for c in printed]
        energy = self.side.spaces[space].energy
        return (Cost(0, energy - relief),) if energy > relief else NO_COST

    def providers(self, space: str, terms: Terms) -> list[int]:
        """The companies whose towers meet the card's requirement, this one first."""
        owners = self.owners.get(self.side.spaces[space].sector, [])
        own = [self.who] * (self.who in owners)
        return own if terms.own_only else own + [owner for owner in owners if owner != self.who]

    def proposed_providers(self, space: str, terms: Terms) -> list[int]:
        """The `providers`, less a rival beside one's own tower unless a linked tile needs it."""
        owners = self.providers(space, terms)
        if self.who not in owners:
            return owners
        linked = self.side.linked.get(space)
        if linked not in self.state.contracts:
            return [self.who]
        beyond = self.owners.get(self.side.spaces[linked].sector, [])
        others = [] if self.who in beyond else [owner for owner in owners if owner in beyond]
        return [self.who, *others]

    def spare_networks(self, space: str, terms: Terms, cell: str) -> list[str]:
        """The network lines by which the company could pay to reach a cell that has a free way."""
        grid, company = self.box.grid, self.company
        lines = dict.fromkeys(line for other, line in grid.routes[cell] if other in company.grid)
        return [
            line
            for line in lines
            if line
            and line not in company.networks
            and not self.connected[cell]
            and can_pay(company, [grid.networks[line].cost], self.costs(space, terms), terms.prices)
        ]

    def first_column(self, tile: str) -> int:
        """The leftmost column that may take the tile."""
        if not self.state.variant.contract_restrictions:
            return 1
        zone = self.box.contracts[tile].zone
        return max(self.box.market_levels[tile], self.box.grid.unlocks[zone] if zone else 1)

    def is_next_in_line(self, space: str) -> bool:
        return self.box.atlas.solar[space].after not in self.state.contracts

    def open_spaces(self, kind: Deed, terms: Terms) -> list[str]:
        """The contract spaces that meet the conditions on zone, tower and market icons."""
        key = (kind, terms.zone, terms.own_only)
        if (spaces := self._open.get(key)) is not None:
            return spaces
        box, on_offer, level = self.box, self.state.contracts, self.level
        if kind is SOLAR:
            spaces = [space for space in box.atlas.solar if self.is_next_in_line(space)]
        elif box.grid.unlocks[terms.zone] <= level:
            spaces = self._towers.served(kind, terms.zone, self.who if terms.own_only else None)
        found = self._open[key] = []
        for space in spaces or ():
            if space in on_offer and box.market_levels[on_offer[space]] <= level:
                found.append(space)
        return found

    def moves_for(self, space: str, terms: Terms) -> list[Move]:
        """The cells that can take an open space's tile, with everything paid."""
        company, costs, tile = self.company, self.costs(space, terms), self.state.contracts[space]
        if not can_pay(company, costs, terms.prices):
            return []
        first, cells, fulfil = self.first_column(tile), self.box.grid.cells, Verb.FULFIL
        return [
            Move(fulfil, tile, cell)
            for cell, tolls in self.tolls.items()
            if cells[cell].column >= first
            and (tolls is NO_COST or can_pay(company, tolls, costs, terms.prices))
        ]

    def whole_prices(self, space: str, terms: Terms) -> Iterator[Cost]:
        """Each sum for the zone, an open space's tile and a network line that can be paid."""
        for move in self.moves_for(space, terms):
            for parts in product(terms.prices, self.costs(space, terms), self.tolls[move.target]):
                price = Cost(*map(sum, zip(*map(astuple, parts), strict=True)))
                if can_pay(self.company, [price]):
                    yield price

    def moves(self, kind: Deed, terms: Terms) -> list[Move]:
        spaces = self.open_spaces(kind, terms)
        return [move for space in spaces for move in self.moves_for(space, terms)]

    def has_a_move(self, kind: Deed, terms: Terms) -> bool:
        """Whether any contract is open to a company that can pay the zone cost. Called often."""
        company = self.company
        for space in self.open_spaces(kind, terms) if self.tolls else ():
            for cost in self.costs(space, terms):
                if cost.energy <= company.energy and cost.batteries <= company.batteries:
                    if self._has_a_free_cell and not (cost.money or cost.batteries):
                        return True
                    if self.moves_for(space, terms):
                        return True
        return False

    def faults(self, space: str, terms: Terms, cell: str = "") -> list[Note]:
        """Every condition that fails, for that cell or else for the most promising one."""
        box, company, tile = self.box, self.company, self.state.contracts[space]
        costs, found = self.costs(space, terms), [why_not_afford(company, terms)]
        bills: list[Sequence[Cost]] = [] if found[0] else [terms.prices]
        sector = self.side.spaces[space].sector if space in self.side.spaces else None
        if sector and (level := box.grid.unlocks[box.zones[sector]]) > self.level:
            found.append(note(Refusal.ZONE_LOCKED, zone=box.zones[sector], level=level))
        if can_pay(company, costs, *bills):
            bills.append(costs)
        else:
            found.append(note(Refusal.CANNOT_POWER, costs=tuple(cost.code for cost in costs)))
        if sector is None and not self.is_next_in_line(space):
            found.append(note(Refusal.NOT_NEXT))
        elif sector and not self.providers(space, terms):
            missing = Refusal.NOT_YOUR_TOWER if terms.own_only else Refusal.NO_TOWER
            found.append(note(missing, sector=sector))
        if (level := box.market_levels[tile]) > self.level:
            locked = [m for m in box.contracts[tile].needed_markets if box.grid.unlocks[m] == level]
            found.append(note(Refusal.MARKET_LOCKED, market=locked[0], level=level))
        cells = [cell] if cell else self.connected
        options = [self._cell_faults(tile, key, bills) for key in cells]
        on_grid = min(options, key=len, default=[note(Refusal.GRID_FULL)])
        return [fault for fault in (*found, *on_grid) if fault is not None]

    def _cell_faults(self, tile: str, cell: str, bills: Sequence[Sequence[Cost]]) -> list[Note]:
        grid, found = self.box.grid, []
        if cell in self.company.grid:
            return [note(Refusal.CELL_TAKEN)]
        tolls = [grid.networks[network].cost for network in self.connected.get(cell, ())]
        if tolls and not can_pay(self.company, tolls, *bills):
            found.append(note(Refusal.CANNOT_CONNECT, costs=tuple(cost.code for cost in tolls)))
        if (column := grid.cells[cell].column) > self.level:
            found.append(note(Refusal.TRANSFORMER_LOCKED, level=column))
        elif column < (first := self.first_column(tile)):
            found.append(note(Refusal.RESTRICTED, level=first))
        if cell not in self.connected:
            found.append(note(Refusal.NOT_CONNECTED if self.company.grid else Refusal.NOT_AN_ENTRY))
        return found


def space_of(state: State, tile: str) -> str | None:
    return next((space for space, there in state.contracts.items() if there == tile), None)
