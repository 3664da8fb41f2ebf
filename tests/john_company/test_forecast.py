"""The final score as things stand, and the warnings that come with it."""

import pytest

from engines.core import internals
from engines.core.standings import standings
from engines.john_company.firms.state import Firm
from engines.john_company.game import GAME
from engines.john_company.names import Failure, Law, Phase
from engines.john_company.rules import revenue
from engines.john_company.state import Step, Task
from tests import cases, support
from tests.john_company.crown_scenes import court
from tests.john_company.scenes import BOX, board, give, shares, stage, use_up_members
from tests.scene import foresee, now, offered, play


def shown(match, seat=0):
    return standings(internals.setup_of(match).wording, internals.forecast_of(match, seat))


def sheets(state, fate, seat=None):
    return GAME.forecast(state, BOX, seat).cases[fate]


def totals(state, fate, seat=None):
    return [sum(sheet.values()) for sheet in sheets(state, fate, seat)]


def to_the_end(match):
    while support.state_of(match).phase is not Phase.GAME_OVER:
        match.play(match.decision.moves[0])
    return match


def final_scoring(state, dice=()):
    state.phase, state.agenda = Phase.UPKEEP, []
    state.turn = BOX.scenarios[state.scenario].last_turn
    return support.match_at(GAME, state.seats, state, dice=dice)


def with_a_firm(cash=9, dividend=8):
    state = board(cash=cash, laws=[Law.DEREGULATION])
    state.firms[0] = Firm(shares=[0, 0, 1], london=0, value=10, dividend=dividend)
    return state


def test_the_family_that_shows_11_is_forecast_29_and_up_to_2_more():
    match = cases.load("1813-last")
    seen = shown(match)
    [case] = seen.cases
    lines = dict(case.lines)
    assert (case.title, case.totals) == ("If the Company survives", (16, 34, 25, 18, 29, 22))
    assert match.view(0).families[4].vp == 11
    assert (lines["Power award"][4], lines["Company shares"][4]) == (8, 10)
    assert lines["Special retirement"] == (0, 4, 0, 0, 0, 0)
    assert case.ranges == ("0", "0", "0 to +8", "0 to +8", "0 to +2", "0")


def test_both_fates_are_forecast_while_the_company_stands():
    seen = shown(cases.load("1813-fails"))
    assert [(case.title, case.totals) for case in seen.cases] == [
        ("If the Company survives", (6, 7, 6, 6, 11, 6)),
        ("If the Company fails", (6, 0, 7, -2, 9, 2)),
    ]
    assert seen.cases[1].ranges[0] == "−3 to 0"


def test_the_collapse_is_announced_a_turn_ahead_and_then_with_the_sum_that_averts_it():
    match = cases.load("1813-fails")
    assert shown(match).alerts == (
        "The Company is 2 spaces from failure, and fails at Revenue unless its Balance of £3 "
        "reaches £29.",
    )
    match.rewind(117)
    assert now(match).turn == 5
    assert shown(match).alerts == ("The Company's Standing is 2 spaces from failure.",)
    match.rewind(5)
    assert shown(match).alerts == ()


@pytest.mark.parametrize(
    ("standing", "laws", "needed"),
    [(1, [], 24), (2, [], 20), (3, [], 10), (1, [Law.CALICO_ACTS], 27)],
)
def test_the_balance_named_is_the_least_that_survives(standing, laws, needed):
    def company(balance):
        state = board(laws=laws)
        state.standing, state.balance, state.debt = standing, balance, 0
        state.seas["west"] = ["company"] * 11
        for army in state.presidencies.values():
            army.regiments = 3
        return state

    assert revenue.balance_to_survive(company(0), BOX) == needed
    after = [now(stage(company(it), Phase.REVENUE)).standing for it in (needed - 1, needed)]
    assert after[0] == 0 < after[1]


def test_the_last_turn_is_announced():
    state = board()
    state.turn = 5
    assert shown(stage(state, Phase.FAMILY)).alerts == ("This is the last turn.",)


def test_the_forecast_before_final_scoring_is_the_result():
    state = with_a_firm(cash=0)
    state.turn = 5
    shares(state, 1, 3, 0)
    give(state, 2, "luxury_1", "luxury_2", "workshop_1")
    expected = totals(state, "survives")
    assert list(to_the_end(final_scoring(state)).result.scores) == expected == [5, 5, 9]


@pytest.mark.parametrize("card", list(Failure))
def test_only_the_failure_card_lies_between_the_forecast_and_a_failure(card):
    state = court(chairman=0)
    state.turn, state.standing = 2, 0
    shares(state, 1, 1)
    give(state, 0, "workshop_1", "atlas")
    forecast = GAME.forecast(state, BOX, 0)
    match = stage(state, Phase.FINAL_SCORING, dice=[list(Failure).index(card) + 1])
    [before], [after] = forecast.cases.values(), internals.forecast_of(match, 0).cases.values()
    assert (before[0]["early_failure"], before[0]["shares"], before[0]["workshops"]) == (-4, -2, 1)
    assert [sheet | {"blame": 0} for sheet in after] == list(before)
    least, most = forecast.ranges["fails"][0]
    assert least <= after[0]["blame"] <= most


def test_power_counts_only_the_blackmail_that_the_viewer_has_seen():
    state = board()
    give(state, 1, "the_prime_ministers_ear", "company_fraud", "scandal_in_india")
    assert [sheet["power"] for sheet in sheets(state, "survives", 1)] == [1, 3, 0]
    assert [sheet["power"] for sheet in sheets(state, "survives", 0)] == [3, 0, 0]


@pytest.mark.parametrize(("cash", "dividend", "vp"), [(9, 8, 4), (9, 7, 2), (7, 8, 2), (9, 0, 0)])
def test_a_special_retirement_is_bounded_by_cash_and_dividends(cash, dividend, vp):
    for fate in ("survives", "fails"):
        found = sheets(with_a_firm(cash, dividend), fate)
        assert [sheet.get("special_retirement", 0) for sheet in found] == [vp, vp, 0]


def test_a_special_retirement_with_no_spare_member_costs_the_least_prize():
    state = with_a_firm()
    use_up_members(state, 0, 1, 4)
    assert sheets(state, "survives")[0]["special_retirement"] == 2


def test_a_special_retirement_is_counted_once_and_is_lost_if_declined():
    match = final_scoring(with_a_firm())
    before = match.forecast(0)
    assert foresee(match, *offered(match, "finish")).scores[0].endswith("(−4).")
    play(match, "retire", target="prize:2")
    assert match.forecast(0) == before


def test_pensioners_share_the_cash_and_those_made_by_a_law_wait_for_survival():
    state = board(cash=18)
    state.phase, state.families[0].pensioners = Phase.UPKEEP, 2
    assert sheets(state, "survives")[0]["pensioners"] == 10
    assert "pensioners" not in sheets(state, "fails")[0]


def test_the_crown_is_forecast_to_spend_what_its_level_allows():
    for level, vp in (("normal", 4), ("hard", 12)):
        state = court(level=level, cash=20, chairman=1)
        state.turn, state.offices["chairman"].fatigue = 5, 3
        assert sheets(state, "survives")[1]["pensioners"] == vp
        expected = tuple(totals(state, "survives"))
        assert to_the_end(final_scoring(state)).forecast(0) == expected


def test_a_soloists_income_is_bonuses_less_upkeep():
    state = court()
    give(state, 0, "workshop_1")
    state.families[0].prizes = [3]
    match = stage(state, Phase.FAMILY, Task(Step.FAMILY_ACTION, family=0))
    assert shown(match).income == "Income: −£2 a turn"
