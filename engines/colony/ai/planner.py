"""Plans the purchases of one Activate phase, and the exchanges that lead to them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from engines.colony import abilities as a
from engines.colony import exchanges
from engines.colony.ai import traits
from engines.colony.ai.aims import lacking, tallied
from engines.colony.ai.appraisal import CHIPI, DIE
from engines.colony.ai.colony import Colony
from engines.colony.ai.outlook import Outlook
from engines.colony.dice import FACE, HIGHEST, STABLE, Dice, stable_among, unstable_among, without
from engines.colony.exchanges import Route, Step, Tool
from engines.colony.prices import Price
from engines.colony.rules import activate, supply
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

Purchases: TypeAlias = tuple[Move, ...]

WIN = 10_000
"""Far beyond any colony's worth."""
POSITIONS_A_BRANCH = 70
RESCUERS = (a.Stabilize, a.Recycle)


class Plan(NamedTuple):
    value: float
    steps: tuple[Step, ...]
    purchases: Purchases
    colony: Colony
    dice: Dice
    tools: tuple[Tool, ...]
    """The Exchange cards that are still unused at the end of the plan."""

    @property
    def wins(self) -> bool:
        """Whether it reaches the target, if any tracker's roll is of the usual size."""
        return self.value > WIN / 2

    @property
    def opening(self) -> tuple[Step, ...]:
        """The first purchase, and the exchanges that lead to it."""
        actions = [step.action for step in self.steps]
        return self.steps[: actions.index(self.purchases[0]) + 1]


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
        return self._extend(self.start(dice), self.width)

    def openings(self, dice: Sequence[str]) -> list[Plan]:
        """The best plan that begins with each purchase, best first."""
        width = max(1, self.width - 1)
        plans = (self._extend(branch, width) for branch in self.branches(self.start(dice)))
        return sorted(plans, key=lambda plan: -plan.value)

    def start(self, dice: Sequence[str]) -> Plan:
        """The plan to buy nothing."""
        self._rank(dice)
        return self._plan((), (), self.outlook.colony, tuple(dice), self.tools)

    def chipis(self, purchases: Purchases) -> int:
        """Those that Construction gives if the turn ends after these purchases."""
        if self.outlook.state.turn.built or Verb.BUILD in [move.verb for move in purchases]:
            return 0
        return sum([ability.chipis for _, ability in self.builders])

    def traits_of(self, plan: Plan) -> dict[str, float]:
        """The traits of a plan after which the turn ends."""
        found = self.outlook.colony.traits_to(plan.colony)
        found[traits.DICE_KEPT] = min(len(stable_among(plan.dice)), self.outlook.colony.room)
        found[traits.CHIPIS] = self.chipis(plan.purchases)
        return found

    def _rank(self, dice: Sequence[str]) -> None:
        pull = self.outlook.pull
        self.ranks, whole = dict.fromkeys(FACE, 0.0), pull(dice)
        for die in STABLE.values():
            self.ranks[die] = DIE + (whole - pull(without(dice, [die])) if die in dice else 0) / 4

    def _value(
        self, purchases: Purchases, colony: Colony, dice: Dice, tools: Sequence[Tool] = ()
    ) -> float:
        """The value of ending the turn here, once the spare tools have rescued what they can."""
        outlook, appraiser = self.outlook, self.outlook.appraiser
        piled = colony.stockpiled(dice)
        value = colony.worth + outlook.kept(dice)
        if outlook.target is not None and colony.points + piled >= outlook.target:
            value += WIN
        value += piled * (1 if appraiser.turns < 1 else 0.1)
        value += self.chipis(purchases) * (CHIPI * outlook.die + appraiser.leaning(traits.CHIPIS))
        decaying = len(unstable_among(dice))
        for tool in tools:
            takes = tool.ability.price.size if isinstance(tool.ability, a.Exchange) else 1
            if isinstance(tool.ability, a.Split) or decaying >= takes:
                value += 0.7 * outlook.die
                decaying -= takes
        return value

    def _plan(
        self,
        steps: tuple[Step, ...],
        purchases: Purchases,
        colony: Colony,
        dice: Dice,
        tools: tuple[Tool, ...],
    ) -> Plan:
        value = self._value(purchases, colony, dice, tools)
        return Plan(value, steps, purchases, colony, dice, tools)

    def _extend(self, plan: Plan, width: int) -> Plan:
        branches = sorted(self.branches(plan), key=lambda branch: -branch.value)[:width]
        ends = (self._extend(branch, max(1, width - 1)) for branch in branches)
        return max((plan, *ends), key=lambda end: end.value)

    def branches(self, plan: Plan, every_upgrade: bool = False) -> Iterator[Plan]:
        """The plan with one more purchase. Of the upgrades it takes the best, unless told."""
        most, counts = self.outlook.params.exchanges, tallied(plan.dice)
        more = sum([t.ability.parts - 1 for t in plan.tools if isinstance(t.ability, a.Split)])
        reach = more + min(most, len(plan.tools))
        for price, actions in self._on_sale(plan.purchases):
            if price.size > len(plan.dice) + more or lacking(price, counts) > reach:
                continue
            found = list(exchanges.routes(price, plan.dice, plan.tools, self.ranks, most))
            if found and len(actions) > 1 and not every_upgrade:
                actions = [max(actions, key=plan.colony.gain)]
            for action in actions if found else ():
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
            yield self.upgraders[0][1].price, outlook.colony.upgrades

    def _buy(self, plan: Plan, action: Move, route: Route) -> Plan:
        outlook, dice = self.outlook, route.dice
        card = outlook.player.card(action.piece)
        design = outlook.box.cards[action.piece if card is None else card.kind]
        if isinstance(gift := design.side(card is not None).arrival, a.Gain):
            dice += tuple(supply.stable(gift.faces))
        return self._with(plan, Step(action, route.payment), route._replace(dice=dice))

    def _deposits(self, plan: Plan, action: Move, price: Price) -> Iterator[Plan]:
        """The possible deposits. A Bank takes only stable dice, so unstable ones are set aside."""
        aside = tuple(die for die in unstable_among(plan.dice) if FACE[die] in price.faces)
        dice, most = tuple(without(plan.dice, aside)), self.outlook.params.exchanges
        for route in exchanges.routes(price, dice, plan.tools, self.ranks, most):
            yield self._with(plan, Step(action), route._replace(dice=route.dice + aside))

    def _with(self, plan: Plan, purchase: Step, route: Route) -> Plan:
        steps, action = (*plan.steps, *route.steps, purchase), purchase.action
        colony = plan.colony.after(action)
        return self._plan(steps, (*plan.purchases, action), colony, route.dice, route.tools)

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
        return next((step for gain, step in self.tidyings(dice) if gain > 0.01), None)

    def tidyings(self, dice: Dice) -> list[tuple[float, Step]]:
        """What each exchange would do for the next turn, best first."""
        self._rank(dice)
        outlook, colony = self.outlook, self.outlook.colony
        as_it_is = self._value((), colony, dice)
        scored = [
            (self._value((), colony, exchanges.after(dice, step)) - as_it_is, step)
            for tool in self.tools
            for step in exchanges.options(tool, dice, self.ranks)
        ]
        for card in outlook.player.cards:
            if not isinstance(ability := card.ability(outlook.box), RESCUERS):
                continue
            if not (card.used or card.fresh) and (paid := self._decaying(dice)[: ability.dice]):
                if isinstance(ability, a.Recycle):
                    gain = len(paid) * CHIPI * outlook.die
                else:
                    rescued = (*dice, *(STABLE[FACE[die]] for die in paid))
                    gain = self._value((), colony, rescued) - as_it_is
                scored.append((gain, Step(Move(Verb.USE, card.id), paid)))
        return sorted(scored, key=lambda pair: -pair[0])

    def _decaying(self, dice: Dice) -> Dice:
        """The unstable dice, those most worth keeping first."""
        kept = self.outlook.kept
        return tuple(sorted(unstable_among(dice), key=lambda d: -kept((*dice, STABLE[FACE[d]]))))
