"""What each deed, each place for a bulldozer and each whole turn is worth."""

from functools import cached_property
from math import inf

from engines.core.moves import Move
from engines.pampero.boards import TABS
from engines.pampero.components import ActionCard
from engines.pampero.effects import BUILDINGS, CONTRACTS, Count, Deed, Zone
from engines.pampero.ids import UTILITY
from engines.pampero.rival import mat
from engines.pampero.rival.worth import Worth
from engines.pampero.rules import building, finance, year
from engines.pampero.rules.actions import RETRIEVE_ALL, Turn
from engines.pampero.rules.bonuses import within_reach
from engines.pampero.rules.checklist import Checklist, space_of
from engines.pampero.rules.contracts import LINES_TO_OPEN, open_lines
from engines.pampero.rules.frames import Terms
from engines.pampero.rules.grid import yearly_income
from engines.pampero.rules.payment import can_pay
from engines.pampero.vocabulary import Verb

TOWER, WIND_FARM = BUILDINGS
HOPELESS = -1000.0
BONUS_GUESS = {Zone.A: 8, Zone.B: 12, Zone.C: 16}
"""The value of a tower's two bonuses, when it is too early to count on particular tiles."""


class Plans:
    def __init__(self, worth: Worth, checklist: Checklist | None = None) -> None:
        self.worth, self.params = worth, worth.params
        self.state, self.box, self.who = worth.state, worth.box, worth.who
        self.company = worth.company
        self.side = self.box.side(len(self.state.companies))
        self.checklist = checklist or Checklist(self.state, self.box, self.who)
        self._known: dict[object, float] = {}

    def action(self, turn: Turn, move: Move) -> float:
        """The value of playing a card, retrieving all cards or taking a battery."""
        if not move.piece:
            return self._retrieval() if move == RETRIEVE_ALL else self.worth.batteries(1)
        card, worth = self.box.action_cards[move.piece], self.worth
        terms, total = turn.terms(move), -inf if card.deeds else 0.0
        for deed in card.deeds:
            if (value := self._best(turn, deed, terms)) > total:
                total = value
        total += self._extras(move.piece, card) - (worth.cheapest(terms.prices) or 0)
        if terms.benefit and Deed.VENTURE_CAPITAL not in card.deeds:
            total += worth.money(terms.benefit)
        if self.params.sees_the_mat:
            key = TABS[move.target][0], TOWER in card.deeds
            if key not in self._known:
                self._known[key] = mat.playing_to(worth, *key)
            total += self._known[key]
        return total + (worth.energy(terms.energy) if terms.energy else 0)

    def _retrieval(self) -> float:
        worth, cards = self.worth, self.box.action_cards
        missed = sum(worth.usefulness(cards[played.card]) for played in self.company.played)
        at_end = self.company.time >= year.marks(self.state, self.box)[-1]
        harm = 0 if at_end else self.params.haste
        if self.params.pace and self.company.time == min(it.time for it in self.state.companies):
            incomes = [yearly_income(it, self.box.grid) for it in self.state.companies]
            harm += self.params.pace * (incomes.pop(self.who) - max(incomes))
        return missed * self.params.retrieval * min(1, worth.turns / 2) - harm

    def _extras(self, key: str, card: ActionCard) -> float:
        if key not in self._known:
            worth = self.worth
            total = worth.effect(card.then, worth.level)
            total -= self.params.flexibility * (len(card.deeds) > 1)
            if card.then.moves:
                working = [p for p in self.company.bulldozers if p not in self.side.parking]
                parked = [self.place(spot, working[0]) for spot in self._parking if working]
                idle = not any(place in self.side.sites for place in working)
                total += max(0, idle * self.params.stranded * worth.span, *parked)
                total += self._driving() if self.params.driving and worth.has_towers_left else 0
            self._known[key] = total
        return self._known[key]

    def _driving(self) -> float:
        """The value of moving a bulldozer: the more, the further from zone C it could build."""
        reached = max([mat.DEPTH[zone] + 1 for zone in mat.tower_zones(self.worth)], default=0)
        return self.params.driving * min(1, self.worth.span) * (1 - reached / len(Zone))

    @cached_property
    def _parking(self) -> list[str]:
        taken = [place for company in self.state.companies for place in company.bulldozers]
        return [spot for spot in self.side.parking if spot not in taken]

    def _best(self, turn: Turn, deed: Deed, terms: Terms) -> float:
        """The value of a card's best deed, cached since the tabs of one zone mostly share it."""
        perks = terms.contract_energy, terms.export_batteries, terms.benefit
        key = (deed, terms.zone, terms.own_only, perks, deed is WIND_FARM and terms.wind_energy)
        if (best := self._known.get(key)) is None:
            if deed in CONTRACTS:
                spaces = self.checklist.open_spaces(deed, terms)
                values = [self._contract(space, terms) + self._best_cell for space in spaces]
            else:
                values = [self.deed(move, terms) for move in turn.ways(deed, terms)]
            best = self._known[key] = max(values) if values else HOPELESS
        return best

    def deed(self, move: Move, terms: Terms) -> float:
        """The value of a deed, before the zone cost."""
        worth, box, company = self.worth, self.box, self.company
        if move.verb == Verb.BUILD:
            sector = self.side.sites[move.target].sector
            rented = move.target not in company.bulldozers
            kind = TOWER if move.piece == TOWER else WIND_FARM
            total = self._building(kind, sector, terms.wind_energy)
            total += self._bonuses(terms.zone) if kind is TOWER else 0
            return total - worth.fee(terms.prices[0]) if rented else total
        if move.verb == Verb.FULFIL:
            space = space_of(self.state, move.piece)
            assert space is not None
            return self._contract(space, terms) + self._cell(move.target)
        if move.verb == Verb.EXPORT:
            return (
                worth.money(finance.export_value(company, box, move.piece))
                - worth.cost(finance.export_cost(box, move.piece, terms))
                + worth.interests.of(Count.EXPORTS)
                + worth.interests.icons(box.market_cards[move.piece].icons)
            )
        owed = finance.debt(company, box, more=1) - finance.debt(company, box)
        raised = terms.benefit + finance.loan_income(company, box, move.target)
        return worth.money(raised) + worth.interests.of(Count.LOANS) - owed * self.params.debt

    def _building(self, kind: Deed, sector: str, energy: int) -> float:
        worth, zone = self.worth, self.box.zones[sector]
        total = worth.interests.of(Count.SECTORS) * (sector not in self._sectors)
        if kind is WIND_FARM:
            total = total + worth.energy(energy) + worth.interests.of(Count.WIND_FARMS, zone)
            return total + self.params.shortage * min(1, worth.span) / (1 + self.company.energy)
        total += self._unlocking + worth.interests.of(Count.TOWERS, zone)
        owners = self.checklist.owners.get(sector, ())
        if self.who not in owners and self.box.grid.unlocks[zone] <= worth.level + 2:
            spaces = [s for deed in CONTRACTS for s in self.side.spaces_in.get((sector, deed), ())]
            waiting = sum(space in self.state.contracts for space in spaces)
            total += waiting * self.params.access * worth.span / (3 if owners else 1)
            if self.params.rich_access:
                tiles = [self.state.contracts[it] for it in spaces if it in self.state.contracts]
                arrows = sum([len(self.box.contracts[tile].steps) for tile in tiles])
                total += arrows * self.params.rich_access * worth.span / (3 if owners else 1)
        return total

    @cached_property
    def _sectors(self) -> list[str]:
        return [self.side.sites[s].sector for s in self.company.towers + self.company.wind_farms]

    @cached_property
    def _unlocking(self) -> float:
        """The value of what the next tower unlocks, wherever it stands."""
        worth, grid, params = self.worth, self.box.grid, self.params
        if worth.level == len(grid.towers):
            return HOPELESS
        stuck = sum(at == grid.limits[worth.level] for at in self.company.income.values())
        yearly = params.tower * max(0, 1 - params.tower_decay * (worth.level - 1))
        bonus = worth.effect(grid.towers[worth.level].bonus, worth.level + 1)
        total = (yearly + stuck * params.threshold) * worth.span + bonus
        return total + params.next_tower * min(1, worth.span)

    def _bonuses(self, zone: Zone) -> float:
        if zone not in self._known:
            self._known[zone] = max(self.bonus_pairs(zone, self.worth.level + 1).values())
        return self._known[zone]

    def bonus_pairs(self, zone: Zone, level: int) -> dict[str, float]:
        """The value of each space of the tower bonus board, together with its best neighbour."""
        known, spaces = self._known, self.box.bonus_spaces
        values = {}
        for space in within_reach(self.box, zone):
            if space not in known:
                known[space] = self.worth.bonus_space(space, level)
            values[space] = known[space]
        return {
            space: value + max([values.get(other, 0) for other in spaces[space].neighbours])
            for space, value in values.items()
        }

    def _contract(self, space: str, terms: Terms) -> float:
        """The value of a contract, with a linked one if the company can power both."""
        checklist, total = self.checklist, self._tile(space, terms)
        linked = self.side.linked.get(space)
        if total > HOPELESS and linked in self.state.contracts:
            kind = self.box.contracts[self.state.contracts[linked]].kind
            both = checklist.costs(space, terms), checklist.costs(linked, terms)
            if can_pay(self.company, *both) and linked in checklist.open_spaces(kind, terms):
                total += max(0, self._tile(linked, terms))
        return total

    def _tile(self, space: str, terms: Terms) -> float:
        key = (space, terms.contract_energy, terms.prices[0])
        if (value := self._known.get(key)) is None:
            value = self._known[key] = self._weigh_tile(space, terms)
        return value

    def _weigh_tile(self, space: str, terms: Terms) -> float:
        worth, state, costs = self.worth, self.state, self.checklist.costs(space, terms)
        cost = worth.cheapest(costs)
        if cost is None:
            return HOPELESS
        tile = self.box.contracts[state.contracts[space]]
        total = worth.steps(tile.steps, worth.level) + worth.interests.contract(tile) - cost
        if tile.zone is not None:
            total += self.params.standard * worth.span
        total += costs[0].energy * worth.interests.of(Count.ENERGY_SPENT)
        for key in self.side.junctions_of.get(space, ()):
            junction = self.side.junctions[key]
            if key in state.junctions and open_lines(state, junction) == LINES_TO_OPEN - 1:
                line = next(line for line in junction.lines if space in line.spaces)
                if not any(other in state.transformers for other in line.spaces):
                    total += self.params.connection * worth.span
                    total += worth.interests.of(Count.CONNECTION_TILES)
        if space in self.side.spaces:
            owners = self.checklist.owners[self.side.spaces[space].sector]
            total -= 0 if self.who in owners else worth.fee(terms.prices[0])
        return total

    @cached_property
    def _best_cell(self) -> float:
        return max(map(self._cell, self.checklist.tolls), default=HOPELESS)

    def _cell(self, key: str) -> float:
        if key not in self._known:
            worth, cell = self.worth, self.box.grid.cells[key]
            toll = worth.cheapest(self.checklist.tolls[key])
            total = worth.effect(cell.bonus, worth.level) + worth.interests.cell(cell)
            total += self._onward(key) if self.params.onward else 0
            if self.checklist.connected[key]:
                total += worth.interests.of(Count.NETWORK_TILES)
            self._known[key] = HOPELESS if toll is None else total - toll
        return self._known[key]

    def _onward(self, key: str) -> float:
        """The value of the best bonus that a transformer there would newly bring within reach."""
        worth, grid, near = self.worth, self.box.grid, self.checklist.connected
        beyond = [
            it for it, _ in grid.routes[key] if it not in self.company.grid and it not in near
        ]
        best = max([worth.effect(grid.cells[it].bonus, worth.level) for it in beyond], default=0)
        return self.params.onward * best * min(1, worth.span)

    def place(self, place: str, origin: str) -> float:
        """The value of a place for the bulldozer that stands at `origin`."""
        worth, side = self.worth, self.side
        if place in side.parking:
            loss = self.params.bulldozer if self._others(origin) else self.params.stranded
            return worth.effect(side.parking[place], worth.level) - loss * worth.span
        if place == UTILITY:
            return 0.0
        site = side.sites[place]
        key = (origin, site.sector, site.takes)
        if (value := self._known.get(key)) is None:
            covered = self._covered(origin, self.box.zones[site.sector])
            uses = [self._use(k, site.sector) / (3 if k in covered else 1) for k in site.takes]
            uses.sort()
            value = self._known[key] = (uses[-1] + sum(uses[:-1]) / 2) * min(1, worth.turns) / 2
        return value

    def _covered(self, origin: str, zone: Zone) -> list[Deed]:
        """What the company's other bulldozers stand ready to build in the zone."""
        sites, zones = self.side.sites, self.box.zones
        return [
            kind
            for place in self.company.bulldozers
            if place != origin and place in sites and zones[sites[place].sector] is zone
            for kind in sites[place].takes
        ]

    def _others(self, origin: str) -> list[str]:
        """Where the company's other working bulldozers stand."""
        others = [other for other in self.company.bulldozers if other not in self.side.parking]
        if origin in others:
            others.remove(origin)
        return others

    def _use(self, kind: Deed, sector: str) -> float:
        """The value of being able to build at a site, less for each card to be played first."""
        if (kind, sector) not in self._known:
            self._known[kind, sector] = self._weigh_use(kind, sector)
        return self._known[kind, sector]

    def _weigh_use(self, kind: Deed, sector: str) -> float:
        company, zone = self.company, self.box.zones[sector]
        if not building.in_supply(company, self.box, kind):
            return 0.0
        wait, tab = mat.waits(self.worth).get(zone, (0, None))
        if tab is None:
            return 0.0
        wait += kind not in mat.deeds_in_hand(self.worth)
        total = self._building(kind, sector, tab.energy) + self.worth.money(-tab.value)
        total = max(1, total + BONUS_GUESS[zone] * (kind is TOWER) + tab.value / 2)
        for _ in range(wait):
            total *= self.params.later
        return total
