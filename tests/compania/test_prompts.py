"""The prompt names only what can be done, and the main button throws nothing away."""

import pytest

import engines
from engines.compania.state import Step
from tests.compania import scenes
from tests.compania.scenes import at, run
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")


def button(match, label):
    return next(it for it in layout_at_rest(match).gestures if it.label == label and not it.piece)


@pytest.mark.parametrize(
    ("own", "prompt", "warning"),
    [
        ({}, "Nothing is left that you can do, so finish.", ""),
        ({"has": "30kG"}, "Invest if you wish, then finish.", ""),
        (
            {"has": "30kG", "round": 9},
            "Finish. No investment would by itself raise your forecast.",
            "",
        ),
        (
            {"has": "2M", "hand": ["toy_shop-1"]},
            "Build, then finish.",
            "You could still build the Toy Shop.",
        ),
        (
            {"has": "1M", "hand": ["toy_shop-1"], "built": ["toy_shop-2"]},
            "Take revenue, then finish.",
            "The Toy Shop could still earn.",
        ),
    ],
)
def test_the_company_phase_names_what_is_left_and_warns_of_it(own, prompt, warning):
    match = at(Step.COMPANY, **own)
    assert (layout_at_rest(match).prompt, button(match, "Finish").warning) == (prompt, warning)


@pytest.mark.parametrize(
    ("players", "dice", "warning"),
    [
        (3, "", "You have placed no dice."),
        (3, "A 2", "You still have 3 workers and 2 dice left."),
        (3, "A 5", ""),
        (3, "A 1, B 1, C 1", "You still have 2 workers left. Turn a die higher to send more."),
        (2, "A 5", "You could still place a subsidiary die."),
    ],
)
def test_confirming_warns_of_workers_that_could_still_be_sent(players, dice, warning):
    match = at(Step.PLAN, players)
    for space, face in map(str.split, filter(None, dice.split(", "))):
        match.play(engines.Move("place", "die", space, int(face)))
    assert button(match, "Confirm").warning == warning
    assert layout_at_rest(match).prompt.startswith("Place") == (
        bool(warning) and "Turn" not in warning
    )


@pytest.mark.parametrize(("has", "is_main"), [("", True), ("9M 9E 9C", False)])
def test_free_revenue_is_not_the_main_button_while_it_could_be_raised(has, is_main):
    own = {"built": ["research_base-1"], "hand": ["research_base-2"], "sole": "A"}
    assert button(at(Step.COMPANY, has=has, **own), "Take free revenue").primary == is_main


@pytest.mark.parametrize(
    ("step", "own", "last"),
    [
        (Step.AREA, {"sole": "A"}, "Collect rewards"),
        (Step.AREA, {"sole": "A", "has": "10M"}, "Collect rewards"),
        (Step.AREA, {"sole": "A1", "has": "1M", "tiles": ["fusion_reactor"]}, "Collect rewards"),
        (Step.COMPANY, {"sole": "A", "built": ["research_base-1"]}, "Take free revenue"),
        (
            Step.COMPANY,
            {"sole": "A", "built": ["research_base-1"], "has": "2M", "hand": ["toy_shop-1"]},
            "Take free revenue",
        ),
        (Step.WIND_DOWN, {"company": "zosoc", "strays": {"A": 1}}, "Yes"),
        (Step.WIND_DOWN, {"has": "9kG", "holds": ["veteran_buyer:gamma"]}, "Yes"),
    ],
)
def test_a_pair_of_buttons_keeps_one_order(sit_down, step, own, last):
    mouse = sit_down(at(step, **own))
    mouse.lift_curtain()
    buttons = mouse.screen.prompt.buttons
    assert [it.text() for it in buttons] == ["No, thanks" if last == "Yes" else "Finish", last]


@pytest.mark.parametrize(
    ("tile", "own", "label", "shown", "after"),
    [
        ("doubling_compartment", {"has": "7M 5E"}, "Gain 3 Machines (limit\xa010)", "3", "10M 5E"),
        ("doubling_compartment", {"has": "10M 5E"}, "Gain 0 Machines (limit\xa010)", "0", "10M 5E"),
        (
            "doubling_compartment",
            {"has": "2M 5E", "holds": ["specialized_equipment:alpha"]},
            "Gain 3 Machines",
            "3",
            "5M 5E",
        ),
        (
            "reconfiguration_facility",
            {"has": "8M 2C"},
            "Turn Crystal into 2 Machines (limit\xa010)",
            "2",
            "10M 1C",
        ),
        (
            "reconfiguration_facility",
            {"has": "2C", "holds": ["specialized_equipment:alpha"]},
            "Turn Crystal into 3 Machines, plus any bonus",
            "3",
            "4M 1C",
        ),
    ],
)
def test_a_choice_of_goods_says_what_it_really_gives(tile, own, label, shown, after):
    match = run(at(Step.AREA, tiles=[tile], sole="1", **own), "use 1")
    layout = layout_at_rest(match)
    [gesture] = (it for it in layout.gestures if it.piece == "choice 0")
    [option] = (it.face for it in layout.pieces if it.name == "choice 0")
    match.play(*gesture.moves)
    assert (gesture.label, option.formula[-2], scenes.holdings(match)) == (label, shown, after)


def test_a_die_beyond_the_limit_is_offered_as_kilogold():
    own = {"has": "5kG 6die", "holds": ["veteran_buyer:gamma"], "company": "maxer"}
    match = run(at(Step.WIND_DOWN, **own), "accept")
    labels = [it.label for it in layout_at_rest(match).gestures if it.piece.startswith("choice")]
    assert labels == ["Gain 6 Kilogold in place of 1 die", "Gain 1 worker"]
    assert scenes.holdings(run(match, "gain shipyard")) == "6kG 6die"


def test_the_set_up_has_a_phase_and_counts_down_what_to_keep():
    match = engines.new_match("compania", 1, 1, {"advanced": True})
    ribbon = layout_at_rest(match).ribbon
    assert ribbon.phases[ribbon.phase] == "Set-up"
    assert layout_at_rest(match).prompt == "Keep 2 cards, one sponsor and one company."
    assert layout_at_rest(run(match, "keep")).prompt.startswith("Keep 1 more card, one")
    assert layout_at_rest(run(match, "keep")).prompt == "Keep one sponsor and one company."


def test_the_last_investment_that_a_sponsor_repays_best_is_named():
    tiles = ["speculation_brain", "specialized_equipment", "management_strategy", "veteran_buyer"]
    state = scenes.position(Step.COMPANY, round=9, has="9kG", investments=tiles)
    state.sponsor = "investor"
    match = scenes.begin(state)
    assert layout_at_rest(match).prompt == "Invest if you wish, then finish."
    assert button(match, "Finish").warning == "Investing in Veteran Buyer α would still pay."


@pytest.mark.parametrize(
    ("sponsor", "has", "built", "warning"),
    [
        ("laborer", "3M", [], "You could still build the Toy Shop."),
        ("laborer", "2M", [], ""),
        ("merchant", "2M", [], "You could still build the Toy Shop."),
        ("hoarder", "3M", [], ""),
        ("merchant", "2M", ["ironworks-1"], "The Ironworks could still earn."),
    ],
)
def test_the_last_round_urges_only_a_build_that_pays(sponsor, has, built, warning):
    state = scenes.position(Step.COMPANY, round=9, has=has, hand=["toy_shop-1"], built=built)
    state.sponsor = sponsor
    match = scenes.begin(state)
    assert button(match, "Finish").warning == warning
    assert layout_at_rest(match).prompt.startswith("Build") == ("build" in warning)


@pytest.mark.parametrize(
    ("own", "prompt"),
    [
        (
            {"holds": ["veteran_buyer:gamma"]},
            "Veteran Buyer: pay 5 Kilogold to gain 1 die or 1 worker?",
        ),
        (
            {"holds": ["eco_designer:gamma"]},
            "Eco Designer: you may discard a card to draw 3 cards.",
        ),
        ({"company": "aerolin"}, "Aerolin: pay 6 Kilogold to gain 1 die or 1 worker?"),
    ],
)
def test_a_trade_says_what_it_gives(own, prompt):
    assert layout_at_rest(at(Step.WIND_DOWN, has="9kG 1card", **own)).prompt == prompt


def test_the_subsidiaries_allowance_is_given_in_workers():
    pieces = layout_at_rest(at(Step.PLAN, 2)).pieces
    allowance = next(it for it in pieces if it.id == "allowance")
    assert allowance.face.text == "Each may send 1 worker this round"


@pytest.mark.parametrize(
    ("has", "warning"),
    [
        ("10M 10E 10C", ""),
        ("10M 10E 9C", "You have not used the Fusion Reactor."),
        ("10M 9E 10C", "You have not used the Regional Power Plant and Doubling Compartment."),
    ],
)
def test_finishing_warns_only_of_areas_that_would_give_something(has, warning):
    tiles = ["fusion_reactor", "doubling_compartment", "new_town"]
    match = at(Step.AREA, round=3, tiles=tiles, has=has, shared="B123")
    assert button(match, "Finish").warning == warning
    assert ("would give you nothing" in layout_at_rest(match).prompt) == (not warning)


@pytest.mark.parametrize(
    ("tile", "has", "label", "warning"),
    [
        ("new_town", "", "Give up 1 point", "You could still spend 1 point."),
        ("new_town", "10M 10E", "Give up 1 point", ""),
        ("neo_frontier", "", "Leave it unused", "The extra areas cost nothing."),
        ("fusion_reactor", "1M", "Stop converting", ""),
    ],
)
def test_giving_up_what_is_free_warns(tile, has, label, warning):
    match = run(at(Step.AREA, tiles=[tile], has=has, sole="1"), "use 1")
    assert button(match, label).warning == warning


def test_declining_free_cubes_warns():
    match = at(Step.WIND_DOWN, company="zosoc", strays={"A": 1})
    assert button(match, "No, thanks").warning == "The extra cubes cost nothing."


def test_a_placed_die_is_named_by_its_tile_and_tells_how_to_turn_it():
    layout = layout_at_rest(run(at(Step.PLAN), "place die A"))
    assert {it.label for it in layout.gestures} >= {
        "Turn the Town Factory die to 2",
        "Move the Town Factory die to the Shipyard",
        "Take back the Town Factory die",
    }
    assert "wheel" in next(it for it in layout.pieces if it.id == "die on A").detail.text
