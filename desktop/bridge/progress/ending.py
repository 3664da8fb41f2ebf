"""What a finished game means for the one person who played it."""

from typing import NamedTuple

from desktop.bridge.progress.career import Career, Played, Tally
from desktop.bridge.progress.rating import NEWCOMER
from desktop.bridge.progress.words import demand_words, figure_words, rating_words
from engines import Match
from engines.core.wording import signed
from engines.scenarios.par import Medal, Pars, figure_of, targets_in
from engines.scenarios.scenario import Measure, Scenario

PAR_LEVELS = ("normal", "hard")
PENDING = "…"
HEADINGS = {Measure.SCORE: "Your score against par", Measure.LEAD: "Your lead against par"}


class Ending(NamedTuple):
    heading: str
    figures: list[tuple[str, str]]
    """The person's result, and then each level's par."""
    medal: Medal | None
    """None where no medals are given, or they are not yet known."""
    news: list[str]


def ending_of(
    match: Match, scenario: Scenario | None, career: Career, name: str, pars: Pars, is_busy: bool
) -> Ending:
    """`name` is that of the game's save, and `is_busy` says that more pars are on their way."""
    measure = Measure.SCORE if scenario is None else scenario.measure
    result = figure_of(match, measure)

    def words(value: int) -> str:
        return figure_words(match.game, measure, value)

    figures = [("You", words(result))]
    figures += [
        (f"{level.title()}, in your seat", words(pars[level]) if level in pars else PENDING)
        for level in PAR_LEVELS
        if level in pars or is_busy
    ]
    medal, news = None, []
    if (targets := targets_in(scenario, pars)) is not None:
        medal = targets.medal_for(result)
        if medal < Medal.GOLD:
            wanted = {Medal(medal + 1): targets[medal]}
            news.append(demand_words(match.game, measure, wanted))
    if (game := next((it for it in career.played if it.name == name), None)) is not None:
        if (best := Tally.of(career.like(game), measure).best) is not None:
            is_record = result > best
            news.append(
                f"{'A new record! Your best was' if is_record else 'Your best is'} {words(best)}."
            )
        news += _rating_news(career, game)
    return Ending(HEADINGS[measure], figures, medal, news)


def _rating_news(career: Career, game: Played) -> list[str]:
    if (rated := career.rated.get(game.name)) is None:
        return []
    if rated.why_not:
        return [f"Not rated: {rated.why_not}."]
    if rated.before == NEWCOMER:
        return [f"Your first rating is {rating_words(rated.after)}."]
    change = round(rated.after.mean) - round(rated.before.mean)
    return [f"Your rating is {rating_words(rated.after)} ({signed(change)})."]
