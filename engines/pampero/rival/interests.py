"""What one more of each countable thing would bring in the scorings to come."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engines.pampero.boards import Cell
from engines.pampero.components import Components, Contract
from engines.pampero.effects import Award, Count, Market, Tally, Zone
from engines.pampero.rival.params import Params
from engines.pampero.rules import scoring, tallies, year
from engines.pampero.state import State

STOCKS = (Count.BATTERIES, Count.ENERGY)
"""The counts that are spent again, and so matter only on the eve of a scoring."""

Agenda: TypeAlias = dict[Count, list[tuple[int, Tally, scoring.Criterion]]]
"""The lines of the scoring tiles by what they count, each with the number of its scoring."""


def _criteria_to_come(state: State, box: Components) -> Agenda:
    key = (_criteria_to_come, state.scorings, *state.scoring_tiles)
    found: Agenda | None = box.memo.get(key)
    if found is None:
        found = box.memo[key] = {}
        for number in range(state.scorings, len(scoring.SCORINGS)):
            for criterion in scoring.criteria(state, box, number):
                if (what := criterion.award.per) is not None:
                    found.setdefault(what.count, []).append((number, what, criterion))
    return found


class Interests(dict[Count, Sequence[tuple[Tally, float]]]):
    """Each tally of a thing counted, and what one more pays. Found when first asked for."""

    __slots__ = ("_awards", "_box", "_criteria", "_params", "_state", "_who")

    def __init__(self, state: State, box: Components, who: int, params: Params) -> None:
        self._state, self._box, self._who, self._params = state, box, who, params
        self._criteria = _criteria_to_come(state, box)
        self._awards: dict[Count, list[tuple[Tally, float]]] = {}
        company = state.companies[who]
        for card in company.scoring_cards:
            self._add(box.scoring_cards[card].awards[0])
        for tile in company.bonuses.values():
            if award := box.bonus_tiles[tile].face.award:
                self._add(award)

    def _add(self, award: Award) -> None:
        if (what := award.per) is not None and what.count not in STOCKS:
            value = self._params.scoring * award.money
            self._awards.setdefault(what.count, []).append((what, value))

    def __missing__(self, count: Count) -> Sequence[tuple[Tally, float]]:
        found: Sequence[tuple[Tally, float]] = self._awards.get(count, ())
        if count in self._criteria:
            found = [*self._lines(count), *found]
        self[count] = found
        return found

    def _lines(self, count: Count) -> Iterator[tuple[Tally, float]]:
        state, box, who, params = self._state, self._box, self._who, self._params
        for number, what, criterion in self._criteria[count]:
            if count in STOCKS and year.years_until(state, box, number) > 1:
                continue
            value = params.scoring * tallies.reward(state.companies[who], box, criterion.award)
            if criterion.majority:
                counts = [tallies.tally(state, box, n, what) for n in range(len(state.companies))]
                gap = counts.pop(who) - max(counts)
                value *= params.majority / (1 + gap * gap / 2)
            yield what, value

    def of(self, count: Count, zone: Zone | None = None) -> float:
        total = 0.0
        if count in self._criteria or count in self._awards:
            for what, value in self[count]:
                if what.zone is None or what.zone is zone:
                    total += value
        return total

    def icons(self, markets: tuple[Market, ...], zone: Zone | None = None) -> float:
        total = 0.0
        for what, value in self[Count.ICONS]:
            if what.zone in (None, zone):
                total += value * (markets.count(what.market) if what.market else len(markets))
        return total

    def contract(self, tile: Contract) -> float:
        total = self.icons(tile.markets, tile.zone)
        for what, value in self[Count.CONTRACTS]:
            total += value * tallies.qualifies(tile, what)
        return total

    def cell(self, cell: Cell) -> float:
        total = self.of(Count.MARKED_CELLS) if cell.marked else 0.0
        for what, value in self[Count.TRANSFORMERS]:
            total += value * (not what.columns or cell.column in what.columns)
        return total
