"""What the table says to a player who is asked in a rival's turn."""

import pytest

from desktop.games.colony.presenter import ColonyPresenter
from desktop.table.sight import Sight
from engines.colony import planning
from engines.colony.state import Phase
from engines.colony.vocabulary import CANCEL, Verb
from engines.core.moves import Move
from engines.core.seats import seats_for
from tests import support
from tests.colony.scenes import BOX, cost_of, scene, seat
from tests.scene import foresee
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")

FULL = "s1 s2 s4 s4 s4 s4"


def drafting(*rivals):
    """The first rival chooses between a 5 and a 6."""
    return scene(seat(), *rivals, phase=Phase.SCAVENGE, rolls=(1, 5, 6)).play("take", "s1")


def pieces_of(game):
    return {it.id: it for it in layout_at_rest(game.match).pieces}


def offering(warehouse="s5 s6", gives="s1"):
    game = scene(seat("trading_gate", dice="s1 s6 s6"), seat(warehouse=warehouse))
    return game.use("trading_gate").offer(gives, warehouse[:2])


def countering():
    return offering().play("counter")


def test_without_a_warehouse_a_scavenged_die_buys_nothing():
    game = drafting(seat("fabric_replicator " * 4, lacks="warehouse"))
    layout, pieces = layout_at_rest(game.match), pieces_of(game)
    assert layout.prompt.endswith("You have no Warehouse, so it goes back to the supply.")
    assert [pieces[f"completes:{n}"].face.text for n in (0, 1)] == ["Cannot be kept"] * 2
    assert pieces["draft:s6:1"].detail.text == "It cannot be kept."
    assert "Take " not in pieces["lack:fallout_shelter"].face.content
    assert not any(gesture.prospects for gesture in layout.gestures)
    said = foresee(game.match, Move(Verb.TAKE, "s6")).sentences
    assert "Cobalt has no room for the Uranium, so it goes back to the supply." in said
    assert faults_of(layout) == []


def test_a_full_warehouse_keeps_a_scavenged_die_in_place_of_another():
    game = drafting(seat(warehouse=FULL))
    layout, pieces = layout_at_rest(game.match), pieces_of(game)
    assert layout.prompt.endswith("Your Warehouse is full, so you must then give one up.")
    assert "Fallout Shelter" in pieces["completes:1"].face.text
    assert "give up a stored one" in pieces["draft:s6:1"].detail.footnote


def test_nothing_is_within_reach_that_takes_more_dice_than_can_be_kept():
    stored = ["s5", *cost_of("uranium_mine").split()[1:]]
    game = drafting(seat("supply_exchange+", warehouse=" ".join(stored)))
    assert Move(Verb.BUILD, "uranium_mine") in planning.reach(game.view, BOX, 1, (*stored, "s6"))
    assert "Uranium Mine" not in pieces_of(game)["draft:s6:1"].detail.text
    assert (
        "within reach" not in pieces_of(game.play("take", "s6"))["stack:uranium_mine"].detail.text
    )


def test_an_offer_says_how_many_dice_would_not_fit():
    advice = pieces_of(offering(FULL, gives="s6 s6"))["sheet:advice"]
    assert advice.face.text == "No room for 1 die in your Warehouse"
    assert "Fallout Shelter" in pieces_of(offering(FULL, gives="s6"))["sheet:advice"].face.text


def test_the_corner_is_not_the_supply_while_a_scavenged_die_lies_there():
    game = drafting(seat(warehouse=FULL), seat(warehouse=FULL)).play("take", "s6")
    sign = pieces_of(game)["supply"].face
    assert (game.view.draft, sign.title, sign.remark) == (("s5",), "Scavenge", "Still to be taken")
    sign = pieces_of(game.play("drop", "s1"))["supply"].face
    assert (game.view.draft, sign.title, sign.remark) == ((), "Supply", "Give up a die here")


def test_a_shared_screen_names_who_drafts_and_not_whose_turn_it_is(sit_down):
    said = sit_down(drafting(seat()).match).screen.prompt.sentence.accessibleName()
    assert said == "Cobalt: Take one of the scavenged dice for your Warehouse."


def test_a_lone_player_is_told_whose_turn_it_is():
    match = drafting(seat()).match
    sight = Sight(match.view(1), 1, None, support.question_of(match).prompt, match.decision.moves)
    layout = ColonyPresenter(BOX, seats_for(["easy", "human"])).layout(sight)
    assert layout.prompt == "It is Amber's turn. Take one of the scavenged dice for your Warehouse."


def test_dropping_a_counter_offer_is_called_declining_and_escape_does_not_do_it():
    match = countering().match
    assert (match.label(CANCEL), layout_at_rest(match).way_back) == ("Decline", None)
