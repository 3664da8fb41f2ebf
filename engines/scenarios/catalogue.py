"""Every scenario of a game, and finding one by its id."""

from collections.abc import Iterator
from functools import cache
from importlib.resources.abc import Traversable
from statistics import median_low

from msgspec.structs import replace

from engines.core import internals
from engines.core.match import Match, Setup, start
from engines.scenarios.campaign import campaign_of
from engines.scenarios.daily import daily_deal, day_of
from engines.scenarios.dealing import deal
from engines.scenarios.files import folder_of, read
from engines.scenarios.ladder import Rival, ladder_of, rivals_of
from engines.scenarios.par import Pars, Targets
from engines.scenarios.scenario import PLAYER, Kind, Scenario, Start

RESULTS = "challenges.json"
"""What each level made of each challenge, in several games. `training.medals` writes it."""


@cache
def lessons_of(game: str) -> tuple[Scenario, ...]:
    return _in_folder(folder_of(game) / "lessons")


@cache
def challenges_of(game: str) -> tuple[Scenario, ...]:
    return _in_folder(folder_of(game) / "challenges")


@cache
def first_game_of(game: str) -> Scenario:
    """A whole game against `easy`, with a tip for each idea as it first comes up."""
    return _in_file(folder_of(game) / "first_game.toml")


@cache
def _challenge_results(game: str) -> dict[str, dict[str, list[int]]]:
    return read(folder_of(game) / RESULTS, dict[str, dict[str, list[int]]])


def pars_of(game: str, challenge: Scenario) -> Pars:
    return {level: median_low(it) for level, it in _challenge_results(game)[challenge.id].items()}


def targets_of(game: str, challenge: Scenario) -> Targets:
    return Targets.of(pars_of(game, challenge))


def game_against(game: str, rival: Rival) -> Scenario:
    others = [rival.level] * (ladder_of(game).players - 2)
    return Scenario(
        id=f"rival-{rival.style.id}",
        kind=Kind.RIVAL,
        title=rival.style.name,
        start=Start(rivals=(rival.seat, *others)),
    )


def find_scenario(game: str, scenario_id: str) -> Scenario | None:
    if not scenario_id:
        return None
    if (day := day_of(scenario_id)) is not None:
        return daily_deal(game, day)
    return next((it for it in every_scenario(game) if it.id == scenario_id), None)


def scenario_of(match: Match) -> Scenario | None:
    """None also for one that this release does not have, which is then an ordinary game."""
    return find_scenario(match.game, internals.setup_of(match).scenario)


def dealt_again(setup: Setup) -> Match:
    """The same game from its beginning: the same seats, cards and dice."""
    scenario = find_scenario(setup.game.id, setup.scenario)
    if scenario is None or scenario.start.seed is None:
        return start(setup)
    return deal(setup.game, scenario, setup.seats[PLAYER].name)


def every_scenario(game: str) -> Iterator[Scenario]:
    """All but the daily deals."""
    yield from lessons_of(game)
    yield first_game_of(game)
    yield from challenges_of(game)
    if (campaign := campaign_of(game)) is not None:
        yield from campaign.stages
    yield from (game_against(game, rival) for rival in rivals_of(game))


def _in_folder(folder: Traversable) -> tuple[Scenario, ...]:
    files = (file for file in folder.iterdir() if file.name.endswith(".toml"))
    return tuple(map(_in_file, sorted(files, key=lambda file: file.name)))


def _in_file(file: Traversable) -> Scenario:
    return replace(read(file, Scenario), id=file.name.removesuffix(".toml").lstrip("0123456789-"))
