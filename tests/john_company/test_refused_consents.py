"""A computer family gives notice that it would refuse a consent, and the asker may bid for it."""

import pytest

import engines
from engines.core.moves import PASS
from engines.john_company.common import sales
from engines.john_company.common.ledger import CONSENTS
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.state import copy_of
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.test_bots_bids import until_asked
from tests.john_company.test_firm_consents import investing, with_firm
from tests.john_company.test_interests import WORDS
from tests.john_company.test_table_bidding import DEBT, FINISH, announce, fund
from tests.scene import foresee, now, offered, play
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest

COBALT, VERMILION, JADE, IVORY = 1, 2, 3, 5


def lines(match, kind):
    return [it.text for it in match.log(0) if it.kind == kind]


def raid(cash):
    state = copy_of(now(cases.load("1813-firms")))
    state.families[0].cash, state.families[COBALT].cash = cash, 0
    match = investing(state, 0)
    play(match, "take_over")
    return match


def slip(match):
    layout = layout_at_rest(match)
    assert not faults_of(layout)
    (item,) = (it for it in layout.pieces if it.id == "item 0")
    return " | ".join(f"{line.text} {line.end}".strip() for line in item.face.lines)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_asker_is_stopped_and_told_why_before_a_refusal(level):
    match = cases.load("1813-firms")
    play(match, "take_over")
    until_asked(match, level)
    assert support.prompt_of(match) == "plan"
    assert sales.planned(now(match), VERMILION) == [NO]
    assert lines(match, "plan_announced")[-1].startswith(
        "Vermilion plans to refuse consent to Amber's takeover. “"
    )
    shown = slip(match)
    assert "Refuse Amber's takeover" in shown
    assert "5 more shares needed, and Vermilion holds 1" in shown
    assert "“" in shown
    match.play(PASS)
    until_asked(match, level)
    assert lines(match, "refused")[-1] == "Vermilion refuses consent to Amber's takeover."
    assert "It also needs Cobalt" in slip(match)


def test_a_takeover_can_be_bought_one_consent_after_another():
    match, needed = raid(30), []
    while support.prompt_of(until_asked(match, "normal")) != "invest":
        if support.prompt_of(match) == "reply":
            play(match, "accept", "")
        elif support.prompt_of(match) == "plan":
            seller = support.question_of(match).prompt.facts["seller"]
            backers = sales.matter(now(match), "allow_takeover")["backers"]
            needed.append(6 - sum(it in backers for it in now(match).firms[COBALT].shares))
            scenes.offer(match, 0, seller, {"cash": 2}, term=("yes",))
        else:
            match.play(PASS)
    assert 0 in now(match).firms
    assert needed == [5, 4, 1]


def test_there_is_no_stop_if_the_family_would_consent():
    state = with_firm(1, 1, 1, 2, 2, 2)
    state.firms = {1: state.firms[0]}
    state.firms[1].shares = [0, 0, 0, 2, 2, 2]
    match = investing(state, 0)
    play(match, "take_over")
    until_asked(match, "normal")
    assert 0 in now(match).firms
    assert not lines(match, "plan_announced")


def test_a_takeovers_preview_counts_the_shares_and_does_not_rely_on_the_manager():
    match = cases.load("1813-firms")
    said = " ".join(foresee(match, *offered(match, "take_over")).sentences)
    assert "If Vermilion, Jade and Ivory agree" in said
    assert "It takes 6 of the 10 shares, and you hold 1." in said


def test_the_chairmans_plan_outlives_a_refusal_if_the_court_consents():
    state = scenes.board(cash=6, chairman=0, president_bengal=0)
    scenes.shares(state, 1, 1, 3)
    state.balance, state.debt = 0, 0
    rest = fund("president_bengal", 10), fund("president_bengal", 10), FINISH
    match = announce(scenes.operate(state, "chairman"), *[DEBT] * 4, *rest)
    scenes.pass_the_stops(match)
    for _ in range(4):
        play(match, "borrow")
    play(match, "announce", aside_of=1)
    play(match, "no", "")
    assert scenes.pass_the_stops(match) == [0]
    match.play(NO)
    match.play(YES)
    assert [it.verb for it in sales.planned(now(match), 0)] == ["allocate", "allocate", "finish"]


@pytest.mark.parametrize("matter", [*CONSENTS, FirmPrompt.RESCUE, FirmPrompt.WAIVE])
def test_all_that_can_be_refused_has_its_words(matter):
    assert WORDS.asked_for(matter)


def test_a_computer_family_that_asks_bids_at_the_stop():
    state = with_firm(0, 0, london=20, ships=[])
    state.families[0].enterprises, state.families[0].cash = [], 0
    scenes.give(state, 1, "eliza")
    match = investing(state, 0)
    play(match, "fit", "ship:unfitted:eliza")
    play(match, "announce", aside_of=1)
    play(match, "no", "")
    while match.decision.seat == 0:
        match.play(engines.bot("normal", 1).choose(match))
    assert sales.bid_of(now(match), 0).moves == [YES]
