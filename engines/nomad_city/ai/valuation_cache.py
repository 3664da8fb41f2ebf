"""Outlooks that serve a whole game, so that a search never works the same thing out twice."""

from collections.abc import Callable, Hashable
from typing import ParamSpec

from engines.ai.evaluation import Terms
from engines.nomad_city.ai.census import Censuses
from engines.nomad_city.ai.economy import Economy, Horizon
from engines.nomad_city.ai.line import Memory
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.ai.params import EXPERT
from engines.nomad_city.ai.supply import Supplies
from engines.nomad_city.ai.territory import Territory
from engines.nomad_city.components import Components
from engines.nomad_city.goods import COMMON, GOLD, Good
from engines.nomad_city.state import State
from engines.nomad_city.tolls import Roads

P = ParamSpec("P")

USUAL_STOCK = dict.fromkeys(Good, 0) | dict.fromkeys(COMMON, 3) | {GOLD: 8}
MOST_KEPT = 8000
"""The number of entries at which a cache is begun again."""
MOST_LINES = 3000


class OwnSupplies(Supplies):
    """Supplies that ignore the opponents' markers, so that they can be cached across maps."""

    def _roads(self, state: State) -> Roads:
        seat, city = self.seat, state.players[self.seat].city
        assert city is not None
        own = {at: (seat,) * (seat in state.influence[at]) for at in self.board.routes}
        return Roads(self.board, own, tuple(state.highways), seat, city, self.box.rules.toll)


class ValuationCache:
    def __init__(self, state: State, box: Components) -> None:
        self._box, self._players, self._styles = box, len(state.players), list(state.styles)
        self._supplies = [OwnSupplies(box, self._players, seat) for seat in range(self._players)]
        self._censuses = Censuses(box)
        self.census = self._censuses.of
        self._outlooks: dict[Hashable, Outlook] = {}
        self._terms: dict[Hashable, Terms] = {}
        self._memories: dict[Hashable, Memory] = {}

    def serves(self, state: State, box: Components) -> bool:
        same_table = len(state.players) == self._players and state.styles == self._styles
        return box is self._box and same_table and len(self._terms) < MOST_KEPT

    def outlook(self, state: State, seat: int, mid_turn: bool = True) -> Outlook:
        horizon = Horizon.of(state, self._box, seat, mid_turn)
        last_word, can_declare = mid_turn and len(state.queue) <= 1, state.players[seat].markers > 0
        # A layout remembers its promises, which are nothing to a player with no marker left.
        if (outlook := self._outlooks.get(key := (seat, horizon, last_word, can_declare))) is None:
            economy = Economy(self._box, self._players, horizon, USUAL_STOCK, EXPERT)
            territory = Territory(economy, self._censuses, self._supplies[seat], last_word)
            outlook = self._outlooks[key] = Outlook(territory, self._styles)
        return outlook

    def memory(self, planner: Hashable) -> Memory:
        """The memory that planners share if they would choose alike."""
        if sum(len(it.lines) for it in self._memories.values()) > MOST_LINES:
            self._memories = {}
        return self._memories.setdefault(planner, Memory())

    def recall(
        self, key: Hashable, work_out: Callable[P, Terms], *args: P.args, **kwargs: P.kwargs
    ) -> Terms:
        if (terms := self._terms.get(key)) is None:
            terms = self._terms[key] = work_out(*args, **kwargs)
        return terms
