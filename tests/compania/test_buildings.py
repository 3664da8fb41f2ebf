"""Every building card, on its own and as an extension."""

import pytest

from engines import Move
from engines.compania.state import Step
from tests.compania.scenes import BOX, at, holdings, run
from tests.scene import offered, pieces, refusal

SIX_AREAS = {"sole": "ABCD", "shared": "EF"}

# The cost, the running cost, the revenue, and what it adds under a card with the same icon.
# The seat controls six areas, four of them alone.
EARNERS = {
    "amusement_park": ("2M 1C", "1M 1C", 15, 5),
    "theatre": ("2E 1C", "1E 1C", 13, 5),
    "grand_hotel": ("2M 2E 1C", "2C", 17, 8),
    "power_supply_company": ("3E", "1E", 3, 3),
    "ironworks": ("2M 2E", "1M", 7, 5),
    "glassworks": ("2E 2C", "2E", 12, 8),
    "toy_shop": ("2M", "1M", 5, 3),
    "post_office": ("1M 2E", "1M 1E", 9, 5),
    "market_hall": ("3M 1C", "1M 1E 1C", 17, 8),
    "flour_mill": ("1M 1E", "1E", 5, 3),
    "textile_mill": ("3M", "2E", 9, 5),
    "railway_station": ("3M 2E", "2M 1E", 15, 8),
    "sawmill": ("2E", "1M", 5, 3),
    "greenhouse": ("1M 1C", "2E", 9, 5),
    "apothecary": ("1E 2C", "1C", 11, 6),
    "bakery": ("2M 1E", "1E", 6, 4),
    "tea_house": ("1E 1C", "1C", 9, 4),
    "brewery": ("2M 2C", "2M", 12, 8),
    "survey_office": ("1M 1E 1C", "", 6, 6),
    "research_base": ("2M 4E 1C", "", 12, 6),
    "resource_bureau": ("3M 4E 2C", "", 18, 6),
    "temple": ("2M 1E", "", 4, 4),
    "palace": ("1M 3E 1C", "", 8, 4),
    "castle": ("5M 2C", "", 12, 8),
    "military_fort": ("3M 2E 1C", "", 15, 9),
    "great_fortress": ("2M 2E 2C", "", 16, 9),
    "magic_broom_workshop": ("2M 2E 2C", "1E", 12, 6),
    "magic_agency": ("3M 3E 2C", "1C", 18, 12),
}

# The cost, the revenue with 5M 4E 3C and two cards in hand, and the rate as an extension.
COUNTERS = {
    "watchmaker": ("1M 2E", 5, 1),
    "display_shop": ("2M 1E", 4, 1),
    "jewelry_store": ("2M 2E", 6, 1),
    "bookstore": ("2M 2E 1C", 4, 1),
}

# The cost, the host, and the seat's goods before and after the host's revenue, with 7 areas.
EXTENSIONS = {
    "recycling_center": ("1E", "market_hall", "1E 1C", "17kG"),
    "festival_site": ("1M", "market_hall", "1M 1C", "17kG"),
    "media_bureau": ("1M 1E", "market_hall", "1M 1E", "17kG"),
    "enhanced_machine": ("2E", "survey_office", "", "1M 7kG"),
    "secret_power_supply": ("2M", "survey_office", "", "1E 7kG"),
    "automatic_crystals": ("2M 2E", "survey_office", "", "1C 7kG"),
}

ISLANDS = {"reclaimed_land": ("3M", (7, 4)), "artificial_island": ("2E 2C", (7, 5))}


def company_phase(**own):
    return at(Step.COMPANY, **{**SIX_AREAS, **own})


def test_every_building_has_a_test():
    assert {*EARNERS, *COUNTERS, *EXTENSIONS, *ISLANDS, "casino"} == BOX.buildings.keys()


@pytest.mark.parametrize("kind", EARNERS)
def test_building(kind):
    cost, running, revenue, _ = EARNERS[kind]
    match = run(company_phase(has=f"{cost} {running}", hand=[f"{kind}-1"]), "build")
    assert holdings(match) == running
    assert holdings(run(match, "revenue")) == f"{revenue}kG"


@pytest.mark.parametrize("kind", EARNERS)
def test_extension(kind):
    cost, running, revenue, more = EARNERS[kind]
    match = company_phase(has=f"{cost} {running}", hand=[f"{kind}-2"], built=[f"{kind}-1"])
    assert holdings(run(match, "extend, revenue")) == f"{revenue + more}kG"


@pytest.mark.parametrize("kind", COUNTERS)
def test_building_that_counts_a_stock_and_spends_none(kind):
    cost, revenue, _ = COUNTERS[kind]
    match = company_phase(has=f"{cost} 5M 4E 3C", hand=[f"{kind}-1", "temple-1", "temple-2"])
    assert holdings(run(match, f"build {kind}-1, revenue")) == f"5M 4E 3C {revenue}kG 2card"


@pytest.mark.parametrize("kind", COUNTERS)
def test_under_another_card_it_adds_to_the_hosts_rate(kind):
    cost, _, more = COUNTERS[kind]
    host = "display_shop-1" if kind == "watchmaker" else "watchmaker-1"
    match = company_phase(has=f"{cost} 5M 5E", hand=[f"{kind}-1"], built=[host])
    assert holdings(run(match, "extend, revenue")) == f"5M 5E {5 * (1 + more)}kG"


@pytest.mark.parametrize("kind", EXTENSIONS)
def test_card_that_is_only_an_extension(kind):
    cost, host, before, after = EXTENSIONS[kind]
    hosts = ["market_hall-1", "survey_office-1", "reclaimed_land-1", "watchmaker-1"]
    match = company_phase(has=f"{cost} {before}", hand=[f"{kind}-1"], built=hosts)
    assert "only be built as an extension" in refusal(match, Move("build", f"{kind}-1"))
    assert [move.target for move in offered(match, "extend")] == [f"{host}-1"]
    assert holdings(run(match, f"extend, revenue {host}-1")) == after


@pytest.mark.parametrize("kind", ISLANDS)
def test_island_counts_at_once_and_has_no_revenue(kind):
    cost, areas = ISLANDS[kind]
    match = run(company_phase(has=cost, hand=[f"{kind}-1"]), "build")
    player = match.view(0).players[0]
    assert (holdings(match), (player.controlled, player.solely)) == ("", areas)
    assert "works at all times" in refusal(match, Move("revenue", f"{kind}-1"))


def test_an_island_under_another_still_counts_for_buildings_and_tiles():
    built = [("reclaimed_land-1", "artificial_island-1"), "survey_office-1"]
    match = at(Step.AREA, tiles=["experimental_workshop"], sole="1", built=built)
    assert holdings(run(match, "use 1, revenue")) == "2C 3kG"


@pytest.mark.parametrize("face", [1, 6])
def test_the_casino_pays_a_roll(face):
    match = company_phase(has="1M 2E", hand=["casino-1"], rolls=[face])
    assert holdings(run(match, "build, revenue")) == f"{face}kG"


@pytest.mark.parametrize(
    ("fort", "areas", "reason"),
    [
        ("military_fort-1", {"shared": "E"}, "at least 6 controlled areas; you have 5."),
        ("great_fortress-1", {"sole": "ABC"}, "at least 4 solely controlled areas; you have 3."),
    ],
)
def test_a_fort_one_area_short_pays_nothing(fort, areas, reason):
    assert refusal(company_phase(built=[fort], **areas), Move("revenue", fort)).endswith(reason)


def test_the_broom_workshop_runs_on_either_resource():
    match = run(company_phase(has="1M 1E", built=["magic_broom_workshop-1"]), "revenue")
    assert pieces(match, "pay") == ["machines", "electricity"]
    assert holdings(run(match, "pay machines")) == "1E 12kG"


def test_a_magic_card_takes_both_kinds_of_extension():
    hand = ["media_bureau-1", "enhanced_machine-1"]
    match = company_phase(has="1M 3E", hand=hand, built=["magic_agency-1"])
    assert holdings(run(match, "extend, extend, revenue")) == "1M 18kG"


@pytest.mark.parametrize(
    ("card", "level", "script", "expected"),
    [
        ("magic_agency", "beta", "", "1card"),
        ("magic_agency", "gamma", "gain crystal", "1C"),
        ("bookstore", "beta", "", ""),
        ("bookstore", "gamma", "", ""),
    ],
)
def test_magic_cards_have_both_frames_and_shops_neither(card, level, script, expected):
    cost, held = (EARNERS | COUNTERS)[card][0], [f"professional_profit_increase:{level}"]
    match = run(company_phase(has=cost, hand=[f"{card}-1"], holds=held), f"build, {script}")
    assert (holdings(match), offered(match, "gain")) == (expected, [])


def test_a_saving_never_pays_resources_back():
    match = company_phase(built=[("toy_shop-1", "recycling_center-1", "festival_site-1")])
    assert holdings(run(match, "revenue")) == "5kG"


def test_a_stack_runs_at_the_top_cards_cost_and_adds_every_extension():
    match = company_phase(has="1M", built=[("toy_shop-1", "market_hall-1", "post_office-1")])
    assert holdings(run(match, "revenue")) == "18kG"


def test_an_extension_needs_the_hosts_icon_and_a_building_its_price():
    match = company_phase(has="2M", hand=["toy_shop-1", "amusement_park-1"], built=["sawmill-1"])
    assert "do not share an icon" in refusal(match, Move("extend", "toy_shop-1", "sawmill-1"))
    reason = refusal(match, Move("build", "amusement_park-1"))
    assert reason == "The Amusement Park costs 1 Crystal; you have 0."


def test_a_building_earns_once_a_round_even_if_then_extended():
    match = company_phase(has="4M", hand=["toy_shop-2"], built=["toy_shop-1"])
    run(match, "revenue, extend")
    assert "already earned" in refusal(match, Move("revenue", "toy_shop-1"))
    run(match, "finish, finish, finish, confirm, confirm, confirm, revenue")
    assert holdings(match) == "13kG"


def test_free_revenue_takes_resources_first_and_leaves_what_costs():
    built = ["watchmaker-1", ("temple-1", "enhanced_machine-1"), "toy_shop-1"]
    match = run(company_phase(has="1M", built=built), "take_free_revenue")
    assert (holdings(match), match.view(0).revenue_left) == ("2M 6kG", ("toy_shop-1",))
