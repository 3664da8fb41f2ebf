"""What one more of each countable thing would bring in the scorings to come."""

from engines.pampero.boards import Cell
from engines.pampero.components import Components, Contract
from engines.pampero.effects import Count, Market, Tally, Zone
from engines.pampero.rival.style import Style
from engines.pampero.rules import scoring, tallies, year
from engines.pampero.state import State

STOCKS = (Count.BATTERIES, Count.ENERGY)
"""These are spent again, so they matter only on the eve of a scoring."""


class Interests:
    def __init__(self, state: State, box: Components, who: int, style: Style) -> None:
        self._found: dict[Count, list[tuple[Tally, float]]] = {}
        company = state.companies[who]
        rivals = [other for other in range(len(state.companies)) if other != who]
        for number in range(state.scorings, len(scoring.SCORINGS)):
            imminent = year.years_until(state, box, number) == 1
            for criterion in scoring.criteria(state, box, number):
                what = criterion.award.per
                if what is None or (what.count in STOCKS and not imminent):
                    continue
                value = style.scoring * tallies.reward(company, box, criterion.award)
                if criterion.majority:
                    best = max(tallies.tally(state, box, other, what) for other in rivals)
                    gap = tallies.tally(state, box, who, what) - best
                    value *= style.majority / (1 + gap * gap / 2)
                self._note(what, value)
        awards = [box.scoring_cards[card].awards[0] for card in company.scoring_cards]
        awards += [
            a for tile in company.bonuses.values() if (a := box.bonus_tiles[tile].face.award)
        ]
        for award in awards:
            if award.per is not None and award.per.count not in STOCKS:
                self._note(award.per, style.scoring * award.money)

    def _note(self, what: Tally, value: float) -> None:
        self._found.setdefault(what.count, []).append((what, value))

    def of(self, count: Count, zone: Zone | None = None) -> float:
        found = self._found.get(count)
        return sum(value for what, value in found if what.zone in (None, zone)) if found else 0.0

    def icons(self, markets: list[Market] | tuple[Market, ...], zone: Zone | None = None) -> float:
        total = 0.0
        for what, value in self._found.get(Count.ICONS, ()):
            if what.zone in (None, zone):
                total += value * (markets.count(what.market) if what.market else len(markets))
        return total

    def contract(self, tile: Contract) -> float:
        total = self.icons(tile.markets, tile.zone)
        for what, value in self._found.get(Count.CONTRACTS, ()):
            total += value * tallies.qualifies(tile, what)
        return total

    def cell(self, cell: Cell) -> float:
        total = self.of(Count.MARKED_CELLS) if cell.marked else 0.0
        for what, value in self._found.get(Count.TRANSFORMERS, ()):
            total += value * (not what.columns or cell.column in what.columns)
        return total
