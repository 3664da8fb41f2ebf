"""Chooses where the dice go."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from engines.compania.ai import tiles
from engines.compania.ai.abilities import cost_of_straying
from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.ai.projects import HOPED_FOR, Projects
from engines.compania.ai.rivals import Rivals
from engines.compania.effects import Count
from engines.compania.goods import Goods
from engines.compania.layout import FACES
from engines.compania.rules.area import action_at, bonuses_of
from engines.compania.rules.counts import extra_areas
from engines.compania.rules.planning import allowance
from engines.compania.state import SABOTEURS
from engines.compania.vocabulary import Die
from engines.core.chance import Chance

TRIALS_PER_POSITION = 4
HEAT = 0.5
"""How bad a change the search accepts at first, in units."""


class Prospect(NamedTuple):
    """What a die should bring, on average."""

    machines: float
    electricity: float
    crystal: float
    controlled: float
    solely: float
    other: float


class Planner:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.rivals = Rivals(outlook)
        self.projects = Projects(outlook, HOPED_FOR)
        state, box, seat = outlook.state, outlook.box, outlook.seat
        self._bonuses = Goods(**{str(good): n for good, n in bonuses_of(state, box, seat).items()})
        self._prospects = {space: self._prospects_at(space) for space in state.board}
        controlled, solely = extra_areas(state, box, seat)
        self._start = Prospect(*self.projects.stock, controlled, solely, 0)
        self._earners = {
            what: [totals for totals in outlook.stacks if counted_by(totals.top) is what]
            for what in (Count.CONTROLLED, Count.SOLELY)
        }

    def own_dice(self, chance: Chance, budget: int) -> dict[str, int]:
        """Anneal: move some workers to another space, and mostly keep what is better."""
        outlook = self.outlook
        dice, workers = allowance(outlook.state, outlook.box, outlook.seat, Die.OWN)
        placed = outlook.player.ledger.plan
        dice, workers = dice - len(placed), workers - sum(placed.values())
        spaces = self._free_spaces()
        trials = budget * TRIALS_PER_POSITION if dice and workers and spaces else 0
        best = plan = dict[str, int]()
        most = worth = self._worth(placed)
        for trial in range(trials):
            changed = _varied(plan, spaces, workers, chance)
            if len(changed) > dice:
                continue
            heat = HEAT * outlook.unit * (1 - trial / trials)
            gain = self._worth(placed | changed) - worth
            if gain >= 0 or chance.below(1000) < 1000 * exp(gain / heat):
                plan, worth = changed, worth + gain
                if worth > most:
                    best, most = plan, worth
        return best

    def subsidiary_dice(self, own: dict[str, int]) -> dict[str, int]:
        """Block what the rival wants most, for the fewest workers."""
        state, seat = self.outlook.state, self.outlook.seat
        dice, workers = allowance(state, self.outlook.box, seat, Die.SUBSIDIARY)
        begun = self.outlook.player.ledger.subsidiary_plan
        dice, workers = dice - len(begun), workers - sum(begun.values())
        plans: dict[tuple[int, int], tuple[float, dict[str, int]]] = {(0, 0): (0, {})}
        for space in self._free_spaces():
            if space in own or not dice:
                continue
            there = state.board[space].cubes[state.subsidiary_of(seat)]
            before = self.rivals.harm(space, there)
            harms = [(face, self.rivals.harm(space, there + face) - before) for face in FACES]
            for (placed, sent), (total, plan) in list(plans.items()):
                for face, harm in harms[: workers - sent] if placed < dice else ():
                    key = (placed + 1, sent + face)
                    if harm > 0 and (key not in plans or total + harm > plans[key][0]):
                        plans[key] = (total + harm, {**plan, space: face})
        return max(plans.values(), key=lambda entry: entry[0])[1]

    def _free_spaces(self) -> list[str]:
        """Dice that are already placed stay, so that a hint completes a player's own plan."""
        ledger = self.outlook.player.ledger
        return [s for s in self._prospects if s not in ledger.plan | ledger.subsidiary_plan]

    def _prospects_at(self, space: str) -> list[Prospect]:
        """By the face of the die, from 0 for no die."""
        outlook, rivals, area = self.outlook, self.rivals, self.outlook.state.board[space]
        action = action_at(outlook.state, outlook.box, space)
        harvest, bonus = tiles.harvest(outlook, action), tiles.bonus(outlook, action, self._bonuses)
        prospects = []
        for face in (0, *FACES):
            cubes = area.cubes[outlook.seat] + face
            wins = rivals.at_most(space, cubes) if cubes else 0
            alone = rivals.at_most(space, cubes - 1) if cubes else 0
            other = wins * harvest.other + alone * bonus
            other += outlook.style.spite * rivals.harm(space, cubes)
            if cubes:
                other += (1 - wins) * self._staying(cubes) + self._solo_points(space, wins, alone)
            machines, electricity, crystal = (wins * amount for amount in harvest[:3])
            prospects.append(Prospect(machines, electricity, crystal, wins, alone, other))
        return prospects

    def _staying(self, cubes: int) -> float:
        """The worth of cubes that lose, and so stay."""
        outlook = self.outlook
        if not outlook.left:
            return cubes * (1 + outlook.bounties[Count.STRAY_CUBES])
        return cubes * outlook.style.stray * outlook.unit - cost_of_straying(outlook)

    def _solo_points(self, space: str, wins: float, alone: float) -> float:
        outlook = self.outlook
        if outlook.state.solo is None:
            return 0
        met = outlook.state.board[space].cubes[SABOTEURS] > 0
        unopposed = 0 if met else self.rivals.arrivals(SABOTEURS, space)[0]
        points = met + (alone - unopposed) - (1 - wins)
        return points * tiles.point(outlook, outlook.box.solo.prices)

    def _worth(self, plan: dict[str, int]) -> float:
        prospects = [at[plan.get(space, 0)] for space, at in self._prospects.items()]
        sums: Iterator[float] = map(sum, zip(self._start, *prospects, strict=True))
        machines, electricity, crystal, controlled, solely, worth = sums
        outlook = self.outlook
        for what, number in ((Count.CONTROLLED, controlled), (Count.SOLELY, solely)):
            worth += number * outlook.bounties[what]
            for totals in self._earners[what]:
                worth += outlook.takings(totals, number)
        return worth + self._stock_worth(machines, electricity, crystal)

    def _stock_worth(self, machines: float, electricity: float, crystal: float) -> float:
        """Between whole numbers, the mean of the stocks on either side."""
        m, e, c, worth = int(machines), int(electricity), int(crystal), self.projects.worth
        total = 0.0
        for x, p in ((m, m + 1 - machines), (m + 1, machines - m)):
            for y, q in ((e, e + 1 - electricity), (e + 1, electricity - e)):
                if p and q:
                    total += p * q * (c + 1 - crystal) * worth((x, y, c))
                    total += p * q * (crystal - c) * worth((x, y, c + 1)) if crystal > c else 0
        return total


def _varied(
    plan: dict[str, int], spaces: list[str], workers: int, chance: Chance
) -> dict[str, int]:
    """Send idle workers, or some of one die's, to a space."""
    plan = dict(plan)
    idle = workers - sum(plan.values())
    if plan and (not idle or chance.below(2)):
        source = chance.pick(list(plan))
        taken = plan[source] if chance.below(2) else 1
        plan[source] -= taken
        idle += taken
        if not plan[source]:
            del plan[source]
    target = chance.pick(spaces)
    plan[target] = min(FACES[-1], plan.get(target, 0) + 1 + chance.below(min(idle, FACES[-1])))
    return plan
