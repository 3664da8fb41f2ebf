"""What Colony's lessons and challenges say of their own positions."""

from functools import partial
from itertools import combinations_with_replacement

import pytest

from engines.colony.ai.victory import sure_win
from engines.colony.dice import STABLE
from engines.colony.game import GAME
from engines.scenarios.teaching import verdict_of
from tests import support
from tests.scenarios import lines

FIRST_TURN = "take|s4 build|fiber_mill settle end_turn"
PIRATE_BUILT = "produce build|pirate settle"
ONE_SHELTER = "take|s4 produce build|fallout_shelter settle"
VAULT = "time_lock_vault.2"
LOCKED = f"stow|s1|{VAULT} stow|s6|{VAULT}"
LAST_BUT_ONE = "take|s5 produce build|fallout_shelter settle end_turn"


played = partial(lines.played, "colony")


@pytest.mark.parametrize(
    ("lesson", "line", "words"),
    [
        ("dice_and_cards", f"{FIRST_TURN} take|s4", "takes no 4"),
        ("dice_and_cards", f"{FIRST_TURN} take|s5 take|s2", "a second 1"),
        ("production", f"{PIRATE_BUILT} build|chain_link_fence settle end_turn", "takes no 2"),
        ("exchanges", "build|protein_lab settle end_turn", "too few dice"),
        ("upgrades", "upgrade|supply_exchange.0 settle end_turn", "lost an unstable die"),
        ("paragons", f"{ONE_SHELTER} build|uranium_mine settle end_turn", "Mine is worth 2"),
        ("pirates", f"stow|s6|{VAULT} settle take|s1", "without asking"),
        ("pirates", f"{LOCKED} take|s1 give|s1|seat.1", "You handed Cobalt's Pirate a 1"),
        ("pirates", f"{LOCKED} take|s4", "without the scavenged 1"),
        ("playing_alone", f"{LAST_BUT_ONE} retire", "a turn still to play"),
        ("playing_alone", f"{LAST_BUT_ONE} drop|s5 take|s1 end_turn", "keep a 5 between"),
        (
            "playing_alone",
            f"{LAST_BUT_ONE} drop|s3 take|s1 produce build|protein_lab settle end_turn",
            "one card a turn",
        ),
        ("trades", "accept take|s4 end_turn", "made no trade"),
        ("catching_up", "take|s3 produce discard|construction.0", "cannot build"),
        ("catching_up", "take|s3 produce discard|supply_exchange.0", "needed the Supply Exchange"),
        ("catching_up", "take|s3 produce discard|upgrade.0", "took its points"),
    ],
)
def test_a_likely_mistake_is_named(lesson, line, words):
    verdict = verdict_of(*played(lesson, line))
    assert not verdict.is_passed
    assert words in verdict.text


@pytest.mark.parametrize("dice", ["s1 s1", "s1 s6", "s6 s1"])
def test_whichever_needed_dice_are_locked_away_the_pirate_can_be_given_the_spare_one(dice):
    locked = " ".join(f"stow|{die}|{VAULT}" for die in dice.split())
    line = f"{locked} take|s1 give|s3|seat.1 take|s2 use|pirate.2 steal|s1|seat.1"
    won = played("pirates", f"{line} build|fallout_shelter settle end_turn settle")
    assert verdict_of(*won).is_passed


@pytest.mark.parametrize("spare", ["s2", "s4", "s6"])
def test_the_rival_in_the_lesson_takes_any_spare_die_for_the_missing_one(spare):
    offer = f"use|hospitality_suite.2 give|{spare}|seat.1 request|s5|seat.1 propose"
    assert verdict_of(*played("trades", f"accept take|s4 {offer} build|pirate settle")).is_passed


@pytest.mark.parametrize(
    ("challenge", "round", "scores"),
    [
        ("head_start", 6, [6, 5]),
        ("under_siege", 7, [5, 5, 5]),
        ("win_this_turn", 12, [13, 17]),
        ("comeback", 9, [7, 13]),
    ],
)
def test_a_challenge_begins_where_its_text_says(challenge, round, scores):
    view = played(challenge)[1].view(0)
    assert (view.round, [player.score for player in view.players]) == (round, scores)


@pytest.mark.parametrize(("challenge", "turns"), [("spare_parts", 11), ("last_turn", 1)])
def test_a_solo_challenge_has_the_turns_that_its_text_says(challenge, turns):
    assert 1 + played(challenge)[1].view(0).supply.turns == turns


def test_the_puzzle_needs_a_discard_and_is_then_won_whatever_is_rolled():
    state = support.state_of(played("win_this_turn", "produce")[1])
    assert sure_win(state, GAME.components) is None
    state.player.cards = [it for it in state.player.cards if it.kind != "hospitality_suite"]
    gap = state.players[1].score - state.player.score
    for roll in combinations_with_replacement(STABLE.values(), gap):
        assert sure_win(state, GAME.components, roll) is not None, roll
