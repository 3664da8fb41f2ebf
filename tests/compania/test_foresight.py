"""The forecast, the previews and the recaps."""

from itertools import pairwise

import pytest

import engines
from engines import Move
from engines.compania.game import GAME
from engines.compania.state import Step
from engines.compania.vocabulary import Happened
from engines.core import internals
from engines.core.standings import standings
from tests import cases, support
from tests.compania import scenes
from tests.compania.scenes import BOX, at, run
from tests.scene import foresee, offered, recaps_for


def shown(match, seat=0):
    return standings(internals.setup_of(match).wording, internals.forecast_of(match, seat))


def said(match, *move):
    return " ".join(foresee(match, offered(match, *move)[0]).sentences)


def last_turn(**options):
    """Seat 0 has the last move. Its Shipwright pays for dice, and seat 1's Librarian for cards."""
    own = {"has": "40kG 2worker 3card", "strays": {"A": 2}, "sponsor": "shipwright"}
    state = scenes.position(Step.COMPANY, round=9, options=options, **own)
    scenes.equip(state, 1, "50kG 1card 1die", sponsor="librarian")
    state.queue = [0]
    return scenes.begin(state)


def test_the_forecast_before_the_final_scoring_is_the_result_where_no_sponsor_is_hidden():
    match = last_turn(open_hands=True)
    before, forecasts = match.forecast(0), []
    position = internals.position_of(match).branch([])
    position.table.watcher = lambda _: forecasts.append(GAME.forecast(position.state, BOX, 0))
    position.play(Move("finish"))
    assert run(match, "finish").result.scores == before != (40, 50, 0)
    assert {forecast.totals for forecast in forecasts} == {before}


def test_a_hidden_sponsor_is_left_out_and_remarked_on():
    match, librarian = last_turn(), BOX.sponsors["librarian"].rate
    known, remarks = match.forecast(0), shown(match).remarks
    assert remarks[0].startswith("It leaves out 1 hidden private sponsor.")
    assert "ends the game" not in said(match, "finish")
    scores = run(match, "finish").result.scores
    assert [end - it for end, it in zip(scores, known, strict=True)] == [
        3 * librarian,
        librarian,
        0,
    ]


def test_six_seats_stand_otherwise_than_their_purses_say():
    match = cases.load("compania-six-r8")
    assert [player.kilogold for player in match.view(0).players] == [32, 18, 20, 83, 40, 39]
    assert match.forecast(0) == (67, 23, 29, 88, 61, 48)
    assert match.forecast(None) == (37, 23, 29, 88, 61, 48)


@pytest.mark.parametrize(
    ("step", "sole", "income"),
    [(Step.PLAN, "", "Income: 5 + 2 an area"), (Step.COMPANY, "AB", "Income: 9 a round")],
)
def test_a_solo_forecast_has_the_target_and_the_income(step, sole, income):
    now = shown(at(step, 1, built=["toy_shop-1", "research_base-1"], sole=sole))
    assert (now.headline.partition(", ")[2], now.income) == ("with 600 to beat", income)


def test_the_last_round_alone_has_an_alert_and_a_headline():
    assert [len(shown(at(Step.PLAN, round=n)).alerts) for n in (8, 9)] == [0, 1]
    match = support.play_to_end(engines.new_match("compania", 1, 1))
    wording = internals.setup_of(match).wording
    great = [(it.kind, it.facts) for it in support.events(match) if wording.headline(it)]
    assert great == [(Happened.ROUND_BEGAN, {"round": 9})]


def test_a_build_tells_its_price_and_whether_it_can_earn_at_once():
    assert said(at(Step.COMPANY, has="2M", hand=["toy_shop-1"]), "build") == (
        "Costs 2 Machines and 1 card. Gives 1 building. "
        "Once a round, pay 1 Machine to gain 5 Kilogold. "
        "With what you then have, the Toy Shop cannot earn this round. If it ended now: still 4."
    )


def test_a_discount_is_applied_or_else_named_before_its_question():
    state = scenes.position(Step.COMPANY, has="5M 5E 5C", hand=["toy_shop-1", "palace-1"])
    state.player.ledger.build_discount = 1
    match = scenes.begin(state)
    assert said(match, "build", "toy_shop-1").startswith("Costs 1 Machine and 1 card.")
    bill = "The cost is 1 Machine, 3 Electricity and 1 Crystal, less 1 resource of your choice."
    assert bill in said(match, "build", "palace-1")


def test_free_revenue_tells_of_a_roll_and_of_what_comes_after_it():
    match = at(Step.COMPANY, built=["casino-1", "research_base-1"], sole="AB")
    assert said(match, "take_free_revenue") == (
        "After the roll, other free buildings earn 4 Kilogold more. "
        "The Casino pays 1 Kilogold for each pip of a die: 1 to 6, each with 1 chance in 6."
    )


def test_a_second_roll_gives_its_odds_and_its_stake():
    match = at(Step.ROLL, holds=["financial_manager:alpha"], company="sailove", rolls=[2])
    assert said(match, "reroll") == (
        "The new roll stands. It is higher with 4 chances in 6, and lower with 1. "
        "Amber rolls for Financial Manager, with 4 chances in 6 of 3 Kilogold."
    )


def test_a_conversion_is_offered_no_more_often_than_it_can_be_paid_for():
    match = run(at(Step.AREA, tiles=["fusion_reactor"], sole="1", has="2M"), "use 1")
    assert match.decision.prompt == "Make up to 2 conversions, or stop."


@pytest.mark.parametrize("players", [1, 2])
def test_no_move_has_an_empty_preview(players):
    match, pick = engines.new_match("compania", players, 5, {"advanced": True}), support.at_random()
    tried = set()
    while match.decision is not None:
        for move in support.all_moves(match):
            if (kind := (support.prompt_of(match), move.verb)) not in tried or move.verb == "use":
                tried.add(kind)
                assert foresee(match, move).sentences, match.label(move)
        match.play(pick(match))


def test_a_round_of_work_is_one_sentence():
    own = {"has": "1M 9kG", "hand": ["toy_shop-1"], "investments": ["eco_designer"]}
    match = at(Step.OPEN_AREA, sole="AB", **own)
    run(match, "collect, build, revenue, invest cube eco_designer:alpha, finish")
    assert recaps_for(match, 1)[0].text == (
        "Amber earned 5 Kilogold, built the Toy Shop, invested in Eco Designer α and used 2 areas."
    )
    wording, events = internals.setup_of(match).wording, support.events(match)
    pairs = pairwise(events)
    openers = [event.kind for before, event in pairs if wording.begins_action(before, event)]
    assert openers[:6] == ["used", "used", "built", "paid", "invested", "finished"]


def test_a_seat_is_called_idle_only_once_it_has_finished():
    match = at(Step.OPEN_AREA)
    assert recaps_for(match, 1)[0].text == "Amber went to work."
    run(match, "finish")
    assert recaps_for(match, 1)[0].text == "Amber used no area, and built and earned nothing."


def test_a_recap_gives_the_kilogold_from_tiles_as_well():
    match = at(Step.OPEN_AREA, has="6die 1M", sole="D", built=["toy_shop-1"])
    run(match, "collect, revenue, finish")
    assert recaps_for(match, 1)[0].text == "Amber earned 8 Kilogold and used 1 area."


def test_the_forecast_names_who_has_still_to_work():
    match = run(at(Step.OPEN_AREA, 4), "finish")
    names = internals.setup_of(match).wording.names
    assert shown(match).remarks[-2:] == (
        f"{names[1]} is at work.",
        f"Still to work this round: {names[2]} and {names[3]}.",
    )


def test_a_stored_running_cost_leads_up_to_its_revenue():
    match = cases.load("compania-six-r8")
    wording, events = internals.setup_of(match).wording, support.events(match)
    trios = list(zip(events, events[1:], events[2:], strict=False))
    costs = [trio for trio in trios if wording.leads_up_to(*trio)]
    assert [wording.entry(it).text for it in costs[-1][1:]] == [
        "Vermilion pays 1 Crystal.",
        "Vermilion earns 11 Kilogold from the Apothecary.",
    ]
    assert all(after.kind == Happened.EARNED for *_, after in costs)


def test_the_curtain_has_a_recap_for_each_rival():
    recaps = recaps_for(cases.load("compania-hotseat7-recap"), 0).values()
    assert [recap.text for recap in recaps if recap.is_news] == [
        "Vermilion used the Regional Power Plant, Shipyard and Labor Bureau.",
        "Ben used the Town Factory and Office Tower.",
    ]


@pytest.mark.parametrize("viewer", [0, None])
def test_the_saboteurs_recap_is_their_latest_roll(viewer):
    match = run(at(Step.OPEN_ROUND, 1, round=0, rolls=[1, 1, 1, 4, 1, 2]), "develop, confirm")
    assert recaps_for(match, viewer)[1].text == "The saboteurs sent 4 cubes to 3 tiles."


@pytest.mark.parametrize(
    ("setting", "ending"),
    [
        ({}, "As things stand, γ would give 20 Kilogold this round."),
        ({"strays": {"A": 3, "B": 3}}, "γ would give nothing more this round."),
        ({"round": 9}, "The game ends before γ could give anything more."),
    ],
)
def test_an_ability_that_is_given_up_is_told_with_what_it_would_pay(setting, ending):
    match = at(Step.COMPANY, has="9kG", holds=["pro_operator:gamma"], **setting)
    text = said(match, "invest", "cube", "pro_operator:beta")
    assert "You give up γ: At the End of Round" in text
    assert ending in text
    assert ("or 1 Crystal 2 times this round" in text) == ("strays" in setting)


def test_the_forecast_leaves_out_a_card_that_must_be_discarded():
    match = at(Step.AREA, sole="F", has="1card", sponsor="librarian")
    assert "If it ended now: 9 → 14 (+5)." in said(match, "use", "F")
    assert run(match, "use F").forecast(0)[0] == 14
    assert run(match, "discard").forecast(0)[0] == 14
