"""What any outcome of the reveal would be worth to one seat."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engines.ai.styles import Traits
from engines.compania.ai import tiles, traits
from engines.compania.ai.abilities import cost_of_straying
from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.ai.projects import HOPED_FOR, Projects
from engines.compania.effects import Count, Gain, Points
from engines.compania.goods import Good, Goods
from engines.compania.rules.area import action_at, bonuses_of
from engines.compania.rules.counts import extra_areas
from engines.core.chance import Chance

SHAKE = 0.35
"""How far a shaken price may stray."""


class Prospect(NamedTuple):
    """What some dice should bring, on average."""

    machines: float = 0
    electricity: float = 0
    crystal: float = 0
    controlled: float = 0
    solely: float = 0
    cards: float = 0
    choices: float = 0
    """Resources of the seat's choice. Like the cards, they are also in `other`, at a flat price."""
    per_solely: float = 0
    """What tiles give for each solely controlled area. The rest assumes the usual number."""
    other: float = 0


class Prize(NamedTuple):
    """What control of a tile brings."""

    shared: Prospect
    bonus: float
    """What abilities add if it is controlled alone."""
    traits: Traits

    def at_odds(self, wins: float, alone: float, other: float = 0, choices: float = 0) -> Prospect:
        """The prospect at these chances of control and of sole control, with anything further."""
        m, e, c, _, _, cards, chosen, per_solely, worth = (wins * it for it in self.shared)
        other += worth + alone * self.bonus
        return Prospect(m, e, c, wins, alone, cards, chosen + choices, per_solely, other)


class Appraiser:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.projects = Projects(outlook, HOPED_FOR)
        state, box, seat = outlook.state, outlook.box, outlook.seat
        self._bonuses = Goods(**{str(good): n for good, n in bonuses_of(state, box, seat).items()})
        self.straying = cost_of_straying(outlook)
        self._most_counted = len(state.board)
        self.prizes = {space: self._prize_at(space) for space in state.board}
        self._start = Prospect(*self.projects.stock, *extra_areas(state, box, seat))
        self._usual_solely = min(outlook.now(Count.SOLELY), self._most_counted)
        self._earners = {
            what: [totals for totals in outlook.stacks if counted_by(totals.top) is what]
            for what in (Count.CONTROLLED, Count.SOLELY)
        }

    def total(self, prospects: Iterable[Sequence[float]]) -> list[float]:
        """The sum of what the seat has and of these prospects."""
        return list(map(sum, zip(self._start, *prospects, strict=True)))

    def worth(self, total: Sequence[float]) -> float:
        machines, electricity, crystal, controlled, solely, _, _, per_solely, worth = total
        outlook = self.outlook
        worth += per_solely * (min(solely, self._most_counted) - self._usual_solely)
        for what, number in ((Count.CONTROLLED, controlled), (Count.SOLELY, solely)):
            worth += number * outlook.bounties[what]
            for totals in self._earners[what]:
                worth += outlook.takings(totals, number)
        return worth + self._stock_worth(machines, electricity, crystal)

    def prices(self, total: Sequence[float]) -> list[float]:
        """The marginal value of each part of a prospect."""
        prices = []
        for part, amount in enumerate(total[:-1]):
            less, more = max(0, amount - 1), amount + 1
            low, high = (self.worth([*total[:part], n, *total[part + 1 :]]) for n in (less, more))
            prices.append((high - low) / (more - less))
        return [*prices, 1]

    def staying(self, cubes: int) -> float:
        """The worth of cubes that lose, and so stay."""
        outlook = self.outlook
        if not outlook.left:
            return cubes * (1 + outlook.bounties[Count.STRAY_CUBES])
        return cubes * outlook.params.stray * outlook.unit - self.straying

    def _prize_at(self, space: str) -> Prize:
        outlook = self.outlook
        action = action_at(outlook.state, outlook.box, space)
        harvest, (cards, choices) = (
            tiles.harvest(outlook, action),
            tiles.cards_and_choices(outlook, action),
        )
        times, per_solely = tiles.times_now(outlook, action), 0.0
        if isinstance(action, Gain | Points) and action.per is Count.SOLELY and times:
            per_solely = harvest.worth(outlook) / times
            if isinstance(action, Gain) and action.cap:
                self._most_counted = min(self._most_counted, action.cap)
        seen = traits.of_tile(action, times)
        other = harvest.other + outlook.liking(seen)
        shared = Prospect(*harvest[:3], 1, 0, cards, choices, per_solely, other)
        return Prize(shared, tiles.bonus(outlook, action, self._bonuses), seen)

    def _stock_worth(self, machines: float, electricity: float, crystal: float) -> float:
        """The value of a stock. A fractional one is interpolated between whole numbers."""
        m, e, c, worth = int(machines), int(electricity), int(crystal), self.projects.worth
        total = 0.0
        for x, p in ((m, m + 1 - machines), (m + 1, machines - m)):
            for y, q in ((e, e + 1 - electricity), (e + 1, electricity - e)):
                if p and q:
                    total += p * q * (c + 1 - crystal) * worth((x, y, c))
                    total += p * q * (crystal - c) * worth((x, y, c + 1)) if crystal > c else 0
        return total


class ShrewdAppraiser(Appraiser):
    """An appraiser that values each further card less, and a choice only by what it fills."""

    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook)
        self._card = outlook.worth(Good.CARDS)

    def worth(self, total: Sequence[float]) -> float:
        machines, electricity, crystal, controlled, solely, cards, choices, rate, worth = total
        outlook, choices = self.outlook, max(0, choices)
        to_machines = min(choices, max(0, (electricity + choices - machines) / 2))
        machines, electricity = machines + to_machines, electricity + choices - to_machines
        surfeit = cards - cards / (1 + outlook.params.surfeit * cards)
        worth -= choices * outlook.unit + surfeit * self._card
        return super().worth(
            (machines, electricity, crystal, controlled, solely, 0, 0, rate, worth)
        )


def shaken(prices: Iterable[float], chance: Chance, reach: float = SHAKE) -> list[float]:
    return [price * (1 + reach * (chance.below(201) / 100 - 1)) for price in prices]
