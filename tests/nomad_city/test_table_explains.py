"""What the table says where a newcomer would otherwise have to guess."""

import pytest
from msgspec.structs import replace

import engines
from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.presenter import PRESENTER
from desktop.table.sight import Sight
from engines.core.events import Event
from engines.core.recaps import Recap
from engines.nomad_city.ai.styles import STYLES
from engines.nomad_city.state import Step
from engines.nomad_city.vocabulary import Side
from engines.nomad_city.wording import NomadCityWording, describe
from tests.nomad_city.scenes import BOX, Scene, card
from tests.nomad_city.test_table import play
from tests.table.positions import layout_at_rest

__all__ = ["play"]

pytestmark = pytest.mark.usefixtures("qapp")


def pieces_of(layout):
    return {piece.id: piece for piece in layout.pieces}


@pytest.mark.parametrize(
    ("character", "side", "has_arrow"),
    [("tin_man", Side.STRATEGY, [False, True, True]), ("cannot", Side.TACTIC, [True, False])],
)
def test_a_card_folds_only_between_steps_and_signs_a_gain(character, side, has_arrow):
    steps = formulas.parts(formulas.skill(BOX.characters[character].skill(side)))
    assert [formulas.ARROW in step for step in steps] == has_arrow
    assert [step[0] != "+" for step in steps] == has_arrow


def test_a_style_without_an_action_says_when_it_pays():
    style = BOX.styles["supply_relay_station"]
    assert formulas.style(style)[-1] == " on declaring"
    assert describe.style(BOX, style).endswith("It has no special action.")


def test_a_character_on_offer_is_read_in_one_place(play):
    mouse = play(Scene().discarded("texas").at(Step.SELECT))
    pieces = pieces_of(mouse.layout)
    assert "Assert Authority" in mouse.preview("tin_man")
    assert pieces["character 0 tin_man"].detail.text == ""
    assert "Strategy" in pieces["character 0 texas"].detail.text
    assert pieces["0 gold"].box in mouse.view.controller.boxes_in_play()


def test_a_corporation_says_how_it_is_advanced_and_triggered():
    match = engines.new_match("nomad_city", 2, seed=64, options={"corporations": True})
    text = pieces_of(layout_at_rest(match))["offered hydebro"].detail.text
    assert (
        "says advance, as Młynar and Mountain do, and once" in text and describe.TRIGGERING in text
    )


def test_a_repeated_choice_is_counted_down():
    scene = Scene().discarded("texas", "cannot").character("tin_man").reveal("tactic")
    assert scene.match.decision.prompt == "Tin Man's Tactic: choose an effect, 2 choices left."
    assert (
        scene.option(0).match.decision.prompt
        == "Tin Man's Tactic: choose an effect, 1 choice left."
    )
    assert scene.option(0).stock() == {"gold": 10}


@pytest.mark.parametrize(
    ("kind", "prompt"),
    [
        ("mercenary_hq", "Mercenary HQ: choose an effect. Click one above."),
        ("trade_district", "Click how many to sell."),
        ("logistics_hub", "It is free. Drag it to an empty space."),
        ("makeshift_engineering_camp", "at its cost. Drag it to your city."),
    ],
)
def test_an_entry_effect_says_what_to_do(kind, prompt):
    scene = Scene().give(gold=60, shard=1).offer(card(kind)).build(card(kind))
    assert layout_at_rest(scene.match).prompt.endswith(prompt)


@pytest.mark.parametrize("players", [2, 3])
def test_docking_says_when_the_bonus_site_is_barred(players):
    layout = layout_at_rest(engines.new_match("nomad_city", players, seed=1))
    assert ("nobody starts at B-01" in layout.prompt) == (players == 2)
    if players == 2:
        assert "gains" not in pieces_of(layout)["B-01"].detail.text


def test_only_a_free_exploration_warns_that_one_click_does_it():
    match = Scene().give(gold=2).put(0, "route_C2").start().match
    labels = {it.piece: it.label for it in layout_at_rest(match).gestures}
    assert labels["C-02"] == "Explore C-02 for free, in one click and with no Undo"
    assert labels["A-02"] == "Explore A-02 for 2 Gold: 2 to the bank"


def test_docking_is_told_before_its_event():
    told = [Event(kind, 0, {"place": "A-01"}) for kind in ("settled", "explored")]
    recap = NomadCityWording(BOX, ["Amber", "Cobalt"]).recap(told)
    assert list(recap) == ["docked at A-01", "explored A-01"]


def test_a_tall_panel_tells_a_busy_turn_whole():
    match = Scene(players=2).start().match
    recap = Recap("Cobalt", ("removed 1 of Amber's influence in region E",) * 6, (), True)
    layout = PRESENTER(BOX, match.seats).layout(Sight(match.view(0), 0, recaps={1: recap}))
    assert pieces_of(layout)["recap of 1"].face.text == next(recap.forms())


def test_a_toll_names_any_rival_of_the_ladder_whole():
    match = Scene(players=2).give(gold=2).put(1, "route_C2").start().match
    sight = Sight(match.view(0), 0, moves=match.decision.moves)
    for style in STYLES:
        seats = match.seats[0], replace(match.seats[1], name=style.name)
        (explore,) = [
            it for it in PRESENTER(BOX, seats).layout(sight).gestures if it.piece == "C-02"
        ]
        (tag,) = [it.face for it in explore.preview if it.id == "payee route_C2"]
        assert tag.content[-1].endswith(style.name.split()[-1])
