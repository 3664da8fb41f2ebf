"""The features of a colony and its dice, for which self-play fits the weights."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from engines.ai.evaluation import Evaluation, Terms
from engines.colony import abilities as a
from engines.colony.ai.appraisal import FURTHER_EXCHANGE, turns_left
from engines.colony.ai.colony import Colony
from engines.colony.ai.foresight import Collector, collector
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import shipped
from engines.colony.ai.traits import category
from engines.colony.components import Components
from engines.colony.dice import stable_among
from engines.colony.game import GAME
from engines.colony.rules import building
from engines.colony.state import Phase, Player, State

USUAL_TURNS = 13
USUAL_ROOM = 6
VICTORY = 3
"""What a look-ahead adds for a game won, and takes off for a game lost."""
ESSENTIALS: tuple[tuple[type[a.Effect], str, float], ...] = (
    (a.Construct, "construction", 1.5),
    (a.Store, "storage", 0.8),
    (a.Upgrade, "upgrading", 0.2),
)
"""What it costs a turn to lack these cards. Self-play keeps them, and so cannot tell."""


class ColonyEvaluation(Evaluation[State, Components]):
    game = GAME
    tuned = shipped()
    names: ClassVar[Sequence[str]] = (
        *("points", "production", "variety", "upgrade_faces", "upgrades_left", "construction"),
        *("exchanges", "storage", "trades", "attacks", "defenses", "tricks", "paragons", "sets"),
        *("dice", "chipis", "aim", "deficit", "turn", "stable_production", "chipi_production"),
        *("upgrading", "full"),
    )
    practice = (
        (2, {}),
        (2, {"cards": "one_of_each"}),
        (1, {"cards": "one_of_each"}),
        (2, {"cards": "one_of_each"}),
        (1, {}),
        (2, {}),
        (1, {"cards": "one_of_each"}),
        (3, {"cards": "one_of_each"}),
    )

    def features(self, state: State, box: Components, contender: int) -> Mapping[str, float]:
        appraiser = collector(state, box, contender, self.tuned, {})
        return self.features_in(Outlook(state, contender, self.tuned.params, appraiser))

    def features_in(self, outlook: Outlook) -> Terms:
        state, seat, colony = outlook.state, outlook.seat, outlook.colony
        found, dice = _survey(colony).copy(), stored_dice(outlook.player)
        found["points"] += colony.stockpiled(outlook.player.stockpiled)
        found["dice"] = len(dice)
        found["full"] = len(dice) >= colony.room
        found["chipis"] = outlook.player.chipis
        found["aim"] = outlook.pull((*dice, *colony.production))
        is_late = self.elapsed(state, outlook.box) > 0.4
        found["deficit"] = max(0, building.deficit(state, seat) - 2) * is_late
        found["turn"] = 1 - (seat - state.active) % len(state.players) / len(state.players)
        return found

    def elapsed(self, state: State, box: Components) -> float:
        return max(0.0, 1 - turns_left(state, box) / USUAL_TURNS)

    def contenders(self, state: State) -> int:
        return len(state.players)

    def is_settled(self, state: State) -> bool:
        return state.phase is Phase.SCAVENGE

    def result(self, state: State, box: Components) -> list[float] | None:
        scores, target = super().result(state, box), box.target(len(state.players))
        if scores is None or target is None:
            return scores
        return [min(score, target) for score in scores]

    def estimates(self, state: State, box: Components) -> list[Terms]:
        estimates = super().estimates(state, box)
        if state.ending is None:
            for terms, player in zip(estimates, state.players, strict=True):
                for ability, name, loss in ESSENTIALS:
                    if not player.able_to(ability, box):
                        terms[name] = terms.get(name, 0) - loss * (turns_left(state, box) + 1)
        return estimates

    def lead(self, state: State, box: Components, seat: int) -> float:
        lead = super().lead(state, box, seat)
        if not state.solo and (outcome := self.game.outcome(state, box)) is not None:
            lead += VICTORY if seat in outcome.winners else -VICTORY
        return lead


def stored_dice(player: Player) -> list[str]:
    """The dice with which the player will begin the next turn."""
    on_cards = [die for card in player.cards for die in card.dice]
    return stable_among(player.dice) + player.warehouse + on_cards


@lru_cache(maxsize=512)
def _survey(colony: Colony) -> Terms:
    """The features of the cards alone. An income counts once for each turn that is left."""
    appraiser, cards = colony.appraiser, colony.cards
    assert isinstance(appraiser, Collector)
    box, turns = appraiser.box, appraiser.turns + 1
    found = defaultdict[str, float](float, points=colony.points)
    faces: set[int] = set()
    wanted: tuple[int, ...] = ()
    kinds: list[str] = []
    exchanges, upgrades = [], 0
    profiles = appraiser.profiles(cards)
    for card, profile in zip(cards, profiles, strict=True):
        design, ability = box.cards[card.kind], profile.ability
        upgrades += not card.upgraded and design.upgraded.points > design.basic.points
        if isinstance(ability, a.Produce):
            faces.update(ability.faces)
            found["production"] += len(ability.faces) * turns
            found["stable_production"] += len(ability.faces) * ability.stable * turns
            found["chipi_production"] += ability.chipis * turns
        elif profile.exchanges:
            exchanges.append(profile.income)
        elif (name := category(ability)) != "paragons":
            found[name] += profile.income * 0.6 ** kinds.count(card.kind) * turns
            kinds.append(card.kind)
            if isinstance(ability, a.Upgrade):
                wanted = ability.price.faces
        elif ability is not None:
            found["paragons"] += appraiser.promise(card, ability, USUAL_ROOM)
    for place, income in enumerate(sorted(exchanges, reverse=True)):
        found["exchanges"] += income * FURTHER_EXCHANGE**place * turns
    found["sets"] = appraiser.sets_to_come(cards, profiles)
    found["upgrades_left"] = min(upgrades, turns)
    found["variety"] = len(faces) * turns
    found["upgrade_faces"] = len(faces.intersection(wanted)) * turns
    return found
