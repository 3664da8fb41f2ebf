"""What a player did year after year, counted from the log."""

from collections import Counter
from collections.abc import Iterator

from engines.ai.coach.explainer import Habit
from engines.core.internals import position_of
from engines.core.match import Match
from engines.core.wording import counted
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Zone
from engines.pampero.vocabulary import Happened

A_LATE_YEAR, A_CONTRACT, AN_IDLE_TURN, A_LOST_STEP = 30, 8, 10, 5
"""Their rough cost in dollars."""
USUAL_YEAR, USUAL_CONTRACTS, FEW_CONTRACTS = 3, 1.75, 1.25
"""The year in which `master` unlocks zone C, its contracts a year, and fewer than it ever has."""
MOST_IDLE_TURNS, MOST_LOST_STEPS = 1, 2
"""Nine in ten of `master`'s games have no more."""


def habits(match: Match, seat: int) -> Iterator[Habit]:
    box: Components = position_of(match).components
    done, towers, years = Counter[str](), [0], 0
    for entry in match.log(seat):
        years += entry.kind == Happened.YEAR_BEGAN
        if entry.seat == seat:
            done[entry.kind] += 1
            if entry.kind == Happened.BUILT and entry.facts["building"] == Deed.TOWER:
                towers.append(years)
    yield _towers(towers, box.grid.unlocks[Zone.C], years)
    yield _contracts(done[Happened.FULFILLED], years)
    turns = years * box.limits.actions
    if (idle := turns - done[Happened.PLAYED] - done[Happened.RETRIEVED_ALL]) > MOST_IDLE_TURNS:
        said = f"In {idle} of {turns} turns you only took a battery or passed."
        advice = "Keep the money and the energy for your next card."
        yield Habit(f"{said} {advice}", AN_IDLE_TURN * idle)
    if (lost := done[Happened.HELD_BACK]) > MOST_LOST_STEPS:
        said = f"You lost {lost} steps of income with a marker at its limit."
        advice = "Build the next tower first, or take a contract in another market."
        yield Habit(f"{said} {advice}", A_LOST_STEP * lost)


def _towers(built: list[int], level: int, years: int) -> Habit:
    """`built` has each tower's year, and `level` is the tower that unlocks zone C."""
    advice = "Build towers early: each raises your income limits and brings two bonuses."
    if len(built) < level:
        said = f"You ended with {counted(len(built), 'tower')}, and never unlocked zone C."
        return Habit(f"{said} {advice}", A_LATE_YEAR * max(1, years + 1 - USUAL_YEAR))
    year = max(1, built[level - 1])
    said = f"You unlocked zone C with tower {level} in year {year}"
    if year > USUAL_YEAR:
        return Habit(f"{said}. {advice}", A_LATE_YEAR * (year - USUAL_YEAR))
    return Habit(f"{said}, which is a good pace.", 0)


def _contracts(count: int, years: int) -> Habit:
    said = f"You fulfilled {counted(count, 'contract')} in {counted(years, 'year')}"
    if count >= FEW_CONTRACTS * years:
        return Habit(f"{said}, which is a good many.", 0)
    advice = "Each pays every year: look for linked pairs, and for solar ones among the bonuses."
    return Habit(f"{said}. {advice}", A_CONTRACT * (USUAL_CONTRACTS * years - count))
