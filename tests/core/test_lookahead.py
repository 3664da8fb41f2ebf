from collections import Counter

import pytest

import engines
from engines.ai.levels import SEARCH_BUDGET, THINKING_TIME, budget_for
from engines.ai.lookahead import Candidate, Lookahead
from engines.ai.policy import DecisionContext
from engines.core import internals
from engines.core.chance import Chance


class Favourite(Lookahead):
    """Values a fork at the place, in the list, of the move that was made in it."""

    def __init__(self, moves):
        self.evaluation, self.moves, self.tried = self, moves, Counter()

    def candidates(self, context):
        return [Candidate((move,)) for move in self.moves]

    def cost(self, context):
        return 1

    def rollout(self, fork, seat, moves, seed):
        (move,) = moves
        self.tried[move] += 1
        return move

    def lead(self, move, box, seat):
        return self.moves.index(move)


@pytest.fixture
def position():
    return internals.position_of(engines.new_match("compania", 3, seed=1))


def think(position, budget, deadline=float("inf")):
    policy = Favourite(position.question.moves[:4])
    assert len(policy.moves) == 4
    return policy, policy.act(
        DecisionContext(position.question.seat, position, budget, Chance(1), deadline)
    )


def test_the_better_half_is_tried_more_and_the_budget_is_kept(position):
    policy, action = think(position, 40)
    assert action == policy.moves[-1:]
    assert [policy.tried[move] for move in policy.moves] == [5, 5, 15, 15]


def test_a_budget_too_small_to_compare_takes_the_likeliest(position):
    policy, action = think(position, 3)
    assert (action, policy.tried) == (policy.moves[:1], {})


def test_out_of_time_each_is_tried_only_once(position):
    policy, action = think(position, 400, deadline=0)
    assert action == policy.moves[-1:]
    assert set(policy.tried.values()) == {1}


def test_thinking_time_scales_the_budget():
    assert budget_for(2 * THINKING_TIME) == 2 * budget_for(THINKING_TIME) == 2 * SEARCH_BUDGET
