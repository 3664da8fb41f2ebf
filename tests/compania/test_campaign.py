"""The solo campaign: its targets, and which games count for its stages."""

import pytest

import engines
from engines.compania.game import GAME
from engines.compania.layout import CHARACTERS
from engines.scenarios.campaign import campaign_of
from engines.scenarios.dealing import deal
from tests.compania.scenes import BOX
from tests.support import state_of

CAMPAIGN = campaign_of("compania")


def settled(match):
    return GAME.settled(dict(match.options), GAME.stage(match.view(None)))


@pytest.mark.parametrize(
    ("options", "target"),
    [({}, 500), ({"advanced": True}, 600), ({"advanced": True, "target": 300}, 300)],
)
def test_a_solo_game_is_settled_to_the_target_and_character_that_were_played(options, target):
    match = engines.new_match("compania", 1, 7, options=options)
    played = {"target": target, "character": state_of(match).solo.character}
    assert match.options["character"] == "random"
    assert settled(match) == {**match.options, **played}


def test_a_game_with_rivals_has_nothing_to_settle():
    match = engines.new_match("compania", 2, 7)
    assert settled(match) == match.options


@pytest.mark.parametrize(("column", "target"), [(0, 300), (1, 400), (2, 500), (3, 600)])
def test_each_character_is_played_and_forecast_against_each_target(column, target):
    stages = [CAMPAIGN.stage(track, CAMPAIGN.steps[column]) for track in CAMPAIGN.tracks]
    states = [state_of(deal(GAME, stage)) for stage in stages]
    assert [state.solo.character for state in states] == list(CHARACTERS)
    assert {GAME.forecast(state, BOX, 0).target for state in states} == {target}


def test_each_track_names_its_character_and_the_price():
    for track in CAMPAIGN.tracks:
        character = BOX.characters[track.options["character"]]
        assert track.title == character.name
        assert f"{character.points} solo points" in track.text
