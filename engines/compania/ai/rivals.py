"""Where the other colours are likely to stand when the cubes are counted."""

from collections.abc import Sequence
from functools import cache
from math import factorial
from typing import TypeAlias

from engines.compania.ai.outlook import Outlook
from engines.compania.ai.tiles import harvest
from engines.compania.effects import Presence
from engines.compania.layout import COLUMNS, FACES
from engines.compania.rules.area import action_at
from engines.compania.rules.planning import allowance
from engines.compania.state import SABOTEURS
from engines.compania.vocabulary import Die

Odds: TypeAlias = list[float]
"""The chance that a colour adds no cube to a space, one cube, two cubes and so on."""

FOCUS = 1.5
"""How strongly a rival's dice follow the worth of the tiles."""
CERTAINLY_NONE = [1.0]


class Rivals:
    """A model of each rival, from what all can see: its buildings, its fleet and its cubes."""

    def __init__(self, outlook: Outlook) -> None:
        self.state, self.seat = state, seat = outlook.state, outlook.seat
        self.wants: dict[int, dict[str, float]] = {}
        """What each space is worth to each seat."""
        self.at_most, self.harm = cache(self._at_most), cache(self._harm)
        self._arrivals: dict[int, dict[str, Odds]] = {}
        if state.solo is not None:
            self._arrivals[SABOTEURS] = _saboteurs(outlook)
            return
        for other in range(len(state.players)):
            self.wants[other] = _wants(Outlook(state, outlook.box, other, outlook.params))
            if other != seat:
                fleet = allowance(state, outlook.box, other, Die.OWN)
                self._arrivals[other] = _spread(self.wants[other], *fleet)
        if state.has_subsidiaries:
            fleet = allowance(state, outlook.box, 1 - seat, Die.SUBSIDIARY)
            self._arrivals[state.subsidiary_of(1 - seat)] = _spread(self.wants[seat], *fleet)

    def expect(self, colour: int, plans: Sequence[dict[str, int]], trust: float) -> None:
        """Shift a colour's odds towards these guessed plans, by the share `trust`."""
        for space, rough in self._arrivals[colour].items():
            odds = [(1 - trust) * chance for chance in rough]
            odds += [0] * (len(FACES) + 1 - len(odds))
            for plan in plans:
                odds[plan.get(space, 0)] += trust / len(plans)
            self._arrivals[colour][space] = odds
        self.at_most.cache_clear()
        self.harm.cache_clear()

    def arrivals(self, colour: int, space: str) -> Odds:
        return self._arrivals[colour][space] if colour in self._arrivals else CERTAINLY_NONE

    def _at_most(self, space: str, cubes: int) -> float:
        """The chance that no other colour ends with more than so many cubes on the space."""
        chance = 1.0
        for colour, there in enumerate(self.state.board[space].cubes):
            if colour != self.seat:
                chance *= sum(self.arrivals(colour, space)[: max(0, cubes - there + 1)])
        return chance

    def _harm(self, space: str, cubes: int) -> float:
        """What the rivals should lose, on average, if some colour has so many cubes there."""
        loss = 0.0
        there = self.state.board[space].cubes
        for rival, wants in self.wants.items():
            if rival != self.seat:
                for sent, chance in enumerate(self.arrivals(rival, space)):
                    if 0 < (total := there[rival] + sent) <= cubes:
                        loss += chance * wants[space] * (1 if total < cubes else 0.2)
        return loss / max(1, len(self.wants) - 1)


def _wants(outlook: Outlook) -> dict[str, float]:
    state, area = outlook.state, outlook.presence(Presence(solely=1))
    return {
        space: max(
            0.1, harvest(outlook, action_at(state, outlook.box, space)).worth(outlook) + area
        )
        for space in state.board
    }


def _spread(wants: dict[str, float], dice: int, workers: int) -> dict[str, Odds]:
    """A rival's odds on each space. Better tiles draw more and higher dice, by a Poisson law."""
    dice = min(dice, workers)
    weights = {space: worth**FOCUS for space, worth in wants.items()}
    total, odds = sum(weights.values()), {}
    for space, weight in weights.items():
        goes = min(0.9, 0.9 * dice * weight / total)
        spare = (workers / (0.9 * dice) - 1) * (weight * len(weights) / total) ** 0.5 if dice else 0
        faces = [spare**more / factorial(more) for more in range(min(workers, FACES[-1]))]
        odds[space] = [1 - goes, *(goes * chance / sum(faces) for chance in faces)]
    return odds


def _saboteurs(outlook: Outlook) -> dict[str, Odds]:
    table = outlook.box.solo.saboteurs
    odds = {}
    for column in COLUMNS:
        for space, cubes in zip(column, zip(*table, strict=True), strict=True):
            odds[space] = [cubes.count(number) / len(table) for number in range(max(cubes) + 1)]
    return odds
