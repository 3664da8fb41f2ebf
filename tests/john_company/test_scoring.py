"""Final Scoring, and each of the 6 failure cards."""

import pytest

from engines.john_company.common import holdings
from engines.john_company.game import GAME
from engines.john_company.names import Failure, Phase
from engines.john_company.rules import scoring
from tests import support
from tests.john_company.scenes import (
    BOX,
    board,
    control,
    event,
    give,
    governor_general,
    points,
    shares,
    stage,
)
from tests.scene import now, play, told


def failing(state, card):
    state.standing = 0
    match = stage(state, Phase.FINAL_SCORING, dice=[list(Failure).index(card) + 1])
    assert now(match).failure is card
    return match


def without_power(match):
    families = now(match).families
    return [vp - family.final["power"] for vp, family in zip(points(match), families, strict=True)]


def test_court_of_directors_blameless():
    state = board(chairman=0)
    shares(state, 1, 1, 0)
    state.share_value = 2
    assert without_power(failing(state, Failure.COURT_OF_DIRECTORS_BLAMELESS)) == [4, 2, 0]


def test_careless_shipbuilders_indicted():
    state = board()
    shares(state, 2, 0, 0)
    give(state, 1, "atlas", "eliza", "shipbuilders")
    give(state, 2, "workshop_1")
    assert without_power(failing(state, Failure.CARELESS_SHIPBUILDERS_INDICTED)) == [-2, -2, 1]


def test_industrys_greed_condemned():
    state = board()
    give(state, 1, "workshop_1", "workshop_2", "luxury_1")
    assert without_power(failing(state, Failure.INDUSTRYS_GREED_CONDEMNED)) == [0, 2, 0]


def test_parliament_exposed():
    state = board()
    state.families[0].passed_laws, state.families[1].passed_laws = 1, 2
    assert without_power(failing(state, Failure.PARLIAMENT_EXPOSED)) == [-3, -2, 0]


def test_military_rebuked():
    state = board()
    army = state.presidencies["bombay"]
    army.commander, army.officers, army.exhausted_officers = 0, [0, 1], [0]
    state.families[0].trophies, state.trainees = 2, [1, 2, 2]
    assert without_power(failing(state, Failure.MILITARY_REBUKED)) == [-2, 0, 0]


def test_the_british_despots_of_india():
    state = board()
    control(state, "bengal", governor=1, unrest=5)
    control(state, "madras", governor=1)
    state = now(event(state, "leader_punjab", then="bengal"))
    assert without_power(failing(state, Failure.THE_BRITISH_DESPOTS_OF_INDIA)) == [0, -4, 0]
    state = board()
    governor_general(state, 2)
    assert without_power(failing(state, Failure.THE_BRITISH_DESPOTS_OF_INDIA)) == [0, 0, -4]


@pytest.mark.parametrize(
    ("powers", "turn", "awards"),
    [
        ([5, 3, 1], 3, [3, 1, 0]),
        ([1, 3, 5], 5, [0, 2, 5]),
        ([4, 4, 3], 5, [2, 2, 0]),
        ([4, 3, 3], 7, [8, 0, 0]),
    ],
)
def test_power_awards(powers, turn, awards):
    assert scoring.power_awards(powers, scoring.award_for(BOX, turn)) == awards


def test_power_has_six_sources():
    state = board(chairman=0)
    give(state, 0, "luxury_1", "atlas", "becky_sharp", "hiring_preference")
    state.families[0].trophies, state.families[0].passed_laws = 3, 1
    assert holdings.power_of(state, BOX, 0) == 2 + 1 + 2 + 3 + 1 + 2 + 1


def test_survival_scores_the_chairman_and_then_retires_him():
    state = board(cash=8, chairman=1)
    give(state, 2, "workshop_1")
    match = stage(state, Phase.FINAL_SCORING, dice=[4])
    assert match.asides(0) == ()
    play(match, "retire", amount=8)
    assert without_power(match) == [0, 1 + 4, 0]


def test_ties_go_by_windows_and_then_from_the_prime_minister():
    state = board()
    state.prime_minister = 2
    give(state, 0, "john_thorpe")
    give(state, 1, "mr_rochester")
    assert scoring.outcome(state, BOX).winners == (0,)
    state.families[1].spouses, state.families[1].prizes = [], [1]
    assert scoring.outcome(state, BOX).winners == (1,)


def test_failure_in_revenue_ends_the_game_at_once():
    state = board(chairman=0)
    state.standing, state.phase = 1, Phase.BONUSES
    state.agenda = []
    match = support.match_at(GAME, 3, state)
    assert match.result.reason.startswith("The Company fails on turn 1.")
    assert not told(match, "event")
