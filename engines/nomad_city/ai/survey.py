"""Quick estimates of small changes to one map, for ranking moves."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engines.nomad_city.ai.census import Census
from engines.nomad_city.ai.supply import Supply
from engines.nomad_city.ai.territory import Territory

LIKELY_PLACES = 4
"""How many places are tried for an influence, to judge whether it is worth lifting."""


class Survey:
    def __init__(self, territory: Territory, census: Census, supply: Supply) -> None:
        self.territory, self.census, self._supply = territory, census, supply
        self.seat, self.board = territory.seat, territory.board
        self._needed: set[str] | None = None
        self._likely: list[str] | None = None
        self._holds: dict[str, float] = {}
        self._placings: dict[str, float] = {}
        self._swings: dict[tuple[str, int, int], float] = {}

    def distance(self, site: str) -> int:
        bit = self.board.bit[site]
        return sum([not ring & bit for ring in self._supply.rings])

    def hold(self, place: str) -> float:
        """What it does for the seat's income to have any influence here."""
        if (value := self._holds.get(place)) is None:
            territory, census = self.territory, self.census
            if place not in census.deposits:
                if self._needed is None:
                    self._needed = self._supply.routes()
                value = territory.toll * (1 if place in self._needed else 0.1)
            elif place == census.cities[self.seat]:
                value = 0
            else:
                stream = territory.streams[census.deposits[place]]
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
        before = self.census.strengths[region]
        after = before.copy()
        for seat, change in changes:
            after[seat] += change
        return self.territory.region(region, after) - self.territory.region(region, before)

    def _first_hold(self, place: str) -> float:
        return 0 if self.seat in self.census.influence[place] else self.hold(place)

    def _last_hold(self, place: str, owner: int) -> float:
        """What the seat gains in income when this influence goes."""
        if self.census.influence[place].count(owner) > 1:
            return 0
        if owner == self.seat:
            return -self.hold(place)
        return self.territory.rival_hold(self.census, place, owner)

    def placing(self, place: str) -> float:
        if (value := self._placings.get(place)) is None:
            value = self.swing(place, self.seat, 1) + self._first_hold(place) + self.territory.spare
            self._placings[place] = value
        return value

    def removing(self, place: str, owner: int) -> float:
        spare = self.territory.spare * (
            -1 if owner == self.seat else self.territory.economy.rivalry
        )
        return self.swing(place, owner, -1) + self._last_hold(place, owner) + spare

    def replacing(self, place: str, owner: int, has_marker: bool) -> float:
        cities = self.census.cities
        if not has_marker or (place in cities and place != cities[self.seat]):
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

    def lifting(self, source: str, open_places: Sequence[str]) -> float:
        if self._likely is None:
            self._likely = sorted(open_places, key=self.placing, reverse=True)[:LIKELY_PLACES]
        return max([self.moving(source, to) for to in self._likely if to != source], default=0)

    def clearing(self, place: str) -> float:
        owners = self.census.influence[place]
        return sum(self.removing(place, owner) for owner in owners if owner != self.seat)

    def driving(self, site: str) -> float:
        city, weight = self.census.cities[self.seat], self.territory.box.rules.city_influence
        assert city is not None
        value = self.clearing(site) + max(map(self.clearing, self.board.neighbours[city][site]))
        if self.board.region_of[city] == self.board.region_of[site]:
            return value + self.swing(city, self.seat, 1)
        return value + self.swing(city, self.seat, 1 - weight) + self.swing(site, self.seat, weight)


survey_of = lru_cache(maxsize=256)(Survey)
