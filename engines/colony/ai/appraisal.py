"""What a colony is worth, in victory points: those it has, and those its income will buy."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.colony import abilities as a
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
PARAGONS = (a.Track, a.CountUpgrades, a.CountStored)
COLONIES_REMEMBERED = 400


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
    theirs: list[type] = [type(card.ability(box)) for rival in rivals for card in rival.cards]
    attacks = sum(map(theirs.count, (a.Raid, a.Rob, a.Swindle)))
    defenses = sum(map(theirs.count, (a.Block, a.Fence, a.Absorb, a.Compensate)))
    return Prospects(
        turns_left(state, box),
        len(rivals),
        willing=sum(seat not in rival.muted for rival in rivals),
        threat=min(1.0, 0.65 * attacks / max(1, len(rivals))),
        exposure=0.55 ** (defenses / len(rivals)) if rivals else 0.0,
    )


class Appraiser:
    """A valuer of colonies. It caches its answers, since a search meets the same ones often."""

    def __init__(self, box: Components, prospects: Prospects, foresight: float) -> None:
        self.box = box
        self.turns, self.rivals, self.willing, self.threat, self.exposure = prospects
        self.horizon = self.turns * foresight
        self._incomes: dict[a.Ability | None, float] = {}
        self._appraisals: dict[Hashable, tuple[float, int]] = {}

    def appraise(self, cards: Sequence[Card]) -> tuple[float, int]:
        """The cards' worth, and their points."""
        key = tuple([(card.kind, card.upgraded, card.tracker) for card in cards])
        if (found := self._appraisals.get(key)) is None:
            if len(self._appraisals) > COLONIES_REMEMBERED:
                self._appraisals.clear()
            points = sum(scoring.card_points(cards, (), self.box))
            found = self._appraisals[key] = self._worth(cards, points), points
        return found

    def worth(self, cards: Sequence[Card]) -> float:
        return self.appraise(cards)[0]

    def income(self, ability: a.Ability | None) -> float:
        """What the ability is worth each turn, in stable dice."""
        if (income := self._incomes.get(ability)) is None:
            income = self._incomes[ability] = self._income(ability)
        return income

    def _worth(self, cards: Sequence[Card], points: float) -> float:
        box = self.box
        abilities = [card.ability(box) for card in cards]
        room = sum(each.dice for each in abilities if isinstance(each, a.Store | a.Vault))
        income, exchanges = 0.0, []
        copies: dict[str, int] = {}
        for card, ability in zip(cards, abilities, strict=True):
            before = copies.get(card.kind, 0)
            copies[card.kind] = before + 1
            if isinstance(ability, Exchanger):
                exchanges.append(self.income(ability))
            else:
                repeat = 0.85 if isinstance(ability, a.Produce) else 0.5
                income += self.income(ability) * repeat**before
            if ability is None or type(ability) in PARAGONS:
                points += self.promise(card, ability, room)
        for place, each in enumerate(sorted(exchanges, reverse=True)):
            income += each * FURTHER_EXCHANGE**place
        return points + income * DIE * self.horizon + self._essentials(abilities)

    def _income(self, ability: a.Ability | None) -> float:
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
                bonus = own_rolls + len(gifts) + self.threat * (guard is not a.Guard.NONE)
                return (0.3 + bonus) * min(0.7, 0.4 * self.willing)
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

    def _essentials(self, abilities: Sequence[a.Ability | None]) -> float:
        """A bonus for the cards that a colony cannot do without, so that none is discarded."""
        kinds = set(map(type, abilities))
        vital = 10 * (a.Construct in kinds) + (a.Upgrade in kinds) + 1.5 * (a.Store in kinds)
        return vital * (1 + self.turns / 2)


appraiser_for = lru_cache(maxsize=32)(Appraiser)


def expected_roll(roll: a.RollTracker) -> float:
    lowest = sum((face / HIGHEST) ** roll.dice for face in range(1, HIGHEST + 1))
    return lowest if roll.keep == "lowest" else HIGHEST + 1 - lowest
