"""The warning before a side or a special action that would do nothing."""

import pytest

from engines.nomad_city import waste
from engines.nomad_city.vocabulary import Side
from tests import support
from tests.nomad_city.scenes import BOX, TURNS, Scene
from tests.nomad_city.test_table import play
from tests.table.positions import layout_at_rest

__all__ = ["play"]

FORMALITIES = {"revealed", "used", "paid", "loaded", "discarded", "boxed"}
NO_SITE = "This needs an open, adjacent site that holds your influence."
DOUBT = "The Tactic of some Characters would do nothing now. Click Look to check."


def penniless():
    return Scene(module=True).corporations(hydebro=0, fusen_bank=0)


def with_an_empty_map():
    return penniless().give(gold=4, orirock=1, shard=3)


def well_off():
    scene = Scene(module=True).corporations(hydebro=2, fusen_bank=0)
    return scene.give(gold=40, orirock=9, shard=9).put(0, "C-01", "route_A1").put(1, "route_F1")


@pytest.mark.parametrize("arrange", [penniless, with_an_empty_map, well_off])
def test_a_side_is_called_wasted_just_when_the_rules_do_nothing_with_it(arrange):
    for key, character in BOX.characters.items():
        for side in Side:
            scene = arrange().character(key)
            if arrange is well_off:
                scene.discarded(scene.cards.hand[0])
            reason = waste.why_side_wasted(scene.start().view, BOX, 0, key, side)
            scene.reveal(side)
            if scene.prompt == "condition":
                scene.play("accept")
            happened = {event.kind for event in support.events(scene.match)} - FORMALITIES
            acts = happened or scene.prompt not in TURNS or character.skill(side).end_phase
            assert (reason is None) == bool(acts), (key, side)


def warnings(scene):
    layout = layout_at_rest((scene if scene.match else scene.start()).match)
    return {it.piece or it.label: it.warning for it in layout.gestures if it.moves}


def test_the_owner_is_told_why_a_side_would_do_nothing(qapp):
    found = warnings(Scene().character("elysium").give(shard=3))
    assert found["use tactic"] == f"Elysium's Tactic would do nothing. {NO_SITE}"
    assert found["use strategy"] == ""


def test_the_second_side_is_warned_of_too(qapp):
    scene = Scene(first=0).character("tin_man").reveal("strategy")
    assert warnings(scene)["Use the Tactic too"].startswith("Tin Man's Tactic would do nothing.")


def test_a_special_action_that_would_do_nothing_is_warned_of(qapp):
    style = "military_industrial_zone"
    assert warnings(Scene().declared(style))[style] == ""
    scene = Scene().declared(style)
    scene.player().markers = 0
    assert warnings(scene)[style] == (
        "Military-Industrial Zone would do nothing. You have no markers left in your supply."
    )


@pytest.mark.parametrize("key", ["elysium", "cannot"])
def test_a_shared_screen_warns_alike_whatever_lies_face_down(play, key):
    scene = Scene().character(key).give(shard=3)
    mouse = play(scene)
    mouse.click("use tactic")
    assert (mouse.sentence, scene.cards.face_down) == (DOUBT, key)


def test_a_shared_screen_does_not_warn_if_every_unseen_character_could_act():
    scene = Scene().character("texas").give(gold=3).put(1, "route_F1").discarded("cannot")
    assert waste.may_be_wasted(scene.start().match.view(None), BOX, 0, "tactic")
    scene = Scene().character("texas").give(gold=3).put(1, "route_F1").discarded("elysium")
    assert not waste.may_be_wasted(scene.start().match.view(None), BOX, 0, "tactic")


def test_the_reason_is_given_in_a_look_and_goes_with_it(play):
    mouse = play(Scene().character("elysium").give(shard=3))
    session = mouse.screen.session
    session.ask_to_look(0)
    mouse.lift_curtain()
    mouse.click("use tactic")
    assert mouse.sentence.endswith(NO_SITE)
    session.end_look()
    said = [mouse.wait().sentence, *(button.text() for button in mouse.screen.prompt.buttons)]
    assert "Elysium" not in " ".join(said)
