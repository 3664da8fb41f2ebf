"""What a seat would collect on a map, and by which routes."""

from functools import cached_property

from engines.nomad_city.ai.census import Census
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, Good, Goods
from engines.nomad_city.rules.journeys import roads_of, yields_of
from engines.nomad_city.state import State
from engines.nomad_city.tolls import Roads

TOLL_BUDGET = 12


class Supply:
    """How a seat's collections would go."""

    def __init__(self, box: Components, roads: Roads, yields: dict[str, Goods]) -> None:
        values = {
            site: sum(box.worth[good] * amount for good, amount in goods.items())
            for site, goods in yields.items()
        }
        self.roads = roads
        self.sites, toll = roads.worthwhile(values, TOLL_BUDGET)
        self.income: dict[Good, float] = {GOLD: -toll}
        self.distant: Goods = {}
        """The part of the income that takes a toll."""
        for site in self.sites:
            for good, amount in yields[site].items():
                self.income[good] = self.income.get(good, 0) + amount
                if not roads.board.bit[site] & roads.home:
                    self.distant[good] = self.distant.get(good, 0) + amount
        self._routes: dict[tuple[bool, ...], set[str]] = {}

    @cached_property
    def rings(self) -> list[int]:
        """The sites by their tolls from the network that the seat already pays for."""
        roads = self.roads
        return roads.rings(roads.home | sum(roads.board.bit[site] for site in self.sites), 3)

    @cached_property
    def one_toll_off(self) -> int:
        """The sites that one toll reaches from the city."""
        return self.roads.within(self.roads.toll)

    def routes(self) -> set[str]:
        """The network's routes. Of two that cost the same, one without an opponent is taken."""
        roads = self.roads
        taken = tuple([bool(roads.influence[route]) for route in roads.board.routes])
        if taken not in self._routes:
            self._routes[taken] = {leg.route for leg in roads.network(self.sites).legs}
        return self._routes[taken]


class Supplies:
    """A cache of one seat's `Supply` on each map that it has met."""

    def __init__(self, box: Components, players: int, seat: int) -> None:
        self.box, self.board, self.seat = box, box.boards[players], seat
        self._known: dict[tuple[object, ...], Supply] = {}

    def on(self, state: State, census: Census) -> Supply:
        seat = self.seat
        if (supply := self._known.get(key := census.holdings[seat])) is None:
            yields = yields_of(state, self.box, seat)
            supply = self._known[key] = Supply(self.box, self._roads(state), yields)
        return supply

    def _roads(self, state: State) -> Roads:
        return roads_of(state, self.box, self.seat)
