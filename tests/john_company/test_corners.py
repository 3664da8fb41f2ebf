"""Rare turns of the rules, and what the game says of itself."""

from engines.core import internals
from engines.john_company import previews
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.state import Elephant, Step
from tests import support
from tests.conformance.test_play import assert_worded
from tests.john_company.scenes import BOX, board, event, give, stage, voting
from tests.scene import now


def test_a_shuffle_drawn_last_goes_to_the_bottom_and_the_elephant_marches_afterwards():
    state = board()
    state.events.layers, state.events.top = [["shuffle_madras"]], "madras"
    state.events.discards = [tile for tile in BOX.events if tile != "shuffle_madras"]
    match = stage(state, Phase.EVENTS_IN_INDIA, Step.EVENT)
    after = now(match)
    assert after.events.layers[0] == ["shuffle_madras"]
    assert after.elephant.tail == after.events.top
    assert [it.kind for it in support.events(match)][-2:] == ["shuffled", "elephant_marched"]


def test_a_leader_leaves_the_elephant_in_a_region_that_was_lost_earlier():
    state = board()
    state.elephant = Elephant("madras", None)
    assert now(event(state, "leader_bengal", "maratha")).elephant == Elephant("madras", None)


def test_the_preview_of_the_repeals_own_policy_has_no_window_tax():
    state = board(cash=5)
    give(state, 0, "luxury_1")
    match = voting(state, Law.WINDOW_TAX_REPEAL, 3)
    assert previews.policy_cash(match.view(0).board, BOX, 3) == (-1, 0, 0)


def test_the_position_reads_as_words_and_keeps_secrets():
    match = support.new_match(GAME, 4, seed=3, options={"draft": True})
    words, pick = internals.setup_of(match).wording, support.at_random(asides=6)
    while match.decision is not None:
        assert_worded(words.position(match.view(match.decision.seat)))
        match.play(pick(match))
    state = board()
    give(state, 1, "company_fraud")
    match = stage(state, Phase.BONUSES)
    known = ["Company Fraud" in " ".join(words.position(match.view(it))) for it in range(3)]
    assert known == [False, True, False]


def test_the_dice_of_attrition_are_counted():
    match = stage(board(chairman=0, military_affairs=1), Phase.LONDON_SEASON, dice=(1, 2))
    assert [face for it in support.events(match) for face in GAME.dice_in(it)] == [1, 2]
