"""Policies, voting and the opposition."""

from engines import Move
from engines.john_company import ids, previews
from engines.john_company.names import Law, Phase
from tests.john_company.scenes import (
    BOX,
    board,
    cash,
    give,
    points,
    proposing,
    resolving,
    shares,
    stage,
    strike,
    voting,
)
from tests.scene import asked, named, now, play, refusal


def test_up_to_three_laws_are_drawn_and_any_may_be_kept():
    state = board()
    calm = [law for law in state.law_deck if not BOX.laws[law].dilemma]
    state.law_deck, state.law_discards = calm, [it for it in state.law_deck if it not in calm]
    match = stage(state, Phase.PARLIAMENT)
    play(match, "draw")
    play(match, "draw")
    assert [move.verb for move in match.decision.moves] == ["select"] * 3
    first = play(match, "select")
    assert (ids.law(now(match).bill.law), len(now(match).law_discards)) == (first.piece, 5 + 2)


def test_the_arm_must_leave_its_space():
    assert named(proposing(board(), Law.CALICO_ACTS), "turn_dial") == {"policy:5", "policy:11"}


def test_a_law_passes_at_zero_and_the_minister_cannot_oppose_it():
    match = voting(board(cash=3), Law.TREASURE_REFORM, policy=9)
    assert "cannot oppose" in refusal(match, Move("vote_against", "cash", amount=1))
    play(match, "vote_for", amount=3)
    play(match, "finish")
    play(match, "finish")
    play(match, "resolve")
    assert (now(match).laws, now(match).families[0].passed_laws) == ([Law.TREASURE_REFORM], 1)


def test_the_opposition_leader_takes_power_and_moves_the_policy():
    state = board(cash=3)
    shares(state, 1, 0, 2)
    match = voting(state, Law.CALICO_ACTS, policy=11)
    play(match, "finish")
    play(match, "vote_for", amount=1)
    play(match, "vote_against", amount=1)
    assert "joined the opposition" in refusal(match, Move("vote_for", "cash", amount=1))
    play(match, "finish")
    play(match, "vote_against", amount=1)
    assert now(match).opposition_leader == 1
    play(match, "vote_against", amount=2)
    play(match, "resolve")
    assert (asked(match), named(match, "turn_dial")) == (
        ("new_policy", 2),
        {"policy:10", "policy:12"},
    )
    play(match, "turn_dial")
    assert (now(match).opposition_leader, now(match).laws) == (None, [])


def test_a_coalition_pools_its_votes():
    match = voting(board(4, cash=3), Law.CALICO_ACTS)
    play(match, "finish")
    play(match, "vote_against", amount=3)
    play(match, "vote_against", amount=2)
    play(match, "finish")
    assert named(match, "back") == {"family:1", "family:2"}
    play(match, "back", target="family:2")
    play(match, "yes")
    play(match, "vote_against", amount=2)
    assert (now(match).opposition_leader, now(match).bill.against) == (2, {1: 3, 2: 4, 3: 0})


def test_a_card_votes_once_whoever_owns_it_and_a_silent_round_ends_the_vote():
    state = board()
    give(state, 0, "workshop_1")
    state.families[2].cash = 1
    match = voting(state, Law.TRADE_REGULATIONS, policy=2)
    play(match, "vote_for")
    strike(match, 0, 2, gives={"card:workshop_1": 1})
    assert named(match, "vote_against", "piece") == {"cash"}
    play(match, "finish")
    play(match, "vote_again")
    play(match, "finish")
    assert now(match).laws == [Law.TRADE_REGULATIONS]


def test_power_policies():
    state = now(resolving(board(), Law.TREASURE_REFORM, policy=0))
    assert state.power == ["social", "manufacturing", "shipping", "share"]
    match = resolving(board(), Law.TREASURE_REFORM, policy=7)
    play(match, "swap", "marker:share", "marker:shipping")
    assert now(match).power == ["social", "shipping", "share", "manufacturing"]


def test_a_bonus_policy():
    state = board(chairman=1)
    shares(state, 2, 0, 0)
    assert previews.policy_cash(state, BOX, 9) == (2, 1, 0)
    assert cash(resolving(state, Law.TREASURE_REFORM, policy=9)) == [2, 1, 0]


def test_an_unpaid_tax_can_cost_the_chair():
    match = resolving(board(chairman=1), Law.TREASURE_REFORM, policy=1)
    play(match, "forfeit", "chair_share")
    assert now(match).offices["chairman"].holder is None


def test_an_unpaid_shipyard_leaves_its_ship_at_sea():
    state = board(cash=2)
    give(state, 0, "atlas", "shipbuilders")
    state.seas["west"], state.families[0].prizes = ["atlas"], [2]
    assert previews.policy_cash(state, BOX, 8) == (-4, 0, 0)
    match = resolving(state, Law.TREASURE_REFORM, policy=8)
    play(match, "forfeit", "card:atlas")
    play(match, "forfeit", "card:shipbuilders")
    assert (cash(match)[0], points(match)[0], now(match).seas["west"]) == (0, 4, ["atlas"])
