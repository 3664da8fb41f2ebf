"""Progress is true value by value."""

from random import Random

import pytest

from engines.core.components import Source
from engines.registry import GAME_IDS, find_game
from engines.sets.draft import Draft
from engines.sets.provenance import count_sources
from tests.sets.edits import small_edit

BOX = find_game("pampero").components
TAB = ("mat", "rows", "top", 1, 0)


def owned(draft):
    return [value.place for value in draft.values if value.source == Source.OWNER]


def test_one_changed_tab_is_one_value_of_the_owners():
    draft = Draft(BOX)
    draft.set((*TAB, "value"), 8)
    assert owned(draft) == [(*TAB, "value")]
    assert draft.components.mat.sources == {"rows.top.1.0.value": "owner"}
    assert draft.components.mat.stand_ins() == ["rows", "batteries"]
    assert count_sources(draft.components)["stand-in"] == count_sources(BOX)["stand-in"] - 1


def test_a_value_keeps_its_source_when_its_list_closes_up():
    draft = Draft(BOX)
    draft.set(("mat", "rows", "top", 2, 1, "energy"), 9)
    draft.remove(("mat", "rows", "top", 0))
    assert owned(draft) == [("mat", "rows", "top", 1, 1, "energy")]


def test_a_component_has_no_stand_in_left_only_when_all_its_values_are_confirmed():
    draft = Draft(BOX)
    *most, last = [value.place for value in draft.values if value.place[0] == "mat"]
    draft.confirm(most)
    assert (owned(draft), draft.components.mat.stand_ins()) == (most, ["batteries"])
    draft.confirm([last])
    assert (draft.components.mat.source, draft.components.mat.sources) == ("owner", {})
    assert draft.components.mat.rows == BOX.mat.rows


def test_a_stand_in_that_is_the_default_stays_on_the_list():
    draft = Draft(find_game("colony").components)
    before = [value for value in draft.values if value.source == Source.STAND_IN]
    draft.confirm([value.place for value in draft.values if value.source == Source.RULEBOOK])
    assert [value.place for value in draft.values if value.source == Source.STAND_IN] == [
        value.place for value in before
    ]


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_edit_changes_the_source_of_nothing_outside_it(game):
    draft, random = Draft(find_game(game).components), Random(1)
    for _ in range(12):
        before = {value.place: value for value in draft.values}
        place, changes = small_edit(draft, random)
        draft.edit(changes)
        for value in draft.values:
            old = before.get(value.place)
            if value.place[: len(place) - 1] != place[:-1]:
                assert value.source == old.source, (changes, value)
            elif value.source != Source.OWNER:
                assert value.content in [it.content for it in before.values()], (changes, value)
