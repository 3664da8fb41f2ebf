"""The log, the plan and the slips say what the Crown's doings come to."""

import pytest

from desktop.bridge.log import LogLine, with_instalments_joined
from desktop.table.parts.faces import Dimmed
from engines.core.events import Event
from engines.john_company.names import Law, Venture
from engines.john_company.wording import JohnCompanyWording
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.crown_scenes import (
    CROWN,
    ME,
    chairing,
    china,
    court,
    fleets,
    go,
    held,
    plan,
    staff,
)
from tests.scene import play
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest

WORDS = JohnCompanyWording(scenes.BOX, ["Amber"])
AIMS = {
    Venture.ENVOY: ("director_of_trade", "for an envoy"),
    Venture.TRADE: ("president_bengal", "for the Trade of the President of Bengal"),
    Venture.DEPLOY: ("bengal", "for the Deploy of the Army of Bengal"),
    Venture.ADMINISTER: ("governor_delhi", "to administer as Governor of Delhi"),
    Venture.GOVERN: ("governor_general", "to govern as Governor General"),
    Venture.CHINA: ("superintendent_china", "to trade in China"),
    Venture.FIRM: ("firm:0", "for the Trade of Amber's firm"),
}


def log(match):
    lines = (LogLine(it, 0, WORDS.entry) for it in support.events(match))
    return [it.entry.text for it in with_instalments_joined(lines, WORDS)]


def texts(match, prefix):
    layout = layout_at_rest(match)
    assert not faults_of(layout)
    faces = (it.face for it in layout.pieces if it.name.startswith(prefix))
    return [it.text for it in faces if not isinstance(it, Dimmed)]


def slip(match, label):
    [gesture] = [it for it in layout_at_rest(match).gestures if it.label.startswith(label)]
    return gesture


@pytest.mark.parametrize("venture", Venture)
def test_every_check_says_what_it_was_for(venture):
    place, aim = AIMS[venture]
    facts = {"venture": venture.value, "place": place, "faces": (4, 3), "result": "failure"}
    assert WORDS.entry(Event("checked", ME, facts)).text == f"Amber rolls 4, 3 {aim}: a failure."


def test_an_envoy_is_logged_with_its_cost():
    state = court(director_of_trade=ME)
    state.offices["director_of_trade"].treasury = 3
    match = scenes.operate(state, "director_of_trade", dice=(4, 3, 3))
    play(match, "envoy", "", "", 3)
    assert "Amber spends £3 on an envoy, and rolls 4, 3, 3: a failure." in log(match)


@pytest.mark.parametrize(
    ("climate", "end"), [("bull", "stays Bull"), ("lion", "shifts from Bull to Lion")]
)
def test_the_climate_roll_says_what_standing_counts(climate, end):
    facts = {"faces": (4, 2), "standing": 4, "before": "bull", "climate": climate}
    assert WORDS.entry(Event("climate_shifted", None, facts)).text == (
        f"The dice show 4, 2, with Standing 4 spaces from failure: the climate {end}."
    )


def test_parliament_explains_a_crown_that_opposes_its_own_law(qapp):
    state = court(cash=8)
    state.prime_minister = CROWN
    match = scenes.proposing(state, Law.SEPOY_RECRUITMENT)
    go(match)
    layout = layout_at_rest(match)
    assert any("keeps office if a law fails" in repr(it.face) for it in layout.pieces)
    assert [it.id for it in layout.pieces if it.id.startswith("voter")] == ["voter False 1"]
    assert not faults_of(layout)


def bengal(regiments):
    state = court(cubes=8, president_bengal=CROWN)
    state.offices["president_bengal"].treasury = 4
    state.presidencies["bengal"].commander = CROWN
    state.presidencies["bengal"].regiments = regiments
    fleets(state, east=4)
    return scenes.operate(state, "president_bengal")


def test_a_favor_of_dice_that_shrinks_the_trade_says_so_asks_first_and_is_logged(qapp):
    match = cases.load("solo-favor-one-die-more-does-nothing")
    effect = "Trade with 4 dice (80%), but drop Maratha and earn £11, not £17"
    assert effect in texts(match, "favor ")
    gesture = slip(match, effect)
    assert "drop Maratha and earn £11, not £17" in gesture.warning
    match.play(*gesture.moves)
    assert [(it.piece, it.amount) for it in plan(match, "trade")] == [("bengal", 4)]
    assert log(match)[-1] == (
        "Amber pays the Crown 2 cubes for the favor “Have the President of Bengal want 2 dice "
        "more”. Its plan has “Spend £4 to trade in Bengal” in place of “Spend £4 to trade in "
        "Bengal and Maratha”."
    )


def test_an_idle_commander_is_said_to_be_and_a_favor_that_cancels_his_attack_asks_first(qapp):
    match = bengal(regiments=3)
    assert texts(match, "step 0") == ["The Crown's Commander of Bengal does nothing"]
    attack = slip(match, "Deploy to Bengal with 2 dice")
    assert not attack.warning
    match.play(*attack.moves)
    assert "does nothing" not in texts(match, "step 0")[0]
    assert "Cancel the Deploy to Bengal" in texts(match, "favor ")
    cancel = slip(match, "Cancel the Deploy")
    assert cancel.warning == "With this favor the Crown will cancel the Deploy to Bengal."
    match.play(*cancel.moves)
    assert not plan(match, "deploy")


@pytest.mark.parametrize(("treasury", "is_left"), [(3, True), (6, False)])
def test_the_plan_names_a_ship_that_it_leaves_unfitted(qapp, treasury, is_left):
    state = court(manager_of_shipping=CROWN)
    state.offices["manager_of_shipping"].treasury = treasury
    scenes.give(state, CROWN, "atlas")
    scenes.give(state, ME, "diligence")
    steps = texts(scenes.operate(state, "manager_of_shipping"), "step ")
    assert ("Leave your Diligence unfitted" in steps) == is_left


@pytest.mark.parametrize(
    ("treasury", "ships", "closed", "step"),
    [
        (4, 1, [], "Make no Trade: £4 cannot buy 6 dice"),
        (0, 1, [], "Make no Trade: £0 cannot buy 6 dice"),
        (6, 0, [], "Make no Trade: there is no ship"),
        (
            6,
            1,
            [scenes.BOX.presidencies["madras"].home_port],
            "Make no Trade: the home port is closed",
        ),
        (6, 1, [], "Spend £6 to trade in Madras (6 dice, 91%)"),
    ],
)
def test_the_plan_says_why_there_will_be_no_trade(qapp, treasury, ships, closed, step):
    state = court("peacock", president_madras=CROWN)
    state.offices["president_madras"].treasury, state.closed = treasury, closed
    state.presidencies["madras"].commander, state.presidencies["madras"].regiments = ME, 3
    fleets(state, south=ships)
    match = scenes.operate(state, "president_madras")
    assert texts(match, "step ")[1:] == [step]
    assert ("Trade with 4 dice (80%) to earn £5" in texts(match, "favor ")) == (treasury == 4)


def test_the_plan_says_why_there_will_be_no_trade_in_china(qapp):
    state = court("peacock")
    china(state, CROWN, ships=2)
    state.regions["bengal"].presidency = "bengal"
    steps = texts(scenes.operate(state, "superintendent_china"), "step ")
    assert steps == ["Make no Trade: it wants 3 ships in China"]


def test_the_log_says_that_no_spouse_binds_the_crown():
    own, crowns = (
        WORDS.entry(Event("married", it, {"spouse": "joseph_sedley"})) for it in (ME, CROWN)
    )
    assert "ignores" in crowns.text and "ignores" not in own.text


def test_the_plan_names_writers_that_it_leaves_unplaced(qapp):
    state = court(president_bengal=CROWN)
    state.offices["president_bengal"].treasury = 4
    fleets(state, east=1)
    staff(state, bengal=[ME, CROWN])
    match = scenes.operate(state, "president_bengal", dice=(1, 1, 1, 1))
    play(match, "pass")
    assert texts(match, "step ")[-1] == "Leave 1 of your writers unplaced"


def test_funding_by_clicks_is_one_line_with_its_reward_after_it():
    state = court(chairman=ME, president_bengal=CROWN)
    state.balance = 20
    match = chairing(state)
    for _ in range(8):
        play(match, "allocate", "balance", "office:president_bengal", 1)
    cubes = sum(it.facts["cubes"] for it in support.events(match) if it.kind == "cubes_earned")
    assert cubes > 1
    assert log(match) == [
        f"Amber gives £8 to the President of Bengal. Amber receives {cubes} cubes from the Crown "
        "for funding its office."
    ]


def test_gifts_of_cash_are_one_line_with_their_reward_after_it():
    favor = {"favor": "hiring_give_cash"}
    gift = Event("handed_over", ME, {"giver": ME, "taker": CROWN, "lot": ("cash", 1), **favor})
    events = [Event("cubes_earned", ME, {"cubes": 1, **favor}), gift] * 2
    [line] = with_instalments_joined((LogLine(it, 0, WORDS.entry) for it in events), WORDS)
    assert line.entry.text == (
        "Amber hands the Crown £2. Amber receives 2 cubes from the Crown for a gift of cash."
    )


def test_the_button_that_confirms_a_long_favor_leaves_room_for_its_warning(sit_down):
    mouse = sit_down(cases.load("solo-favor-one-die-more-does-nothing"))
    mouse.click("favor trade_dice")
    assert "£11, not £17" in mouse.sentence and held(mouse.match) == 8
    mouse.press("Go ahead anyway")
    assert plan(mouse.wait().match, "trade")[0].piece == "bengal"
