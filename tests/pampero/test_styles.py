"""The styles, and what every level from `easy` up has in common."""

from functools import cache

import pytest

import engines
from engines.arena import play_out
from tests.pampero.scenes import (
    GAME,
    hold,
    last_turns,
    lay,
    mine,
    open_zone_b,
    opening,
    raise_to,
    start,
)
from tests.scene import told
from tests.support import new_match, play_to_end, play_until, state_of

LEVELS = ["easy", "normal", "hard", "master"]
STYLES = engines.styles("pampero")
HABITS = {
    "wind_farmer": lambda company: len(company.wind_farms),
    "exporter": lambda company: len(company.exports),
    "builder": lambda company: len(company.towers),
    "pioneer": lambda company: sum(not tile[1].isdigit() for tile in company.grid.values()),
    "borrower": lambda company: len(company.loans),
}


def crossroads():
    """A turn at which every deed can be done."""
    state = opening()
    raise_to(state, 3)
    open_zone_b(state)
    hold(state, energy=3, batteries=3, residential=4, industrial=4, remote=4, resort=4)
    return state


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("style", HABITS)
def test_a_forced_style_does_what_it_is_named_for(level, style):
    match, bot = start(crossroads()), engines.bot(level, 0, 14, STYLES[style].forced(30))
    before = HABITS[style](mine(match))
    play_until(match, lambda _: state_of(match).turn, bot.choose)
    assert HABITS[style](mine(match)) > before


@cache
def companies_of(style):
    """Both companies of three games in which both play in that style."""
    matches = [new_match(GAME, 2, seed) for seed in range(3)]
    for match in matches:
        play_out(match, [engines.bot("easy", 0, style=STYLES[style])] * 2)
    return [company for match in matches for company in state_of(match).companies]


@pytest.mark.parametrize("style", HABITS)
def test_a_style_shows_its_habit_unforced(style):
    styled, plain = (sum(map(HABITS[style], companies_of(it))) for it in (style, "plain"))
    assert styled > plain


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("style", ["plain", "builder"])
def test_a_win_is_played(level, style):
    """It takes the majority of wind farms, and then the parking spot that pays $4."""
    state = last_turns("reserves")
    hold(state, 1, money=38)
    bot = engines.bot(level, 0, 100, STYLES[style].forced(3))
    result = play_to_end(start(state), bot.choose).result
    assert (result.winners, result.scores[0] - result.scores[1]) == ((0,), 1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_played_by_ending_the_game_early(level):
    state = last_turns("reserves")
    state.companies[0].time = 6
    open_zone_b(state)
    lay(state, "top", "export_card")
    hold(state, money=26)
    match = start(state)
    match.play(engines.bot(level, 0, 30).choose(match))
    assert told(match, "retrieved_all", "company") == [0]
    assert match.result.winners == (0,)


@pytest.mark.parametrize(
    ("level", "budget"), [("easy", 1), ("normal", 200), ("hard", 100), ("master", 14)]
)
def test_seeds_vary_the_play(level, budget):
    def first_turn(seed):
        state = last_turns("the_interior", left=3)
        hold(state, energy=2)
        match, bot = start(state), engines.bot(level, seed, budget)
        play_until(match, lambda _: state_of(match).turn > 1, bot.choose)
        return state_of(match)

    first = first_turn(0)
    assert first_turn(0) == first
    assert any(first_turn(seed) != first for seed in range(1, 8))
