from collections import Counter

import pytest

import engines
from engines.ai.policy import DecisionContext
from engines.ai.styles import deal_styles
from engines.core.chance import Chance
from engines.core.seats import seats_for
from engines.registry import GAME_IDS

VALUES = {"best": 5.0, "near": 4.5, "far": 3.9}


def picks(variety):
    context = DecisionContext(0, None, 1, Chance(1), variety=variety)
    return Counter(context.near_best(VALUES, margin=1) for _ in range(900))


def test_a_seat_samples_within_its_margin_and_favours_the_best():
    assert picks(1) == pytest.approx({"best": 600, "near": 300}, abs=45)


def test_a_hint_or_a_search_takes_the_best():
    assert picks(0) == {"best": 900}


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_four_styles_whose_ids_are_their_names(game):
    _, *styles = engines.styles(game).values()
    assert len(styles) >= 4
    for style, seat in ((it, engines.Seat("A", "jade", "easy", it.id)) for it in styles):
        assert style.name.replace("-", " ") == f"The {seat.style_word}"
        assert style.leanings and style.habit.endswith(".")


def test_styles_are_dealt_by_the_seed_and_differ():
    _, first, *others = engines.styles("compania")
    seats = seats_for(["human", "random", f"hard:{first}", "easy:plain", "normal", "master"])
    deals = [[it.style for it in deal_styles("compania", seats, seed)] for seed in range(30)]
    assert all(deal[:4] == ["", "", first, "plain"] and deal[4] != deal[5] for deal in deals)
    assert {deal[4] for deal in deals} == set(others)
    assert deal_styles("compania", seats, 7) == deal_styles("compania", seats, 7)


def test_a_save_keeps_its_seats_styles(tmp_path):
    seats = seats_for(["human", f"hard:{list(engines.styles('colony'))[1]}"])
    engines.save(engines.new_match("colony", 2, seats=seats), tmp_path / "game.boardroom")
    assert engines.load(tmp_path / "game.boardroom").seats == seats


@pytest.mark.parametrize(
    ("player", "cause"),
    [("hard:pirate", "no style 'pirate'; choose from plain, "), ("human:plain", "computer seat")],
)
def test_a_style_that_cannot_be_is_refused(player, cause):
    with pytest.raises(engines.SetupError, match=cause):
        engines.new_match("colony", 2, seats=seats_for(["human", player]))
