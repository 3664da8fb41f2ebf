"""The cards in the editor, and sets with values that the standard one lacks."""

import pytest

from desktop.games.colony.catalogue import Catalogue
from desktop.games.colony.presenter import PRESENTER
from desktop.shell.check.rehearsal import opening
from desktop.table.editing.drawing import followed, marks_of
from engines.colony.audit import audit
from engines.colony.wording import describe
from engines.core.seats import HUMAN, seats_for
from engines.sets.draft import Draft
from tests.colony.scenes import BOX, position, seat


def edited(changes):
    draft = Draft(BOX)
    draft.edit({tuple(place.split(".")): value for place, value in changes.items()})
    return draft


def test_every_mark_names_a_value_and_every_stand_in_that_a_card_shows_is_marked(qapp):
    draft = Draft(BOX)
    marked = {
        followed(tuple(place.split(".")), path)
        for place, detail in Catalogue(BOX).gallery()
        for path, _ in marks_of(detail.face)
    }
    assert [place for place in marked if not draft.has(place)] == []
    ours = {value.place for value in draft.values if value.source == "stand-in"}
    lists = {place[:-1] for place in marked if isinstance(place[-1], int)}
    assert {place[3] for place in ours - marked - lists} == {"chart_continued"}


def test_a_footnote_names_only_the_values_that_are_still_ours():
    def footnote(kind, upgraded=False):
        return describe.stand_ins(draft.components.cards[kind], upgraded).partition(": ")[2]

    draft = Draft(BOX)
    assert footnote("scrap_shack") == "the cost and the 2.0 side's VP."
    draft.set(("cards", "scrap_shack", "cost", "faces"), [2, 2])
    draft.confirm([("cards", "scrap_shack", "cost", "faces", die) for die in (0, 1)])
    draft.confirm([("cards", "scrap_shack", "upgraded", "points")])
    assert footnote("scrap_shack") == "the cost's dice of any face."
    draft.set(("cards", "scrap_shack", "cost", "any"), 0)
    assert footnote("scrap_shack") == ""
    steps = ("cards", "fallout_shelter", "upgraded", "chart_continued")
    draft.confirm([(*steps, 0)])
    assert footnote("fallout_shelter", True) == "the chart beyond 4 copies."
    draft.confirm([(*steps, 2), (*steps, 4)])
    assert footnote("fallout_shelter", True) == "the chart's steps 5 and 7."


def test_all_faults_are_told_each_from_its_place():
    changes = {
        "cards.gmo_farm.copies": 0,
        "cards.gmo_farm.cost": {},
        "cards.robber": None,
        "limits.solo_stable": 2,
    }
    assert [fault.partition(":")[0] for fault in edited(changes).faults] == [
        "cards.gmo_farm.cost",
        "cards.gmo_farm.copies",
        "sets.all_out_conflict.cards",
        "limits.solo_stable",
    ]


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"cards.crane_2": BOX.cards["construction"]}, "cards.crane_2"),
        ({"cards.seat": BOX.cards["pirate"]}, "cards.seat"),
        ({"cards.pirate.basic.ability.pick_on": 6}, "cards.pirate.basic.ability"),
        ({"cards.fallout_shelter.basic.chart": []}, "cards.fallout_shelter.basic.chart"),
        ({"sets.mine": BOX.sets["first_game"]}, "sets.mine"),
        (
            {"sets.first_game.upgraded": ["warehouse"], "cards.warehouse.upgraded.ability.dice": 2},
            "sets.first_game.upgraded",
        ),
    ],
)
def test_a_slip_that_loads_is_reported(changes, place):
    draft = edited(changes)
    assert draft.faults == []
    assert [flaw.partition(":")[0] for flaw in draft.components.flaws()] == [place]


def test_a_card_shows_what_it_does_whatever_its_type():
    changes = {
        "cards.stockpile.type": "other",
        "cards.fallout_shelter.basic.chart_continued": [],
        "cards.scrap_shack.basic.ability": None,
        "cards.scrap_shack.upgraded.ability": None,
    }
    prints = Catalogue(edited(changes).components).prints
    assert prints["stockpile", False].points == "?"
    assert prints["fallout_shelter", False].effect[0] == "1, 3, 6"
    assert prints["scrap_shack", False].effect[-1].art.endswith("stable_5")


def test_the_track_ends_at_a_target_of_nothing(qapp):
    box = edited({"limits.targets": [0, 16, 15]}).components
    layout = PRESENTER(box, seats_for([HUMAN, HUMAN])).layout(opening(box, 2))
    assert [piece.face.length for piece in layout.pieces if piece.id == "board"] == [0]


def test_a_shield_keeps_its_dice_when_it_is_upgraded_to_gain_fewer():
    shield = "cards.production_shield"
    box = edited({f"{shield}.basic.ability.dice": 3, f"{shield}.upgraded.ability.dice": 1})
    state = position(seat("production_shield+"), seat())
    state.player.cards[-1].dice = ("s1", "s2", "s3")
    assert audit(state, box.components) == []
