"""The solo rival and the computer seats."""

import pytest

import engines
from engines.arena import play_out
from engines.core.internals import position_of
from engines.pampero.ai.hard import Hard
from engines.pampero.ai.params import BEGINNER, EXPERT
from engines.pampero.rival.choices import RATINGS, Manager
from engines.pampero.state import Strength
from engines.pampero.vocabulary import Prompt
from tests import support
from tests.pampero.scenes import BOX, GAME, last_turns, mine, opening, send_bulldozer, start
from tests.scene import offered, play, told
from tests.support import new_match, play_to_end, state_of


def test_a_solo_game_has_one_seat_two_companies_and_says_why():
    match = new_match(GAME, 1)
    assert "printed solo rules are not available" in match.log(0)[0].text
    assert (len(match.seats), len(state_of(match).companies), match.view(0).rival) == (1, 2, 1)
    assert set(state_of(match).contracts) == {*BOX.small_side.spaces, *BOX.atlas.solar} - set(
        state_of(match).transformers
    )


def test_the_rival_builds_an_engine_and_is_never_a_seat():
    match = play_to_end(new_match(GAME, 1, 3))
    rival = mine(match, 1)
    assert rival.level >= 4
    assert len(rival.grid) >= 5
    assert (match.result.scores, match.result.winners) == ((mine(match).money,), ())
    assert {entry.seat for entry in match.log(0)} == {0, None}


def test_the_rivals_move_does_not_depend_on_the_draws_to_come():
    matches = [support.match_at(GAME, 1, opening(1), seed=seed) for seed in (1, 2)]
    for match in matches:
        play(match, "take_battery")
    assert told(matches[0], "played", "company") == [1]
    assert matches[0].view(0) == matches[1].view(0)


def test_the_rival_is_paid_for_its_bulldozer_and_moves_it():
    state = opening(1)
    send_bulldozer(state, "C")
    match = start(state)
    play(match, "play", "wind_farm_card", "top:A")
    assert mine(match, 1).ledger["fees"] == 5
    assert told(match, "bulldozer_moved", "company")[0] == 1


def test_a_manager_has_an_answer_to_every_prompt():
    assert set(RATINGS) == set(Prompt)


def test_the_rival_is_regular_unless_another_is_chosen():
    assert state_of(new_match(GAME, 1)).variant.rival is Strength.REGULAR
    assert [n for n in (1, 2, 3, 4) if GAME.info.options["rival"].applies_to(n)] == [1]


@pytest.mark.parametrize(
    ("strength", "money"),
    [("novice", [232, 204, 153]), ("regular", [221, 271, 244]), ("veteran", [390, 266, 284])],
)
def test_each_rival_plays_as_it_always_has(strength, money):
    """Stored games replay the rival's moves, so a change here needs a new version of the rules."""
    matches = (new_match(GAME, 1, seed, {"rival": strength}) for seed in range(len(money)))
    assert [mine(play_to_end(match), 1).money for match in matches] == money


def test_what_hard_keeps_from_one_fork_changes_nothing_in_the_next():
    position = position_of(new_match(GAME, 2, 4))
    forks = [position.resample(0, seed) for seed in range(3)]
    seat, moves = position.question.seat, position.question.moves[:1]

    def trial(fork):
        return Hard().trial(fork, seat, moves, 0)

    def afresh(fork):
        BOX.memo.clear()
        return trial(fork)

    assert [trial(fork) for fork in forks] == [afresh(fork) for fork in forks]


def test_normal_beats_random():
    match = new_match(GAME, 2, 1)
    play_out(match, [engines.bot("random", 1), engines.bot("normal", 1, budget=40)])
    assert match.result.scores[1] > 1.5 * match.result.scores[0]


@pytest.mark.parametrize(("tile", "built"), [("reserves", (1, 2)), ("off_the_grid", (2, 1))])
def test_normal_spends_its_last_turn_on_the_majority_that_will_be_scored(tile, built):
    company = mine(play_to_end(start(last_turns(tile)), engines.bot("normal", 0).choose))
    assert (len(company.towers), len(company.wind_farms)) == built


def test_a_beginner_overlooks_a_majority_that_a_seasoned_manager_takes():
    match = start(last_turns("off_the_grid"))
    question, state = support.question_of(match), state_of(match)
    tower = question.moves.index(offered(match, "play", "tower_card")[0])
    beginner, seasoned = (
        Manager(style).rate(state, BOX, 0, question.prompt, question.moves)[tower]
        for style in (BEGINNER, EXPERT)
    )
    assert seasoned > beginner + 5
