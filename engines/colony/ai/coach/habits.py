"""What a player did turn after turn, counted from the log."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Habit
from engines.colony.vocabulary import Happened
from engines.core.match import Match
from engines.core.wording import counted

A_DIE, AN_IDLE_TURN, A_LATE_UPGRADE = 0.2, 0.5, 0.25
"""Their rough cost in points. The last is for each turn of delay."""
USUAL_WASTE, USUAL_IDLENESS, USUAL_FIRST_UPGRADE = 1.0, 0.3, 5
"""Dice lost a turn, the share of turns without a purchase, and a turn's number."""


def habits(match: Match, seat: int) -> Iterator[Habit]:
    log = [it for it in match.log(seat) if it.seat == seat]
    turns = [it.facts for it in log if it.kind == Happened.SUMMARY]
    lost = [it.facts["dice"] for it in log if it.kind in (Happened.DECAYED, Happened.DROPPED)]
    wasted = sum(len(dice) for dice in lost if isinstance(dice, tuple))
    said = f"In {counted(len(turns), 'turn')} you lost {counted(wasted, 'die|dice')} unspent"
    if wasted > USUAL_WASTE * len(turns):
        advice = "Spend unstable dice first, and build an Exchange card to turn spare faces to use."
        yield Habit(f"{said}. {advice}", A_DIE * wasted)
    elif wasted:
        yield Habit(f"{said}, which is little waste.", 0)
    else:
        yield Habit(f"In {counted(len(turns), 'turn')} you let no die go to waste.", 0)
    idle = sum(not (it["built"] or it["upgraded"]) for it in turns)
    if idle > USUAL_IDLENESS * len(turns):
        said = f"You neither built nor upgraded in {idle} of {counted(len(turns), 'turn')}."
        yield Habit(f"{said} Draft the die that completes a price.", AN_IDLE_TURN * idle)
    first = next((number for number, it in enumerate(turns, 1) if it["upgraded"]), None)
    if (first or len(turns)) > USUAL_FIRST_UPGRADE:
        said = (
            f"Your first upgrade came in turn {first}." if first else "You never upgraded a card."
        )
        advice = "An early upgrade to a Production card pays in every later turn."
        delay = (first or len(turns)) - USUAL_FIRST_UPGRADE
        yield Habit(f"{said} {advice}", A_LATE_UPGRADE * delay)
