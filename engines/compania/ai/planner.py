"""Chooses where the dice go."""

from math import exp
from operator import mul
from typing import NamedTuple, TypeAlias

from engines.compania.ai import tiles
from engines.compania.ai.abilities import cost_of_straying
from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.ai.projects import HOPED_FOR, Projects
from engines.compania.ai.rivals import Rivals
from engines.compania.effects import Count
from engines.compania.goods import Good, Goods
from engines.compania.layout import FACES
from engines.compania.rules.area import action_at, bonuses_of
from engines.compania.rules.counts import extra_areas
from engines.compania.rules.planning import CONFIRM, allowance, plan_of
from engines.compania.state import SABOTEURS
from engines.compania.vocabulary import Die, Verb
from engines.core.chance import Chance
from engines.core.moves import Move

TRIALS_PER_POSITION = 4
HEAT = 0.5
"""How bad a change the search accepts at first, in units."""
SHAKE = 0.35
"""How far a price may stray in a try for the shortlist."""
SPENT_ON_RESOURCES = 0.5
"""The share of solo points that is spent on resources."""

Plan: TypeAlias = dict[str, int]
"""The face of the die on each space."""


class Prospect(NamedTuple):
    """What a die should bring, on average."""

    machines: float
    electricity: float
    crystal: float
    controlled: float
    solely: float
    cards: float
    choices: float
    """Resources of the seat's choice. Like the cards, they are also in `other`, at a flat price."""
    other: float


class Planner:
    def __init__(self, outlook: Outlook, rivals: Rivals | None = None) -> None:
        self.outlook = outlook
        self.rivals = rivals or Rivals(outlook)
        self.projects = Projects(outlook, HOPED_FOR)
        state, box, seat = outlook.state, outlook.box, outlook.seat
        self._bonuses = Goods(**{str(good): n for good, n in bonuses_of(state, box, seat).items()})
        self._point = 0 if state.solo is None else tiles.point(outlook, box.solo.prices)
        self._straying = cost_of_straying(outlook)
        self._prospects = {space: self._prospects_at(space) for space in state.board}
        controlled, solely = extra_areas(state, box, seat)
        self._start = Prospect(*self.projects.stock, controlled, solely, 0, 0, 0)
        self._earners = {
            what: [totals for totals in outlook.stacks if counted_by(totals.top) is what]
            for what in (Count.CONTROLLED, Count.SOLELY)
        }

    def own_dice(self, chance: Chance, budget: int) -> dict[str, int]:
        """Anneal: move some workers to another space, and mostly keep what is better."""
        outlook, placed, spaces = self.outlook, self.outlook.player.ledger.plan, self._free_spaces()
        dice, workers = self._unplaced(Die.OWN)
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

    def shortlist(self, chance: Chance, tries: int) -> list[tuple[float, Plan]]:
        """Good plans with their worth, best first, far sooner than by annealing.

        At fixed prices the best plan is a knapsack. Each try takes its prices from what a little
        more or less would mean to the plans found so far, and shakes them.
        """
        placed, spaces = self.outlook.player.ledger.plan, self._free_spaces()
        dice, workers = self._unplaced(Die.OWN)
        found: dict[frozenset[tuple[str, int]], tuple[float, Plan]] = {}
        around = [amount + dice / 2 for amount in self._sums(placed)]
        for attempt in range(tries):
            prices = [
                price * (1 + SHAKE * (chance.below(201) / 100 - 1) * (attempt > 1))
                for price in self._prices(around)
            ]
            gains = {
                space: [sum(map(mul, prices, it)) for it in self._prospects[space][: workers + 1]]
                for space in spaces
            }
            plan = allot(gains, dice, workers)
            sums = self._sums(placed | plan)
            found[frozenset(plan.items())] = self._appraise(sums), plan
            around = [(a + b) / 2 if attempt else b for a, b in zip(around, sums, strict=True)]
        return sorted(found.values(), key=lambda entry: -entry[0])

    def subsidiary_dice(self, own: dict[str, int]) -> dict[str, int]:
        """Block what the rival wants most, for the fewest workers."""
        state, seat = self.outlook.state, self.outlook.seat
        dice, workers = self._unplaced(Die.SUBSIDIARY)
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

    def _unplaced(self, die: Die) -> tuple[int, int]:
        """The dice and the workers that are still to be sent."""
        state, seat = self.outlook.state, self.outlook.seat
        dice, workers = allowance(state, self.outlook.box, seat, die)
        placed = plan_of(state, seat, die)
        return dice - len(placed), workers - sum(placed.values())

    def _free_spaces(self) -> list[str]:
        """The spaces without a die. Placed dice stay, so that a hint completes a player's plan."""
        ledger = self.outlook.player.ledger
        return [s for s in self._prospects if s not in ledger.plan | ledger.subsidiary_plan]

    def _prospects_at(self, space: str) -> list[Prospect]:
        """The prospects on a space, indexed by the face of the die, with 0 for no die."""
        outlook, rivals, area = self.outlook, self.rivals, self.outlook.state.board[space]
        action = action_at(outlook.state, outlook.box, space)
        harvest, bonus = tiles.harvest(outlook, action), tiles.bonus(outlook, action, self._bonuses)
        cards, choices = tiles.cards_and_choices(outlook, action)
        prospects = []
        for face in (0, *FACES):
            cubes = area.cubes[outlook.seat] + face
            wins = rivals.at_most(space, cubes) if cubes else 0
            alone = rivals.at_most(space, cubes - 1) if cubes else 0
            other = wins * harvest.other + alone * bonus
            other += outlook.params.spite * rivals.harm(space, cubes)
            points = self._solo_points(space, wins, alone) if cubes else 0
            if cubes:
                other += (1 - wins) * self._staying(cubes) + points * self._point
            m, e, c = wins * harvest.machines, wins * harvest.electricity, wins * harvest.crystal
            chosen = wins * choices + points * SPENT_ON_RESOURCES
            prospects.append(Prospect(m, e, c, wins, alone, wins * cards, chosen, other))
        return prospects

    def _staying(self, cubes: int) -> float:
        """The worth of cubes that lose, and so stay."""
        outlook = self.outlook
        if not outlook.left:
            return cubes * (1 + outlook.bounties[Count.STRAY_CUBES])
        return cubes * outlook.params.stray * outlook.unit - self._straying

    def _solo_points(self, space: str, wins: float, alone: float) -> float:
        outlook = self.outlook
        if outlook.state.solo is None:
            return 0
        met = outlook.state.board[space].cubes[SABOTEURS] > 0
        unopposed = 0 if met else self.rivals.arrivals(SABOTEURS, space)[0]
        return met + (alone - unopposed) - (1 - wins)

    def _worth(self, plan: dict[str, int]) -> float:
        return self._appraise(self._sums(plan))

    def _sums(self, plan: dict[str, int]) -> list[float]:
        prospects = [at[plan.get(space, 0)] for space, at in self._prospects.items()]
        return list(map(sum, zip(self._start, *prospects, strict=True)))

    def _prices(self, sums: list[float]) -> list[float]:
        """The marginal value of each part of a prospect."""
        prices = []
        for part, amount in enumerate(sums[:-1]):
            less, more = max(0, amount - 1), amount + 1
            low, high = (self._appraise([*sums[:part], n, *sums[part + 1 :]]) for n in (less, more))
            prices.append((high - low) / (more - less))
        return [*prices, 1]

    def _appraise(self, sums: list[float]) -> float:
        machines, electricity, crystal, controlled, solely, _, _, worth = sums
        outlook = self.outlook
        for what, number in ((Count.CONTROLLED, controlled), (Count.SOLELY, solely)):
            worth += number * outlook.bounties[what]
            for totals in self._earners[what]:
                worth += outlook.takings(totals, number)
        return worth + self._stock_worth(machines, electricity, crystal)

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


class ShrewdPlanner(Planner):
    """A planner that values each further card less, and a choice only by what it fills."""

    def _appraise(self, sums: list[float]) -> float:
        machines, electricity, crystal, controlled, solely, cards, choices, worth = sums
        outlook, choices = self.outlook, max(0, choices)
        to_machines = min(choices, max(0, (electricity + choices - machines) / 2))
        machines, electricity = machines + to_machines, electricity + choices - to_machines
        surfeit = cards - cards / (1 + outlook.params.surfeit * cards)
        worth -= choices * outlook.unit + surfeit * outlook.worth(Good.CARDS)
        return super()._appraise([machines, electricity, crystal, controlled, solely, 0, 0, worth])


def placing(own: Plan, subsidiary: Plan) -> tuple[Move, ...]:
    plans = ((Die.OWN, own), (Die.SUBSIDIARY, subsidiary))
    moves = [Move(Verb.PLACE, die, *place) for die, plan in plans for place in plan.items()]
    return (*moves, CONFIRM)


def allot(gains: dict[str, list[float]], dice: int, workers: int) -> Plan:
    """The best plan, given what each face would bring on each space, from 0 for no die."""
    best: dict[tuple[int, int], tuple[float, tuple[tuple[str, int], ...]]] = {(0, 0): (0, ())}
    for space, worths in gains.items():
        faces, most = [], worths[0]
        for face, worth in enumerate(worths):
            if worth > most:
                faces.append((face, worth - worths[0]))
                most = worth
        for (placed, sent), (total, plan) in list(best.items()) if faces else ():
            for face, gain in faces if placed < dice else ():
                if sent + face > workers:
                    break
                key = (placed + 1, sent + face)
                if key not in best or total + gain > best[key][0]:
                    best[key] = (total + gain, (*plan, (space, face)))
    return dict(max(best.values())[1])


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
