import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import IllegalMove
from engines.core import internals
from engines.core.events import REWOUND
from engines.core.moves import PASS
from tests import support
from tests.convoy import BUY, CONVOY, SAIL, Convoy
from tests.core.tables import in_port, midway, texts
from tests.scene import play
from tests.support import snapshot, state_of


def test_undo_walks_back_through_a_seats_own_moves():
    match = in_port()
    start = snapshot(match)
    match.play(BUY)
    match.play(BUY)
    assert not match.can_undo(1)
    match.undo(0)
    assert state_of(match).goods[0] == 1
    match.undo(0)
    assert snapshot(match) == start
    assert not match.can_undo(0)


def test_undo_stops_at_a_roll():
    match = in_port()
    match.play(SAIL)
    with pytest.raises(IllegalMove, match="Undo stops at a roll"):
        match.undo(0)


def test_undo_stops_at_a_reveal_and_at_a_rivals_choice():
    match = support.new_match(CONVOY, 2)
    play(match, "bid")
    assert match.can_undo(0)
    play(match, "bid")
    assert not match.can_undo(0) and not match.can_undo(1)
    match.play(BUY)
    play(match, "deal", aside_of=1)
    assert not match.can_undo(0) and match.can_undo(1)


def test_undo_goes_past_a_rivals_passed_window():
    match = in_port()
    match.play(SAIL)
    rolled = snapshot(match)
    play(match, "play", aside_of=0)
    match.play(PASS)
    match.undo(0)
    assert snapshot(match) == rolled


def test_undo_of_a_seats_own_pass_takes_back_just_that():
    match = in_port()
    match.play(SAIL)
    play(match, "play", aside_of=1)
    played = snapshot(match)
    match.play(PASS)
    match.undo(1)
    assert snapshot(match) == played


def test_undo_goes_past_a_forced_move():
    state = support.opening_state(CONVOY, 2)
    state.coins, state.captain = [0, 4], 0
    match = support.match_at(CONVOY, 2, state)
    before = snapshot(match)
    play(match, "deal", aside_of=0)
    assert match.decision.seat == 1
    match.undo(0)
    assert snapshot(match) == before


def test_rewind_is_marked_and_gives_the_same_dice():
    match = in_port()
    match.play(BUY)
    match.play(SAIL)
    rolled = texts(match, None)[-1]
    match.rewind(1)
    assert not match.can_undo(0)
    match.play(SAIL)
    assert texts(match, None)[1:] == ["The game was rewound to this point.", rolled]
    assert internals.history_of(match).rewinds == 1
    assert [move for move, _ in internals.events_by_move(match, None)] == [0, 0, 1]


def test_checkpoints_rebuilt_after_a_rewind_count_its_mark():
    match = in_port()
    match.play(SAIL)
    match.rewind(0)
    match.play(BUY)
    bought = snapshot(match)
    match.play(BUY)
    match.undo(0)
    assert snapshot(match) == bought


@pytest.mark.parametrize("decision", [-1, 1, "0", None])
def test_rewind_needs_a_move_that_was_made(decision):
    match = in_port()
    match.play(BUY)
    with pytest.raises(IllegalMove, match="There is no move"):
        match.rewind(decision)


def test_rewind_refuses_a_past_that_the_rules_no_longer_allow():
    class Revised(Convoy):
        revised = False

        async def voyage(self, table):
            if self.revised and table.state.round == 1:
                table.state.coins[0] = 0
            await super().voyage(table)

    game = Revised()
    match = in_port(game)
    for move in (BUY, SAIL, PASS):
        match.play(move)
    support.play_to_prompt(match, "bid")
    game.revised, before = True, snapshot(match)
    with pytest.raises(IllegalMove, match="no longer replays"):
        match.rewind(2)
    assert snapshot(match) == before


def test_a_finished_game_rewinds_but_does_not_undo():
    match = support.play_to_end(midway())
    assert not any(match.can_undo(seat) for seat in range(3))
    match.rewind(0)
    assert (match.result, match.decision) == (None, support.new_match(CONVOY, 3).decision)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.sampled_from("pppppuur"), st.integers(0, 99)), min_size=20))
def test_any_mix_of_play_undo_and_rewind_is_a_straight_game(actions):
    match = support.new_match(CONVOY, 3)
    history = internals.history_of(match)
    for action, number in actions:
        if action == "p" and match.decision is not None:
            pick = support.at_random(number, asides=4)
            for _ in range(3):
                if match.decision is not None:
                    match.play(pick(match))
        elif action == "u" and match.can_undo(number % 3):
            match.undo(number % 3)
        elif action == "r" and history.decisions():
            match.rewind(max(0, len(history.decisions()) - 1 - number % 8))

    straight = support.new_match(CONVOY, 3)
    for index in history.decisions():
        straight.play(history.answers[index].move)

    def unmarked(match, count=None):
        return [event for event in support.events(match)[:count] if event.kind != REWOUND]

    assert (state_of(match), match.decision) == (state_of(straight), straight.decision)
    assert unmarked(match) == unmarked(straight)
    ours, theirs = ([*s["chapters"], s["checkpoint"]] for s in map(snapshot, (match, straight)))
    assert [unmarked(match, c.events) for c in ours] == [
        unmarked(straight, c.events) for c in theirs
    ]
