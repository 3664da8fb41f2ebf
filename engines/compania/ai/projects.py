"""The best use of any stock of resources in this round's Company Phase.

Buildings of different icons do not affect one another. So each icon offers a few projects, and
choosing at most one project for each icon is a small knapsack over the three resources.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from engines.compania.ai.outlook import Outlook, counted_by
from engines.compania.components import Totals
from engines.compania.effects import Count
from engines.compania.goods import Goods
from engines.compania.layout import Phase
from engines.compania.rules import revenue
from engines.compania.rules.construction import misfit
from engines.compania.vocabulary import Verb
from engines.core.moves import Move

Stock: TypeAlias = tuple[int, int, int]
Cards: TypeAlias = tuple[str, ...]

HOPED_FOR = (6, 6, 4)
"""The most that a round should add to a stock."""
MOST_CARDS_PER_ICON = 4
WIDTH = 120
"""The number of sets of projects that the search keeps."""


class Project(NamedTuple):
    cost: Stock = (0, 0, 0)
    worth: float = 0
    moves: tuple[Move, ...] = ()

    def plus(self, cost: Stock, worth: float, *moves: Move) -> "Project":
        return Project(added(self.cost, cost), self.worth + worth, self.moves + moves)


def added(one: Stock, other: Stock) -> Stock:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2]


def stock_of(goods: Goods) -> Stock:
    return goods.machines, goods.electricity, goods.crystal


class Projects:
    def __init__(self, outlook: Outlook, hoped_for: Stock = (0, 0, 0)) -> None:
        """Plan for the seat's stock, to which at most `hoped_for` may yet be added."""
        self.outlook = outlook
        player = outlook.player
        self.stock: Stock = (player.machines, player.electricity, player.crystal)
        self._cap = outlook.box.limits.resources
        self._most = added(self.stock, hoped_for)
        self._leftovers = list(map(self._keeping, (1, 1, outlook.params.crystal), self._awaited()))
        self._in_use = outlook.state.phase is Phase.COMPANY
        self._worths: dict[Stock, float] = {}
        self._sets = [Project()]
        for stacks, cards in self._groups():
            self._merge(_undominated(self._build(Project(), stacks, stacks, cards)))

    def best(self, stock: Stock) -> Project:
        """The best set of projects, counting what is left of the stock."""
        m, e, c = self._capped(stock)
        machines, electricity, crystal = self._leftovers
        _, index = max(
            (worth + machines[m - x] + electricity[e - y] + crystal[c - z], index)
            for index, ((x, y, z), worth, _) in enumerate(self._sets)
            if x <= m and y <= e and z <= c
        )
        return self._sets[index]

    def worth(self, stock: Stock) -> float:
        """The value of the `best` projects, and of the stock that they leave."""
        if stock not in self._worths:
            m, e, c = self._capped(stock)
            machines, electricity, crystal = self._leftovers
            self._worths[stock] = max(
                [
                    worth + machines[m - x] + electricity[e - y] + crystal[c - z]
                    for (x, y, z), worth, _ in self._sets
                    if x <= m and y <= e and z <= c
                ]
            )
        return self._worths[stock]

    def _capped(self, stock: Stock) -> Stock:
        return min(stock[0], self._cap), min(stock[1], self._cap), min(stock[2], self._cap)

    def _awaited(self) -> Stock:
        """The cost of the best card in hand that the stock does not yet pay for."""
        outlook = self.outlook
        costs = (outlook.box.cards[card].cost for card in outlook.hand)
        return next((stock_of(cost) for cost in costs if outlook.player.shortfall(cost)), (0, 0, 0))

    def _keeping(self, scale: float, awaited: int) -> list[float]:
        """The worth of carrying each amount of a resource into the next round."""
        outlook = self.outlook
        first = outlook.unit * scale if outlook.left else 0
        params, bounty, worths = outlook.params, outlook.bounties[Count.RESOURCES], [0.0]
        for held in range(self._cap):
            more = first * (params.glut ** (held * scale) + params.saving * (held < awaited))
            worths.append(worths[-1] + more + bounty + 0.01)
        return worths

    def _groups(self) -> list[tuple[list[Cards], list[str]]]:
        """Each icon's stacks and cards in hand, with the best host first in both."""
        outlook, box = self.outlook, self.outlook.box
        groups: dict[str, tuple[list[Cards], list[str]]] = {}

        def group_of(card: str) -> tuple[list[Cards], list[str]]:
            return groups.setdefault(box.cards[card].family or card, ([], []))

        def as_host(card: str) -> float:
            building = box.cards[card]
            return outlook.units(building.running_cost) * outlook.params.running - building.main

        stacks = sorted((s.cards for s in outlook.player.stacks), key=lambda s: -outlook.margin(s))
        for stack in stacks:
            group_of(stack[0])[0].append(stack)
        for card in sorted(outlook.player.hand, key=as_host):
            if not box.cards[card].extension_only:
                group_of(card)[1].append(card)
            elif hosts := [s for s in stacks if misfit(box.cards[card], box.cards[s[0]]) is None]:
                host = max(hosts, key=lambda s: outlook.margin((*s, card)) - outlook.margin(s))
                group_of(host[0])[1].append(card)
        return [(stacks, cards[:MOST_CARDS_PER_ICON]) for stacks, cards in groups.values()]

    def _build(
        self, project: Project, before: list[Cards], stacks: list[Cards], cards: list[str]
    ) -> Iterator[Project]:
        """Keep, build or tuck each card, and then run each stack or not."""
        outlook, box = self.outlook, self.outlook.box
        if not cards:
            growth = sum(map(outlook.margin, stacks)) - sum(map(outlook.margin, before))
            yield from self._run(project.plus((0, 0, 0), growth * outlook.left), stacks)
            return
        card, *rest = cards
        yield from self._build(project, before, stacks, rest)
        building = box.cards[card]
        cost = self._less(building.cost, outlook.player.ledger.build_discount)
        paid = project.plus(cost, -outlook.hand[card])
        if not self._within_reach(paid.cost):
            return
        if not building.extension_only:
            bonus = outlook.build_bonus(building, extending=False)
            built = paid.plus((0, 0, 0), bonus, Move(Verb.BUILD, card))
            yield from self._build(built, before, [*stacks, (card,)], rest)
        for at, stack in enumerate(stacks[:2]):
            if misfit(building, host := box.cards[stack[0]]) is None:
                bonus = outlook.build_bonus(host, extending=True)
                built = paid.plus((0, 0, 0), bonus, Move(Verb.EXTEND, card, stack[0]))
                grown = [*stacks[:at], (*stack, card), *stacks[at + 1 :]]
                yield from self._build(built, before, grown, rest)

    def _run(self, project: Project, stacks: list[Cards]) -> list[Project]:
        outlook, projects = self.outlook, [project]
        for stack in stacks:
            built = outlook.player.stack_of(stack[0])
            if self._in_use and built is not None and built.used:
                continue
            totals = outlook.box.totals(stack)
            takings, move = self._takings(totals), Move(Verb.REVENUE, stack[0])
            discount = revenue.discount_on(outlook.player, totals)
            costs = [self._less(cost, discount) for cost in totals.costs]
            running = [one.plus(cost, takings, move) for one in projects for cost in costs]
            projects = running + projects if any(costs[0]) else running
        return [project for project in projects if self._within_reach(project.cost)]

    def _takings(self, totals: Totals) -> float:
        outlook = self.outlook
        what = counted_by(totals.top)
        takings = outlook.takings(totals, None if what is None else outlook.now(what))
        if totals.controlled or totals.solely:
            return takings + outlook.profit(totals) / 2
        return takings + outlook.units(totals.yields) * outlook.params.running

    def _less(self, cost: Goods, discount: int) -> Stock:
        """The cost after a discount, which goes to whatever would be left scarcest."""
        if not discount:
            return stock_of(cost)
        needs = list(stock_of(cost))
        for _ in range(min(discount, sum(needs))):
            scarcest = min((self.stock[at] - need, at) for at, need in enumerate(needs) if need)
            needs[scarcest[1]] -= 1
        return needs[0], needs[1], needs[2]

    def _within_reach(self, cost: Stock) -> bool:
        most = self._most
        return cost[0] <= most[0] and cost[1] <= most[1] and cost[2] <= most[2]

    def _merge(self, projects: list[Project]) -> None:
        best: dict[Stock, Project] = {}
        machines, electricity, crystal = self._most
        for (m, e, c), worth, moves in self._sets:
            for (x, y, z), more, further in projects:
                if m + x <= machines and e + y <= electricity and c + z <= crystal:
                    cost = m + x, e + y, c + z
                    if cost not in best or worth + more > best[cost].worth:
                        best[cost] = Project(cost, worth + more, moves + further)
        self._sets = _thinned(list(best.values()))


def _undominated(projects: Iterator[Project]) -> list[Project]:
    """The sets of projects that no other beats while needing no more of any resource."""
    kept: list[Project] = []
    for project in sorted(projects, key=lambda project: (-project.worth, sum(project.cost))):
        m, e, c = project.cost
        if not any(x <= m and y <= e and z <= c for (x, y, z), _, _ in kept):
            kept.append(project)
    return kept


def _thinned(sets: list[Project]) -> list[Project]:
    """The best few for each total cost, so that every size of stock keeps its choices."""
    if len(sets) <= WIDTH:
        return sets
    by_size: dict[int, list[Project]] = {}
    for project in sorted(sets, key=lambda project: -project.worth):
        by_size.setdefault(sum(project.cost), []).append(project)
    return [project for alike in by_size.values() for project in alike[: WIDTH // 12]]
