"""What to play next."""

from collections.abc import Iterable, Sequence

from desktop.bridge.progress.career import Career
from engines.scenarios.campaign import campaign_of
from engines.scenarios.catalogue import challenges_of, first_game_of, game_against, lessons_of
from engines.scenarios.ladder import rivals_of
from engines.scenarios.par import Medal
from engines.scenarios.scenario import Kind, Scenario


def next_lesson(career: Career, last: Scenario | None = None) -> Scenario | None:
    """The first after the last one that has not been passed. None if there is no such lesson."""
    lessons = lessons_of(career.game)
    later = lessons[lessons.index(last) + 1 :] if last in lessons else lessons
    return next((it for it in later if not career.games_of(it)), None)


def next_after(career: Career, scenario: Scenario | None) -> Scenario | None:
    """None means another deal of the same set-up."""
    game = career.game
    match scenario and scenario.kind:
        case Kind.LESSON:
            return next_lesson(career, scenario) or first_game_of(game)
        case Kind.FIRST_GAME | Kind.RIVAL:
            return game_against(game, career.next_rival or rivals_of(game)[-1])
        case Kind.CAMPAIGN if scenario and (campaign := campaign_of(game)) is not None:
            if campaign.is_won and not career.at_stage(scenario).wins:
                return scenario
            stages = _from(scenario, campaign.stages)
            is_open = (not (campaign.is_won and career.at_stage(it).wins) for it in stages)
            return _first(stages, is_open)
        case Kind.START | Kind.TWIST | Kind.PUZZLE | Kind.DAILY:
            challenges = _from(scenario, challenges_of(game))
            return _first(challenges, (career.medal(it) < Medal.GOLD for it in challenges))
    return None


def _from(last: Scenario | None, every: Sequence[Scenario]) -> list[Scenario]:
    """All of them, beginning after the last one and going round."""
    start = every.index(last) + 1 if last in every else 0
    return [*every[start:], *every[:start]]


def _first(scenarios: Sequence[Scenario], is_open: Iterable[bool]) -> Scenario:
    return next((it for it, wanted in zip(scenarios, is_open, strict=True) if wanted), scenarios[0])
