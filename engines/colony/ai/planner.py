"""Plans the purchases of one Activate phase, and the exchanges that lead to them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.colony import abilities as a
from engines.colony import exchanges
from engines.colony.ai.appraisal import CHIPI, DIE
from engines.colony.ai.outlook import Outlook, Purchases
from engines.colony.dice import FACE, HIGHEST, STABLE, Dice, is_stable, unstable_among, without
from engines.colony.exchanges import Route, Step, Tool
from engines.colony.prices import Price
from engines.colony.rules import activate, supply
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

WIN = 100
POSITIONS_A_BRANCH = 70


class Plan(NamedTuple):
    value: float
    steps: tuple[Step, ...]
    purchases: Purchases
    dice: Dice
    tools: tuple[Tool, ...]
    """The Exchange cards that are still unused at the end of the plan."""


class Planner:
    def __init__(self, outlook: Outlook, budget: int) -> None:
        self.outlook = outlook
        self.width = 1 + budget // POSITIONS_A_BRANCH
        player, box = outlook.player, outlook.box
        self.builders = player.able_to(a.Construct, box)
        self.upgraders = [pair for pair in player.able_to(a.Upgrade, box) if not pair[0].used]
        self.banks = [(c, t) for c, t in player.able_to(a.Track, box) if t.deposit and not c.fresh]
        self.tools = self._ready_tools()
        self.ranks: exchanges.Ranks = {}

    def best(self, dice: Sequence[str]) -> Plan:
        return self._extend(self._start(dice), self.width)

    def openings(self, dice: Sequence[str]) -> list[Plan]:
        """The best plan that begins with each purchase, best first."""
        plans = (self._extend(branch, 1) for branch in self._branches(self._start(dice)))
        return sorted(plans, key=lambda plan: -plan.value)

    def _start(self, dice: Sequence[str]) -> Plan:
        self._rank(dice)
        return self._plan((), (), tuple(dice), self.tools)

    def _rank(self, dice: Sequence[str]) -> None:
        outlook = self.outlook
        self.ranks = dict.fromkeys(FACE, 0.0)
        for die in filter(is_stable, FACE):
            loss = outlook.pull(dice) - outlook.pull(without(dice, [die])) if die in dice else 0
            self.ranks[die] = DIE + loss / 4

    def value(self, purchases: Purchases, dice: Dice, tools: Sequence[Tool] = ()) -> float:
        """The value of ending the turn here, once the spare tools have rescued what they can."""
        outlook = self.outlook
        colony = outlook.colony(purchases)
        piled = outlook.stockpiled(colony.cards, dice)
        value = colony.worth + outlook.kept(dice)
        if outlook.target is not None and colony.points + piled >= outlook.target:
            value += WIN
        value += piled * (1 if outlook.appraiser.turns < 1 else 0.1)
        if not outlook.state.turn.built and all(move.verb != Verb.BUILD for move in purchases):
            value += sum(ability.chipis for _, ability in self.builders) * CHIPI * outlook.die
        decaying = len(unstable_among(dice))
        for tool in tools:
            takes = tool.ability.price.size if isinstance(tool.ability, a.Exchange) else 1
            if isinstance(tool.ability, a.Split) or decaying >= takes:
                value += 0.7 * outlook.die
                decaying -= takes
        return value

    def _plan(
        self, steps: tuple[Step, ...], purchases: Purchases, dice: Dice, tools: tuple[Tool, ...]
    ) -> Plan:
        return Plan(self.value(purchases, dice, tools), steps, purchases, dice, tools)

    def _extend(self, plan: Plan, width: int) -> Plan:
        branches = sorted(self._branches(plan), key=lambda branch: -branch.value)[:width]
        ends = (self._extend(branch, max(1, width - 1)) for branch in branches)
        return max((plan, *ends), key=lambda end: end.value)

    def _branches(self, plan: Plan) -> Iterator[Plan]:
        most = self.outlook.params.exchanges
        for price, actions in self._on_sale(plan.purchases):
            found = list(exchanges.routes(price, plan.dice, plan.tools, self.ranks, most))
            if found and actions:
                action = max(actions, key=lambda m: self.outlook.colony((*plan.purchases, m)).worth)
                yield max((self._buy(plan, action, r) for r in found), key=lambda end: end.value)
        for card, track in self.banks:
            action = Move(Verb.USE, card.id)
            if card.tracker + plan.purchases.count(action) < HIGHEST:
                yield from self._deposits(plan, action, Price(track.deposit))

    def _on_sale(self, purchases: Purchases) -> Iterator[tuple[Price, list[Move]]]:
        outlook, verbs = self.outlook, [move.verb for move in purchases]
        for card, ability in self.builders:
            if not card.used and (ability.repeatedly or Verb.BUILD not in verbs):
                for kind, left in outlook.state.stacks.items():
                    if left > purchases.count(action := Move(Verb.BUILD, kind)):
                        yield outlook.box.cards[kind].cost, [action]
        if self.upgraders and Verb.UPGRADE not in verbs:
            yield self.upgraders[0][1].price, outlook.upgrades(outlook.player.cards)

    def _buy(self, plan: Plan, action: Move, route: Route) -> Plan:
        outlook, dice = self.outlook, route.dice
        card = outlook.player.card(action.piece)
        design = outlook.box.cards[action.piece if card is None else card.kind]
        if isinstance(gift := design.side(card is not None).arrival, a.Gain):
            dice += tuple(supply.stable(gift.faces))
        steps = (*plan.steps, *route.steps, Step(action, route.payment))
        return self._plan(steps, (*plan.purchases, action), dice, route.tools)

    def _deposits(self, plan: Plan, action: Move, price: Price) -> Iterator[Plan]:
        """The possible deposits. A Bank takes only stable dice, so unstable ones are set aside."""
        aside = tuple(die for die in unstable_among(plan.dice) if FACE[die] in price.faces)
        dice, most = tuple(without(plan.dice, aside)), self.outlook.params.exchanges
        for route in exchanges.routes(price, dice, plan.tools, self.ranks, most):
            steps = (*plan.steps, *route.steps, Step(action))
            yield self._plan(steps, (*plan.purchases, action), route.dice + aside, route.tools)

    def _ready_tools(self) -> tuple[Tool, ...]:
        player, box = self.outlook.player, self.outlook.box
        tools = [
            Tool(Move(Verb.USE, card.id), ability)
            for card in player.cards
            if isinstance(ability := card.ability(box), a.Converter)
            and not (card.used or card.fresh)
        ]
        if player.able_to(a.Reactivate, box):
            for move in activate.moves(self.outlook.state, box):
                card = player.card(move.target)
                if card is not None and isinstance(ability := card.ability(box), a.Converter):
                    tools.append(Tool(move, ability))
        return tuple(tools)

    def tidy(self, dice: Dice) -> Step | None:
        """The exchange that does most for the next turn, once there is nothing more to buy."""
        self._rank(dice)
        outlook = self.outlook
        scored = [
            (self.value((), exchanges.after(dice, step)), step)
            for tool in self.tools
            for step in exchanges.options(tool, dice, self.ranks)
        ]
        decaying = sorted(
            unstable_among(dice), key=lambda d: -outlook.kept((*dice, STABLE[FACE[d]]))
        )
        for card in outlook.player.cards:
            ability = card.ability(outlook.box)
            if isinstance(ability, a.Stabilize | a.Recycle) and not (card.used or card.fresh):
                paid = tuple(decaying[: ability.dice])
                if isinstance(ability, a.Recycle):
                    value = self.value((), dice) + len(paid) * CHIPI * outlook.die
                else:
                    value = self.value((), (*dice, *(STABLE[FACE[die]] for die in paid)))
                scored.append((value, Step(Move(Verb.USE, card.id), paid)))
        value, step = max(scored, key=lambda pair: pair[0], default=(0, None))
        return step if value > self.value((), dice) + 0.01 else None
