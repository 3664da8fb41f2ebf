"""All 36 abilities, and the investment action."""

import pytest

from engines import Move
from engines.compania.state import Step
from tests.compania.scenes import BOX, at, begin, equip, holdings, position, run
from tests.scene import offered, pieces, refusal
from tests.support import prompt_of

PRICES = {
    "speculation_brain": (6, 9, 5),
    "management_consulting": (5, 9, 6),
    "financial_manager": (3, 5, 12),
    "specialized_equipment": (6, 4, 10),
    "regional_public_relations_department": (4, 8, 12),
    "crisis_room": (3, 2, 3),
    "management_strategy": (5, 7, 10),
    "construction_consolidation": (6, 10, 30),
    "professional_profit_increase": (5, 4, 16),
    "veteran_buyer": (2, 9, 9),
    "eco_designer": (6, 12, 13),
    "pro_operator": (3, 5, 20),
}

ROLLS = {
    "speculation_brain:alpha": (3, "gain electricity", "1E"),
    "speculation_brain:beta": (4, "", "1C"),
    "speculation_brain:gamma": (5, "", "2card"),
    "management_consulting:alpha": (3, "", "1card"),
    "management_consulting:beta": (4, "gain machines", "2M"),
    "management_consulting:gamma": (5, "gain labor", "1worker"),
    "financial_manager:alpha": (3, "", "3kG"),
    "financial_manager:beta": (4, "discard", "1card"),
    "financial_manager:gamma": (5, "", "1M 1E 1C"),
}

# From the two tiles: when they are controlled alone, and when they are shared.
BONUSES = {
    "specialized_equipment:alpha": ("A1", "5M 1E 1C", "3M 1E 1C"),
    "specialized_equipment:beta": ("B1", "1M 5E 1C", "1M 3E 1C"),
    "specialized_equipment:gamma": ("C1", "1M 1E 4C", "1M 1E 2C"),
    "regional_public_relations_department:alpha": ("A3", "2M 3card", "2M"),
    "regional_public_relations_department:beta": ("D2", "4die 1worker", "2die 1worker"),
    "regional_public_relations_department:gamma": ("E2", "1die 4worker", "1die 2worker"),
}

# Areas that count as a crisis, the answer and its result; then areas that do not.
CRISES = {
    "crisis_room:alpha": ({"sole": "D"}, "gain crystal", "1C 1die", {"sole": "A"}, "2M"),
    "crisis_room:beta": (
        {"sole": "A", "shared": "B"},
        "discard",
        "2M 2E 1card",
        {"sole": "AB"},
        "2M 2E",
    ),
    "crisis_room:gamma": ({"sole": "A"}, "gain shipyard", "2M 1die", {"shared": "AB"}, "2M 2E"),
}

# With 7M and three cards: after a transaction card, then its extension, then an area card.
BUILDS = {
    "management_strategy:beta": ["5M 2card", "3M 2card", "1card"],
    "construction_consolidation:alpha": ["5M 2card", "3M 1C 1card", "1C"],
    "construction_consolidation:beta": ["5M 2card", "3M 1card 1worker", "1worker"],
    "construction_consolidation:gamma": ["5M 2card", "3M 20kG 1card", "20kG"],
    "professional_profit_increase:alpha": ["5M 2kG 2card", "3M 4kG 1card", "6kG"],
    "professional_profit_increase:beta": ["5M 2card", "3M 1card", "1card"],
    "professional_profit_increase:gamma": ["5M 1C 2card", "3M 2C 1card", "2C"],
}

# The seat has 10kG and 2 cards, controls F, and has 1, 3 and 4 cubes left on other tiles.
ROUND_ENDS = {
    "veteran_buyer:alpha": ("accept", "7kG 3card"),
    "veteran_buyer:beta": ("accept, gain electricity", "2E 6kG 2card"),
    "veteran_buyer:gamma": ("accept, gain shipyard", "5kG 2card 1die"),
    "eco_designer:alpha": ("discard", "1M 1E 10kG 1card"),
    "eco_designer:beta": ("discard, gain electricity", "1E 1C 10kG 1card"),
    "eco_designer:gamma": ("discard", "10kG 4card"),
    "pro_operator:alpha": ("", "13kG 2card"),
    "pro_operator:beta": ("gain machines, gain crystal", "2M 1C 10kG 2card"),
    "pro_operator:gamma": ("", "10kG 2card"),
}
TESTED_BELOW = ["management_strategy:alpha", "management_strategy:gamma"]
LEVELS = ("alpha", "beta", "gamma")


def test_every_ability_has_a_test():
    tested = [*ROLLS, *BONUSES, *CRISES, *BUILDS, *ROUND_ENDS, *TESTED_BELOW]
    assert set(tested) == {f"{tile}:{level}" for tile in BOX.investments for level in LEVELS}


@pytest.mark.parametrize("tile", BOX.investments)
def test_prices(tile):
    for level, price in zip(LEVELS, PRICES[tile], strict=True):
        move = Move("invest", "cube", f"{tile}:{level}")
        poor = at(Step.COMPANY, investments=[tile], has=f"{price - 1}kG")
        assert refusal(poor, move).endswith(f"costs {price} Kilogold; you have {price - 1}.")
        match = at(Step.COMPANY, investments=[tile], has=f"{price}kG")
        match.play(move)
        player = match.view(0).players[0]
        assert (player.kilogold, player.investments) == (0, {tile: level})


@pytest.mark.parametrize("ability", ROLLS)
def test_planning_ability(ability):
    needed, script, expected = ROLLS[ability]
    missed = at(Step.PREPARE, holds=[ability], rolls=[needed - 1])
    assert (holdings(missed), prompt_of(missed)) == ("", "plan")
    match = run(at(Step.PREPARE, holds=[ability], rolls=[needed]), script)
    assert (holdings(match), prompt_of(match)) == (expected, "plan")


@pytest.mark.parametrize("ability", BONUSES)
def test_bonus_on_each_solely_controlled_tile(ability):
    spaces, alone, shared = BONUSES[ability]
    tiles = ["industrial_zone", "civilian_base", "administrative_district"]
    for control, expected in (("sole", alone), ("shared", shared)):
        match = at(Step.AREA, round=3, tiles=tiles, holds=[ability], **{control: spaces})
        assert holdings(run(match, "collect")) == expected


def test_a_bonus_comes_once_a_tile_and_not_once_a_conversion():
    own = {"has": "3M", "sole": "1", "holds": ["specialized_equipment:gamma"]}
    match = at(Step.AREA, tiles=["fusion_reactor"], **own)
    assert holdings(run(match, "use 1, convert, convert, convert")) == "4C"


def test_a_further_card_is_drawn_before_the_discard():
    match = at(Step.AREA, sole="F", holds=["regional_public_relations_department:alpha"])
    assert len(pieces(run(match, "use F"), "discard")) == 3
    assert holdings(run(match, "discard")) == "2card"


@pytest.mark.parametrize("ability", CRISES)
def test_crisis_room(ability):
    crisis, script, helped, calm, unhelped = CRISES[ability]
    match = run(at(Step.AREA, holds=[ability], **crisis), f"collect, {script}")
    assert (holdings(match), prompt_of(match)) == (helped, "company")
    match = run(at(Step.AREA, holds=[ability], **calm), "collect")
    assert (holdings(match), prompt_of(match)) == (unhelped, "company")


@pytest.mark.parametrize("ability", BUILDS)
def test_ability_on_building(ability):
    builds = ["build toy_shop-1", "extend toy_shop-2", "build reclaimed_land-1"]
    hand = [build.split()[1] for build in builds]
    match = at(Step.COMPANY, has="7M", hand=hand, holds=[ability])
    for build, expected in zip(builds, BUILDS[ability], strict=True):
        if choices := offered(run(match, build), "gain"):
            match.play(choices[-1])
        assert holdings(match) == expected


def test_management_strategy_alpha_swaps_a_card_on_every_build():
    hand = ["toy_shop-1", "toy_shop-2", "temple-1"]
    match = at(Step.COMPANY, has="4M", hand=hand, holds=["management_strategy:alpha"])
    assert holdings(run(match, "build toy_shop-1, discard temple-1")) == "2M 2card"
    assert holdings(run(match, "extend toy_shop-2, discard")) == "1card"


@pytest.mark.parametrize(
    ("held", "bought", "cards"),
    [
        ("pro_operator:alpha", "management_strategy:gamma", 2),
        ("management_strategy:gamma", "pro_operator:alpha", 2),
        ("management_strategy:gamma", "management_strategy:alpha", 0),
    ],
)
def test_management_strategy_gamma_draws_on_investing_unless_given_up(held, bought, cards):
    tiles = ["management_strategy", "pro_operator"]
    match = at(Step.COMPANY, investments=tiles, has="30kG", holds=[held])
    assert len(pieces(run(match, f"invest cube {bought}"), "discard")) == cards


def test_construction_consolidation_must_be_held_before_the_second_card():
    hand = ["toy_shop-1", "toy_shop-2", "toy_shop-3"]
    match = at(Step.COMPANY, investments=["construction_consolidation"], has="6M 40kG", hand=hand)
    run(match, "build, build, invest cube construction_consolidation:gamma, build")
    assert holdings(match) == f"{40 - PRICES['construction_consolidation'][2]}kG"


def winding_down(ability, has="10kG 2card", **own):
    return at(Step.WIND_DOWN, has=has, sole="F", holds=[ability], **own)


@pytest.mark.parametrize("ability", ROUND_ENDS)
def test_end_of_round_ability(ability):
    script, expected = ROUND_ENDS[ability]
    match = run(winding_down(ability, strays={"A": 1, "B": 3, "C": 4}), script)
    assert (holdings(match), match.decision.seat) == (expected, 1)


def test_pro_operator_gamma_pays_when_only_cubes_on_gears_were_out():
    assert holdings(winding_down("pro_operator:gamma")) == "30kG 2card"


@pytest.mark.parametrize("ability", ["veteran_buyer:alpha", "eco_designer:gamma"])
def test_an_ability_with_a_price_is_optional_and_needs_the_means(ability):
    assert holdings(run(winding_down(ability), "decline")) == "10kG 2card"
    match = winding_down(ability, has="2kG")
    assert (holdings(match), match.decision.seat) == ("2kG", 1)


def test_abilities_come_before_the_hand_limit():
    match = run(winding_down("eco_designer:gamma", has="6card"), "discard")
    assert (holdings(match), prompt_of(match)) == ("8card", "hand_limit")


def test_a_change_costs_the_full_price_and_is_the_rounds_one_investment():
    match = at(Step.COMPANY, has="50kG", holds=["management_strategy:beta"])
    assert "already" in refusal(match, Move("invest", "cube", "management_strategy:beta"))
    player = run(match, "invest cube management_strategy:alpha").view(0).players[0]
    assert (player.kilogold, player.investments) == (45, {"management_strategy": "alpha"})
    assert offered(match, "invest") == []


def test_seats_may_hold_the_same_ability():
    state = position(Step.COMPANY, has="5kG")
    equip(state, 1, holds=["management_strategy:alpha"])
    match = run(begin(state), "invest cube management_strategy:alpha")
    assert match.view(None).investments[2].cubes["alpha"] == (0, 1)
