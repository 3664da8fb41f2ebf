"""The styles, the variety in a family's choices, and the wins that none of them passes up."""

import pytest

import engines
from engines.john_company.names import Phase
from engines.john_company.state import Step, Task
from tests.john_company import scenes
from tests.john_company.test_bots import trading
from tests.scene import now

STYLES = engines.styles("john_company")
LEVELS = ("easy", "normal", "hard", "master")


def second_turn(debt=0):
    state = trading(director_of_trade=2, military_affairs=1)
    state.turn, state.debt = 2, debt
    scenes.shares(state, 5, 5, 5)
    for own in state.families:
        own.cash = 14
    for presidency in state.presidencies.values():
        presidency.writers = [0, 1, 2]
    return scenes.family_turn(state)


@pytest.mark.parametrize("level", LEVELS)
def test_each_style_takes_the_family_action_that_it_is_named_for(level):
    habits = {
        "soldier": "enlist_officer",
        "industrialist": "purchase_workshop",
        "shareholder": "seek_share",
        "socialite": "purchase_luxury",
    }
    for style, action in habits.items():
        # A share is worth seeking only while there is Debt for it to pay off.
        match = second_turn(debt=int(style == "shareholder" and level in ("hard", "master")))
        assert engines.bot(level, 1, 1, STYLES[style]).choose(match).verb == action
        plain = engines.bot(level, 1, 1).choose(match)
        assert plain.verb in ("enlist_writer", "enlist_officer")


def test_seeds_vary_the_family_action():
    state = now(second_turn())
    state.presidencies["bengal"].writers = state.presidencies["madras"].writers = []
    match = scenes.family_turn(state)
    assert len({engines.bot("normal", seed).choose(match) for seed in range(12)}) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_retirements_take_the_windows_that_win_a_tie(level):
    state = trading()
    state.turn, state.prime_minister = 5, 1
    state.families[0].cash, state.families[0].pensioners = 22, 2
    state.families[1].prizes = [4]
    for style in STYLES.values():
        match = scenes.stage(state, Phase.FINAL_SCORING, Task(Step.RETIRE, family=0))
        bot = engines.bot(level, 1, style=style)
        while not scenes.at_rest(match):
            match.play(bot.choose(match))
        assert scenes.scoring.outcome(now(match), scenes.BOX).winners == (0,)
