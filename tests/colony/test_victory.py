"""Every level plays a win that is on the table, and `master` knows the odds of one."""

import pytest

import engines
from engines.colony.ai.gambles import gambles
from engines.colony.ai.heuristic import HeuristicPolicy
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.victory import sure_win
from engines.colony.state import Phase
from engines.colony.vocabulary import Happened
from tests import cases, support
from tests.colony.scenes import BOX, scene, seat

LEVELS = ("easy", "normal", "hard", "master")
FIFTEEN = "fallout_shelter " * 5
NINETEEN = FIFTEEN + "barricade+ force_field+ "


def wins_this_turn(match, level, style="plain"):
    player, bot = match.decision.seat, engines.bot(level, 1, style=engines.styles("colony")[style])
    while match.decision is not None and support.state_of(match).active == player:
        match.play(bot.choose(match))
    return match.result is not None and match.result.winners == (player,)


@pytest.mark.parametrize("level", LEVELS)
def test_the_win_is_played_before_any_attack_in_every_style(level):
    for style in engines.styles("colony"):
        match = cases.load("colony-win-in-one")
        before = len(support.events(match))
        assert wins_this_turn(match, level, style)
        assert not {it.kind for it in support.events(match)[before:]} & {
            Happened.ATTACKED,
            Happened.ROLLED,
        }


@pytest.mark.parametrize(
    ("cards", "dice"),
    [
        (FIFTEEN + "tweaker pawn_shop exchange_post", "s1 s2 s3 s3 s3 s4"),
        (FIFTEEN + "tweaker reactivator", "s6 s3 s3 s3 s1"),
        (FIFTEEN + "tweaker", "s2 s3 s4 s6 s1 s1 s1 s3"),
        (FIFTEEN + "scrap_shack", "s2 s3 s4 s5 s5 s5 s5"),
        (FIFTEEN + "barricade", "s2 s3 s4 s5 s5 s1 s5 s5 s5 s5 s3 s3"),
        (NINETEEN + "stockpile fiber_mill", "s5"),
    ],
    ids=[
        "three exchanges",
        "one card twice",
        "a card upgraded before its use",
        "the die that an upgrade gives",
        "an exchange among many dice",
        "ending the turn",
    ],
)
def test_even_easy_finds_a_long_way_to_win(cards, dice):
    assert wins_this_turn(scene(seat("upgrade+ " + cards, dice)).match, "easy")


def test_there_is_no_sure_win_a_die_short_or_by_a_roll():
    for cards, dice in (
        (FIFTEEN + "tweaker", "s6 s3 s3 s3 s1"),
        (FIFTEEN + "prize_safe", "s1 s2 s3 s4"),
    ):
        assert sure_win(support.state_of(scene(seat(cards, dice)).match), BOX) is None


@pytest.mark.parametrize("level", LEVELS)
def test_the_die_that_wins_is_drafted(level):
    saver = seat(FIFTEEN + "tweaker pawn_shop", warehouse="s3 s3 s3 s5")
    table = scene(saver, phase=Phase.PREPARE, rolls=[1, 2, 1])
    assert engines.bot(level, 1).choose(table.match).piece == "s2"


def gambles_in(table, deadline=float("inf")):
    state, policy = support.state_of(table.match), HeuristicPolicy()
    outlook = Outlook(state, 0, policy.params, policy.appraiser(state, BOX, 0, {}))
    return gambles(outlook, table.match.decision.moves, deadline)


def odds_in(table):
    return gambles_in(table)[0].odds


def test_no_odds_are_worked_out_once_time_is_up():
    table = scene(seat(FIFTEEN + "transmogrifier+", "s3 s3 s3 s3 s1 s1", lacks="supply_exchange"))
    assert gambles_in(table) and not gambles_in(table, deadline=0)


def test_the_odds_of_a_discard_a_reroll_and_a_safe_are_exact():
    rival = seat("gmo_farm+ " * 6 + "uranium_mine+ uranium_mine+")
    plain = {"lacks": "supply_exchange"}
    assert odds_in(scene(seat(FIFTEEN, "s3 s3 s3 s3", **plain), rival)) == pytest.approx(91 / 216)
    rerolls = seat(FIFTEEN + "transmogrifier+", "s3 s3 s3 s3 s1 s1", **plain)
    assert odds_in(scene(rerolls)) == pytest.approx(11 / 36)
    safe = seat(FIFTEEN + "prize_safe", "s1 s2 s3 s4", trackers=[1], **plain)
    assert odds_in(scene(safe)) == pytest.approx(1 - (4 / 6) ** 3)
