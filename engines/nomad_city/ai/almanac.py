"""Outlooks that serve a whole game, so that `hard` never works the same thing out twice."""

from functools import lru_cache

from engines.nomad_city.ai.economy import Economy, Horizon
from engines.nomad_city.ai.judgement import MASTER
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.ai.supply import Supplies
from engines.nomad_city.ai.territory import Territory
from engines.nomad_city.components import Components
from engines.nomad_city.goods import COMMON, GOLD, Good
from engines.nomad_city.state import State
from engines.nomad_city.tolls import Roads

USUAL_STOCK = dict.fromkeys(Good, 0) | dict.fromkeys(COMMON, 3) | {GOLD: 8}
OUTLOOKS_KEPT = 24


class OwnSupplies(Supplies):
    """Blind to the opponents' markers, or an answer would depend on which map was met first."""

    def _roads(self, state: State) -> Roads:
        seat, city = self.seat, state.players[self.seat].city
        assert city is not None
        own = {at: (seat,) * (seat in state.influence[at]) for at in self.board.routes}
        return Roads(self.board, own, tuple(state.highways), seat, city, self.box.rules.toll)


class Almanac:
    def __init__(self, state: State, box: Components) -> None:
        self._box, self._players, self._styles = box, len(state.players), list(state.styles)
        self._supplies = [OwnSupplies(box, self._players, seat) for seat in range(self._players)]
        self._outlook = lru_cache(OUTLOOKS_KEPT * self._players)(self._make)

    def serves(self, state: State, box: Components) -> bool:
        same_table = len(state.players) == self._players and state.styles == self._styles
        return box is self._box and same_table

    def outlook(self, state: State, seat: int, mid_turn: bool = True) -> Outlook:
        horizon = Horizon.of(state, self._box, seat, mid_turn)
        return self._outlook(seat, horizon, mid_turn and len(state.queue) <= 1)

    def _make(self, seat: int, horizon: Horizon, last_word: bool) -> Outlook:
        economy = Economy(self._box, self._players, horizon, USUAL_STOCK, MASTER)
        return Outlook(Territory(economy, self._supplies[seat], last_word), self._styles)
