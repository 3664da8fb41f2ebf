import pytest

import engines
from engines import IllegalMove
from engines.ai.policy import DecisionContext, Policy
from engines.ai.search import completed_actions
from engines.arena import next_move, play_out
from engines.core import internals
from engines.core.chance import Chance
from engines.core.events import note
from engines.core.moves import Move
from tests import support
from tests.convoy import CONVOY, Convoy
from tests.core.tables import in_port
from tests.scene import play
from tests.support import state_of

UP, DOWN, DONE = Move("up"), Move("down"), Move("done")


class Dial(Convoy):
    """One action of many moves, which can go round in circles. It pays best at 2."""

    async def voyage(self, table):
        goods = table.state.goods

        def moves():
            return [UP] * (goods[0] < 3) + [DOWN] * (goods[0] > 0) + [DONE]

        while (move := await table.choose(0, note("voyage"), moves)) != DONE:
            goods[0] += 1 if move == UP else -1
        table.state.coins[0] += (0, -1, 5, 1)[goods[0]]
        table.state.captain = None


def test_search_finds_each_completed_action_once_and_leaves_its_start_alone():
    start = internals.position_of(in_port(Dial()))
    actions = list(completed_actions(DecisionContext(0, start, 100, Chance(0)), start, 100))
    assert sorted((len(moves), end.state.coins[0]) for moves, end in actions) == [
        (1, 4),
        (2, 3),
        (3, 9),
        (4, 5),
    ]
    assert (start.state.goods[0], start.answers) == (0, [])


def test_greedy_follows_its_best_action_to_the_end():
    match, bot = in_port(Dial()), engines.bot("greedy", 1)
    support.play_to_prompt(match, "bid", bot.choose)
    assert state_of(match).coins[0] == 9


def test_a_bot_caps_its_asides_within_a_step():
    match, bot, taken = in_port(), engines.bot("random", 1), 0
    for _ in range(500):
        if (aside := bot.interject(match, 1)) is not None:
            taken += 1
            match.play(aside)
            play(match, "offer")
            play(match, "refuse")
    assert taken == Policy.most_asides


def test_bots_play_a_game_out_with_asides():
    verbs = set()
    for seed in range(5):
        match = support.new_match(CONVOY, 3, seed)
        bots = [engines.bot(level, seed) for level in ("random", "greedy", "random")]
        match.play(next_move(match, bots))
        decisions = 1 + play_out(match, bots)
        history = internals.history_of(match)
        assert match.result is not None and decisions == len(history.decisions())
        verbs |= {answer.move.verb for answer in history.answers}
    assert {"deal", "play"} <= verbs
    with pytest.raises(IllegalMove, match="The game is over"):
        bots[0].choose(match)
    assert bots[0].interject(match, 0) is None
