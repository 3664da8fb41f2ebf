"""What the table says of the standings, of the rivals, and of what can be done."""

import pytest

import engines
from desktop.games.nomad_city.sketch import DECLARING
from engines.nomad_city.game import GAME
from engines.nomad_city.ids import cell_id, cells_in
from engines.nomad_city.state import Step
from tests import cases, support
from tests.nomad_city.scenes import Scene, card
from tests.nomad_city.test_collection import free_oriron
from tests.nomad_city.test_corporations import table, trigger
from tests.nomad_city.test_table import collecting, play
from tests.scene import foresee
from tests.table.positions import layout_at_rest

__all__ = ["play"]

pytestmark = pytest.mark.usefixtures("qapp")

NAMED = {
    "a marker": {"place", "lift"},
    "your city": {"drive"},
    "a facility": {"build"},
    "to explore": {"explore"},
    "a style to use": {"special"},
}


def faces_of(layout):
    return {piece.id: piece.face for piece in layout.pieces}


def buttons(scene):
    layout = layout_at_rest((scene if scene.match else scene.start()).match)
    return {it.label: (it.primary, it.warning) for it in layout.gestures if not it.piece}


def test_a_late_table_shows_the_standings_the_last_turn_and_only_what_can_be_done():
    layout = layout_at_rest(cases.load("nomad_city_late4"))
    faces = faces_of(layout)
    assert [faces[f"forecast of {seat}"].figures for seat in range(4)] == ["24", "26", "22", "38"]
    recap = faces["recap of 3"].text
    assert recap.startswith("Played Texas")
    assert recap.endswith("… took region A from Beatrix and region E from Ada.")
    assert {id.removeprefix("changed ") for id in faces if id.startswith("changed ")} == {
        *("A-02", "B-03", "E-03", "route_A1", "route_R5"),
        *("region A", "region E", "influence in A", "influence in E"),
        *("3 plan", "military_industrial_zone"),
    }
    assert layout.prompt == (
        "Your action: drag a marker, your city or a facility, or click a style to use."
    )


def test_a_turns_prompt_names_just_the_open_actions_and_the_ribbon_always_has_a_phase():
    match, pick, seen = support.new_match(GAME, 3, 1), support.at_random(1), set()
    while match.decision is not None:
        verbs, prompt = frozenset(it.verb for it in match.decision.moves), support.prompt_of(match)
        if (prompt, verbs) not in seen:
            seen.add((prompt, verbs))
            layout = layout_at_rest(match)
            assert layout.ribbon.phases[layout.ribbon.phase]
            for words, meant in NAMED.items() if prompt == "turn" else ():
                assert (words in layout.prompt) == bool(verbs & meant), layout.prompt
        match.play(pick(match))
    assert sum(prompt == "turn" for prompt, _ in seen) > 5


def test_a_turn_with_no_main_action_says_so_and_passes_unwarned():
    scene = Scene()
    scene.player().markers = 0
    assert buttons(scene) == {"Pass": (True, "")}
    assert layout_at_rest(scene.match).prompt == "No main action is open to you. You may pass."


def test_rhine_labs_levels_show_what_each_department_gives():
    match = engines.new_match("nomad_city", 3, seed=5, options={"corporations": True})
    match.play(match.decision.moves[0])
    offer = next(it for it in layout_at_rest(match).pieces if it.id == "offered rhine_lab")
    assert offer.face.name == "Rhine Lab: Engineering, Defense or Structural"
    assert len({step.formula for _, step in offer.face.steps}) == 5
    assert (
        "2. On arrival, by the active department. Engineering Department: gain 3 Orirock. "
        "Defense Department: gain 7 Gold. Structural Department: gain 3 Originium Shard."
    ) in offer.detail.text


def test_ending_a_turn_leads_only_if_nothing_is_left():
    assert buttons(Scene().character("texas").place("route_A1")) == {"End turn": (True, "")}
    second = Scene().character("texas")
    second.state.queue = second.state.clockwise(0)
    warning = "You could still use this round's Character."
    assert buttons(second.place("route_A1")) == {"End turn": (False, warning)}


@pytest.mark.parametrize(("round", "turn"), [(1, 1), (1, 2), (8, 1), (8, 2)])
def test_an_open_declaration_warns_only_in_the_last_turn(round, turn):
    scene = Scene(round=round).styles("supply_relay_station").built({4: "yellow"})
    if turn == 2:
        scene.state.queue = scene.state.clockwise(0)
    warning = "You could still declare Supply Relay Station." * ((round, turn) == (8, 2))
    assert buttons(scene.place("route_A1")) == {"End turn": (not warning, warning)}


def test_passing_warns_of_a_style_that_could_serve_the_main_action():
    scene = Scene().styles("supply_relay_station").built({4: "yellow"})
    warning = "You could still take a main action and declare Supply Relay Station."
    assert buttons(scene) == {"Pass": (False, warning)}


@pytest.mark.parametrize(
    ("character", "goods", "costs"),
    [("texas", {"gold": 3}, "3 Gold"), ("texas", {}, ""), ("elysium", {"shard": 3}, "")],
)
def test_a_side_is_previewed_with_the_price_that_it_would_ask(character, goods, costs):
    match = Scene(first=0).character(character).give(**goods).put(1, "route_C2").start().match
    (use,) = [it for it in layout_at_rest(match).gestures if it.piece == "use tactic"]
    assert bool(use.leads_to) == bool(costs)
    assert foresee(match, *(use.leads_to or use.moves)).costs == costs


def test_choosing_among_facilities_leaves_no_slip_over_the_city():
    scene = Scene().styles("supply_relay_station").built({4: "yellow", 6: "yellow", 8: "yellow"})
    draft = {DECLARING: ("supply_relay_station", 1)}
    gestures = layout_at_rest(scene.start().match, draft).gestures
    (declare,) = [it for it in gestures if it.label.startswith("Declare")]
    assert declare.lights == tuple(map(cell_id, cells_in(declare.moves[0].target)))


def test_a_style_says_declare_only_while_it_can_be_declared():
    mercenaries = card("mercenary_hq")
    scene = Scene().styles("supply_relay_station").built({4: "yellow"}).offer(mercenaries)
    label = "declare supply_relay_station label"
    assert label in faces_of(layout_at_rest(scene.give(gold=30).start().match))
    layout = layout_at_rest(scene.build(mercenaries).match)
    assert label not in faces_of(layout)
    (click,) = [it for it in layout.gestures if it.piece == "supply_relay_station"]
    assert click.refusal == "You can declare it in your turn, before or after an action."


def test_an_extension_hub_on_offer_says_that_it_is_free():
    hub = card("logistics_hub")
    scene = Scene().offer(hub).give(gold=30).build(hub)
    pieces = {piece.name: piece for piece in layout_at_rest(scene.match).pieces}
    spare = [pieces[it] for it in scene.pieces("lay")]
    assert {(it.face.is_free, it.detail.face.is_free) for it in spare} == {(True, True)}


def test_neither_answer_to_an_offer_is_the_main_button():
    scene = Scene().character("tin_man").give(gold=12).reveal("strategy")
    assert buttons(scene) == {"Do not pay": (False, ""), "Pay 12 Gold": (False, "")}


def test_declining_free_influence_warns():
    scene = Scene(players=2).at(Step.HEAD_START)
    assert buttons(scene) == {"Place nothing": (False, "You could place influence for free.")}


@pytest.mark.parametrize(("boxed", "is_named"), [("texas", True), ("elysium", False)])
def test_a_collection_names_elysium_only_to_a_player_who_has_her(boxed, is_named):
    scene = free_oriron(module=True)
    scene.cards.hand.remove(boxed)
    scene.cards.boxed.append(boxed)
    assert ("Elysium" in layout_at_rest(scene.start().match).prompt) == is_named
    assert scene.prompt == "collect"


def test_pointing_at_a_site_previews_the_whole_exploration_or_collection(play):
    said = play(Scene().give(gold=4).put(1, "route_C2")).preview("C-03")
    assert "Costs 4 Gold. Cobalt gets 2 Gold." in said
    assert "Costs 8 Gold." in play(collecting(gold=20)).preview("F-03")


def test_a_free_build_says_so_in_its_prompt_and_on_the_cards():
    scene = trigger("hydebro", 4, table().give(orirock=6))
    assert scene.match.decision.prompt == "HydeBro level 4: you may build a facility for free."
    pieces = {piece.name: piece for piece in layout_at_rest(scene.match).pieces}
    cards = [pieces[card] for card in scene.pieces("build")]
    assert {(it.face.is_free, it.detail.face.is_free) for it in cards} == {(True, True)}
    assert all(it.detail.text.endswith("\nYou can build it now for free.") for it in cards)
