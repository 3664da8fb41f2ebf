"""The walk through the stand-ins."""

import pytest

from engines.core.components import Source
from tests.shell.editing import Owner


@pytest.fixture
def owner(window):
    window.show_editor("colony", "")
    owner = Owner(window.page)
    owner.push(window.page.walk)
    return owner


def places(owner, source):
    return [value.place for value in owner.editor.draft.values if value.source == source]


def test_enter_confirms_one_value_and_goes_to_the_next_of_ours(owner):
    ours, data = places(owner, Source.STAND_IN), owner.editor.draft.components.cards
    for place in ours[:4]:
        assert owner.field == place
        owner.press("Return")
    assert places(owner, Source.OWNER) == ours[:4]
    assert [it.basic.points for it in owner.editor.draft.components.cards.values()] == [
        it.basic.points for it in data.values()
    ]
    assert f"{len(ours) - 4} of " in owner.editor.motto.text()


def test_what_is_typed_replaces_the_value_unless_it_is_no_value(owner):
    first, second, *_ = places(owner, Source.STAND_IN)
    owner.enter("many")
    assert owner.field == first
    owner.enter("5")
    assert (owner.editor.draft.at(first).value, owner.field) == (5, second)


def test_a_value_can_be_skipped_and_gone_back_to(owner):
    ours = places(owner, Source.STAND_IN)
    owner.press(*["PgDown"] * 5)
    assert owner.field == ours[5]
    owner.press("PgUp", "PgUp")
    assert (owner.field, places(owner, Source.OWNER)) == (ours[3], [])


def test_the_walk_comes_round_to_what_was_skipped_and_then_ends(owner):
    draft, ours = owner.editor.draft, places(owner, Source.STAND_IN)
    draft.confirm(ours[1:-1])
    owner.bench.refresh()
    owner.press("PgDown", "Shift+Return")
    assert owner.field == ours[0]
    owner.press("Return")
    assert places(owner, Source.OWNER) == ours
    assert owner.editor.status.text().startswith("No stand-in is left.")
    assert not owner.editor.checklist.is_on


def test_a_click_on_one_die_of_a_price_changes_only_that_die(owner):
    price = ("cards", "tweaker", "cost", "faces")
    owner.click(price[:2], (*price, 1))
    owner.enter("6")
    assert owner.editor.draft.at(price).value == [3, 6, 4]


@pytest.fixture
def pampero(window):
    window.show_editor("pampero", "")
    return Owner(window.page)


def test_a_page_is_finished_before_the_next_is_begun(pampero):
    owner, draft = pampero, pampero.editor.draft
    first, *_, last = draft.values_within(("mat",))
    draft.confirm(it.place for it in draft.values_within(("mat",)) if it not in (first, last))
    owner.bench.refresh()
    owner.bench.select(last.place)
    owner.push(owner.editor.walk)
    owner.press("Return")
    assert owner.field == first.place
    owner.press("Return")
    assert owner.editor.status.text() == "On to the next page: Grid board."


@pytest.mark.parametrize(("typed", "word"), [("b", "brazil"), ("arg", "argentina"), ("ban", "ban")])
def test_letters_pick_only_a_word_that_begins_with_all_of_them(pampero, typed, word):
    place = ("market_cards", "sao_paulo", "country")
    pampero.bench.open(place)
    pampero.enter(typed)
    draft = pampero.editor.draft
    assert (draft.at(place).value, bool(draft.faults)) == (word, word == "ban")


def test_a_card_keeps_its_whole_list_while_what_is_typed_for_it_is_refused(pampero):
    pampero.bench.open(("market_cards", "sao_paulo", "incomes"))
    pampero.enter("9999")
    draft = pampero.editor.draft
    assert draft.faults and draft.drawn.market_cards == draft.components.market_cards
