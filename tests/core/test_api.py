import doctest
from pathlib import Path

import pytest

import engines
from engines import Seat, SetupError
from engines.arena import Series, win_interval
from engines.registry import GAME_IDS
from tests.convoy import CONVOY

GAME = GAME_IDS[0]
ADA = Seat("Ada", "jade")


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    page = Path(__file__).parents[2] / "docs" / "developers" / "api.md"
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "api", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed
    assert [name for name in engines.__all__ if f"`{name}" not in text] == []


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"game": "chess"}, "There is no game 'chess'"),
        ({"players": 99}, "players, not 99"),
        ({"players": "2"}, "players, not '2'"),
        ({"seed": "seven"}, "A seed is a whole number"),
        ({"options": {"nope": 1}}, "has no option 'nope'"),
        ({"options": ["advanced"]}, "Options are a mapping"),
        ({"seats": ["human", "normal"]}, "Seats are a list of Seat"),
        ({"seats": "ab"}, "Seats are a list of Seat"),
        ({"seats": 2}, "Seats are a list of Seat"),
        ({"seats": [ADA]}, "a seat for each player: 2, not 1"),
        ({"seats": [ADA, Seat("Bo", "jade")]}, "a colour of its own"),
        ({"seats": [ADA, Seat("Bo", "pink")]}, "no colour 'pink'"),
        ({"seats": [ADA, Seat("Bo", "plum", "norml")]}, "no player 'norml'"),
        *(
            ({"seats": [ADA, Seat(name, "plum")]}, "needs a name")
            for name in (" ", "x" * 25, "a\nb", "\ud800", None)
        ),
    ],
)
def test_a_mistake_in_setting_up_is_named(mistake, message):
    with pytest.raises(SetupError, match=message):
        engines.new_match(**{"game": GAME, "players": 2, **mistake})


@pytest.mark.parametrize("mistake", [("clever",), ("easy", "x"), ("easy", 1, 0), ("easy", 1, 2.5)])
def test_a_mistaken_bot_is_refused(mistake):
    with pytest.raises(SetupError):
        engines.bot(*mistake)


def test_an_option_is_given_typed_or_as_text():
    assert CONVOY.info.resolve({}) == {"rounds": 3}
    assert CONVOY.info.resolve({"rounds": " 2"}) == CONVOY.info.resolve({"rounds": 2})
    with pytest.raises(SetupError, match="cannot be 4; use 2, 3"):
        CONVOY.info.resolve({"rounds": 4})


def test_a_series_moves_each_entrant_through_every_seat():
    series = Series(GAME, ["greedy", "random", "random"])
    for number in range(3):
        _, bots = series.set_up(number)
        assert [bot._level for bot in bots].index("greedy") == series.seat_of(0, number) == number


def test_the_interval_of_a_win_rate_is_wilsons():
    assert win_interval(130, 200) == pytest.approx((0.5816, 0.7127), abs=1e-4)
    assert win_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
