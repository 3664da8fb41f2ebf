"""What things are worth to one seat, in Kilogold by the end of the game."""

from functools import cached_property
from math import exp, sqrt

from engines.ai.styles import Leanings, Traits, bonus
from engines.compania.ai import traits
from engines.compania.ai.params import Params
from engines.compania.components import Building, Components, Family, Frame, Totals
from engines.compania.effects import (
    Condition,
    Count,
    Gain,
    Moment,
    Overflow,
    Presence,
    Trigger,
)
from engines.compania.goods import Good, Goods
from engines.compania.layout import FACES, ROUNDS, Phase
from engines.compania.rules.construction import misfit, moments_of
from engines.compania.rules.counts import count, extra_areas, lasting_effects
from engines.compania.rules.scoring import sponsor_income
from engines.compania.state import State
from engines.core.styles import PLAIN

TYPICAL = {
    Count.ROLL: 3.5,
    Count.SHARED: 0.9,
    Count.LINES: 0.3,
    Count.STRAY_CUBES: 2.5,
    Count.STRAY_AREAS: 1.2,
    Count.CROWDED_AREAS: 0.15,
    Count.MACHINES: 4.0,
    Count.ELECTRICITY: 4.0,
    Count.CRYSTAL: 2.0,
    Count.RESOURCES: 3.0,
    Count.RESOURCES_GAINED: 6.0,
    Count.HAND: 2.5,
    Count.BUILDS: 1.5,
    Count.LATEST_EXTENSIONS: 1.5,
}
"""What each count tends to be in a round."""

GROWTH = {
    Count.DICE: 0.45,
    Count.DICE_SUM: 0.5,
    Count.STACKS: 0.7,
    Count.EXTENSIONS: 0.6,
    Count.TALLEST_STACK: 0.35,
    Count.TRANSACTION_CARDS: 0.7,
    Count.AREA_CARDS: 0.55,
    Count.FAMILIES: 0.55,
    Count.INVESTMENTS: 0.3,
}
"""How much each lasting count tends to rise in a round."""

FREQUENCY = {
    Moment.BUILD: 1.4,
    Moment.EXTEND: 0.65,
    Moment.BUILD_AREA: 0.6,
    Moment.BUILD_TRANSACTION: 0.75,
    Moment.INVEST: 0.5,
}
"""How often each moment comes in a round, if not just once."""

SUCCESS = {1: 0.9, 2: 0.85, 3: 0.85, 4: 0.78, 5: 0.72, 6: 0.66}
"""The share of its dice that a seat wins with, by the number of seats."""
SOLE_SHARE = 0.78
TILE_UNITS = 2.3


class Outlook:
    def __init__(
        self,
        state: State,
        box: Components,
        seat: int,
        params: Params,
        leanings: Leanings = PLAIN.leanings,
    ) -> None:
        self.state, self.box, self.seat, self.params = state, box, seat, params
        self.player = state.players[seat]
        self.left = min(ROUNDS - state.round, params.horizon)
        """The number of rounds after this one."""
        self._leanings = leanings if self.left else PLAIN.leanings
        self._paydays = self.left + (state.phase in (Phase.PLANNING, Phase.AREA))
        self.unit = params.unit + params.unit_per_round * self.left
        self.stacks = [box.totals(stack.cards) for stack in self.player.stacks]
        self._hosts = [(stack.cards, box.cards[stack.cards[0]]) for stack in self.player.stacks]
        self._by_family: dict[Family | None, list[tuple[tuple[str, ...], Building]]] = {}
        for host in self._hosts:
            self._by_family.setdefault(host[1].family, []).append(host)
        self.effects = [effect for _, effect in lasting_effects(state, box, seat)]
        self._later: dict[Count, float] = {}
        self._now: dict[Count, float] = {}
        self._margins: dict[tuple[str, ...], float] = {}

    def liking(self, seen: Traits) -> float:
        """What the seat's leanings add. In the last round they would only give points away."""
        return bonus(self._leanings, seen) if self._leanings else 0

    def _building_liking(self, host: Building, extending: bool) -> float:
        return self.liking(traits.of_building(host, extending)) if self._leanings else 0

    # Forecasts

    def tiles_won(self, dice: float, workers: float) -> float:
        """The areas that such a fleet should control. It needs both dice and workers to spare."""
        useful = (dice**-3 + (workers / 1.25) ** -3) ** (-1 / 3)
        return float(1.17 * useful * SUCCESS[len(self.state.players)] * self.params.success)

    def now(self, what: Count) -> float:
        """A count in this round's Company Phase."""
        if what not in self._now:
            self._now[what] = self._count(what)
        return self._now[what]

    def _count(self, what: Count) -> float:
        if what in (Count.CONTROLLED, Count.SOLELY) and not self.state.revealed:
            return self._areas(what, 0)
        if what is Count.ROLL:
            return TYPICAL[what]
        return count(self.state, self.box, self.seat, what)

    def later(self, what: Count) -> float:
        """A count in the rounds to come, on average."""
        if what not in self._later:
            self._later[what] = self.ahead(what, (self.left + 1) / 2)
        return self._later[what]

    def ahead(self, what: Count, rounds: float) -> float:
        if what in (Count.CONTROLLED, Count.SOLELY):
            return self._areas(what, rounds)
        if what in TYPICAL:
            return TYPICAL[what]
        return self.now(what) + rounds * GROWTH.get(what, 1)

    def chance(self, condition: Condition | None, mean: float | None = None) -> float:
        """How likely a condition is to hold, when its count is about `mean`."""
        if condition is None:
            return 1
        if condition.count is Count.ROLL:
            return sum(map(condition.holds, FACES)) / len(FACES)
        middle = self.later(condition.count) if mean is None else mean
        spread = 0.2 + 0.17 * sqrt(middle)

        def reaches(number: int) -> float:
            return 1 / (1 + exp(min(50, (number - 0.5 - middle) / spread))) if number else 1

        beyond = 0 if condition.at_most is None else reaches(condition.at_most + 1)
        return reaches(condition.at_least) - beyond

    def _areas(self, what: Count, rounds: float) -> float:
        player, limits = self.player, self.box.limits
        steps = rounds * self.params.pace
        tiles = self.tiles_won(
            min(limits.dice, player.dice + steps * GROWTH[Count.DICE]),
            min(limits.dice_sum, player.dice_sum + steps * GROWTH[Count.DICE_SUM]),
        )
        controlled, solely = extra_areas(self.state, self.box, self.seat)
        if rounds:
            controlled -= player.ledger.controlled + player.ledger.solely
            solely -= player.ledger.solely
        return tiles + controlled if what is Count.CONTROLLED else tiles * SOLE_SHARE + solely

    # Sponsors

    @cached_property
    def bounties(self) -> dict[Count, float]:
        """What the sponsors should pay for one more of each count."""
        bounties = dict.fromkeys(Count, 0.0)
        for key in (self.state.sponsor, self.player.sponsor):
            if key is not None and self.params.minds_sponsors:
                sponsor = self.box.sponsors[key]
                if sponsor.count in GROWTH or not self.left:
                    final = round(self.ahead(sponsor.count, self.left))
                    low, high = (sponsor_income(self.box, sponsor, final + n) for n in (-1, 1))
                    bounties[sponsor.count] += (high - low) / 2
        return bounties

    # Goods

    def price(self, goods: Goods) -> float:
        return sum(self.worth(good) * amount for good, amount in goods.lots)

    def units(self, goods: Goods) -> float:
        return goods.machines + goods.electricity + goods.crystal * self.params.crystal

    def worth(self, good: str) -> float:
        match good:
            case Good.MACHINES | Good.ELECTRICITY:
                return self.unit
            case Good.CRYSTAL:
                return self.unit * self.params.crystal
            case Good.CARDS:
                return self._unseen_card
            case Good.SHIPYARD:
                return self._fleet_gains[0]
            case Good.LABOR:
                return self._fleet_gains[1]
        return 1

    def gain(self, gain: Gain, times: float | None = None) -> float:
        if times is None:
            times = 1 if gain.per is None else self.later(gain.per)
        choice = max((self.worth(good) * n for good, n in gain.one_of.lots), default=0)
        total = (self.price(gain.goods) + choice) * min(times, gain.cap or times)
        return total - (gain.discard and gain.discard * self.params.discard * self._unseen_card)

    @cached_property
    def _fleet_gains(self) -> tuple[float, float]:
        """The worth of a die and of a worker."""
        player, limits = self.player, self.box.limits
        steps = self.left / 3 * self.params.pace
        dice = min(limits.dice - 1, player.dice + steps * GROWTH[Count.DICE])
        workers = min(limits.dice_sum - 1, player.dice_sum + steps * GROWTH[Count.DICE_SUM])
        tile = TILE_UNITS * self.unit + self.presence(Presence(1)) * (1 - SOLE_SHARE)
        tile += self.presence(Presence(solely=1)) * SOLE_SHARE
        scale, base = tile * self.left * self.params.growth, self.tiles_won(dice or 1, workers or 1)
        die = scale * (self.tiles_won(dice + 1, workers or 1) - base) + self.bounties[Count.DICE]
        worker = scale * (self.tiles_won(dice or 1, workers + 1) - base) * self.params.labor
        rates = [effect.kilogold for effect in self.effects if isinstance(effect, Overflow)]
        spare = max(rates, default=limits.compensation)
        return (
            die if player.dice < limits.dice else spare,
            worker + self.bounties[Count.DICE_SUM] if player.dice_sum < limits.dice_sum else spare,
        )

    # Buildings

    def takings(self, totals: Totals, number: float | None = None) -> float:
        """What a stack earns in a later round, or when what it counts stands at `number`."""
        top = totals.top
        if top.per is None:
            return totals.rate * self.chance(top.only_if, number)
        return totals.rate * (self.later(top.per) if number is None else number)

    def profit(self, totals: Totals) -> float:
        """What a stack clears in a later round. A poor one still runs when resources are spare."""
        takings = self.takings(totals) + self.units(totals.yields) * self.params.running
        margin = takings - self.units(totals.costs[0]) * self.params.running
        extra = totals.controlled or totals.solely
        presence = self.presence(Presence(totals.controlled, totals.solely)) if extra else 0
        return max(margin, 0.15 * takings) + presence

    def margin(self, stack: tuple[str, ...]) -> float:
        """The `profit` of a stack made of these cards."""
        if stack not in self._margins:
            self._margins[stack] = self.profit(self.box.totals(stack))
        return self._margins[stack]

    def presence(self, presence: Presence) -> float:
        """What further areas earn in a later round, with the buildings still to come."""
        controlled, solely = self._area_rates
        return (presence.controlled + presence.solely) * controlled + presence.solely * solely

    @cached_property
    def _area_rates(self) -> tuple[float, float]:
        rates = dict.fromkeys((Count.CONTROLLED, Count.SOLELY), self.params.promise * self.left)
        for totals in self.stacks:
            if (what := counted_by(totals.top)) in rates:
                mean = self.later(what)
                rates[what] += self.takings(totals, mean + 1) - self.takings(totals, mean)
        return rates[Count.CONTROLLED], rates[Count.SOLELY]

    def card(self, card: str) -> float:
        """The profit of building a card at the next chance, in its best place."""
        building = self.box.cards[card]
        gains = [] if building.extension_only else [self.margin((card,))]
        hosts = self._hosts if building.extension_only else self._by_family.get(building.family, ())
        for stack, top in hosts:
            if misfit(building, top) is None:
                gains.append(self.margin((*stack, card)) - self.margin(stack))
        earnings = max(gains, default=self.params.running / 2) * self._paydays
        profit = earnings - self.units(building.cost) * self.unit
        return max(profit + self._building_liking(building, extending=False), 0.15 * earnings)

    @cached_property
    def hand(self) -> dict[str, float]:
        """What it is worth to keep each card for later, the best first."""
        ranked = sorted(((self.card(card), card) for card in self.player.hand), reverse=True)
        share = self.params.patience if self.left else 0
        return {
            card: worth * share * self.params.crowding**rank + self.bounties[Count.HAND]
            for rank, (worth, card) in enumerate(ranked)
        }

    @cached_property
    def _unseen_card(self) -> float:
        copies = self.box.samples[self.state.advanced]
        mean = sum(self.card(card) * n for card, n in copies.items()) / sum(copies.values())
        crowded = self.params.crowding ** max(0, len(self.player.hand) - 1)
        return mean * self.params.draw * crowded + self.bounties[Count.HAND]

    def build_bonus(self, host: Building, extending: bool) -> float:
        """What abilities, sponsors and leanings add when a card is built."""
        bounties, moments = self.bounties, moments_of(host, extending)
        worth = self._building_liking(host, extending)
        if extending:
            worth += bounties[Count.EXTENSIONS] + bounties[Count.TALLEST_STACK] / 2
        else:
            is_new = host.family not in self._by_family
            worth += bounties[Count.STACKS] + bounties[Count.FAMILIES] * is_new
        worth += bounties[Count.AREA_CARDS] * host.frame.counts_as(Frame.AREA)
        worth += bounties[Count.TRANSACTION_CARDS] * host.frame.counts_as(Frame.TRANSACTION)
        for effect in self.effects:
            if isinstance(effect, Trigger) and effect.when in moments:
                worth += self.gain(effect.gain) * self._build_chance(effect.only_if)
        return worth

    def _build_chance(self, condition: Condition | None) -> float:
        if condition is None or condition.count is not Count.BUILDS:
            return self.chance(condition)
        to_go = condition.at_least - self.player.ledger.builds
        return 1 / to_go if to_go > 0 else condition.holds(self.player.ledger.builds + 1)


def counted_by(building: Building) -> Count | None:
    return building.per if building.only_if is None else building.only_if.count
