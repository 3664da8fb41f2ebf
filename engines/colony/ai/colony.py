"""A player's cards as an appraiser values them, and what each purchase would make of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from msgspec.structs import replace

from engines.colony import abilities as a
from engines.colony.ai import traits
from engines.colony.ai.aims import Aim, Aims
from engines.colony.ai.appraisal import DIE, Appraiser, expected_roll
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, Dice, stable_among, without
from engines.colony.prices import Price
from engines.colony.rules import activate, scoring, storage
from engines.colony.state import Card
from engines.colony.vocabulary import Verb
from engines.core.moves import Move


class Colony:
    """It never changes, and remembers its answers for the other forks that reach the same cards."""

    def __init__(self, appraiser: Appraiser, cards: list[Card]) -> None:
        self.appraiser, self.cards = appraiser, cards
        self.worth, self.points = appraiser.appraise(cards)
        self._next: dict[Move, Colony] = {}
        self._aims: dict[tuple[str, ...], Aims] = {}

    def after(self, action: Move) -> Colony:
        """The colony after a build, an upgrade, a deposit or a discard."""
        if (colony := self._next.get(action)) is None:
            colony = self._next[action] = self._after(action)
        return colony

    def gain(self, action: Move) -> float:
        return self.after(action).worth - self.worth

    def traits_to(self, other: Colony) -> dict[str, float]:
        """The traits of whatever makes the other colony of this one."""
        box = self.appraiser.box
        change = traits.of_cards(other.cards, other.points, box)
        change.subtract(traits.of_cards(self.cards, self.points, box))
        return {trait: size for trait, size in change.items() if size}

    @cached_property
    def abilities(self) -> list[a.Ability | None]:
        return [profile.ability for profile in self.appraiser.profiles(self.cards)]

    @cached_property
    def upgrades(self) -> list[Move]:
        return upgrades(self.cards)

    @cached_property
    def room(self) -> int:
        return sum(profile.room for profile in self.appraiser.profiles(self.cards))

    @cached_property
    def production(self) -> Dice:
        """What the colony makes each turn."""
        producers = (it for it in self.abilities if isinstance(it, a.Produce))
        return tuple(die for ability in producers for die in activate.output(ability))

    @cached_property
    def piles(self) -> list[a.CountStored]:
        return [it for it in self.abilities if isinstance(it, a.CountStored)]

    def stockpiled(self, dice: Iterable[str]) -> int:
        """The points that Stockpiles would score for these dice."""
        return stockpiled(self.piles, dice, self.room) if self.piles else 0

    def aims(self, stacks: tuple[str, ...]) -> Aims:
        """The purchases to save up for, while these stacks have cards."""
        if (aims := self._aims.get(stacks)) is None:
            aims = self._aims[stacks] = Aims(self._purchases(stacks))
        return aims

    def _purchases(self, stacks: Sequence[str]) -> list[Aim]:
        box, aims = self.appraiser.box, []
        if any(isinstance(ability, a.Construct) for ability in self.abilities):
            for kind in stacks:
                price = box.cards[kind].cost
                aims.append(Aim(self.gain(Move(Verb.BUILD, kind)) - price.size * DIE, price))
        for ability in self.abilities:
            if isinstance(ability, a.Upgrade):
                best = max(map(self.gain, self.upgrades), default=0)
                aims.append(Aim(best - ability.price.size * DIE, ability.price))
        for card, ability in zip(self.cards, self.abilities, strict=True):
            if isinstance(ability, a.Track) and ability.deposit and card.tracker < HIGHEST:
                aims.append(Aim(1 - len(ability.deposit) * DIE, Price(ability.deposit)))
        return aims

    def _after(self, action: Move) -> Colony:
        if action.verb == Verb.DISCARD:
            return Colony(self.appraiser, [it for it in self.cards if it.id != action.piece])
        cards = purchased(self.cards, action, self.appraiser.box)
        colony = Colony(self.appraiser, cards)
        if isinstance(arrival(cards[-1], action, self.appraiser.box), a.FreeUpgrade):
            return max(map(colony.after, colony.upgrades), key=lambda it: it.worth, default=colony)
        return colony


def colony_of(appraiser: Appraiser, cards: Iterable[Card]) -> Colony:
    return _colony(appraiser, *[(c.id, c.kind, c.upgraded, c.fresh, c.tracker) for c in cards])


@lru_cache(maxsize=512)
def _colony(appraiser: Appraiser, *cards: tuple[str, str, bool, bool, int]) -> Colony:
    copies = [
        Card(card_id, kind, upgraded, fresh=fresh, tracker=tracker)
        for card_id, kind, upgraded, fresh, tracker in cards
    ]
    return Colony(appraiser, copies)


def upgrades(cards: Iterable[Card]) -> list[Move]:
    """The possible upgrades, one for each different card."""
    found = {(c.kind, c.tracker): c.id for c in cards if not (c.upgraded or c.fresh)}
    return [Move(Verb.UPGRADE, card) for card in found.values()]


def purchased(
    cards: Sequence[Card], purchase: Move, box: Components, roll: int | None = None
) -> list[Card]:
    """The cards after a purchase, with its card last. A rolled tracker shows `roll` or its mean."""
    if purchase.verb == Verb.BUILD:
        card, others = Card(purchase.piece, purchase.piece, fresh=True), cards
    else:
        card = next(replace(old) for old in cards if old.id == purchase.piece)
        card.upgraded |= purchase.verb == Verb.UPGRADE
        card.tracker += purchase.verb == Verb.USE
        others = [other for other in cards if other.id != card.id]
    match arrival(card, purchase, box):
        case None:
            pass
        case a.SetTracker(value):
            card.tracker = value
        case a.RaiseTracker(by):
            card.tracker = min(HIGHEST, card.tracker + by)
        case a.RollTracker() as rolled:
            card.tracker = roll or round(expected_roll(rolled))
    return [*others, card]


def arrival(card: Card, purchase: Move, box: Components) -> a.Arrival | None:
    """What happens at once when the purchase is made of this card."""
    if purchase.verb == Verb.USE:
        return None
    return box.cards[card.kind].side(purchase.verb == Verb.UPGRADE).arrival


def stockpiled(piles: Iterable[a.CountStored], dice: Iterable[str], room: int) -> int:
    stable = stable_among(dice)
    stored = without(stable, storage.surplus(stable, room, keep_pairs=True))
    return sum(scoring.stockpile_points(pile, stored) for pile in piles)
