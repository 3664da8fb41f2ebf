"""The prompt names only what can be done, and the main button throws nothing away."""

import pytest

import engines
from engines.compania.state import Step
from tests.compania.scenes import at, run
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")


def button(match, label):
    return next(it for it in layout_at_rest(match).gestures if it.label == label and not it.piece)


@pytest.mark.parametrize(
    ("own", "prompt", "warning"),
    [
        ({}, "Nothing is left that you can do, so finish.", ""),
        ({"has": "30kG"}, "Invest, then finish.", ""),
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
        (3, "A 2", "You could still send 3 more workers with a die."),
        (3, "A 5", ""),
        (3, "A 1, B 1, C 1", "You have 2 more workers that a higher die could send."),
        (2, "A 5", "You could still place a subsidiary die."),
    ],
)
def test_confirming_warns_of_workers_that_could_still_be_sent(players, dice, warning):
    match = at(Step.PLAN, players)
    for space, face in map(str.split, filter(None, dice.split(", "))):
        match.play(engines.Move("place", "die", space, int(face)))
    assert button(match, "Confirm").warning == warning
    assert layout_at_rest(match).prompt.startswith("Place") == ("still" in warning or not dice)


@pytest.mark.parametrize(("has", "is_main"), [("", True), ("9M 9E 9C", False)])
def test_free_revenue_is_not_the_main_button_while_it_could_be_raised(has, is_main):
    own = {"built": ["research_base-1"], "hand": ["research_base-2"], "sole": "A"}
    assert button(at(Step.COMPANY, has=has, **own), "Take free revenue").primary == is_main


def test_the_set_up_has_a_phase_and_counts_down_what_to_keep():
    match = engines.new_match("compania", 1, 1, {"advanced": True})
    ribbon = layout_at_rest(match).ribbon
    assert ribbon.phases[ribbon.phase] == "Set-up"
    assert layout_at_rest(match).prompt == "Keep 2 cards, one sponsor and one company."
    assert layout_at_rest(run(match, "keep")).prompt.startswith("Keep 1 more card, one")
    assert layout_at_rest(run(match, "keep")).prompt == "Keep one sponsor and one company."
