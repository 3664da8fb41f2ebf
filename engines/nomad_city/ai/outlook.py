"""One seat's evaluation of a whole table, in points."""

from collections.abc import Sequence

from engines.nomad_city.ai.census import Censuses
from engines.nomad_city.ai.economy import Economy, Horizon
from engines.nomad_city.ai.layout import Layout
from engines.nomad_city.ai.params import Params
from engines.nomad_city.ai.supply import Supplies
from engines.nomad_city.ai.territory import Territory
from engines.nomad_city.components import Components, Lasts, Pile, Skill
from engines.nomad_city.goods import COMMON, GOLD, POINTS
from engines.nomad_city.state import Player, State

TRIGGERS_A_ROUND = 0.4
RISE = 0.55
"""The chance of climbing each further level with a corporation."""


class Outlook:
    """One seat's valuation of tables. One serves a whole decision, so that all share a horizon."""

    def __init__(self, territory: Territory, styles: Sequence[str]) -> None:
        self.territory, self.economy = territory, territory.economy
        self.box, self.seat, self.params = territory.box, territory.seat, self.economy.params
        self.layout = Layout(self.economy, styles)
        self._tracks: dict[tuple[str, int, str | None], float] = {}
        self._profits: dict[str, tuple[float, float]] = {}
        self._sides: dict[str, tuple[float, float]] = {}

    @classmethod
    def of(cls, state: State, box: Components, seat: int, params: Params) -> "Outlook":
        players, stock = len(state.players), state.players[seat].stock
        economy = Economy(box, players, Horizon.of(state, box, seat), stock, params)
        supplies = Supplies(box, players, seat)
        territory = Territory(economy, Censuses(box), supplies, len(state.queue) <= 1)
        return cls(territory, state.styles)

    def value(self, state: State) -> float:
        economy, player = self.economy, state.players[self.seat]
        census = self.territory.census(state)
        income = {} if player.city is None else self.territory.supply(state, census).income
        value = economy.wealth(player.stock, income) + self.territory.value(census)
        value += self.layout.value(player) + self.lasting(player)
        value += self.params.action * (state.turn.actions + state.turn.plain_actions)
        if state.next_first == self.seat or state.turn.both_sides:
            value += 0.8 * bool(economy.horizon.rounds)
        for seat, each in enumerate(state.players):
            tracks = sum(self.track(key, at, state.department) for key, at in each.levels.items())
            if seat == self.seat:
                value += tracks
            else:
                goods = 0.8 * economy.worth(each.stock | {POINTS: 0})
                value -= economy.rivalry * (each.stock[POINTS] + goods + tracks)
        return value

    def skill(self, skill: Skill) -> float:
        return self.economy.estimate(skill.effects + skill.end_phase)

    def profits(self, card: str) -> tuple[float, float]:
        """What a facility gains, its patterns apart, at its price in resources and in Gold."""
        if (found := self._profits.get(card)) is None:
            economy, facility = self.economy, self.box.cards[card].facility
            gain = facility.points + economy.estimate(facility.entry)
            prices = economy.worth(facility.cost), economy.worth({GOLD: facility.gold_cost})
            found = self._profits[card] = gain - prices[0], gain - prices[1]
        return found

    def sides(self, card: str) -> tuple[float, float]:
        """The worth of a Character's better side, and of its other."""
        if (found := self._sides.get(card)) is None:
            character = self.box.characters[card]
            worse, better = sorted(map(self.skill, (character.strategy, character.tactic)))
            found = self._sides[card] = better, worse
        return found

    def lasting(self, player: Player) -> float:
        """What the player's Characters have yet to yield, other than by being played."""
        cards, economy, characters = player.cards, self.economy, self.box.characters
        value = 0.0
        for origin in cards.pending:
            card, _, side = origin.partition(":")
            skill = characters[card].skill(side)
            times = 1 + 0.6 * economy.horizon.rounds * (skill.lasts is Lasts.PERSISTENT)
            value += times * economy.estimate(skill.end_phase)
        for card, markers in cards.loaded.items():
            if characters[card].tactic.substitutes and economy.horizon.turns:
                value += markers * economy.rate[COMMON[0]]
            elif characters[card].tactic.end_phase:
                value += 0.1 * markers
        held = (*cards.hand, *cards.discards)
        operators = sum(characters[card].pile is Pile.OPERATOR for card in held)
        return value + 0.5 * operators * economy.operator

    def reward(self, corporation: str, level: int, department: str | None) -> float:
        space = self.box.corporations[corporation].levels[level - 1]
        value = self.economy.estimate(space.reward)
        if space.department:
            tiles = self.box.departments
            rewards = (tiles[department] if department else next(iter(tiles.values()))).rewards
            value += self.economy.estimate(rewards.get(level, ()))
        return value

    def track(self, corporation: str, level: int, department: str | None) -> float:
        """What standing at this level is worth: its effects, and the levels within reach."""
        key = (corporation, level, department)
        if (value := self._tracks.get(key)) is None:
            economy, levels = self.economy, self.box.corporations[corporation].levels
            rounds = economy.horizon.turns / self.box.rules.turns
            best = max((economy.estimate(space.effect) for space in levels[:level]), default=0)
            value = self.params.foresight * TRIGGERS_A_ROUND * rounds * best
            if level < len(levels):
                above = self.reward(corporation, level + 1, department)
                above += self.track(corporation, level + 1, department)
                odds = RISE * min(1, rounds / 3) * bool(self.params.foresight)
                value += odds * max(0, above - value)
            self._tracks[key] = value
        return value
