"""The benchmarks that play any game, on a game or two. Nothing here is timed."""

import re

import pytest

import engines
from benchmarks import balance, coverage, strength
from benchmarks.report import COLUMNS, summary
from benchmarks.schedule import Schedule
from engines.arena import Series

RANDOM = ["--level", "random", "--games", "2"]


@pytest.mark.parametrize("game", engines.games())
def test_strength_reports_the_games_that_the_arena_plays(game, capsys):
    strength.main([game, "random", *RANDOM])
    records = list(Series(game, ["random"] * 2).records(2))
    printed = capsys.readouterr().out
    assert f"random wins {sum(it.wins[0] for it in records) / 2:.1%}" in printed
    assert f"rival random: mean score {sum(it.scores[1] for it in records) / 2:.1f};" in printed


@pytest.mark.parametrize("game", engines.games())
def test_balance_adds_the_games_own_figures(game, capsys):
    balance.main([game, *RANDOM])
    headings = re.findall(r"^(\S.*?) +mean ", capsys.readouterr().out, re.MULTILINE)
    assert headings[:3] == ["Score", "Wins", "Endings"] and headings[3:]


@pytest.mark.parametrize("game", engines.games())
def test_coverage_finds_some_of_a_games_components_used_and_some_not(game, capsys):
    coverage.main([game, *RANDOM])
    *groups, _events = re.findall(r"(\d+) of (\d+) used", capsys.readouterr().out)
    assert any(0 < int(used) < int(listed) for used, listed in groups)


def test_every_table_and_every_seating_meets_every_option():
    def pairs(tables):
        schedule = Schedule("colony", tables, [{"mix": 0}, {"mix": 1}], range(4), 0)
        return {(number % 2, schedule.series(number).options["mix"]) for number in range(4)}

    assert len(pairs([["easy", "normal"]])) == len(pairs([["easy"], ["easy"] * 3])) == 4


def test_a_summary():
    cells = dict(zip(COLUMNS, summary([0, 2, 4]), strict=True))
    assert cells == {
        "mean": "2",
        "error": "1.2",
        "1st decile": "0.4",
        "median": "2",
        "9th decile": "3.6",
        "not 0": "67%",
        "total": "6",
        "samples": "3",
    }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players 9", "takes 1 to 4 players"),
        ("--seats normal,clever", "no bot 'clever'"),
        ("--option cards=first_game,tarot", "cannot be 'tarot'"),
        ("--study crown", "no study 'crown'"),
        ("--games 0", "from 1 up"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(words, cause, capsys):
    with pytest.raises(SystemExit):
        balance.main(["colony", *words.split()])
    assert cause in capsys.readouterr().err
