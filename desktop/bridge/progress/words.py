"""Figures, medals and set-ups in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engines import Seat
from engines.core.wording import figure, listed
from engines.registry import find_game
from engines.scenarios.ladder import Rating
from engines.scenarios.par import Medal, Targets
from engines.scenarios.scenario import Measure

NUMBERS = ("", "", "two ", "three ", "four ", "five ", "six ")


def figure_words(game: str, measure: Measure, value: int) -> str:
    """A lead has a sign, which tells it from a score."""
    return "+" * (measure is Measure.LEAD and value > 0) + figure(
        value, find_game(game).wording.unit
    )


def medal_words(medal: Medal) -> str:
    return medal.name.title()


def target_words(game: str, measure: Measure, target: int) -> str:
    """As in "14", "14 ahead" or "within 14"."""
    size = figure_words(game, Measure.SCORE, abs(target))
    if measure is Measure.SCORE:
        return figure_words(game, measure, target)
    return f"{size} ahead" if target > 0 else f"within {size}" if target else "level"


def demand_words(game: str, measure: Measure, targets: Mapping[Medal, int]) -> str:
    """As in "Score 11 for bronze, 13 for silver or 14 for gold"."""
    each = (
        f"{target_words(game, measure, it)} for {medal.name.lower()}"
        for medal, it in targets.items()
    )
    verb = "Score" if measure is Measure.SCORE else "Against the best rival, finish"
    return f"{verb} {listed(each, 'or')}."


def targets_words(game: str, measure: Measure, targets: Targets) -> str:
    return demand_words(game, measure, dict(zip(list(Medal)[1:], targets, strict=True)))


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
