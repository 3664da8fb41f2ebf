"""Figures, medals and set-ups in words."""

from collections import Counter
from collections.abc import Sequence

from engines import Seat
from engines.core.wording import figure, listed
from engines.registry import find_game
from engines.scenarios.ladder import Rating
from engines.scenarios.par import Medal, Targets
from engines.scenarios.scenario import Measure

NUMBERS = ("", "", "two ", "three ", "four ", "five ", "six ")
MEASURES = {
    Measure.SCORE: "your final score",
    Measure.LEAD: "your lead over the best rival at the end",
}


def figure_words(game: str, measure: Measure, value: int) -> str:
    """A lead has a sign, which tells it from a score."""
    return "+" * (measure is Measure.LEAD and value > 0) + figure(
        value, find_game(game).wording.unit
    )


def medal_words(medal: Medal) -> str:
    return medal.name.title()


def targets_words(game: str, measure: Measure, targets: Targets) -> str:
    bronze, silver, gold = (figure_words(game, measure, it) for it in targets)
    return f"Bronze at {bronze}, silver at {silver} and gold at {gold}, for {MEASURES[measure]}."


def rating_words(rating: Rating) -> str:
    return f"{rating.mean:.0f} ± {rating.deviation:.0f}"


def table_words(seats: Sequence[Seat]) -> str:
    """As in "Against two Normal and Hard"."""
    people = sum(seat.is_human for seat in seats)
    levels = Counter(seat.player.title() for seat in seats if not seat.is_human)
    computers = (
        listed(f"{NUMBERS[count]}{level}" for level, count in levels.items()) if levels else ""
    )
    if people == 1:
        return f"Against {computers}" if levels else "Solo"
    company = f"{NUMBERS[people].title()}people" if people else "The computer"
    return f"{company} with {computers}" if people and levels else company
