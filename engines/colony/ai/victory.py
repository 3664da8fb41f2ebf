"""An exhaustive search for a way to win in this turn, with no roll and no rival's consent.

It tries to pay for each basket that would win with every use of the player's cards, in any order.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from engines.colony import abilities as a
from engines.colony.ai.aims import tallied
from engines.colony.ai.baskets import Basket, Market, Means, Purchase, room_in, total
from engines.colony.ai.colony import purchased, stockpiled
from engines.colony.components import Components
from engines.colony.dice import FACE, STABLE, UNSTABLE, Dice, distinct, unstable_among, without
from engines.colony.exchanges import Step
from engines.colony.prices import Price
from engines.colony.rules import activate, supply
from engines.colony.rules.exchange import yields
from engines.colony.state import Card, State
from engines.colony.vocabulary import END_TURN, Verb
from engines.core.moves import Move

MOST_POSITIONS = 4000
"""A bound on one search, which a colony with many Exchange cards could otherwise make endless."""


class Hand(NamedTuple):
    """A moment of the turn, on the way to paying for a basket."""

    dice: Dice
    used: frozenset[str]
    unpaid: tuple[Purchase, ...]

    def after(self, paid: Iterable[str], gained: Iterable[str], *used: str) -> "Hand":
        dice = tuple(sorted([*without(self.dice, paid), *gained]))
        return Hand(dice, self.used.union(used), self.unpaid)


def sure_win(state: State, box: Components, drawn: Sequence[str] = ()) -> list[Step] | None:
    """The steps by which the active player wins, given these further dice."""
    if state.solo:
        return None
    dice = [*state.player.dice, *drawn]
    return Finish(state, box, state.player.cards, dice).steps(dice)


class Finish:
    """The ways to win with some cards and some dice, of which `unrolled` more are still to come."""

    def __init__(
        self,
        state: State,
        box: Components,
        cards: Sequence[Card],
        dice: Sequence[str],
        unrolled: int = 0,
        roll: int = 1,
    ) -> None:
        self.box, self.cards, self.market = box, cards, Market(state, box, roll)
        self._used = frozenset(card.id for card in cards if card.used)
        self._helpers = _helpers(cards, box)
        self._coming = tuple(die for card in cards for die in _yield_of(card, self._used, box))
        self.baskets = self.market.winning(cards, self.means(dice, unrolled))
        self._failures: set[tuple[tuple[Purchase, ...], Hand]] = set()

    def means(self, dice: Sequence[str], unrolled: int = 0) -> Means:
        return self._means([*dice, *self._coming], self._used, unrolled)

    def steps(
        self, dice: Sequence[str], among: Sequence[Basket] | None = None
    ) -> list[Step] | None:
        for basket in self.baskets if among is None else among:
            hand = Hand(tuple(sorted(dice)), self._used, basket.purchases)
            if (steps := self._search(basket, self.cards, hand)) is not None:
                return steps
        return None

    def _means(self, dice: Sequence[str], used: frozenset[str], unrolled: int = 0) -> Means:
        more = choices = unrolled
        for card, (its_more, its_choices) in self._helpers.items():
            if card not in used:
                more, choices = more + its_more, choices + its_choices
        return Means(tallied(dice), len(dice) + more, choices)

    def _search(self, basket: Basket, cards: Sequence[Card], hand: Hand) -> list[Step] | None:
        if not hand.unpaid and self._has_won(cards, hand.dice):
            return [Step(END_TURN)]
        coming = [die for card in cards for die in _yield_of(card, hand.used, self.box)]
        coming += [die for purchase in hand.unpaid for die in purchase.gift]
        if not self._means([*hand.dice, *coming], hand.used).may_meet(total(hand.unpaid)):
            return None
        if (basket.purchases, hand) in self._failures or len(self._failures) > MOST_POSITIONS:
            return None
        for steps, next_cards, next_hand in self._ways_on(cards, hand):
            if (rest := self._search(basket, next_cards, next_hand)) is not None:
                return [*steps, *rest]
        self._failures.add((basket.purchases, hand))
        return None

    def _has_won(self, cards: Sequence[Card], dice: Dice) -> bool:
        piles = [it for card in cards if isinstance(it := card.ability(self.box), a.CountStored)]
        return stockpiled(piles, dice, room_in(cards, self.box)) >= self.market.short(cards)

    def _ways_on(
        self, cards: Sequence[Card], hand: Hand
    ) -> Iterator[tuple[list[Step], Sequence[Card], Hand]]:
        """Production never gains by waiting, unless it is for the card's upgrade."""
        awaited = {action.piece for purchase in hand.unpaid for action in purchase.actions}
        for card in cards:
            if dice := _yield_of(card, hand.used, self.box):
                mark = _collected(card) if card.dice else card.id
                yield [Step(Move(Verb.USE, card.id))], cards, hand.after((), dice, mark)
                if card.id not in awaited:
                    return
        for place, purchase in enumerate(hand.unpaid):
            if place == 0 or purchase.gift:
                rest = hand._replace(unpaid=hand.unpaid[:place] + hand.unpaid[place + 1 :])
                yield from self._bought(purchase, cards, rest)
        for action, ability in self._activations(cards, hand.used):
            for step, gained in _uses(action, ability, hand.dice):
                yield [step], cards, hand.after(step.paid, gained, action.piece)

    def _bought(
        self, purchase: Purchase, cards: Sequence[Card], hand: Hand
    ) -> Iterator[tuple[list[Step], Sequence[Card], Hand]]:
        action, *free = purchase.actions
        spent, after = [], cards
        for card in cards if action.verb == Verb.BUILD else ():
            if isinstance(ability := card.ability(self.box), a.Construct):
                if card.id in hand.used:
                    return
                spent += [] if ability.repeatedly else [card.id]
        for move in purchase.actions:
            after = purchased(after, move, self.box, self.market.roll)
        if action.verb == Verb.USE:
            owed = supply.stable(purchase.price.faces)
            if all(hand.dice.count(die) >= owed.count(die) for die in owed):
                yield [Step(action)], after, hand.after(owed, ())
            return
        for paid in payments(purchase.price, hand.dice):
            steps = [Step(action, paid), *map(Step, free)]
            yield steps, after, hand.after(paid, purchase.gift, *spent)

    def _activations(
        self, cards: Sequence[Card], used: frozenset[str]
    ) -> Iterator[tuple[Move, a.Ability | None]]:
        for card in cards:
            if card.id in used or card.id not in self._helpers:
                continue
            if not isinstance(ability := card.ability(self.box), a.Reactivate):
                yield Move(Verb.USE, card.id), ability
                continue
            for other in cards:
                is_fit = self.box.cards[other.kind].type in activate.REACTIVATED_TYPES
                if is_fit and other.id in used and (ability.upgraded_too or not other.upgraded):
                    yield Move(Verb.REACTIVATE, card.id, other.id), other.ability(self.box)


def payments(price: Price, dice: Sequence[str]) -> Iterator[Dice]:
    """Each way to pay that differs in its faces. Unstable dice go first."""
    for faces in price.readings:
        if (fixed := _taken(faces, dice)) is not None:
            rest = without(dice, fixed)
            for free in dict.fromkeys(combinations(sorted(map(FACE.__getitem__, rest)), price.any)):
                yield (*fixed, *(_taken(free, rest) or ()))


def _taken(faces: Iterable[int], dice: Sequence[str]) -> Dice | None:
    rest, taken = list(dice), []
    for face in faces:
        die = UNSTABLE[face] if UNSTABLE[face] in rest else STABLE[face]
        if die not in rest:
            return None
        rest.remove(die)
        taken.append(die)
    return tuple(taken)


def _uses(action: Move, ability: a.Ability | None, dice: Dice) -> Iterator[tuple[Step, Dice]]:
    """Each step that the ability allows, with the dice that it brings."""
    if isinstance(ability, a.Produce):
        yield Step(action), tuple(activate.output(ability))
    elif isinstance(ability, a.Stabilize):
        unstable = unstable_among(dice)
        for paid in dict.fromkeys(combinations(unstable, min(ability.dice, len(unstable)))):
            if paid:
                yield Step(action, paid), tuple(STABLE[FACE[die]] for die in paid)
    elif isinstance(ability, a.Converter):
        singles = ((die,) for die in distinct(dice))
        for paid in payments(ability.price, dice) if isinstance(ability, a.Exchange) else singles:
            yield from ((Step(action, paid, lot), lot) for lot in yields(ability, paid[0]))


def _yield_of(card: Card, used: frozenset[str], box: Components) -> Sequence[str]:
    """The dice that the card has yet to give for nothing."""
    ability = box.abilities[card.kind][card.upgraded]
    if type(ability) is a.Produce and not card.fresh and card.id not in used:
        return activate.output(ability)
    return card.dice if type(ability) is a.Compensate and _collected(card) not in used else ()


def _collected(card: Card) -> str:
    """A Shield is used by being attacked, so that its dice need a mark of their own."""
    return f"{card.id}.dice"


def _helpers(cards: Sequence[Card], box: Components) -> dict[str, tuple[int, int]]:
    """The cards that change dice, each with the most dice that it adds and that it chooses."""
    found: dict[str, tuple[int, int]] = {}
    for card in cards:
        ability = box.abilities[card.kind][True]
        if isinstance(ability, a.Reactivate) and not card.fresh:
            most = max(_most_given(side) for other in cards for side in box.abilities[other.kind])
            found[card.id] = most, most
        elif isinstance(ability, _CHANGERS) and not card.fresh:
            most = max(map(_most_given, box.abilities[card.kind]))
            found[card.id] = max(0, most - 1), most
    return found


_CHANGERS = (a.Exchange, a.Split, a.Pawn, a.Tweak, a.Stabilize)


def _most_given(ability: a.Ability | None) -> int:
    if isinstance(ability, a.Produce):
        return len(ability.faces)
    return ability.parts if isinstance(ability, a.Split) else int(isinstance(ability, a.Converter))
