"""What holds for every challenge, daily deal and campaign."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

import engines
from desktop.bridge.workers import transcripts
from desktop.table.paint import art
from engines.ai.coach.review import review
from engines.registry import GAME_IDS, find_game
from engines.scenarios.campaign import campaign_of
from engines.scenarios.catalogue import challenges_of, every_scenario, pars_of, scenario_of
from engines.scenarios.daily import daily_deal, tables_of
from engines.scenarios.dealing import deal
from engines.scenarios.notation import parse
from engines.scenarios.opponents import Opponents
from engines.scenarios.par import Medal, Targets, figure_of
from engines.scenarios.scenario import CHALLENGES, Kind, Start
from tests import support
from tests.table.positions import layout_at_rest
from training.medals import gold_line

RIVALS_CHECKED = 25
"""The first moves of a line, in which the computer seats are asked what they would play."""

every_game = pytest.mark.parametrize("game", GAME_IDS)
every_challenge = pytest.mark.parametrize(
    ("game", "challenge"),
    [pytest.param(g, it, id=f"{g}-{it.id}") for g in GAME_IDS for it in challenges_of(g)],
)


@every_game
def test_a_game_has_eight_different_challenges_of_every_kind(game):
    challenges = challenges_of(game)
    assert len({repr(it.start) for it in challenges}) == len(challenges) >= 8
    assert {it.kind for it in challenges} == set(CHALLENGES)
    ids = [it.id for it in every_scenario(game)]
    assert len(set(ids)) == len(ids)


@every_challenge
def test_a_recorded_line_reaches_gold_which_easy_does_not(qapp, game, challenge, tmp_path):
    match, pars = deal(find_game(game), challenge), pars_of(game, challenge)
    assert support.audit(match) == []
    assert layout_at_rest(match).pieces and art.svg(challenge.art).isValid()
    engines.save(match, tmp_path / "start.boardroom")
    match = engines.load(tmp_path / "start.boardroom")
    assert scenario_of(match) == challenge
    opponents = Opponents(match, challenge)
    line = gold_line(game, challenge.id).read_text("utf-8").splitlines()
    for number, move in enumerate(map(parse, line)):
        if number < RIVALS_CHECKED:
            theirs = opponents.move()
            assert theirs in (None, move) or move.aside_of == 0, "run training.medals"
        match.play(move)
    targets = Targets.of(pars)
    assert targets.medal_for(figure_of(match, challenge.measure)) is Medal.GOLD
    assert pars["easy"] < targets.gold


@every_game
def test_a_day_has_one_deal_and_the_next_day_another(game):
    days = [date(2027, 1, 1) + timedelta(it) for it in range(len(tables_of(game)) + 1)]
    deals = [deal(find_game(game), daily_deal(game, day), "Ann") for day in days]
    again = deal(find_game(game), daily_deal(game, days[0]), "Bo")
    assert support.snapshot(again) == support.snapshot(deals[0])
    assert len({daily_deal(game, day).start.seed for day in days}) == len(days)
    assert [scenario_of(it).id for it in deals] == [f"daily-{day}" for day in days]


@pytest.mark.parametrize("game", [it for it in GAME_IDS if 1 in find_game(it).info.player_counts])
def test_every_stage_of_a_solo_campaign_can_be_dealt(game):
    for stage in campaign_of(game).stages:
        match = deal(find_game(game), stage)
        assert len(match.seats) == 1
        assert stage.start.options.items() <= match.options.items()


@pytest.mark.parametrize(("kind", "has_habits"), [(Kind.PUZZLE, False), (Kind.DAILY, True)])
def test_only_a_game_from_its_set_up_is_reviewed_for_habits(kind, has_habits):
    solo = replace(daily_deal("colony", date(2027, 1, 1)), start=Start(seed=1))
    scenario = next(it for it in (solo, *challenges_of("colony")) if it.kind is kind)
    match = support.play_to_end(deal(find_game("colony"), scenario))
    *_, (_, found) = review(transcripts.unpack(transcripts.pack(match)), thrift=100)
    assert bool(found.summaries[0].habits) == has_habits
