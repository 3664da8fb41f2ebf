"""The Articles and the reasons count all that a deal does, and only what the rules show."""

import pytest

from desktop.bridge.foresight import Foresight
from desktop.games.john_company.bidding.bids import _abridged
from engines import bot
from engines.john_company import ids
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step, copy_of
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.test_bots_bids import pledge
from tests.john_company.test_deal_reasons import said
from tests.john_company.test_firm_consents import investing
from tests.john_company.test_refused_consents import slip
from tests.john_company.test_table_bidding import announce
from tests.john_company.test_table_deals import face, lines, remarks
from tests.scene import now, play
from tests.table import positions
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")


def dividends(*cash):
    state = scenes.board(chairman=0, president_bengal=1)
    scenes.shares(state, 2, 4, 1)
    state.balance = 24
    for family, pounds in zip(state.families, cash, strict=True):
        family.cash = pounds
    return scenes.stage(state, Phase.REVENUE, Step.DIVIDENDS)


def paying(number):
    return "pay_dividends", None, None, number


def vote(*cash, pledges=()):
    state = scenes.board(chairman=0)
    state.prime_minister, state.ledger = 0, list(pledges)
    for family, pounds in zip(state.families, cash, strict=True):
        family.cash = pounds
    return scenes.voting(state, Law.TENURE_LIMITS)


def test_a_purse_and_its_reasons_count_the_dividends_that_are_bought():
    match = dividends(5, 10, 0)
    scenes.offer(match, 1, 0, {"cash": 6}, term=paying(3))
    scenes.take_up(match, 1)
    layout = layout_at_rest(match)
    before = scenes.cash(match)
    shown = [face(layout, f"offer {it}").remark for it in (0, 1)]
    play(match, "counter")
    scenes.write_terms(match, 1, {"cash": 1})
    play(match, "offer", "")
    assert not [it for it in said(match, "decline") if "leaves me" in it or "is a lot" in it]
    play(match, "counter")
    play(match, "remove", "cash", ids.family(1), 1)
    play(match, "offer", "")
    play(match, "accept", "")
    assert shown == [f"Purse £{before[it]} → £{scenes.cash(match)[it]}" for it in (0, 1)]
    assert scenes.cash(match)[1] == 16


def test_a_bribe_is_not_said_to_buy_a_prize_that_the_dividends_forgone_would_buy():
    match = dividends(1, 10, 0)
    play(match, "deal", target=ids.family(0), aside_of=1)
    scenes.write_terms(match, 1, {"cash": 4})
    assert any("in your reach" in it for it in said(match, "offer"))
    play(match, "bind")
    play(match, *paying(0))
    assert not any("in your reach" in it for it in said(match, "offer"))


def test_a_trifle_is_not_given_as_the_reason_for_a_deal():
    match = dividends(26, 10, 0)
    scenes.offer(match, 1, 0, {"cash": 1})
    assert not any("takes my cash" in it for it in said(match, "accept"))


def selling_a_share():
    match = investing(copy_of(now(cases.load("1813-firms"))), 0)
    play(match, "deal", target=ids.family(2), aside_of=0)
    scenes.write_terms(match, 0, {ids.SHARE: 1, "owe:consent": 1})
    return match


def test_the_articles_give_the_power_and_the_forecast_that_signing_brings():
    match = selling_a_share()
    layout, power, forecast = (
        layout_at_rest(match),
        match.view(None).families[0].power,
        match.forecast(0),
    )
    assert not faults_of(layout)
    play(match, "offer", "")
    play(match, "accept", "")
    text = face(layout, "fortunes 0").text
    assert text.startswith(f"Power {power} → {match.view(None).families[0].power}.")
    assert f"Forecast {forecast[0]} → {match.forecast(0)[0]} on survival" in text
    assert "Forecast" in face(layout, "fortunes 2").text


def test_the_articles_keep_a_rivals_forecast_hidden(monkeypatch):
    monkeypatch.setattr(positions, "Foresight", lambda seat: Foresight(seat, seat, False))
    layout = layout_at_rest(selling_a_share())
    assert "Forecast" in face(layout, "fortunes 0").text
    assert "Forecast" not in face(layout, "fortunes 2").text


def test_a_pledge_of_consent_says_what_it_leaves_out_where_there_are_firms():
    given = lines(layout_at_rest(selling_a_share()), 0)
    assert "covers no takeover" in remarks(given["Give Vermilion the next consent"])


def test_a_pass_on_a_call_for_votes_counts_cash_and_the_ministers_honor():
    match = vote(14, 5, 5)
    play(match, "vote_for", "cash", amount=4)
    play(match, "ask_for_bids", aside_of=0)
    reasons = " ".join(said(match, "pass"))
    assert "you may not vote against it" in reasons
    assert "can cast only" not in reasons


def test_every_pass_on_a_call_for_bids_has_a_reason():
    match = scenes.proposing(scenes.board(cash=9), Law.TENURE_LIMITS)
    play(match, "ask_for_bids", aside_of=match.decision.seat)
    while support.prompt_of(match) == "bids_asked":
        match.play(bot("normal", 0).choose(match))
    passes = [it.text for it in match.log(0) if it.kind == "no_bid"]
    assert passes
    assert all("“" in it for it in passes)


def test_a_planned_vote_counts_the_pledges_and_tells_only_what_the_result_does():
    match = vote(4, 9, 9, pledges=[pledge(2, 0, "owe:votes_for", 3)])
    play(match, "vote_for", "cash", amount=1)
    play(match, "finish")
    announce(match, ("vote_against", "cash", None, 3), ("finish",))
    while match.decision.seat != 0:
        play(match, "pass")
    shown = slip(match)
    assert "+1 → −2. With the pledges it would pass, at +1" in shown
    assert "Failing denies your ministry 1 power" in shown
    assert "goes" not in shown


def test_a_bid_names_all_that_it_offers_if_one_more_word_will_do():
    assert _abridged(["£1", "1 share"], 1) == "£1 and 1 share"
    assert _abridged(["£1", "1 share", "a luxury"], 1) == "£1 and 2 other terms"
