"""What the map is worth: control of regions, and income after tolls."""

from collections.abc import Iterable
from functools import cached_property
from math import exp

from engines.nomad_city.ai.economy import Economy
from engines.nomad_city.ai.supply import Supplies, Supply
from engines.nomad_city.goods import GOLD
from engines.nomad_city.rules.scoring import strengths
from engines.nomad_city.state import State

LONGEST_LEAD = 6
CARELESS = 0.25
"""The weight of the regions before the round `Params.regions_from`."""


class Territory:
    """One seat's way to value any map."""

    def __init__(self, economy: Economy, supplies: Supplies, last_word: bool) -> None:
        """Value maps for a seat, which has the `last_word` if no rival has a turn this round."""
        self.economy, self.box, self.seat = economy, economy.box, supplies.seat
        self.board, self.supply = supplies.board, supplies.on
        params, turns = economy.params, economy.horizon.turns
        answerable = turns + 0.7 * (not last_word)
        spread = 0.08 + params.volatility * 4 * (answerable / 4) ** 0.7
        round_ = self.box.rules.rounds - economy.horizon.rounds
        weight = 1 if round_ >= params.regions_from else CARELESS
        leads = range(-LONGEST_LEAD, LONGEST_LEAD + 1)
        self.odds = {lead: weight / (1 + exp((0.5 - lead) / spread)) for lead in leads}
        self.spare = min(0.2, 0.03 * turns) * weight
        """What any influence is worth just for being there to move, or to be lost instead."""
        self._regions: dict[tuple[int, ...], float] = {}
        self.streams = {key: economy.stream(event.marker) for key, event in self.box.events.items()}
        self.toll = economy.stream({GOLD: self.box.rules.toll})

    def region(self, region: str, strength: list[int]) -> float:
        if (share := self._regions.get(key := tuple(strength))) is None:
            share = 0.0
            for seat, own in enumerate(strength):
                lead = own - max(strength[:seat] + strength[seat + 1 :])
                odds = self.odds[max(-LONGEST_LEAD, min(lead, LONGEST_LEAD))]
                share += odds if seat == self.seat else -odds * self.economy.rivalry
            self._regions[key] = share
        return share * self.board.regions[region]

    def value(self, state: State) -> float:
        """The map's value, without the seat's own income, which `Economy.wealth` counts."""
        value = sum(self.region(key, each) for key, each in strengths(state, self.box).items())
        for place, owners in state.influence.items():
            if owners:
                for owner in owners:
                    value += (
                        self.spare if owner == self.seat else -self.spare * self.economy.rivalry
                    )
                for owner in {*owners} - {self.seat}:
                    value -= self.rival_hold(state, place, owner)
        return value

    def rival_hold(self, state: State, place: str, owner: int) -> float:
        """The harm in an opponent's having any influence here, at a guess."""
        if place not in state.deposits:
            return 0.5 * self.toll * self.economy.rivalry
        docked = state.players[owner].city == place
        return 0 if docked else 0.6 * self.streams[state.deposits[place]] * self.economy.rivalry


class Survey:
    """Quick estimates of small changes to one map, for ranking moves."""

    def __init__(self, territory: Territory, state: State) -> None:
        self.territory, self.state = territory, state
        self.seat, self.board = territory.seat, territory.board
        self.strengths = strengths(state, territory.box)
        self._holds: dict[str, float] = {}
        self._swings: dict[tuple[str, int, int], float] = {}

    @cached_property
    def _supply(self) -> Supply:
        return self.territory.supply(self.state)

    @cached_property
    def _needed(self) -> set[str]:
        return self._supply.routes()

    def distance(self, site: str) -> int:
        bit = self.board.bit[site]
        return sum(not ring & bit for ring in self._supply.rings)

    def hold(self, place: str) -> float:
        """What it does for the seat's income to have any influence here."""
        if (value := self._holds.get(place)) is None:
            territory, state = self.territory, self.state
            if place not in state.deposits:
                value = territory.toll * (1 if place in self._needed else 0.1)
            elif place == state.players[self.seat].city:
                value = 0
            else:
                stream = territory.streams[state.deposits[place]]
                value = max(0, stream - self.distance(place) * territory.toll)
            self._holds[place] = value
        return value

    def swing(self, place: str, seat: int, change: int) -> float:
        """What a change in one seat's strength does to the place's region."""
        region = self.board.region_of[place]
        if (value := self._swings.get((region, seat, change))) is None:
            value = self._swings[region, seat, change] = self._shift(region, [(seat, change)])
        return value

    def _shift(self, region: str, changes: Iterable[tuple[int, int]]) -> float:
        before = self.strengths[region]
        after = before.copy()
        for seat, change in changes:
            after[seat] += change
        return self.territory.region(region, after) - self.territory.region(region, before)

    def _first_hold(self, place: str) -> float:
        return 0 if self.seat in self.state.influence[place] else self.hold(place)

    def _last_hold(self, place: str, owner: int) -> float:
        """What the seat gains in income when this influence goes."""
        if self.state.influence[place].count(owner) > 1:
            return 0
        if owner == self.seat:
            return -self.hold(place)
        return self.territory.rival_hold(self.state, place, owner)

    def placing(self, place: str) -> float:
        return self.swing(place, self.seat, 1) + self._first_hold(place) + self.territory.spare

    def removing(self, place: str, owner: int) -> float:
        spare = self.territory.spare * (
            -1 if owner == self.seat else self.territory.economy.rivalry
        )
        return self.swing(place, owner, -1) + self._last_hold(place, owner) + spare

    def replacing(self, place: str, owner: int) -> float:
        docked = any(
            p.city == place for seat, p in enumerate(self.state.players) if seat != self.seat
        )
        if docked or not self.state.players[self.seat].markers:
            return self.removing(place, owner)
        if owner == self.seat:
            return 0
        swing = self._shift(self.board.region_of[place], [(owner, -1), (self.seat, 1)])
        return (
            swing + self._last_hold(place, owner) + self._first_hold(place) + self.territory.spare
        )

    def moving(self, source: str, target: str) -> float:
        value = self._last_hold(source, self.seat) + self._first_hold(target)
        if self.board.region_of[source] != self.board.region_of[target]:
            value += self.swing(source, self.seat, -1) + self.swing(target, self.seat, 1)
        return value

    def clearing(self, place: str) -> float:
        owners = self.state.influence[place]
        return sum(self.removing(place, owner) for owner in owners if owner != self.seat)

    def driving(self, site: str) -> float:
        city, weight = self.state.players[self.seat].city, self.territory.box.rules.city_influence
        assert city is not None
        value = self.clearing(site) + max(map(self.clearing, self.board.neighbours[city][site]))
        if self.board.region_of[city] == self.board.region_of[site]:
            return value + self.swing(city, self.seat, 1)
        return value + self.swing(city, self.seat, 1 - weight) + self.swing(site, self.seat, weight)
