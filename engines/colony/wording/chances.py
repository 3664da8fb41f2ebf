"""Odds in words."""

from engines.colony import odds
from engines.colony.dice import HIGHEST
from engines.colony.odds import Odds
from engines.core.wording import percent

MOST_DICE_AS_A_FRACTION = 3


def words(chance: Odds) -> str:
    ways, outcomes = chance
    if outcomes > HIGHEST**MOST_DICE_AS_A_FRACTION:
        return _percent(chance)
    return f"{ways} in {outcomes}" + f" ({_percent(chance)})" * (outcomes > HIGHEST)


def of_a_face(dice: int) -> str:
    return f"The chance that a given face comes up is {words(odds.of_any(1, dice))}."


def of_tracker(dice: int, keep: str) -> str:
    if dice == 1:
        return f"A rolled die becomes its tracker. {of_a_face(1)}"
    chances = odds.of_kept(dice, keep)
    mean = sum(face * ways / outcomes for face, (ways, outcomes) in chances.items())
    each = ", ".join(f"{face} ({_percent(chance)})" for face, chance in chances.items())
    return f"The {keep} of {dice} dice becomes its tracker: {each}. That is {mean:.1f} on average."


def _percent(chance: Odds) -> str:
    return percent(chance.ways / chance.outcomes)
