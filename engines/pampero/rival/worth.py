"""What goods, income steps, effects and cards are worth to one company, in money at the end."""

from collections.abc import Iterable
from functools import cache

from engines.pampero.components import ActionCard, Components, Frame
from engines.pampero.effects import (
    NOTHING,
    Award,
    Cost,
    Count,
    Deed,
    Effect,
    Market,
    Perk,
)
from engines.pampero.rival.interests import Interests
from engines.pampero.rival.params import Params
from engines.pampero.rules import scoring, tallies, year
from engines.pampero.rules.bonuses import slots_for
from engines.pampero.rules.grid import advanced, production
from engines.pampero.rules.reach import kept
from engines.pampero.state import State, Step

YEARS_PER_RETRIEVAL = 5
COMFORTABLE_CASH = 20
STEPS_PER_SOLAR = 1.7
USEFULNESS = {
    Deed.TOWER: 1.0,
    Deed.WIND_FARM: 1.0,
    Deed.STANDARD: 1.1,
    Deed.SOLAR: 1.3,
    Deed.REMOTE: 0.6,
    Deed.EXPORT: 0.5,
    Deed.VENTURE_CAPITAL: 0.1,
}
"""How much a card with that deed is missed while it lies on the mat."""


class _Rises(dict[tuple[tuple[Market, ...], int], tuple[int, int, int]]):
    """What some steps add at a level: income, specialists, and columns to the furthest marker."""

    def __init__(self, box: Components, *columns: tuple[Market, int]) -> None:
        self._grid, self._before = box.grid, dict(columns)

    def __missing__(self, key: tuple[tuple[Market, ...], int]) -> tuple[int, int, int]:
        (steps, level), grid, before = key, self._grid, self._before
        after, incomes = advanced(before, level, grid, steps), grid.incomes
        rise = sum([incomes[after[market]] - incomes[at] for market, at in before.items()])
        start, end = max(before.values()), max(after.values())
        self[key] = rise, sum([start < green <= end for green in grid.green_columns]), end - start
        return self[key]


class Worth:
    def __init__(self, state: State, box: Components, who: int, params: Params) -> None:
        self.state, self.box, self.who, self.params = state, box, who, params
        self.company = state.companies[who]
        self.level = self.company.level
        self.has_towers_left = self.level < len(box.grid.towers)
        at_most, actions = year.years_until(state, box, scoring.FINAL), box.limits.actions
        self.years = at_most - (at_most - 1) / YEARS_PER_RETRIEVAL
        """The incomes still to be collected."""
        taken = state.turn // len(state.companies) + 1
        if state.step not in (Step.ACT, Step.CLEAR_SITE):
            taken = actions if state.step is Step.CONSOLIDATE else 0
        self.turns = self.years * actions - taken
        """The company's turns after this one."""
        self.span = self.turns / actions
        """The company's turns after this one, in years."""
        self._per_income = self.years * params.foresight + params.extra_incomes * min(1, self.span)
        self._energy: dict[int, float] = {}
        self._any_step: dict[int, float] = {}
        self._costs: dict[Cost, float] = {}
        self._rises = kept(_Rises, box)(*self.company.income.items())
        self.interests = Interests(state, box, who, params)

    def money(self, change: int) -> float:
        """The value of a change in cash, which is above its face while cash is short."""
        before = self.company.money + COMFORTABLE_CASH
        ease = COMFORTABLE_CASH * COMFORTABLE_CASH * (1 / before - 1 / max(1, before + change))
        return change + ease * self.params.liquidity * self.span

    def energy(self, change: int) -> float:
        if change not in self._energy:
            self._energy[change] = self._weigh_energy(change)
        return self._energy[change]

    def _weigh_energy(self, change: int) -> float:
        grid, before = self.box.grid, self.company.energy
        after = min(before + change, self.box.limits.energy)
        use = _tapered(before, after, 1 + self.params.energy_use * self.turns)
        made = production(self.level, after, grid) - production(self.level, before, grid)
        return (
            use * self.params.energy * (self.span + 1) * min(1, self.turns)
            + made * self.params.battery * min(1, self.span) / 2
            + (after - before) * self.interests.of(Count.ENERGY)
        )

    def batteries(self, change: int) -> float:
        before = self.company.batteries
        change = min(change, self.state.batteries)
        use = _tapered(before, before + change, 4 + 2 * self.turns) * min(1, self.turns)
        return use * self.params.battery + change * self.interests.of(Count.BATTERIES)

    def cost(self, cost: Cost) -> float:
        """The value of a cost, as a positive number."""
        if (value := self._costs.get(cost)) is None:
            value = self._costs[cost] = -(
                (self.money(-cost.money) if cost.money else 0)
                + (self.energy(-cost.energy) if cost.energy else 0)
                + (self.batteries(-cost.batteries) if cost.batteries else 0)
            )
        return value

    def fee(self, cost: Cost) -> float:
        """The further harm of paying a rival and not the bank."""
        paid = cost.money + cost.batteries * self.params.battery
        return paid * self.params.spite / (len(self.state.companies) - 1)

    def cheapest(self, costs: Iterable[Cost]) -> float | None:
        """The cheapest cost among those that the company can pay, if it can pay any."""
        company, least = self.company, None
        for cost in costs:
            if (
                cost.money <= company.money
                and cost.energy <= company.energy
                and cost.batteries <= company.batteries
            ):
                value = self.cost(cost)
                least = value if least is None else min(least, value)
        return least

    def steps(self, steps: tuple[Market, ...], level: int) -> float:
        (rise, hired, columns), params = self._rises[steps, level], self.params
        return rise * self._per_income + hired * params.specialist + columns * params.front_marker

    def any_step(self, level: int) -> float:
        if level not in self._any_step:
            self._any_step[level] = max([self.steps((m,), level) for m in self.company.income])
        return self._any_step[level]

    def effect(self, effect: Effect, level: int) -> float:
        """The value of an effect to a company of that level."""
        if effect is NOTHING:
            return 0.0
        params, total = self.params, effect.specialists * self.params.specialist
        if effect.money or effect.best_income:
            best = self.box.grid.incomes[max(self.company.income.values())]
            total += self.money(effect.money + effect.best_income * best)
        if effect.energy:
            total += self.energy(effect.energy)
        if effect.batteries:
            total += self.batteries(effect.batteries)
        if effect.advance:
            total += self.steps(effect.advance, level)
        if effect.advance_any:
            total += effect.advance_any * self.any_step(level)
        if effect.bulldozers:
            total += effect.bulldozers * params.bulldozer * self.span
        if effect.solar:
            total += effect.solar * params.solar * STEPS_PER_SOLAR * self.any_step(level)
        if effect.connection:
            tiles = [self.box.connection_tiles[tile] for tile in self.company.connections]
            total += max((self.effect(e, level) for t in tiles for e in t.effects), default=0)
        return total

    def perk(self, perk: Perk) -> float:
        """The value of a perk each time that it applies."""
        energy = (perk.wind_energy + perk.contract_energy) * self.params.energy * self.span / 2
        return perk.discount + energy + perk.export_batteries * self.params.battery / 2

    def award(self, award: Award) -> float:
        """The value of an award that is kept until it pays best."""
        if award.repayment is not None:
            return (self.box.limits.repayment - award.repayment) * (
                1 if self.company.loans else 0.3
            )
        now = tallies.payout(self.state, self.box, self.who, award)
        growing = award.per is not None or bool(award.income)
        return now + growing * (now + self.params.specialist) * self.params.growth * self.span / 2

    def scoring_card(self, card: str) -> float:
        return max(map(self.award, self.box.scoring_cards[card].awards))

    def usefulness(self, card: ActionCard) -> float:
        """How much a card is wanted: about 1 for one that is wanted every year."""
        deeds, params = card.deeds, self.params
        total = _usefulness(deeds) + (not card.basic) / 4
        if Deed.TOWER in deeds and self.has_towers_left:
            total += params.tower_card
        return total + params.contract_card if Deed.STANDARD in deeds else total

    def action_card(self, key: str) -> float:
        return self.card_strength(key) * self.span + self.interests.of(Count.SPECIALISTS)

    def card_strength(self, key: str) -> float:
        """The value per remaining year of a specialist action card."""
        card = self.box.action_cards[key]
        extras = self.effect(card.then, self.level) + (self.perk(card.perk) if card.perk else 0)
        extras += 3 * (card.energy + (card.frame is not Frame.COST))
        return self.usefulness(card) * (self.params.action_card + extras / 4)

    def bonus_space(self, space: str, level: int) -> float:
        box, key = self.box, self.state.bonus_board.get(space)
        if key is None:
            return self.effect(box.bonus_spaces[space].printed, level)
        return self.bonus_tile(key, level) if slots_for(self.company, box, key) else 0.0

    def bonus_tile(self, key: str, level: int) -> float:
        tile = self.box.bonus_tiles[key]
        face = tile.face
        total = self.effect(face.effect, level) + self.interests.of(Count.BONUS_TILES, tile.zone)
        if face.icons:
            total += self.interests.icons(face.icons)
        if face.perk:
            total += self.perk(face.perk) * self.params.perk * self.span
        return total + (self.award(face.award) if face.award else 0)


@cache
def _usefulness(deeds: tuple[Deed, ...]) -> float:
    uses = sorted(USEFULNESS[deed] for deed in deeds) or [0.5]
    return uses[-1] + sum(uses[:-1]) / 8


def _tapered(before: int, after: int, enough: float) -> float:
    """The change in a stock whose units count from 1 for the first down to 0 at `enough`."""
    start, end = before if before < enough else enough, after if after < enough else enough
    return (end - start) * (1 - (start + end) / (2 * enough))
