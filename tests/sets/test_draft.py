import pytest

from engines.compania.effects import Discount
from engines.registry import GAME_IDS, find_game
from engines.sets import shapes
from engines.sets.documents import as_text, from_text
from engines.sets.draft import Draft

BOX = find_game("compania").components


def test_a_typed_value_changes_the_set_and_counts_as_the_owners():
    draft = Draft(BOX)
    draft.set(("buildings", "bakery", "saves", "crystal"), 0)
    assert not draft.can_undo
    draft.set(("buildings", "bakery", "cost", "crystal"), 3)
    bakery = draft.components.buildings["bakery"]
    assert (bakery.cost.crystal, bakery.source_of("cost", "crystal")) == (3, "owner")
    assert bakery.source_of("revenue") == BOX.buildings["bakery"].source_of("revenue")
    draft.undo()
    assert draft.components == BOX


def test_a_wrong_value_is_explained_and_the_last_playable_set_is_kept():
    draft = Draft(BOX)
    draft.set(("buildings", "bakery", "copies"), 0)
    assert draft.problem.startswith("The set: buildings.bakery.copies: 0 is too small; write a")
    assert draft.components == BOX


def test_redo_retraces_undo_until_another_edit_is_made():
    draft, copies = Draft(BOX), ("buildings", "bakery", "copies")
    draft.set(copies, 7)
    draft.set(copies, 0)
    draft.undo()
    draft.undo()
    draft.redo()
    assert (draft.components.buildings["bakery"].copies, draft.problem) == (7, "")
    draft.redo()
    assert draft.problem
    assert not draft.can_redo
    draft.undo()
    draft.set(copies, 8)
    assert not draft.can_redo


def test_a_card_is_added_from_the_known_effects_and_another_removed():
    draft = Draft(BOX)
    key = draft.add(("tiles",), like="mega_factory")
    action = ("tiles", key, "action")
    draft.set(action, shapes.blank(shapes.kinds(draft.at(action).shape)["discount"]))
    draft.remove(("buildings", "bakery"))
    tile = draft.components.tiles[key]
    assert not draft.problem
    assert (tile.name, tile.source, type(tile.action)) == (
        "Mega Factory Copy",
        "stand-in",
        Discount,
    )
    assert "bakery" not in draft.components.buildings


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_value_reads_back_from_its_text(game):
    def check(part):
        if part.value != "":
            assert from_text(part.shape, as_text(part.value)) == part.value, part.key
        for child in shapes.parts(part.shape, part.value):
            check(child)

    for table in Draft(find_game(game).components).children(()):
        for entry in shapes.parts(table.shape, table.value)[:12]:
            check(entry)


def test_a_picture_stays_with_its_card_when_another_is_removed():
    draft, (one, two, three) = Draft(find_game("john_company").components), "123"
    pictures = {"prizes.1": one, "prizes.3": two, "guide.india": three}
    draft.set(("pictures",), {key: f"{digit * 32}.jpg" for key, digit in pictures.items()})
    draft.remove(("prizes", 1))
    kept = {key: name[0] for key, name in draft.drawn.pictures.items()}
    assert kept == {"prizes.2": two, "guide.india": three}


def test_the_drawing_follows_other_edits_while_a_value_is_mistyped():
    draft, bakery = Draft(BOX), ("buildings", "bakery")
    draft.edit({(*bakery, "copies"): "abc", (*bakery, "cost", "machines"): -1})
    draft.set((*bakery, "extension"), 1)
    drawn = draft.drawn.buildings["bakery"]
    assert (drawn.copies, drawn.cost.machines, drawn.extension) == (3, 2, 1)
    assert len(draft.faults) == 2
