"""One seat's valuation of a position: what it could buy, and what its dice are worth."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from engines.colony import abilities as a
from engines.colony.ai.appraisal import DIE, Appraiser, appraiser_for, expected_roll, prospects
from engines.colony.ai.params import Params
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, Dice, stable_among, tally, without
from engines.colony.prices import Price
from engines.colony.rules import activate, scoring, storage
from engines.colony.state import Card, State
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

Purchases: TypeAlias = tuple[Move, ...]

AIMS = 6
"""The number of best purchases against which dice are valued."""
NEAR_MISS = 0.7
"""What is left of an aim's pull for each die that it lacks."""


class Aim(NamedTuple):
    profit: float
    price: Price


class Colony(NamedTuple):
    cards: list[Card]
    worth: float
    points: int


class Outlook:
    def __init__(
        self,
        state: State,
        box: Components,
        seat: int,
        params: Params,
        appraiser: Appraiser | None = None,
    ) -> None:
        self.state, self.box, self.seat, self.params = state, box, seat, params
        self.player = state.players[seat]
        self.appraiser = appraiser or appraiser_for(
            box, prospects(state, box, seat), params.foresight
        )
        self.target = box.target(len(state.players))
        self.die = DIE * (params.hoarding if self.target or self.appraiser.turns else 0.1)
        self.room = storage.capacity(self.player, box)
        self.room += sum(vault.dice for _, vault in self.player.able_to(a.Vault, box))
        kinds = (*state.stacks, *(card.kind for card in self.player.cards))
        self._stockpiles = any(type(box.abilities[k][0]) is a.CountStored for k in kinds)
        self._colonies: dict[Purchases, Colony] = {}
        self._pulls: dict[tuple[int, ...], float] = {}

    def colony(self, purchases: Purchases = ()) -> Colony:
        """The colony after these builds, upgrades and deposits."""
        if (colony := self._colonies.get(purchases)) is None:
            cards = self.player.cards
            if purchases:
                cards = self._after(self.colony(purchases[:-1]).cards, purchases[-1])
            colony = self._colonies[purchases] = Colony(cards, *self.appraiser.appraise(cards))
        return colony

    def gain(self, purchase: Move) -> float:
        return self.colony((purchase,)).worth - self.colony().worth

    def upgrades(self, cards: Iterable[Card]) -> list[Move]:
        """The possible upgrades, one for each different card."""
        found = {(c.kind, c.tracker): c.id for c in cards if not (c.upgraded or c.fresh)}
        return [Move(Verb.UPGRADE, card) for card in found.values()]

    @cached_property
    def aims(self) -> list[Aim]:
        player, box, aims = self.player, self.box, []
        if player.able_to(a.Construct, box):
            for kind in (kind for kind, left in self.state.stacks.items() if left):
                price = box.cards[kind].cost
                aims.append(Aim(self.gain(Move(Verb.BUILD, kind)) - price.size * DIE, price))
        for _, upgrade in player.able_to(a.Upgrade, box):
            best = max(map(self.gain, self.upgrades(player.cards)), default=0)
            aims.append(Aim(best - upgrade.price.size * DIE, upgrade.price))
        for card, track in player.able_to(a.Track, box):
            if track.deposit and card.tracker < HIGHEST:
                aims.append(Aim(1 - len(track.deposit) * DIE, Price(track.deposit)))
        aims.sort(key=lambda aim: -aim.profit)
        return [Aim(max(0.1, profit), price) for profit, price in aims[:AIMS]]

    @cached_property
    def production(self) -> Dice:
        """What the colony makes each turn."""
        producers = self.player.able_to(a.Produce, self.box)
        return tuple(die for _, ability in producers for die in activate.output(ability))

    def pull(self, dice: Iterable[str]) -> float:
        """How near these dice are to the best purchases."""
        counts = tuple(tally(dice))
        if counts not in self._pulls:
            pulls = [profit * NEAR_MISS ** lacking(price, counts) for profit, price in self.aims]
            self._pulls[counts] = 0.8 * max(pulls, default=0) + 0.2 * sum(pulls)
        return self._pulls[counts]

    def kept(self, dice: Iterable[str]) -> float:
        """What these dice are worth if they wait for the seat's next turn."""
        stable = stable_among(dice)
        held = min(len(stable), self.room)
        # The last place is worth little, since a rival's Scavenge would have filled it.
        crowded = 0.6 * (held == self.room > 0 and not self.state.solo)
        saving = self.params.thrift * self.pull((*stable, *self.production)) if self.room else 0
        return self.die * (held - crowded + saving / DIE)

    def in_hand(self, dice: Sequence[str]) -> float:
        """Roughly what these dice are worth to the seat, whether or not it is its turn."""
        if self.seat != self.state.active:
            return self.kept(dice)
        return DIE * len(dice) + self.pull(dice)

    def least_missed(self, dice: Sequence[str], choices: Iterable[str]) -> str:
        """The choice whose loss leaves the best dice for the next turn."""
        return max(choices, key=lambda die: self.pull((*without(dice, [die]), *self.production)))

    def stockpiled(self, cards: Iterable[Card], dice: Iterable[str]) -> int:
        """The points that Stockpiles would score for these dice."""
        if not self._stockpiles:
            return 0
        piles = [
            each for card in cards if isinstance(each := card.ability(self.box), a.CountStored)
        ]
        if not piles:
            return 0
        stable = stable_among(dice)
        stored = without(stable, storage.surplus(stable, self.room, keep_pairs=True))
        return sum(scoring.stockpile_points(pile, stored) for pile in piles)

    def _after(self, cards: list[Card], purchase: Move) -> list[Card]:
        if purchase.verb == Verb.BUILD:
            card = Card(purchase.piece, purchase.piece, fresh=True)
        else:
            card = next(replace(old) for old in cards if old.id == purchase.piece)
        others = [other for other in cards if other.id != card.id or card.fresh]
        if purchase.verb == Verb.USE:
            card.tracker += 1
            return [*others, card]
        card.upgraded = purchase.verb == Verb.UPGRADE
        match self.box.cards[card.kind].side(card.upgraded).arrival:
            case a.SetTracker(value):
                card.tracker = value
            case a.RaiseTracker(by):
                card.tracker = min(HIGHEST, card.tracker + by)
            case a.RollTracker() as roll:
                card.tracker = round(expected_roll(roll))
            case a.FreeUpgrade() if upgrades := self.upgrades(others):
                options = (self._after([*others, card], move) for move in upgrades)
                return max(options, key=self.appraiser.worth)
        return [*others, card]


def lacking(price: Price, counts: Sequence[int]) -> float:
    """The dice that a tally lacks for a price. One of any face counts as half."""
    fewest = price.size
    for need in price.needs:
        short = 0
        for face, number in need:
            if counts[face] < number:
                short += number - counts[face]
        if short < fewest:
            fewest = short
    return fewest + max(0, price.size - fewest - sum(counts)) / 2
