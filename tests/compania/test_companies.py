"""Every company and every sponsor."""

import pytest

from engines.compania.game import GAME
from engines.compania.state import Step
from tests import support
from tests.compania.scenes import BOX, at, begin, cubes, equip, holdings, position, run
from tests.scene import offered, play
from tests.support import prompt_of

STARTS = {
    "maxer": "1M 1E",
    "sailove": "1M 1E 1C",
    "zohzoh": "1M",
    "vingo": "1M 1E 1C",
    "zosoc": "",
    "gambrilla": "",
    "ferrum": "",
    "voltaic": "",
    "prisma": "1M",
    "papyra": "1M",
    "terrano": "1M 1E",
    "mercato": "2M 1E",
    "atlas": "1M 1E",
    "fundus": "1E",
    "concord": "",
    "tandem": "1M 2E",
    "aerolin": "1M",
    "gearwell": "1M 1E",
}

SHOPS = {"has": "6M", "hand": ["toy_shop-1", "toy_shop-2", "toy_shop-3"]}
LAND = {"has": "3M", "hand": ["reclaimed_land-1"]}
CASINO = {"built": ["casino-1"], "rolls": [2, 1]}
CRISIS = {"has": "3kG", "investments": ["crisis_room"]}

# The company, the position, what is played, and what the seat then has.
ABILITIES = [
    ("maxer", Step.AREA, {"has": "6die 7worker", "sole": "DE"}, "collect", "12kG 6die 7worker"),
    ("maxer", Step.AREA, {"has": "10M", "sole": "A"}, "collect", "10M"),
    ("sailove", Step.COMPANY, CASINO, "revenue, reroll", "1kG"),
    ("sailove", Step.COMPANY, CASINO, "revenue, decline", "2kG"),
    (
        "sailove",
        Step.PREPARE,
        {"holds": ["financial_manager:alpha"], "rolls": [1, 3]},
        "reroll",
        "3kG",
    ),
    ("zohzoh", Step.COMPANY, SHOPS, "build, extend", "2M 3kG 2card"),
    ("vingo", Step.AREA, {"sole": "ABCDEF"}, "finish", "1M 1E 1C"),
    ("vingo", Step.AREA, {"sole": "AD1"}, "finish", "1M 1E 1C"),
    ("vingo", Step.AREA, {"sole": "CE1"}, "finish", "1M 1E 1C"),
    ("vingo", Step.AREA, {"sole": "ABDE", "shared": "C"}, "finish", ""),
    ("ferrum", Step.PREPARE, {}, "", "1M"),
    ("voltaic", Step.PREPARE, {}, "", "1E"),
    ("prisma", Step.AREA, {"sole": "ABCD"}, "finish", "1C"),
    ("prisma", Step.AREA, {"sole": "ABC", "shared": "D"}, "finish", ""),
    ("papyra", Step.WIND_DOWN, {"has": "1card"}, "", "2card"),
    ("papyra", Step.WIND_DOWN, {"has": "2card"}, "", "2card"),
    ("terrano", Step.COMPANY, {"built": ["survey_office-1"], "sole": "A"}, "revenue", "2kG"),
    ("terrano", Step.COMPANY, {"built": ["temple-1"], "sole": "A"}, "revenue", "1kG"),
    ("mercato", Step.COMPANY, SHOPS, "build, gain electricity", "4M 1E 2card"),
    ("mercato", Step.COMPANY, LAND, "build", ""),
    ("atlas", Step.COMPANY, LAND, "build", "1card"),
    ("atlas", Step.COMPANY, SHOPS, "build", "4M 2card"),
    ("fundus", Step.COMPANY, CRISIS, "invest cube crisis_room:alpha", "1C"),
    ("concord", Step.AREA, {"shared": "ABC"}, "finish, gain machines", "2M"),
    ("concord", Step.AREA, {"sole": "ABC"}, "finish", ""),
    ("tandem", Step.COMPANY, SHOPS, "build, build, build toy_shop-3", "1card"),
    ("aerolin", Step.WIND_DOWN, {"has": "7kG"}, "accept, gain labor", "1kG 1worker"),
    ("gearwell", Step.AREA, {"tiles": ["mega_factory"], "sole": "1"}, "collect", "3M 3E"),
    ("gearwell", Step.AREA, {"shared": "A"}, "collect", "2M"),
]
TESTED_BELOW = {"zosoc", "gambrilla"}

# What each pays for the position of `estate`.
SPONSORS = {
    "laborer": 12,
    "shipwright": 20,
    "merchant": 15,
    "landlord": 9,
    "collector": 12,
    "builder": 12,
    "visionary": 18,
    "investor": 12,
    "governor": 18,
    "monarch": 15,
    "hoarder": 21,
    "librarian": 10,
    "developer": 10,
    "agitator": 24,
}


def test_every_company_and_sponsor_has_a_test():
    assert {case[0] for case in ABILITIES} | TESTED_BELOW == BOX.companies.keys()
    assert SPONSORS.keys() == BOX.sponsors.keys()


@pytest.mark.parametrize("company", BOX.companies)
def test_starting_resources(company):
    state = support.opening_state(GAME, 1, options={"advanced": True})
    state.players[0].offer.companies = [company]
    match = support.play_to_prompt(begin(state), "develop")
    assert holdings(match) == f"{STARTS[company]} 2card".strip()


@pytest.mark.parametrize(("company", "step", "own", "script", "expected"), ABILITIES)
def test_company(company, step, own, script, expected):
    match = run(at(step, company=company, **own), script)
    assert holdings(match) == expected
    assert prompt_of(match) in ("plan", "company")


def test_zosoc_may_add_a_cube_wherever_its_cubes_remain():
    for answer, expected in (("accept", [2, 3, 0, 0]), ("decline", [1, 2, 0, 0])):
        match = at(Step.WIND_DOWN, company="zosoc", strays={"A": 1, "B": 2}, sole="C")
        run(match, answer)
        assert [cubes(match, space)[0][1] for space in "ABCD"] == expected


@pytest.mark.parametrize(("face", "limit"), [(3, 5), (4, 7)])
def test_gambrilla_may_pass_its_limit_without_moving_on_the_track(face, limit):
    match = at(Step.PREPARE, company="gambrilla", rolls=[face])
    play(match, "place", "die", "A", 4)
    assert max(move.amount for move in offered(match, "place")) == limit - 4
    assert match.view(0).players[0].dice_sum == 5


def estate():
    built = [
        ("toy_shop-1", "toy_shop-2", "recycling_center-1"),
        "post_office-1",
        "magic_agency-1",
        ("reclaimed_land-1", "reclaimed_land-2"),
        "bookstore-1",
    ]
    return position(
        Step.SCORE,
        round=9,
        has="4M 2E 1C 4die 2worker",
        hand=["temple-1", "temple-2"],
        built=built,
        sole="ABC",
        shared="D",
        strays={"E": 3, "F": 1},
        holds=["crisis_room:alpha", "eco_designer:beta"],
    )


def sheets(state):
    return GAME.scores(support.state_of(begin(state)), BOX)


@pytest.mark.parametrize("sponsor", SPONSORS)
def test_sponsor(sponsor):
    state = estate()
    state.sponsor = sponsor
    assert sheets(state)[0]["sponsor"] == SPONSORS[sponsor]


def test_a_sponsor_pays_at_most_30_but_seats_are_compared_before_that():
    state = position(Step.SCORE, round=9, has="10M 1E", sponsor="hoarder")
    equip(state, 1, "10M 2E")
    equip(state, 2, "10M 1C")
    assert [sheet["private_sponsors"] for sheet in sheets(state)] == [30, 30, 0]
