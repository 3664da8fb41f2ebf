"""What a colony is worth, in victory points: those it has, and those its income will buy."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engines.ai.styles import bonus
from engines.colony import abilities as a
from engines.colony.ai import traits
from engines.colony.components import Components
from engines.colony.dice import HIGHEST
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.rules import scoring, supply
from engines.colony.rules.exchange import Exchanger
from engines.colony.state import Card, State

DIE = 0.36
"""The points that a stable die buys."""
UNSTABLE_DIE = 0.85
CHIPI = 0.7
"""The values of an unstable die and of a CHIPI, as shares of a stable die."""

TURNS_TO_TWENTY = 13
ACCELERATION = 0.7
"""The exponent by which a score of p takes TURNS_TO_TWENTY * (p / 20) ** ACCELERATION turns."""
FURTHER_EXCHANGE = 0.75
"""The value of each further Exchange card, as a share of the one before."""
UPGRADES_A_TURN = 0.5
PARAGONS = {a.Track, a.CountUpgrades, a.CountStored}
ATTACKS = {a.Raid, a.Rob, a.Swindle}
DEFENSES = {a.Block, a.Fence, a.Absorb, a.Compensate}
COLONIES_REMEMBERED = 2000
ESSENTIALS: dict[type, float] = {a.Construct: 10, a.Upgrade: 1, a.Store: 1.5}
"""A bonus for the cards that a colony cannot do without, so that none is discarded."""

Taste: TypeAlias = tuple[tuple[str, float], ...]
"""Leanings in a form that can be part of a cache's key."""


def turns_left(state: State, box: Components) -> float:
    """How many more turns a player can expect after the present one."""
    target = box.target(len(state.players))
    if target is None:
        dice = supply.stable_left(state, box) + len(state.player.dice) + len(state.player.warehouse)
        return max(0, (dice - SCAVENGE_DICE) // (SCAVENGE_DICE - 1))
    lead = max(player.score for player in state.players)
    ahead: float = (target / 20) ** ACCELERATION - (lead / 20) ** ACCELERATION
    return max(0.0, TURNS_TO_TWENTY * ahead - 0.5)


class Prospects(NamedTuple):
    """All that a card's worth depends on, beyond the colony that it is in."""

    turns: float
    rivals: int
    willing: int
    """The rivals who hear the seat's offers."""
    threat: float
    """The attacks to expect between two turns."""
    exposure: float
    """The share of its own attacks that will get through."""


def prospects(state: State, box: Components, seat: int) -> Prospects:
    rivals = [player for other, player in enumerate(state.players) if other != seat]
    abilities = box.abilities
    theirs = [type(abilities[it.kind][it.upgraded]) for rival in rivals for it in rival.cards]
    attacks = sum([kind in ATTACKS for kind in theirs])
    defenses = sum([kind in DEFENSES for kind in theirs])
    return Prospects(
        turns_left(state, box),
        len(rivals),
        willing=sum(seat not in rival.muted for rival in rivals),
        threat=min(1.0, 0.65 * attacks / max(1, len(rivals))),
        exposure=0.55 ** (defenses / len(rivals)) if rivals else 0.0,
    )


class Profile(NamedTuple):
    """What an appraiser needs to know of one side of a card."""

    ability: a.Ability | None
    income: float
    repeat: float
    """The value of each further copy, as a share of the one before."""
    exchanges: bool
    promises: bool
    room: int
    faces: tuple[int, ...]
    """Those that it produces."""
    liking: float


class Appraiser:
    """A valuer of colonies. It caches its answers, since a search meets the same ones often."""

    def __init__(
        self, box: Components, prospects: Prospects, foresight: float, taste: Taste = ()
    ) -> None:
        self.box, self.leanings = box, dict(taste)
        self.turns, self.rivals, self.willing, self.threat, self.exposure = prospects
        self.horizon = self.turns * foresight
        self._profiles: dict[tuple[str, bool], Profile] = {}
        self._appraisals: dict[Hashable, tuple[float, int]] = {}

    def appraise(self, cards: Sequence[Card]) -> tuple[float, int]:
        """The cards' worth, and their points."""
        key = tuple([(card.kind, card.upgraded, card.tracker) for card in cards])
        if (found := self._appraisals.get(key)) is None:
            if len(self._appraisals) > COLONIES_REMEMBERED:
                self._appraisals.clear()
            points = sum(scoring.card_points(cards, (), self.box))
            worth = self._worth(cards, self.profiles(cards))
            worth += points * (1 + self.leaning(traits.POINTS))
            found = self._appraisals[key] = worth, points
        return found

    def worth(self, cards: Sequence[Card]) -> float:
        return self.appraise(cards)[0]

    def leaning(self, trait: str) -> float:
        return self.leanings.get(trait, 0)

    def profiles(self, cards: Sequence[Card]) -> list[Profile]:
        known = self._profiles
        return [known.get((card.kind, card.upgraded)) or self._profile(card) for card in cards]

    def _profile(self, card: Card) -> Profile:
        side = self.box.cards[card.kind].side(card.upgraded)
        ability = side.ability
        profile = self._profiles[card.kind, card.upgraded] = Profile(
            ability,
            self.income(ability),
            repeat=0.85 if isinstance(ability, a.Produce) else 0.5,
            exchanges=isinstance(ability, Exchanger),
            promises=ability is None or type(ability) in PARAGONS,
            room=ability.dice if isinstance(ability, a.Store | a.Vault) else 0,
            faces=ability.faces if isinstance(ability, a.Produce) else (),
            liking=bonus(self.leanings, traits.of_side(side, card.upgraded)),
        )
        return profile

    def _worth(self, cards: Sequence[Card], profiles: Sequence[Profile]) -> float:
        """What the cards are worth beyond their points."""
        room = sum([profile.room for profile in profiles])
        worth, income, exchanges = 0.0, 0.0, []
        copies: dict[str, int] = {}
        made: set[int] = set()
        for card, profile in zip(cards, profiles, strict=True):
            worth += profile.liking
            if profile.promises:
                worth += self.promise(card, profile.ability, room)
            elif profile.exchanges:
                exchanges.append(profile.income)
            else:
                before = copies.get(card.kind, 0)
                copies[card.kind] = before + 1
                income += profile.income * profile.repeat**before
                made.update(profile.faces)
        for place, each in enumerate(sorted(exchanges, reverse=True)):
            income += each * FURTHER_EXCHANGE**place
        kinds = {type(profile.ability) for profile in profiles}
        vital = sum([size for kind, size in ESSENTIALS.items() if kind in kinds])
        worth += vital * (1 + self.turns / 2) + len(made) * self._face_worth()
        return worth + income * DIE * self.horizon

    def _face_worth(self) -> float:
        """What each different face is worth, among those produced."""
        return self.leaning(traits.FACES_MADE)

    def income(self, ability: a.Ability | None) -> float:
        """What the ability is worth each turn, in stable dice."""
        harm = 1 + 0.7 / max(1, self.rivals)
        match ability:
            case a.Produce(faces, stable, chipis):
                return len(faces) * (1.05 if stable else UNSTABLE_DIE) + chipis * CHIPI
            case a.Store(dice) | a.Vault(dice):
                return dice * (0.06 + 0.1 * self.threat * isinstance(ability, a.Vault))
            case a.Construct(chipis, repeatedly):
                return 0.35 * chipis * CHIPI + 0.3 * repeatedly
            case a.Upgrade(price):
                return UPGRADES_A_TURN * (5 - price.size)
            case a.Exchange(price):
                return 0.85 / price.size * (0.5 if price.matching else 1)
            case a.Split(parts):
                return 0.3 + 0.65 * (parts - 1)
            case a.Pawn():
                return 0.5
            case a.Tweak(reach):
                return 0.45 + 0.15 * reach
            case a.Recycle(dice) | a.Stabilize(dice):
                return 0.2 + 0.1 * min(dice, 2)
            case a.Reroll(limit):
                return 0.25 if limit == 1 else 0.45
            case a.Trade(own_rolls, _, gifts, guard):
                rewards = own_rolls + len(gifts) + self.threat * (guard is not a.Guard.NONE)
                return (0.3 + rewards) * min(0.7, 0.4 * self.willing)
            case a.Raid(_, _, haul, lost_on) if self.rivals:
                thefts = (HIGHEST - 1 - bool(lost_on)) * self.exposure * harm * 0.85
                return (thefts + len(haul)) / HIGHEST * (0.5 if lost_on else 1)
            case a.Rob(dice):
                return 0.33 * dice * self.rivals * self.exposure * harm
            case a.Swindle(dice):
                return (0.35 + 0.25 * dice) * self.exposure
            case a.Gamble(dice):
                return 0.5 * (dice - 1.3)
            case a.Reactivate(upgraded_too):
                return 1.15 if upgraded_too else UNSTABLE_DIE
            case a.Block() | a.Absorb():
                return self.threat * 1.2
            case a.Fence(holds_from):
                return self.threat * 2 * (HIGHEST + 1 - holds_from) / HIGHEST
            case a.Compensate(dice):
                return self.threat * dice
        return 0.0

    def promise(self, card: Card, ability: a.Ability | None, room: int) -> float:
        """The points that a Paragon has yet to bring."""
        design, turns = self.box.cards[card.kind], self.turns
        match ability:
            case a.Track(growth, deposit):
                rise = growth * turns + 0.2 * self.horizon * bool(deposit)
                gamble = design.upgraded.arrival
                if not card.upgraded and isinstance(gamble, a.RollTracker) and turns >= 1:
                    rise += 0.4 * max(0, expected_roll(gamble) - card.tracker - 1)
                return min(HIGHEST - card.tracker, rise)
            case a.CountUpgrades(per):
                return UPGRADES_A_TURN * self.horizon / per
            case a.CountStored(per, matching):
                return room / per * (0.45 if matching else 0.7)
            case None if design.basic.chart and not card.upgraded:
                return min(1.0, 0.25 * self.horizon)
        return 0.0


appraiser_for = lru_cache(maxsize=64)(Appraiser)


def expected_roll(roll: a.RollTracker) -> float:
    lowest = sum((face / HIGHEST) ** roll.dice for face in range(1, HIGHEST + 1))
    return lowest if roll.keep == "lowest" else HIGHEST + 1 - lowest
