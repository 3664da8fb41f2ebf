"""The four phases, the starting cards and discarding."""

import pytest

from engines.colony.state import Phase
from engines.colony.vocabulary import Prompt
from tests.colony.scenes import BOX, Scene, cost_of, position, scene, seat


@pytest.mark.parametrize(
    ("players", "own", "stored"),
    [(2, "s1 s3", ["s2"]), (3, "s1", ["s2", "s3"]), (4, "s1", ["s2", "s3", ""])],
)
def test_the_draft_goes_to_the_left(players, own, stored):
    table = scene(*[seat()] * players, phase=Phase.PREPARE, rolls=[1, 2, 3])
    table.play("take", "s1").play("take", "s2")
    assert table.dice() == own
    assert [table.warehouse(number) for number in range(1, players)] == stored


@pytest.mark.parametrize(("dropped", "kept"), [("s1", "s2 s5"), ("s2", "s1 s5")])
def test_a_full_warehouse_gives_up_an_old_die_or_the_new_one(dropped, kept):
    full = seat(warehouse="s1 s5 s5 s5 s5 s5")
    table = scene(seat(), full, phase=Phase.PREPARE, rolls=[2, 2, 2])
    assert (table.prompt, table.decider) == (Prompt.MAKE_ROOM, 1)
    assert table.play("drop", dropped).warehouse(1) == kept + " s5" * 4


def test_at_most_three_chipis_are_turned_in_before_the_roll():
    table = scene(seat(chipis=5), phase=Phase.PREPARE, rolls=[1, 1, 1, 4, 5, 6])
    assert "at most 3" in table.refusal("roll", amount=4)
    assert table.view.draft == ()
    table.play("roll", amount=3)
    assert (table.dice(), table[0].chipis) == ("s1 s1 u4 u5 u6", 2)


@pytest.mark.parametrize(("cards", "room"), [("", 6), ("warehouse+", 9)])
def test_cleanup_stores_what_fits_and_no_unstable_die(cards, room):
    table = scene(seat(cards, "u2 s6" + " s1" * room)).end_turn()
    assert table.prompt == Prompt.STORE
    assert "neither traded nor stored" in table.refusal("drop", "u2")
    table.play("drop", "s6")
    assert table[0].warehouse == ("s1",) * room


def test_nothing_is_stored_without_a_warehouse():
    table = scene(seat(dice="s1 s2", lacks="warehouse"), rolls=[3, 3, 3]).end_turn()
    assert (table.dice(), table.warehouse(0), table.decider) == ("", "", 1)


@pytest.mark.parametrize(("cards", "chipis"), [("", 1), ("construction+", 2)])
def test_construction_gives_chipis_for_a_turn_without_building(cards, chipis):
    assert scene(seat(cards, "s1 s2 s3 s4")).upgrade("warehouse").end_turn()[0].chipis == chipis
    assert scene(seat(cards, cost_of("gmo_farm"))).build("gmo_farm").end_turn()[0].chipis == 0


def test_construction_builds_once_and_its_upgrade_any_number_of_times():
    dice = f"{cost_of('gmo_farm')} {cost_of('gmo_farm')} s1 s2 s3 s4"
    table = scene(seat(dice=dice)).build("gmo_farm")
    assert "one build" in table.refusal("build", "gmo_farm")
    assert table.upgrade("construction").pieces("build") == []
    table = scene(seat(dice=dice)).upgrade("construction").build("gmo_farm").build("gmo_farm")
    assert table.view.stacks["gmo_farm"] == 4


def test_without_construction_there_is_no_building_and_no_chipi():
    table = scene(seat(dice=cost_of("gmo_farm"), lacks="construction"))
    assert "Without your Construction" in table.refusal("build", "gmo_farm")
    assert table.end_turn()[0].chipis == 0


@pytest.mark.parametrize("kind", [kind for kind, card in BOX.cards.items() if card.cost.size])
def test_every_card_is_built_for_its_cost_and_upgraded_a_turn_later(kind):
    table = scene(seat(dice=f"{cost_of(kind)} s1 s2 s3 s4"), stacks=kind)
    table.play("build", kind).lay(cost_of(kind))
    assert table.dice().replace(" s5", "") == "s1 s2 s3 s4"
    assert "built this turn" in table.refusal("upgrade", kind)
    assert table.card(kind).id not in table.pieces("use")
    state = position(seat(kind, "s1 s2 s3 s4"), seat())
    assert Scene(state).upgrade(kind).card(kind).upgraded


def test_an_empty_stack_sells_nothing():
    table = scene(seat(dice=cost_of("pirate")), seat("pirate pirate"))
    assert "stack is empty" in table.refusal("build", "pirate")


def test_upgrade_works_once_a_turn_and_is_cheaper_upgraded():
    table = scene(seat(dice="s1 s2 s3 s4 s2 s3 s4")).upgrade("upgrade")
    assert "only once" in table.refusal("upgrade", "warehouse")
    assert "1 Scrap Metal" in scene(seat(dice="s2 s3 s4")).refusal("upgrade", "warehouse")
    assert scene(seat("upgrade+", "u2 s3 s4")).upgrade("warehouse")[0].capacity == 9


def test_an_upgraded_card_works_at_once_unless_it_was_used():
    before = seat("gmo_farm", "s1 s2 s3 s4")
    assert scene(before).upgrade("gmo_farm").use("gmo_farm").dice() == "s2"
    table = scene(before).use("gmo_farm").upgrade("gmo_farm")
    assert "has been used" in table.refusal("use", "gmo_farm")


def test_a_payment_takes_only_dice_that_fit_and_can_be_taken_back():
    table = scene(seat(dice="s6 s4 s4 s4 u4 s3")).play("build", "fallout_shelter").lay("s4")
    assert table.pieces("pay") == ["s4", "s6", "u4"]
    assert "no place" in table.refusal("pay", "s3", "fallout_shelter")
    assert table.play("cancel").dice() == "s3 s4 s4 s4 s6 u4"


def test_five_uraniums_build_a_shelter_and_four_do_not():
    assert "fallout_shelter" in scene(seat(dice="s6 " * 5)).pieces("build")
    assert "fallout_shelter" not in scene(seat(dice="s6 " * 4 + "s1")).pieces("build")


def test_a_discard_brings_the_gap_on_the_scoreboard_in_dice():
    behind, leader = seat("gmo_farm", "s1 s2 s3 s4"), seat("uranium_mine uranium_mine")
    table = scene(behind, leader, rolls=[5, 5, 6]).upgrade("upgrade").play("discard", "gmo_farm")
    assert table.dice() == "s5 s5 s6"
    assert "only one card" in table.refusal("discard", "warehouse")
    assert table.end_turn()[0].score == 1
    assert table.view.stacks["gmo_farm"] == 5


def test_the_leader_cannot_discard():
    assert "behind the leader" in scene(seat("gmo_farm")).refusal("discard", "gmo_farm")


def test_each_turn_ends_with_a_one_line_summary():
    table = scene(seat("construction+", f"{cost_of('gmo_farm')} " * 2 + "s1 s2 s3 s4"))
    table.upgrade("upgrade").build("gmo_farm").build("gmo_farm").pass_to(0)
    assert table.logged("summary") == [
        "Amber upgraded Upgrade and built GMO Farm ×2: 3 VP (+3).",
        "Cobalt gained 1 CHIPI: 0 VP (+0).",
    ]
