"""Chooses where the dice go, at fixed odds of where the other colours will stand."""

from collections import defaultdict
from math import exp
from operator import mul
from typing import TypeAlias

from engines.ai.policy import DecisionContext
from engines.ai.styles import Traits
from engines.compania.ai import tiles, traits
from engines.compania.ai.allotment import Plan, allot
from engines.compania.ai.appraisal import Appraiser, Prospect, shaken
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.rivals import Rivals
from engines.compania.components import Components
from engines.compania.layout import FACES
from engines.compania.rules.planning import CONFIRM, allowance, plan_of
from engines.compania.state import SABOTEURS, State
from engines.compania.vocabulary import Die, Verb
from engines.core.chance import Chance
from engines.core.moves import Move

TRIALS_PER_POSITION = 4
HEAT = 0.5
"""How bad a change the search accepts at first, in units."""
SPENT_ON_RESOURCES = 0.5
"""The share of solo points that is spent on resources."""
WHIM = 0.25
"""How far the worth of blocking a space may stray."""
MARGIN, MARGIN_PER_ROUND, SOLO_MARGIN = 0.5, 0.15, 0.1
"""How far behind the best a plan may be and still be played, in units.

More is at stake for each round that is left, and a seat that is alone has nothing to hide.
"""

Rated: TypeAlias = list[tuple[float, Plan]]
"""Plans with their worth, best first."""


class Planner:
    def __init__(self, appraiser: Appraiser, rivals: Rivals | None = None) -> None:
        self.appraiser, self.outlook = appraiser, appraiser.outlook
        outlook = appraiser.outlook
        self.rivals = rivals or Rivals(outlook)
        is_solo = outlook.state.solo is not None
        self._point = tiles.point(outlook, outlook.box.solo.prices) if is_solo else 0
        margin = SOLO_MARGIN if is_solo else MARGIN + MARGIN_PER_ROUND * outlook.left
        self._margin = outlook.unit * margin
        self._likings = [outlook.liking(traits.of_die(face)) for face in (0, *FACES)]
        self._prospects = {space: self._prospects_at(space) for space in outlook.state.board}

    def anneal(self, chance: Chance, budget: int) -> Rated:
        """Move some workers to another space, and mostly keep what is better."""
        outlook, spaces = self.outlook, free_spaces(self.outlook)
        dice, workers = unplaced(outlook, Die.OWN)
        trials = budget * TRIALS_PER_POSITION if dice and workers and spaces else 0
        plan: Plan = {}
        worth = self.appraiser.worth(self.total(plan))
        found = {frozenset(plan.items()): (worth, plan)}
        for trial in range(trials):
            changed = _varied(plan, spaces, workers, chance)
            if len(changed) > dice:
                continue
            if (key := frozenset(changed.items())) not in found:
                found[key] = self.appraiser.worth(self.total(changed)), changed
            heat, gain = HEAT * outlook.unit * (1 - trial / trials), found[key][0] - worth
            if gain >= 0 or chance.below(1000) < 1000 * exp(gain / heat):
                plan, worth = changed, found[key][0]
        return sorted(found.values(), key=lambda entry: -entry[0])

    def shortlist(self, chance: Chance, tries: int) -> Rated:
        """Good plans, far sooner than by annealing.

        At fixed prices the best plan is a knapsack. Each try takes its prices from what a little
        more or less would mean to the plans found so far, and shakes them.
        """
        spaces, (dice, workers) = free_spaces(self.outlook), unplaced(self.outlook, Die.OWN)
        found: dict[frozenset[tuple[str, int]], tuple[float, Plan]] = {}
        around = [amount + dice / 2 for amount in self.total({})]
        for attempt in range(tries):
            prices = self.appraiser.prices(around)
            prices = shaken(prices, chance) if attempt > 1 else prices
            gains = {
                space: [sum(map(mul, prices, it)) for it in self._prospects[space][: workers + 1]]
                for space in spaces
            }
            plan = allot(gains, dice, workers)
            total = self.total(plan)
            found[frozenset(plan.items())] = self.appraiser.worth(total), plan
            around = [(a + b) / 2 if attempt else b for a, b in zip(around, total, strict=True)]
        return sorted(found.values(), key=lambda entry: -entry[0])

    def choose(self, context: DecisionContext[State, Components], plans: Rated) -> int:
        """The place of a near-best plan. One that leaves workers idle is no variety, only waste."""
        sent = sum(plans[0][1].values())
        worths = {at: it for at, (it, plan) in enumerate(plans) if sum(plan.values()) >= sent}
        return context.near_best(worths, self._margin)

    def neighbours(self, plan: Plan, chance: Chance, tries: int) -> Rated:
        """The plan, and others that differ from it by one shift of workers."""
        spaces, (dice, workers) = free_spaces(self.outlook), unplaced(self.outlook, Die.OWN)
        varied = (_varied(plan, spaces, workers, chance) for _ in range(tries if plan else 0))
        plans = {frozenset(it.items()): it for it in (plan, *varied) if len(it) <= dice}
        return [(self.appraiser.worth(self.total(it)), it) for it in plans.values()]

    def subsidiary_dice(self, own: Plan, chance: Chance, variety: float = 0) -> Plan:
        """Block what the rival wants most, or nearly most, for the fewest workers."""
        state, seat = self.outlook.state, self.outlook.seat
        dice, workers = unplaced(self.outlook, Die.SUBSIDIARY)
        harms = {}
        for space in free_spaces(self.outlook) if dice else ():
            if space not in own:
                there = state.board[space].cubes[state.subsidiary_of(seat)]
                [urge] = shaken([1], chance, variety * WHIM) if variety else [1]
                harms[space] = [urge * self.rivals.harm(space, there + it) for it in (0, *FACES)]
        return allot(harms, dice, workers)

    def total(self, plan: Plan) -> list[float]:
        """What the seat should have, if the plan joins the dice that are already placed."""
        plan = self.outlook.player.ledger.plan | plan
        return self.appraiser.total(at[plan.get(space, 0)] for space, at in self._prospects.items())

    def traits(self, plan: Plan) -> Traits:
        wins = {space: at[plan.get(space, 0)].controlled for space, at in self._prospects.items()}
        return traits_of(self.appraiser, plan, wins)

    def _prospects_at(self, space: str) -> list[Prospect]:
        """The prospects on a space, indexed by the face of the die, with 0 for no die."""
        outlook, rivals, prize = self.outlook, self.rivals, self.appraiser.prizes[space]
        there, prospects = outlook.state.board[space].cubes[outlook.seat], []
        for face, liking in enumerate(self._likings):
            if not (cubes := there + face):
                prospects.append(Prospect())
                continue
            wins, alone = rivals.at_most(space, cubes), rivals.at_most(space, cubes - 1)
            points = self._solo_points(space, wins, alone)
            other = liking + outlook.params.spite * rivals.harm(space, cubes)
            other += (1 - wins) * self.appraiser.staying(cubes) + points * self._point
            prospects.append(prize.at_odds(wins, alone, other, points * SPENT_ON_RESOURCES))
        return prospects

    def _solo_points(self, space: str, wins: float, alone: float) -> float:
        outlook = self.outlook
        if outlook.state.solo is None:
            return 0
        met = outlook.state.board[space].cubes[SABOTEURS] > 0
        unopposed = 0 if met else self.rivals.arrivals(SABOTEURS, space)[0]
        return met + (alone - unopposed) - (1 - wins)


def unplaced(outlook: Outlook, die: Die) -> tuple[int, int]:
    """The dice and the workers that are still to be sent."""
    dice, workers = allowance(outlook.state, outlook.box, outlook.seat, die)
    placed = plan_of(outlook.state, outlook.seat, die)
    return dice - len(placed), workers - sum(placed.values())


def free_spaces(outlook: Outlook) -> list[str]:
    """The spaces without a die. Placed dice stay, so that a hint completes a player's plan."""
    taken = outlook.player.ledger.plan | outlook.player.ledger.subsidiary_plan
    return [space for space in outlook.state.board if space not in taken]


def traits_of(appraiser: Appraiser, plan: Plan, wins: dict[str, float]) -> Traits:
    """The traits of a plan that has these chances of controlling each space."""
    sums = defaultdict[str, float](float)
    for space, chance in wins.items():
        for trait, size in appraiser.prizes[space].traits.items():
            sums[trait] += chance * size
        for trait, size in traits.of_die(plan.get(space, 0)).items():
            sums[trait] += size
    return dict(sums) if appraiser.outlook.left else {}


def placing(own: Plan, subsidiary: Plan) -> tuple[Move, ...]:
    plans = ((Die.OWN, own), (Die.SUBSIDIARY, subsidiary))
    moves = [Move(Verb.PLACE, die, *place) for die, plan in plans for place in plan.items()]
    return (*moves, CONFIRM)


def _varied(plan: Plan, spaces: list[str], workers: int, chance: Chance) -> Plan:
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
