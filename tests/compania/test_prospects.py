"""The planning aid: what a plan yields, what that pays for, and its odds against the saboteurs."""

from collections import Counter
from itertools import product

import pytest

import engines
from engines.compania.game import GAME
from engines.compania.layout import FACES
from engines.compania.prospects.prospect import Earning, prospect
from engines.compania.state import Step
from engines.compania.vocabulary import Prompt, Verb
from engines.compania.wording.prospects import summary
from engines.core import internals
from tests import support
from tests.compania import scenes
from tests.compania.scenes import BOX, at, run, send
from tests.scene import foresee, offered, play, told
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest


def planned(match, **faces):
    for space, face in faces.items():
        play(match, "place", "die", space.lstrip("_"), face)
    return prospect(GAME, match.view(match.decision.seat).planning, BOX)


def in_words(match, **faces):
    return summary(internals.setup_of(match).wording, planned(match, **faces)).whole


def test_a_plan_yields_its_tiles_with_bonuses_and_says_what_that_pays_for():
    own = {"hand": ["toy_shop-1", "palace-1"], "built": ["research_base-1", "tea_house-1"]}
    match = at(Step.PLAN, holds=["specialized_equipment:alpha"], **own)
    assert in_words(match, A=2, C=1) == [
        "You gain 3 Machines and 1 Crystal.",
        "You control 2 areas, 2 of them solely.",
        "Build: Toy Shop (can then earn 5).",
        "Run: Research Base (+4), Tea House (+9).",
    ]


def test_the_cubes_already_on_a_tile_count():
    state = scenes.position(Step.PLAN, strays={"C": 1})
    scenes.equip(state, 1, strays={"A": 3, "B": 2})
    found = planned(scenes.begin(state), A=2, B=2)
    assert (found.won, found.solely) == (("B", "C"), 1)
    assert found.gains == {"electricity": 2, "crystal": 1}


def test_a_choice_and_a_roll_are_named_and_left_out_of_what_is_sure():
    tiles = ["trade_port", "casino_city"]
    match = at(Step.PLAN, round=2, tiles=tiles, hand=["toy_shop-1", "palace-1"], built=["casino-1"])
    assert in_words(match, _1=1, _2=1) == [
        "You gain 1 die.",
        "You control 2 areas, 2 of them solely.",
        "Build: Toy Shop (with the right choices).",
        "Run: Casino (+1–6).",
        "Trade Port: choose 2 Machines, 2 Electricity or 1 Crystal.",
        "Casino City: roll for 1 to 6 points to spend.",
    ]


def test_a_conversion_brings_a_building_within_reach():
    found = planned(at(Step.PLAN, tiles=["fusion_reactor"], built=["tea_house-1"]), A=1, _1=1)
    assert (found.runs, found.by_choice) == ({"tea_house-1": Earning(9, 9)}, ("tea_house-1",))


@pytest.mark.parametrize(("has", "runs_all"), [("", False), ("1C", True)])
def test_buildings_that_need_the_same_resource_may_not_all_run(has, runs_all):
    found = planned(at(Step.PLAN, has=has, built=["tea_house-1", "apothecary-1"]), C=1)
    assert (len(found.runs), found.runs_all) == (2, runs_all)


@pytest.mark.parametrize(
    ("has", "built", "company"),
    [
        ("", [], "Build: Toy Shop. Run: nothing."),
        ("1M", [], "Build: Toy Shop (can then earn 5). Run: only what you build."),
        (
            "",
            ["toy_shop-2"],
            "Build: Toy Shop. Run: Toy Shop (+5), though perhaps not if you build.",
        ),
        ("1M", ["toy_shop-2"], "Build: Toy Shop (can then earn 5). Run: Toy Shop (+5)."),
    ],
)
def test_building_and_running_draw_on_the_same_resources(has, built, company):
    match = at(Step.PLAN, has=has, hand=["toy_shop-1"], built=built)
    assert " ".join(in_words(match, A=1)[2:]) == company


def test_choices_and_a_shortage_that_bear_on_all_buildings_are_said_once():
    match = at(Step.PLAN, tiles=["trade_port"], built=["tea_house-1", "toy_shop-1"])
    assert in_words(match, _1=1)[3] == (
        "Run, with the right choices: Tea House (+9), Toy Shop (+5). "
        "You may lack the resources to run them all."
    )


def test_a_card_still_to_be_drawn_may_be_built():
    assert "Build: perhaps a card you draw." in in_words(at(Step.PLAN), F=1)


def test_the_solo_chance_names_a_tile_that_is_sure_to_be_lost():
    state = scenes.position(Step.PLAN, 1)
    state.board["B"].cubes[1] = 3
    assert in_words(scenes.begin(state), A=1, B=1)[4:7] == [
        "Sure to be lost: Regional Power Plant.",
        "Chance of all the rest: 5 in 6 (83%).",
        "With no new tie: 1 in 2 (50%).",
    ]


def test_breaking_a_tie_is_a_change():
    state = scenes.position(Step.PLAN)
    scenes.equip(state, 1, strays={"A": 2})
    planned(match := scenes.begin(state), A=2)
    assert foresee(match, offered(match, "turn", "A", amount=3, aside_of=0)[0]).sentences[1:] == [
        "Solely controlled areas: 0 → 1."
    ]


def test_what_is_sure_comes_true_when_no_rival_sends_workers():
    match, pick = engines.new_match("compania", 3, 2, {"advanced": True}), support.at_random(3)

    def held():
        return Counter(GAME.stocks(support.state_of(match), BOX, 0)[0])

    def willing(match):
        is_rival, moves = match.decision.seat != 0, match.decision.moves
        if is_rival or support.prompt_of(match) not in (Prompt.AREA, Prompt.CLAIM):
            return moves[-1] if is_rival else pick(match)
        return next(iter(offered(match, Verb.COLLECT)), moves[0])

    def asks(kind):
        return lambda match: (support.prompt_of(match), match.decision.seat) == (kind, 0)

    exact = 0
    for _ in range(9):
        support.play_until(match, asks(Prompt.PLAN), willing)
        while offered(match, Verb.PLACE, amount=1):
            match.play(offered(match, Verb.PLACE, amount=1)[-1])
        found, before = planned(match), held()
        support.play_until(match, asks(Prompt.COMPANY), willing)
        own = match.view(0).players[0]
        assert own.controlled >= found.controlled and own.solely >= found.solely
        if not found.undecided:
            exact += 1
            assert held() - before == found.gains
            assert tuple(found.runs) == match.view(0).revenue_left
        play(match, "finish")
    assert exact


def test_the_solo_odds_are_those_of_every_roll_in_the_real_game():
    state = scenes.position(Step.PLAN, 1, strays={"E": 1})
    for space, cubes in {"A": 1, "B": 2, "D": 3, "1": 1}.items():
        state.board[space].cubes[1] = cubes
    plan = {"A": 2, "B": 2, "_1": 1}
    found = planned(scenes.begin(state), **plan)
    leaders, points, held, best = Counter(), set(), 0, 0
    for rolls in product(FACES, repeat=3):
        send(match := scenes.begin(state, rolls), **plan)
        board = support.state_of(match).board
        leaders.update((space, area.leaders) for space, area in board.items())
        points.update(told(match, "points_confirmed", "points"))
        is_held = all(0 in board[space].leaders for space in found.won)
        held += is_held
        best += is_held and sum(area.leaders == (0,) for area in board.values()) == found.solely
    for space, by_workers in found.odds.tiles.items():
        odds = by_workers[plan.get(space, plan.get(f"_{space}", 0))]
        assert (36 * odds.solely, 36 * odds.shared) == (
            leaders[space, (0,)],
            leaders[space, (0, 1)],
        )
    assert (found.odds.all_tiles, found.odds.at_best) == ((held, 216), (best, 216))
    assert 0 < best < held
    assert found.odds.points == (min(points), max(points))


def test_a_die_tells_what_it_adds_and_what_taking_it_back_loses():
    match = at(Step.PLAN, 1, hand=["toy_shop-1"], built=["research_base-1"])
    assert foresee(match, offered(match, "place", "die", "A", 1)[0]).sentences == [
        "Town Factory: 3 in 6 yours alone, 2 in 6 shared, 1 in 6 lost.",
        "If your plan wins its tiles, this adds 2 Machines.",
        "You could then build the Toy Shop.",
        "Research Base: 0 → 2 Kilogold.",
    ]
    play(match, "place", "die", "A", 1)
    assert foresee(match, offered(match, "lift", aside_of=0)[0]).sentences[:2] == [
        "Your plan gives up 2 Machines.",
        "You could no longer count on building the Toy Shop.",
    ]


def test_a_rivals_plan_changes_nothing():
    def after(**faces):
        send(match := at(Step.PLAN), **faces)
        return planned(match, A=1)

    assert after(A=5) == after(B=1)


def test_the_table_shows_the_plan_with_every_die(sit_down):
    mouse = sit_down(at(Step.PLAN, 1, hand=["toy_shop-1"]))

    def faces():
        return {piece.id: piece.face for piece in mouse.layout.pieces}

    assert "could build toy_shop-1" not in faces()
    assert "this adds 2 Machines" in mouse.preview("square A", carrying="die")
    mouse.click("square A")
    assert faces()["odds A"].content == "Wins 3/6, ties 2/6"
    assert faces()["prospect words"].text.startswith("Build: Toy Shop.")
    assert "could build toy_shop-1" in faces()


def test_the_aid_fits_a_crowded_table(qapp):
    tiles = ["trade_port", "casino_city", "new_town", "neo_frontier", "fusion_reactor"]
    tiles += ["financial_district", "doubling_compartment", "building_guild", "outlet_mall"]
    built = [f"{kind}-1" for kind, card in BOX.buildings.items() if card.revenue][:12]
    match = at(Step.PLAN, 1, round=9, tiles=tiles, built=built, has="6die 7worker 6card 2M")
    run(match, ", ".join(f"place die {space}" for space in range(1, 10)))
    assert faults_of(layout_at_rest(match)) == []
