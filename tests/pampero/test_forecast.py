"""The final score as things stand."""

import pytest

import engines
from engines import Move
from engines.core import internals
from engines.core.standings import standings
from engines.pampero.projection import Projection
from engines.pampero.state import Step
from engines.pampero.vocabulary import Account, Happened, Prompt, Prospect
from tests import cases, support
from tests.pampero.scenes import (
    BOX,
    GAME,
    before_scoring,
    hold,
    lay,
    opening,
    raise_to,
    start,
    take,
)
from tests.scene import foresee, play


def to_come(forecast, who=0):
    (sheets,) = forecast.cases.values()
    return {line: money for line, money in sheets[who].items() if money and line in set(Prospect)}


def said(match):
    return standings(internals.setup_of(match).wording, internals.forecast_of(match, 0))


def at_the_last_scoring(*tiles):
    state = opening()
    before_scoring(state, 2, *tiles)
    return state


def test_the_seat_with_most_money_is_behind_once_income_and_the_scoring_are_added():
    match = cases.load("pampero_late4")
    forecast = internals.forecast_of(match, 0)
    assert match.forecast(0) == (202, 211, 150, 178)
    assert to_come(forecast, 0) == {
        Prospect.INCOME_TO_COME: 2 * 26,
        Prospect.SCORINGS_TO_COME: 14,
        Prospect.CARDS_IN_HAND: 12,
        Prospect.DEBT: -15,
    }
    assert to_come(forecast, 1) == {
        Prospect.INCOME_TO_COME: 2 * 38,
        Prospect.SCORINGS_TO_COME: 19,
        Prospect.CARDS_IN_HAND: 7,
        Prospect.END_GAME_BONUSES: 12,
    }
    assert said(match).headline == "Beatrix leads by $9"
    assert said(match).alerts == ("This is the last year if Beatrix retrieves all cards.",)


def test_a_solo_game_has_the_rivals_column_and_the_income():
    shown = said(cases.load("pampero_solo_seed3"))
    assert (shown.names[1], shown.cases[0].totals) == ("Rival", (77, 83))
    assert shown.income == "Income: $4 a year"


@pytest.mark.parametrize(("players", "options"), [(3, {}), (2, {"limited_batteries": True})])
def test_no_consolidation_or_scoring_moves_it_if_cards_are_played_at_their_best(players, options):
    match, bot = engines.new_match("pampero", players, 4, options), engines.bot("easy", 3)
    paying_out, prompts = (Prompt.TAKE_BACK, Prompt.CROWN, Prompt.SCORE), set()
    while (decision := match.decision) is not None:
        if (prompt := support.prompt_of(match)) not in paying_out:
            match.play(bot.choose(match))
            continue
        before, seat = match.forecast(None), decision.seat
        previews = {move: internals.preview_of(match, [move], seat) for move in decision.moves}
        match.play(max(previews, key=lambda move: previews[move].after.totals[seat]))
        assert match.forecast(None) == before
        prompts.add(prompt)
    assert {Prompt.TAKE_BACK, Prompt.SCORE} <= prompts


def test_with_no_choice_left_it_is_the_result_and_counts_the_batteries_still_to_be_made():
    state = at_the_last_scoring("reserves", "the_capital")
    raise_to(state, 3)
    hold(state, energy=5, residential=4)
    state.step = Step.CONSOLIDATE
    for company in state.companies:
        company.time = 7
    forecast = GAME.forecast(state, BOX, 0)
    assert to_come(forecast) == {Prospect.INCOME_TO_COME: 4, Prospect.SCORINGS_TO_COME: 3 * 3}
    assert forecast.totals == start(state).result.scores == (38, 28)


def test_a_crown_is_counted_where_it_pays_more_than_the_cards_money_and_nothing_counts_twice():
    state = at_the_last_scoring("reserves", "the_capital")
    take(state, "lobbyist")
    take(state, "astronomer")
    match = start(state)
    assert to_come(internals.forecast_of(match, 0)) == {
        Prospect.SCORINGS_TO_COME: 3,
        Prospect.CROWNS_IN_HAND: 2 * 15,
        Prospect.CARDS_IN_HAND: 7,
    }
    assert foresee(match, Move("decline")).scores == ("As things stand: $65 → $43 (−$22).",)
    play(match, "score", "lobbyist")
    assert to_come(internals.forecast_of(match, 0)) == {Prospect.CARDS_IN_HAND: 7}
    assert match.forecast(0) == (65, 28)


def test_a_crown_that_a_later_company_would_beat_is_not_played():
    state = at_the_last_scoring("reserves", "the_capital")
    take(state, "negotiator")
    take(state, "lobbyist", who=1)
    assert Projection(GAME, state, BOX).plans[0].crowns == ()
    assert GAME.forecast(state, BOX, 0).totals == (28, 58)


def test_a_company_that_has_kept_its_cards_at_the_last_scoring_gets_nothing_for_them():
    state = at_the_last_scoring("reserves", "the_capital")
    take(state, "astronomer")
    take(state, "meteorologist", who=1)
    match = start(state)
    assert match.forecast(0) == (35, 31)
    play(match, "decline")
    assert match.forecast(0) == (28, 31)


@pytest.mark.parametrize(("scoring", "money"), [(2, 13 + 3), (1, 13 + 9)])
def test_two_cards_take_the_same_income_only_in_different_scorings(scoring, money):
    state = opening()
    raise_to(state, 4)
    hold(state, residential=9, resort=3)
    take(state, "economist")
    take(state, "housing_minister")
    state.scoring_tiles[1:] = ["reserves", "reserves", "the_capital"]
    before_scoring(state, scoring)
    assert to_come(GAME.forecast(state, BOX, 0))[Prospect.CARDS_IN_HAND] == money


def test_the_banked_lines_add_up_to_the_money_in_hand():
    (sheets,) = internals.forecast_of(cases.load("pampero_late4"), 0).cases.values()
    assert [sum(sheet[line] for line in Account) for sheet in sheets] == [139, 97, 82, 68]


@pytest.mark.parametrize(
    ("scorings", "times", "turn", "alerts"),
    [
        (0, (1, 2), 0, ()),
        (0, (2, 3), 0, ("The first scoring falls due at the end of this year.",)),
        (2, (7, 8), 0, ("This is the last year: the game ends with its scoring.",)),
        (2, (6, 6), 0, ("This is the last year if Amber and Cobalt each retrieve all cards.",)),
        (2, (6, 7), 1, ()),
    ],
)
def test_a_scoring_that_is_near_is_announced(scorings, times, turn, alerts):
    state = opening()
    state.scorings, state.turn = scorings, turn
    state.companies[0].time, state.companies[1].time = times
    assert said(start(state)).alerts == alerts


def test_the_slowest_company_is_told_that_retrieving_shortens_the_game():
    state = opening()
    lay(state, "top", "tower_card", "wild_card")
    hold(state, residential=2)
    hold(state, 1, residential=1)
    state.companies[1].time = 1
    shown = foresee(start(state), Move("retrieve_all"))
    assert "Yours is the slowest disc, so everybody can count on a year less." in shown.remarks
    assert shown.scores[0].endswith("(−$2), Cobalt −$1.")


def test_play_pauses_for_each_scoring():
    match = cases.load("pampero_late4")
    wording = internals.setup_of(match).wording
    titles = [it.title for it in map(wording.headline, support.events(match)) if it]
    assert titles == ["The first scoring", "The second scoring"]
    assert len(support.events(match, Happened.SCORING_BEGAN)) == 2
