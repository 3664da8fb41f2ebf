"""The computer players' judgement and manners."""

import pytest

import engines
from engines.arena import play_out
from engines.colony.game import GAME
from engines.colony.layout import VARIABLE_STACKS, Group
from engines.colony.state import Phase
from engines.colony.vocabulary import END_TURN, Ending, Prompt, Verb
from tests import support
from tests.colony.scenes import BOX, Scene, position, scene, seat

NEARLY_WON = "fallout_shelter " * 5
"""15 points, and 21 with one more."""


def take_turn(table, level="normal", answer=None, forgetful=False):
    """Seat 0 plays up to the end of its turn, which it does not end. Seat 1 gives `answer`."""
    bot, match = engines.bot(level, 1), table.match
    while True:
        if answer and table.prompt == Prompt.ANSWER:
            table.play(answer)
        elif (move := (engines.bot(level, 1) if forgetful else bot).choose(match)) == END_TURN:
            return table
        else:
            match.play(move)


@pytest.mark.parametrize("forgetful", [False, True])
def test_normal_chains_exchanges_toward_a_purchase(forgetful):
    table = scene(seat(NEARLY_WON + "tweaker pawn_shop uranium_mine", "s4 s4 s3 s5"))
    assert take_turn(table, forgetful=forgetful).end_turn().match.result.winners == (0,)


def test_a_hint_finishes_an_exchange_that_a_player_began():
    table = scene(seat(NEARLY_WON, "s4 s4 s4 s4 s1 s1")).use("supply_exchange").lay("s1")
    assert engines.bot("normal", 1).choose(table.play("settle").match).piece == "s6"


def test_normal_passes_one_die_through_two_cards():
    table = scene(seat(NEARLY_WON + "tweaker pawn_shop", "s3 s3 s3 s3 s1"))
    assert take_turn(table).view.built == ("fallout_shelter",)


def test_easy_clings_to_its_cards_and_trades_with_a_player_about_to_win():
    assert not take_turn(scene(seat("barricade"), seat(NEARLY_WON)), "easy").view.discarded
    table = scene(seat(NEARLY_WON + "hospitality_suite", "s1"), seat(warehouse="s5"))
    table.use("hospitality_suite").offer("s1", "s5")
    assert engines.bot("easy", 1).choose(table.match).verb == Verb.ACCEPT


def test_normal_drafts_the_die_that_it_needs():
    table = scene(seat(NEARLY_WON, warehouse="s2 s2 s2 s6"), phase=Phase.PREPARE, rolls=[6, 2, 5])
    assert engines.bot("normal", 1).choose(table.match).piece == "s2"


@pytest.mark.parametrize(("level", "die"), [("easy", "s6"), ("normal", "s2")])
def test_out_of_turn_only_easy_goes_by_the_highest_face(level, die):
    saver = seat(NEARLY_WON, warehouse="s2 s2 s2 s6")
    table = scene(seat(), saver, phase=Phase.PREPARE, rolls=[1, 2, 6]).play("take", "s1")
    assert engines.bot(level, 1).choose(table.match).piece == die


def test_normal_rescues_an_unstable_die():
    assert take_turn(scene(seat("stabilizer uranium_mine"))).dice() == "s6"


def test_normal_discards_when_far_behind_but_keeps_construction():
    table = take_turn(scene(seat("barricade"), seat("fallout_shelter " * 4)))
    assert table.view.discarded and table.card("construction")


@pytest.mark.parametrize(
    "kind",
    [
        "fallout_shelter",
        "pawn_shop",
        "recycling_bin",
        "tweaker",
        "trading_gate",
        "investment_bank",
        "barricade",
    ],
)
def test_normal_upgrades_a_weak_card_once_it_has_no_better_one_left(kind):
    colony = f"warehouse+ construction+ upgrade+ supply_exchange+ {'uranium_mine+ ' * 4}{kind}"
    trackers = [1] * (kind == "investment_bank")
    state = position(seat(colony, "u2 u3 u4", trackers=trackers), seat())
    for card in state.player.cards:
        card.used = card.kind not in ("construction", "upgrade")
    assert take_turn(Scene(state)).card(kind).upgraded


def test_normal_raids_the_undefended_leader():
    guarded = seat("barricade fallout_shelter+ fallout_shelter+", warehouse="s1")
    seats = seat("pirate+"), guarded, seat(warehouse="s1"), seat("gmo_farm", warehouse="s1")
    assert take_turn(scene(*seats, rolls=[2])).told("attacked", "other") == [3]


def test_normal_defends_with_the_card_that_stops_the_attack():
    table = scene(seat("robber"), seat("production_shield barricade", warehouse="s1"), rolls=[1])
    assert engines.bot("normal", 1).choose(table.use("robber").match).piece.startswith("barricade")


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_offers_once_a_turn_and_never_the_same_again(level):
    trader = seat("hospitality_suite hospitality_suite", "s1 s2 s3 s5")
    table, each_turn = scene(trader, seat(warehouse="s3 s4 s5 s6")), []
    for _ in range(6):
        before = len(table.told("offered"))
        each_turn.append(len(take_turn(table, level, answer="decline").told("offered")) - before)
        table.pass_to(0)
    assert max(each_turn) == 1
    assert len(set(table.logged("offered"))) == sum(each_turn) >= 2


def test_in_the_same_position_a_bot_does_not_repeat_a_refused_offer():
    def refused_after(refused):
        trader = seat("guest_quarters", "s1 s2 s3 s5", refused=refused)
        table = take_turn(scene(trader, seat(warehouse="s3 s4 s5 s6")), answer="decline")
        return support.state_of(table.match).players[0].refused

    (first,) = refused_after([])
    assert len(refused_after([first])) == 2


def test_a_muted_bot_makes_no_more_offers():
    table = scene(seat("guest_quarters", "s1 s2 s3 s5"), seat(warehouse="s3 s4 s5 s6"))
    take_turn(table, answer="mute").pass_to(0)
    assert len(take_turn(table, answer="decline").told("offered")) == 1


@pytest.mark.parametrize(
    ("cards", "gives", "takes", "verb"),
    [
        ("", "s1 s2", "s5", Verb.ACCEPT),
        ("", "s1", "s5 s6", Verb.COUNTER),
        (NEARLY_WON, "s1", "s5", Verb.DECLINE),
    ],
)
def test_normal_answers_an_offer_on_its_merits(cards, gives, takes, verb):
    table = scene(seat(cards + "hospitality_suite", "s1 s2 s3"), seat(warehouse="s5 s6"))
    table.use("hospitality_suite").offer(gives, takes)
    bot = engines.bot("normal", 1)
    assert bot.choose(table.match).verb == verb
    while table.decider == 1:
        table.match.play(bot.choose(table.match))
    assert (table.prompt == Prompt.ANSWER_COUNTER) == (verb == Verb.COUNTER)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bots_finish_games_that_between_them_use_every_stack(players):
    stacks = BOX.of_group(Group.VARIABLE)[players - 1 :: 4]
    assert len(stacks) == VARIABLE_STACKS
    match = support.new_match(GAME, players, players, {"stacks": ",".join(stacks)})
    play_out(match, [engines.bot(("normal", "easy")[n % 2], n) for n in range(players)])
    assert support.audit(match) == []
    assert match.view(None).ending is (Ending.SUPPLY if players == 1 else Ending.TARGET)
    assert max(match.result.scores) >= 8
