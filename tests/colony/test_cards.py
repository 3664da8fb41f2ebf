"""Production, Exchange, Other and Paragon cards, on both sides."""

import pytest

from engines.colony.state import Phase
from engines.colony.vocabulary import Prompt
from tests.colony.scenes import cost_of, scene, seat

UPGRADE = "s1 s2 s3 s4"
PRODUCERS = {
    "gmo_farm": "2",
    "protein_lab": "3",
    "fabric_replicator": "4",
    "fiber_mill": "5",
    "uranium_mine": "6",
    "scrap_shack": "1",
    "power_supplement": "25",
}


@pytest.mark.parametrize("kind", PRODUCERS)
@pytest.mark.parametrize(("side", "sort"), [("", "u"), ("+", "s")])
def test_a_producer_yields_once_a_turn(kind, side, sort):
    table = scene(seat(kind + side)).use(kind)
    assert table[0].dice == tuple(sort + face for face in PRODUCERS[kind])
    assert "has been used" in table.refusal("use", kind)
    assert table.pass_to(0).pieces("produce")


@pytest.mark.parametrize(("side", "chipis"), [("", 1), ("+", 2)])
def test_experimental_generator(side, chipis):
    assert scene(seat("experimental_generator" + side)).play("produce")[0].chipis == chipis


def test_scrap_shack_pays_out_when_built_and_when_upgraded():
    assert scene(seat(dice=cost_of("scrap_shack"))).build("scrap_shack").dice() == "s5"
    assert scene(seat("scrap_shack", UPGRADE)).upgrade("scrap_shack").dice() == "s6"


@pytest.mark.parametrize(
    ("card", "paid", "lots"),
    [
        ("supply_exchange+", "u1 s2", "s1 s2 s3 s4 s5 s6"),
        ("exchange_post", "u1 s2", "s1 s2 s3 s4 s5 s6"),
        ("exchange_post+", "u1", "s1 s2 s3 s4 s5 s6"),
        ("black_market", "u6", "s1+s5 s2+s4 s3+s3"),
        ("black_market+", "s6", "s1+s1+s4 s1+s2+s3 s2+s2+s2"),
        ("pawn_shop", "s5", "s1 s2 s3 s4 s6"),
        ("pawn_shop+", "s6", "s1 s2 s3 s4 s5"),
        ("tweaker", "u3", "s2 s4"),
        ("tweaker+", "s3", "s1 s2 s4 s5"),
        ("tweaker+", "s6", "s4 s5"),
        ("tweaker+", "s1", "s2 s3"),
    ],
)
def test_an_exchange_offers_these_lots(card, paid, lots):
    kind = card.rstrip("+")
    table = scene(seat(card, paid)).use(kind, paid)
    assert table.pieces("gain") == lots.split()
    last = lots.split()[-1]
    assert table.play("gain", last).dice() == last.replace("+", " ")
    assert table.card(kind).used


@pytest.mark.parametrize(
    ("card", "paid", "gained"),
    [
        ("pawn_shop", "s2", "s5"),
        ("pawn_shop", "u5", "s5"),
        ("pawn_shop+", "s5", "s6"),
        ("tweaker", "s6", "s5"),
        ("tweaker", "u1", "s2"),
        ("black_market", "s2", "s1 s1"),
        ("stabilizer", "u3", "s3"),
        ("stabilizer+", "u3 u6", "s3 s6"),
    ],
)
def test_an_exchange_with_one_outcome_does_not_ask(card, paid, gained):
    table = scene(seat(card, paid)).use(card.rstrip("+"), paid)
    assert (table.dice(), table.prompt) == (gained, Prompt.ACTIVATE)


@pytest.mark.parametrize(
    ("card", "dice"),
    [
        ("black_market", "s1"),
        ("black_market+", "s2"),
        ("stabilizer", "s4"),
        ("recycling_bin", "s4"),
    ],
)
def test_an_exchange_needs_dice_that_fit(card, dice):
    assert "do not have the dice" in scene(seat(card, dice)).refusal("use", card.rstrip("+"))


def test_the_basic_supply_exchange_takes_a_pair():
    assert scene(seat(dice="s1 s2")).pieces("use") == []
    table = scene(seat(dice="s1 s2 u2")).use("supply_exchange")
    assert table.pieces("pay") == ["s2", "u2"]
    assert table.play("settle").play("gain", "s6").dice() == "s1 s6"


def test_a_cancelled_exchange_leaves_the_card_ready():
    table = scene(seat("tweaker", "u3")).use("tweaker", "u3")
    assert "does not give that" in table.refusal("gain", "s6")
    assert (table.play("cancel").dice(), table.card("tweaker").used) == ("u3", False)


@pytest.mark.parametrize(("side", "paid"), [("", "u1"), ("+", "u1 u2 u3")])
def test_recycling_bin(side, paid):
    table = scene(seat("recycling_bin" + side, paid + " u6")).use("recycling_bin", paid)
    assert (table.dice(), table[0].chipis) == ("u6", len(paid.split()))


def test_transmogrifier_keeps_a_die_stable_or_unstable():
    table = scene(seat("transmogrifier", "u1 s1"), rolls=[6]).use("transmogrifier", "u1")
    assert (table.dice(), table.prompt) == ("s1 u6", Prompt.ACTIVATE)
    table = scene(seat("transmogrifier+", "u1 s1 s2 s3"), rolls=[6, 5, 4])
    assert table.use("transmogrifier", "u1 s1 s2").play("finish").dice() == "s3 s4 s5 u6"


@pytest.mark.parametrize(("side", "stakes"), [("", "s1 s2"), ("+", "s1 s2 s3")])
@pytest.mark.parametrize(("rolls", "wins"), [([1, 1, 6, 5], True), ([6, 6, 5, 1], False)])
def test_gambling_den_ignores_unstable_dice(side, stakes, rolls, wins):
    gambler = seat("gambling_den" + side, warehouse=stakes + " s4", chipis=1)
    table = scene(gambler, phase=Phase.PREPARE, rolls=rolls)
    for die in stakes.split():
        table.play("stake", die)
    table.play("roll", amount=1)
    assert table.dice() == (f"s1 s1 {stakes} s4 u5" if wins else "s4 u1")
    assert (table.card("gambling_den").dice, len(table.view.draft)) == ((), 3)


def test_reactivator_runs_a_used_basic_card_again():
    table = scene(seat("reactivator reactivator gmo_farm fiber_mill+", UPGRADE))
    assert "has not been used" in table.refusal("reactivate", "reactivator", "gmo_farm")
    table.play("produce").upgrade("warehouse")
    assert "Reactivator 2.0" in table.refusal("reactivate", "reactivator", "fiber_mill")
    assert "Only Production" in table.refusal("reactivate", "reactivator", "upgrade")
    table.play("reactivate", target="gmo_farm").play("reactivate", target="gmo_farm")
    assert (table.dice(), table.pieces("reactivate")) == ("s2 s5 u2 u2", [])


def test_the_upgraded_reactivator_runs_upgraded_cards_too():
    table = scene(seat("reactivator+ supply_exchange+", "s1 s2 s3"))
    table.use("supply_exchange", "s1 s2", "s4").play("reactivate").play("cancel")
    assert not table.card("reactivator").used
    assert table.play("reactivate").play("settle").play("gain", "s6").dice() == "s6"


@pytest.mark.parametrize(("side", "room"), [("", 2), ("+", 4)])
def test_time_lock_vault_stores_more_and_opens_in_prepare(side, room):
    table = scene(seat("time_lock_vault" + side, "s1 " * 7 + "s6 " * room), rolls=[2] * 6)
    table.end_turn().play("drop", "s1")
    assert "while there is room" in table.refusal("drop", "s1")
    for _ in range(room):
        table.play("stow", "s6")
    assert table.card("time_lock_vault").dice == ("s6",) * room
    table.play("drop", "s2").end_turn()
    assert table[0].dice == ("s1",) * 6 + ("s6",) * room


def test_a_vault_stores_in_the_turn_it_is_built():
    table = scene(seat(dice=cost_of("time_lock_vault") + " s6")).build("time_lock_vault")
    assert len(table.end_turn().play("settle").card("time_lock_vault").dice) == 1


def test_fort_antonia_grows_in_each_prepare_phase():
    table = scene(seat(dice=cost_of("fort_antonia")), stacks="fort_antonia").build("fort_antonia")
    assert table[0].points == 1
    assert table.pass_to(0)[0].points == 2
    table = scene(seat("fort_antonia", UPGRADE, trackers=[3])).upgrade("fort_antonia")
    assert [table[0].points, table.pass_to(0)[0].points, table.pass_to(0)[0].points] == [3, 5, 6]


def test_infrastructure_counts_upgrades_and_its_own_brings_another():
    table = scene(seat("infrastructure scrap_shack warehouse+ construction+", UPGRADE))
    assert table.card("infrastructure").points == 1
    table.upgrade("infrastructure").play("upgrade", "scrap_shack")
    assert (table.card("infrastructure").points, table.dice()) == (2, "s6")


def test_investment_bank_starts_at_one_and_waits_a_turn():
    table = scene(seat(dice=cost_of("investment_bank") + " s1 s1"), stacks="investment_bank")
    assert table.play("build", "investment_bank").lay(cost_of("investment_bank"))[0].points == 1
    assert "built this turn" in table.refusal("use", "investment_bank")


@pytest.mark.parametrize("side", ["", "+"])
def test_investment_bank_takes_pairs_of_stable_scrap_up_to_six(side):
    bank = "investment_bank"
    table = scene(seat(bank + side, "s1 " * 6, trackers=[4])).use(bank).use(bank)
    assert (table[0].points, table.dice()) == (6, "s1 s1")
    assert "already at 6" in table.refusal("use", bank)
    assert "do not have" in scene(seat(bank + side, "s1 u1", trackers=[1])).refusal("use", bank)


@pytest.mark.parametrize(("before", "after"), [(2, 3), (6, 6)])
def test_upgrading_the_bank_raises_it(before, after):
    table = scene(seat("investment_bank", UPGRADE, trackers=[before]))
    assert table.upgrade("investment_bank")[0].points == after


def test_prize_safe_keeps_the_lowest_die_and_then_the_highest():
    table = scene(seat(dice=cost_of("prize_safe")), rolls=[5, 2, 6])
    assert table.build("prize_safe")[0].points == 2
    table = scene(seat("prize_safe", UPGRADE, trackers=[5]), rolls=[1, 4, 2])
    assert table.upgrade("prize_safe")[0].points == 4


@pytest.mark.parametrize(("side", "points"), [("", 2), ("+", 4)])
def test_stockpile_scores_stored_dice_until_the_next_cleanup(side, points):
    cards = f"stockpile{side} time_lock_vault"
    table = scene(seat(cards, "s1 s1 s1 s2 s3 s4 s6 s6 u2"), rolls=[5] * 6)
    table.end_turn().play("settle").play("drop", "s1").end_turn()
    assert table.card("stockpile").points == points
    assert table[0].score == points + table.card("time_lock_vault").points
