"""The sets of purchases that would win in this turn, as far as the dice might stretch to them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.colony import abilities as a
from engines.colony.ai.aims import Tally, lacking, tallied
from engines.colony.ai.colony import arrival, purchased, upgrades
from engines.colony.components import Components, Side
from engines.colony.dice import HIGHEST, Dice
from engines.colony.prices import Price
from engines.colony.rules import scoring, supply
from engines.colony.state import Card, State
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

COUNTERS = (a.CountUpgrades, a.CountStored)
ROUNDING = 1e-9


class Purchase(NamedTuple):
    actions: tuple[Move, ...]
    """The purchase, and then any free upgrade that it brings."""
    price: Price
    """With the face of any matching dice settled."""
    gift: Dice = ()
    rate: float = 0
    """An upper bound on its points for each die."""


class Basket(NamedTuple):
    purchases: tuple[Purchase, ...]
    price: Price
    cards: Sequence[Card]
    """The colony that it leaves."""
    gifts: Dice = ()


class Means(NamedTuple):
    """An upper bound on what a player can pay."""

    counts: Tally
    dice: int
    """The most dice that there can come to be."""
    choices: int
    """The most dice whose faces can still be had at will."""

    def may_meet(self, price: Price) -> bool:
        return price.size <= self.dice and lacking(price, self.counts) <= self.choices

    def with_any(self, dice: int) -> "Means":
        return Means(self.counts, self.dice + dice, self.choices + dice)

    def with_gift(self, gift: Dice) -> "Means":
        if not gift:
            return self
        return Means(self.counts + tallied(gift), self.dice + len(gift), self.choices)


class Market:
    """What the active player may still buy. A rolled tracker is taken to show `roll`."""

    def __init__(self, state: State, box: Components, roll: int) -> None:
        self.box, self.stacks, self.roll = box, state.stacks, roll
        self.target = box.limits.targets[len(state.players) - 2]

    def winning(self, cards: Sequence[Card], means: Means) -> list[Basket]:
        """The cheapest first."""
        # An upgrade's gift, or a build's, may be the die that another purchase lacks.
        generous = means.with_any(self._most_given(cards))
        options = sorted(self._on_sale(cards, generous), key=lambda it: (not it.gift, -it.rate))
        most = generous.dice * max([option.rate for option in options], default=0)
        if most + ROUNDING + self._most_by_upgrade(cards, generous.dice) < self.short(cards):
            return []
        empty = Basket((), Price(), cards)
        found = list(self._filled(empty, means, options))
        for upgrade in self._upgrades(cards, generous):
            upgraded = self._added(empty, upgrade)
            found += self._filled(upgraded, means.with_gift(upgrade.gift), options)
        return sorted(found, key=lambda basket: basket.price.size)

    def short(self, cards: Sequence[Card]) -> int:
        """The points that are left for Stockpiles to bring."""
        return self.target - sum(scoring.card_points(cards, (), self.box))

    def _filled(
        self, basket: Basket, means: Means, options: Sequence[Purchase]
    ) -> Iterator[Basket]:
        """The baskets that begin with this one, which has no build yet."""
        builds = 0
        for card in basket.cards:
            if isinstance(ability := card.ability(self.box), a.Construct) and not card.used:
                builds = means.dice if ability.repeatedly else 1
        return self._extended(basket, means, options, builds)

    def _extended(
        self, basket: Basket, means: Means, options: Sequence[Purchase], builds: int
    ) -> Iterator[Basket]:
        short, spare = self.short(basket.cards), means.dice - basket.price.size
        if short <= self._most_stockpiled(basket.cards, spare):
            yield basket
        if short <= 0:
            return
        short -= self._most_stockpiled(basket.cards, spare, whatever_the_room=True)
        for place, option in enumerate(options):
            if not option.gift and option.rate * spare + ROUNDING < short:
                return
            action = option.actions[0]
            left = builds - (action.verb == Verb.BUILD)
            if option.price.size <= spare and left >= 0 and self._is_left(basket, action):
                richer = means.with_gift(option.gift)
                if richer.may_meet(total([*basket.purchases, option])):
                    fuller = self._added(basket, option)
                    yield from self._extended(fuller, richer, options[place:], left)

    def _added(self, basket: Basket, purchase: Purchase) -> Basket:
        cards, purchases = basket.cards, (*basket.purchases, purchase)
        for action in purchase.actions:
            cards = purchased(cards, action, self.box, self.roll)
        return Basket(purchases, total(purchases), cards, basket.gifts + purchase.gift)

    def _is_left(self, basket: Basket, action: Move) -> bool:
        if action.verb == Verb.USE:
            return any(card.id == action.piece and card.tracker < HIGHEST for card in basket.cards)
        built = sum(purchase.actions[0] == action for purchase in basket.purchases)
        return built < self.stacks[action.piece]

    def _on_sale(self, cards: Sequence[Card], means: Means) -> Iterator[Purchase]:
        """The builds and deposits."""
        for kind, left in self.stacks.items():
            design = self.box.cards[kind]
            if left and means.may_meet(design.cost):
                gift = _gift(design.basic.arrival)
                size = max(1, design.cost.size - len(gift))
                copies = [card.kind for card in cards].count(kind) + min(left, means.dice // size)
                rate = _most_on(design.basic, copies, len(cards), means.dice, self.roll) / size
                for price in filter(means.may_meet, _readings(design.cost)):
                    yield Purchase((Move(Verb.BUILD, kind),), price, gift, rate)
        for card in cards:
            track = card.ability(self.box)
            if type(track) is a.Track and track.deposit and not card.fresh:
                deposit = Move(Verb.USE, card.id)
                yield Purchase((deposit,), Price(track.deposit), rate=1 / len(track.deposit))

    def _upgrades(self, cards: Sequence[Card], means: Means) -> Iterator[Purchase]:
        for card in cards:
            if isinstance(ability := card.ability(self.box), a.Upgrade) and not card.used:
                for price in filter(means.may_meet, _readings(ability.price)):
                    for actions, gift in self._turned_up(cards):
                        yield Purchase(actions, price, gift)

    def _turned_up(self, cards: Sequence[Card]) -> Iterator[tuple[tuple[Move, ...], Dice]]:
        """Each upgrade with any free ones that it brings, and their gifts."""
        for move in upgrades(cards):
            after = purchased(cards, move, self.box)
            effect = arrival(after[-1], move, self.box)
            yield (move,), _gift(effect)
            if isinstance(effect, a.FreeUpgrade):
                yield from (((move, *free), gift) for free, gift in self._turned_up(after))

    def _most_given(self, cards: Sequence[Card]) -> int:
        designs = self.box.cards
        arrivals = [designs[card.kind].upgraded.arrival for card in cards if not card.upgraded]
        arrivals += [designs[kind].basic.arrival for kind, left in self.stacks.items() if left]
        return sum([len(it.faces) for it in arrivals if type(it) is a.Gain])

    def _most_by_upgrade(self, cards: Sequence[Card], dice: int) -> int:
        """An upper bound on the points of the turn's upgrades, and of the cards that count."""
        best, turned, counted, kinds = 0, 1, 0, [card.kind for card in cards]
        for card in cards:
            design = self.box.cards[card.kind]
            if type(design.upgraded.ability) in COUNTERS:
                counted += _most_on(design.upgraded, 1, len(cards), dice, self.roll)
            if not card.upgraded:
                most = _most_on(
                    design.upgraded, kinds.count(card.kind), len(cards), dice, self.roll
                )
                best = max(best, most - design.basic.points)
                turned += type(design.upgraded.arrival) is a.FreeUpgrade
        return best * turned + counted

    def _most_stockpiled(
        self, cards: Sequence[Card], dice: int, whatever_the_room: bool = False
    ) -> int:
        abilities = self.box.abilities
        sides = [abilities[card.kind][card.upgraded] for card in cards]
        piles = [it for it in sides if type(it) is a.CountStored]
        if piles and not whatever_the_room:
            dice = min(dice, room_in(cards, self.box))
        return sum([dice // pile.per for pile in piles])


def _most_on(side: Side, copies: int, cards: int, dice: int, roll: int) -> int:
    """An upper bound on the points of one of so many copies, in a colony of so many cards."""
    ability = side.ability
    if side.chart:
        steps = [side.points_for(n + 1) - side.points_for(n) for n in range(copies)]
        return side.points + max(steps, default=0)
    if type(ability) is a.Track:
        return side.points + (roll if type(side.arrival) is a.RollTracker else HIGHEST)
    if type(ability) is a.CountStored:
        return side.points + dice // ability.per
    return side.points + (cards // ability.per if type(ability) is a.CountUpgrades else 0)


def room_in(cards: Sequence[Card], box: Components) -> int:
    return sum(it.dice for card in cards if isinstance(it := card.ability(box), a.Store | a.Vault))


def total(purchases: Sequence[Purchase]) -> Price:
    faces = sorted([face for purchase in purchases for face in purchase.price.faces])
    return Price(tuple(faces), any=sum([purchase.price.any for purchase in purchases]))


def _readings(price: Price) -> list[Price]:
    return [Price(faces, any=price.any) for faces in price.readings] if price.matching else [price]


def _gift(effect: a.Arrival | None) -> Dice:
    return tuple(supply.stable(effect.faces)) if isinstance(effect, a.Gain) else ()
