"""Who stands where on a map. A search meets each map many times, and counts it once."""

from functools import lru_cache

from engines.nomad_city.components import Components
from engines.nomad_city.rules.reach import open_places
from engines.nomad_city.rules.scoring import strengths
from engines.nomad_city.state import State

MOST_KEPT = 1500


class Census:
    """A map, which stays as it is while the table that it was taken from plays on."""

    def __init__(self, state: State, box: Components) -> None:
        self.board = box.boards[len(state.players)]
        self.influence, self.deposits = state.influence.copy(), state.deposits.copy()
        self.cities = [player.city for player in state.players]
        self.strengths = strengths(state, box)
        self.held: list[list[str]] = [[] for _ in state.players]
        """The place of each of a seat's influence."""
        for place, owners in state.influence.items():
            for owner in owners:
                self.held[owner].append(place)
        site = self.deposits.get
        self.holdings = [
            (city, site(city or ""), *held, *map(site, held), *state.highways)
            for city, held in zip(self.cities, self.held, strict=True)
        ]
        """For each seat, all that its collections depend on."""
        self._leads: dict[int, list[int]] = {}
        self._raids: dict[int, int] = {}
        self._open: dict[int, list[str]] = {}

    def leads(self, seat: int) -> list[int]:
        """The seat's strength in each region, less that of its strongest rival there."""
        if seat not in self._leads:
            self._leads[seat] = [_lead(seat, *it) for it in self.strengths.values()]
        return self._leads[seat]

    def on_sites(self, seat: int) -> int:
        return sum(map(self.deposits.__contains__, self.held[seat]))

    def open_places(self, state: State, box: Components, seat: int) -> list[str]:
        if seat not in self._open:
            self._open[seat] = open_places(state, box, seat)
        return self._open[seat]

    def raid(self, seat: int) -> int:
        """The most influence that the seat's city would clear in one move."""
        if seat in self._raids:
            return self._raids[seat]
        influence, city, most = self.influence, self.cities[seat], 0
        assert city is not None
        for site, routes in self.board.neighbours[city].items():
            if site not in self.cities:
                for route in routes:
                    owners = influence[site] + influence[route]
                    if (cleared := len(owners) - owners.count(seat)) > most:
                        most = cleared
        self._raids[seat] = most
        return most


@lru_cache(maxsize=4096)
def _lead(seat: int, *strength: int) -> int:
    return strength[seat] - max(strength[:seat] + strength[seat + 1 :])


class Censuses:
    """A cache of the maps that have lately been met."""

    def __init__(self, box: Components) -> None:
        self._box = box
        self._known: dict[tuple[object, ...], Census] = {}

    def of(self, state: State) -> Census:
        key = (
            *map(state.influence.get, self._box.boards[len(state.players)].spaces),
            *[player.city for player in state.players],
            *state.deposits,
            *state.deposits.values(),
            *state.highways,
        )
        if (census := self._known.get(key)) is None:
            if len(self._known) >= MOST_KEPT:
                self._known = {}
            census = self._known[key] = Census(state, self._box)
        return census
