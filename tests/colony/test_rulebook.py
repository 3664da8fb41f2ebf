"""The rulebook's worked examples and the values that it states."""

from collections import Counter

import pytest

from engines.colony.layout import CardType, Group
from engines.colony.state import Phase
from engines.colony.wording import describe
from tests.colony.scenes import BOX, Scene, position, scene, seat

DOUG = (
    "pirate scrap_shack fabric_replicator+ uranium_mine pawn_shop fallout_shelter fallout_shelter "
    "upgrade+ supply_exchange+"
)


def test_the_sample_turn():
    doug = seat(DOUG, warehouse="s6 s2", chipis=1)
    others = seat("time_lock_vault"), seat("chain_link_fence"), seat(warehouse="s4")
    state = position(doug, *others, phase=Phase.PREPARE)
    state.players[1].cards[-1].dice = ("s1",)
    table = Scene(state, rolls=[6, 3, 1, 4, 5])
    assert (table[0].score, table.dice()) == (12, "s2 s6")

    table.play("roll", amount=1).play("take", "s3").play("take", "s6")
    assert table.dice() == "s2 s3 s6 u4"
    assert [table.warehouse(number) for number in (1, 2, 3)] == ["s6", "s1", "s4"]

    table.play("produce")
    assert table.dice() == "s2 s3 s4 s6 u1 u4 u6"

    table.use("pirate").play("attack", target="seat.3")
    assert (table.warehouse(3), table.card("time_lock_vault", 1).dice) == ("", ("s1",))
    assert not table.card("chain_link_fence", 2).used

    table.use("supply_exchange", "u1 s2", "s4")
    assert table.dice() == "s3 s4 s4 s4 s6 u4 u6"

    table.build("fallout_shelter")
    assert table.dice() == "s3 s6"
    assert table.match.result is None

    result = table.end_turn().match.result
    assert (result.scores[0], result.winners, table[0].chipis) == (15, (0,), 0)


@pytest.mark.parametrize(
    ("basic", "upgraded", "points"),
    [(1, 0, 1), (2, 0, 3), (3, 0, 6), (0, 1, 2), (0, 2, 6), (0, 3, 10), (1, 1, 3), (3, 1, 8)],
)
def test_the_shelter_examples(basic, upgraded, points):
    cards = "fallout_shelter " * basic + "fallout_shelter+ " * upgraded
    assert scene(seat(cards))[0].points == points


def test_upgrading_a_shelter_can_lower_the_score():
    table = scene(seat("fallout_shelter " * 3, "s1 s2 s3 s4")).upgrade("fallout_shelter")
    assert table.end_turn()[0].score == 5


def test_the_box_holds_the_listed_cards():
    counts = [len(BOX.variable_of_type(each)) for each in CardType]
    assert counts == [3, 3, 3, 7, 4, 5, 3]
    assert Counter(BOX.cards[kind].copies for kind in BOX.of_group(Group.BASIC)) == {6: 5, 8: 1}
    assert len(BOX.of_group(Group.STARTING)) == 4


@pytest.mark.parametrize("kind", [*BOX.of_group(Group.BASIC), *BOX.of_group(Group.VARIABLE)])
def test_a_stand_in_keeps_to_what_is_known_of_its_type(kind):
    design = BOX.cards[kind]
    face = list(CardType).index(design.type) + 1
    assert design.type is CardType.OTHER or face in design.cost.faces
    assert design.cost.size <= 6
    if design.type is CardType.PARAGON:
        assert design.cost.size >= 5
        assert design.basic.points == design.upgraded.points == 0
    else:
        assert 1 <= design.basic.points <= design.upgraded.points
    assert ("the cost" in describe.stand_ins(design)) == (kind != "fallout_shelter")


def test_only_the_stated_points_are_passed_off_as_printed():
    printed = {
        describe.name(design, upgraded): design.side(upgraded).points
        for design in BOX.cards.values()
        for upgraded in (False, True)
        if design.side(upgraded).points and "the VP" not in describe.stand_ins(design, upgraded)
    }
    assert printed == {
        "Upgrade 2.0": 1,
        "Supply Exchange 2.0": 1,
        "Fabric Replicator 2.0": 2,
        "Uranium Mine": 2,
        "Scrap Shack": 1,
        "Pawn Shop": 1,
        "Pirate": 1,
    }


@pytest.mark.parametrize("kind", BOX.cards)
def test_each_side_is_described_differently(kind):
    texts = {describe.card(BOX.cards[kind], upgraded) for upgraded in (False, True)}
    assert len(texts) == 2
    assert all(text.endswith(".") and len(text) < 220 for text in texts)
