"""Deals and pledges as a person meets them."""

import pytest

from desktop.games.john_company.board import usual_places
from desktop.games.john_company.faces.deals import Line
from desktop.games.john_company.sheets.deals.picker import PICKING, Tab
from desktop.games.john_company.sketch import LEDGER, OPEN
from engines.core import internals
from engines.john_company import ids
from engines.john_company.common import ledger
from engines.john_company.names import Law, Phase, Verdict
from engines.john_company.rules.deals import amending
from engines.john_company.state import Obligation, Step
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.scenes import BOX
from tests.john_company.test_table import piece
from tests.john_company.test_table_crowded import SCENES, crowded, dealing
from tests.scene import now, play
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest

BENGAL = "owe:fund:president_bengal"


def lines(layout, family):
    """What the family gives, by title."""
    side = layout.place_of(f"offer {family}")
    faces = (it.face for it in layout.pieces if side.holds(it.at))
    return {it.title: it for it in faces if isinstance(it, Line)}


def remarks(line):
    return " ".join(it.text for it in line.remarks)


def face(layout, id):
    return next(it.face for it in layout.pieces if it.id == id)


def make(match, name, draft=None):
    """Play what a click on the piece plays."""
    (gesture,) = (it for it in layout_at_rest(match, draft).gestures if it.piece == name)
    for move in gesture.moves:
        match.play(move)


def chairman(balance=12):
    state = scenes.board(cash=6, chairman=0, president_bengal=1)
    state.balance = balance
    scenes.shares(state, 1, 1, 1)
    return state


def owing(state, family, to, item, amount=1):
    ledger.enter(state, BOX, family, to, item, amount)
    return state


def test_a_term_stands_on_its_givers_side_with_its_cost_and_india_stays_in_view(qapp):
    layout = layout_at_rest(cases.load("1813-offer"))
    assert "You receive £0. You could have £9." in remarks(lines(layout, 0)["Pay 0 dividends"])
    assert list(lines(layout, 1)) == ["£2 in cash"]
    assert face(layout, "talk").heading == "Cobalt offers"
    assert not any(it.covers and it.box.overlap(layout.regions["chart"]) for it in layout.pieces)


def test_a_counter_shows_what_changed(qapp):
    layout = layout_at_rest(cases.load("counter-makes-me-pay-to-consent"))
    assert lines(layout, 0)["£1 in cash"].change.word == "Added"
    assert lines(layout, 0)["Consent"].change is None
    assert lines(layout, 3)["£2 in cash"].change.word == "Dropped"


def test_a_raised_bid_strikes_out_its_old_figures_beside_the_rival_bid(qapp):
    match = scenes.operate(chairman(), "chairman")
    scenes.offer(match, 1, 0, {"cash": 2}, term=("allocate", None, "office:president_bengal", 8))
    scenes.pass_the_stops(match)
    scenes.offer(match, 2, 0, {"cash": 3}, term=("allocate", None, "office:president_madras", 9))
    play(match, "bid")
    make(match, "purse 1 +1")
    make(match, "bind president_bengal −1")
    layout = layout_at_rest(match)
    assert lines(layout, 1)["£3 in cash"].change[:2] == ("Raised", "£2")
    assert lines(layout, 0)["£7 to Bengal"].change[:2] == ("Lowered", "£8")
    rival = face(layout, "background 0")
    assert (rival.title, remarks(rival)) == ("Vermilion bids £3", "For: £9 to Madras.")


def test_consent_is_offered_for_funding_in_two_clicks(sit_down):
    mouse = sit_down(cases.load("consent-cannot-buy-funding"))
    mouse.click("option 0")
    mouse.wait().click(f"pledge 3 {BENGAL} +5")
    deal = now(mouse.wait().match).deal
    assert (deal.term.verb, deal.gives) == ("yes", {0: {}, 3: {BENGAL: 5}})
    funding = lines(mouse.layout, 3)["Allocate £5 to the President of Bengal"]
    assert "Treasury £3 → £8. At best 8 dice: 70% → 96%." in remarks(funding)
    assert piece(mouse, "pledged 3").face.caption == "A pledge, which can be broken"
    assert piece(mouse, "binds 0").face.caption == "Carried out on signing"
    picker, chart = piece(mouse, "picker").box, mouse.layout.regions["chart"]
    assert not any(picker.holds(chart.at(*it)) for it in usual_places.ORDERS.values())
    mouse.click("fold")
    assert [it.id for it in mouse.layout.pieces if it.covers] == ["tray"]


def test_a_consent_about_a_firm_shows_its_before_and_after(qapp):
    match = cases.load("1813-merge-consent")
    play(
        match,
        "deal",
        target=ids.family(support.question_of(match).prompt.facts["asker"]),
        aside_of=0,
    )
    play(match, "bind")
    play(match, "yes")
    ((title, line),) = lines(layout_at_rest(match), 0).items()
    assert title.startswith("Consent to ")
    assert "The firm would have" in remarks(line)


def test_a_counter_under_the_old_rules_offers_only_what_they_allow(qapp):
    match = cases.load("1813-offer")
    play(match, "counter")
    assert "no Ledger" in face(layout_at_rest(match, {PICKING: (1, Tab.PLEDGES)}), "no ledger").text
    make(match, "binds 0 0")
    make(match, "option 1")
    assert lines(layout_at_rest(match), 0)["Pay 1 dividend"].change[:2] == ("Raised", "0")


def test_any_part_of_a_chairmans_term_can_be_changed_or_dropped(qapp):
    match = scenes.operate(chairman(balance=7), "chairman")
    play(match, "deal", target="family:0", aside_of=1)
    for name in ("president_bengal +5", "debt +1", "president_madras +5", "president_bengal +5"):
        make(match, f"bind {name}")
    make(match, "bind finish")
    assert amending.grants(now(match).deal.moves) == {"president_bengal": 7, "president_madras": 5}
    assert now(match).deal.moves[-1].verb == "finish"
    make(match, "binds 0 2 out")
    assert list(lines(layout_at_rest(match), 0)) == ["Take 1 Debt", "£5 to Madras"]


def test_a_routes_stake_can_be_changed_without_choosing_the_route_again(qapp):
    match = SCENES["preside"]()
    play(match, "deal", target="family:1", aside_of=0)
    make(match, "tab 0 decision")
    play(match, "trade", "madras+mysore")
    make(match, "option 3")
    make(match, "option 5", {PICKING: (0, Tab.DECISION)})
    route, stake = now(match).deal.moves
    assert (route.piece, stake.amount) == ("madras+mysore", 7)


def test_the_first_of_two_transfers_can_be_dropped(qapp):
    match = SCENES["direct"]()
    play(match, "deal", target="family:1", aside_of=0)
    for piece_name in ("writer:bombay:0", "writer:madras:2"):
        play(match, "bind")
        play(match, "transfer", piece_name, "writers:bengal")
    second = now(match).deal.moves[1]
    make(match, "binds 1 0 out")
    assert now(match).deal.moves == [second]


@pytest.mark.parametrize(
    "prompt", ["hire", "allocate", "direct", "shipping", "military", "command", "dividends", "vote"]
)
def test_the_moves_that_the_picker_lists_are_those_that_the_rules_would(prompt):
    match = SCENES[prompt]()
    decider = match.decision.seat
    play(match, "deal", target=ids.family(decider), aside_of=(decider + 1) % 6)
    scenes.write_terms(match, (decider + 1) % 6, {"cash": 2})
    board = match.view(0).board
    listed = amending.Amendment(board, BOX, board.deal).following([])
    play(match, "bind")
    assert list(listed) == list(match.decision.moves)


def test_a_pledge_that_cannot_be_given_says_why(qapp):
    match = scenes.family_turn(scenes.board(chairman=0))
    play(match, "deal", target="family:1", aside_of=0)
    layout = layout_at_rest(match, {PICKING: (1, Tab.PLEDGES)})
    assert face(layout, "pledge 1 owe:votes_for").remark.startswith("Cobalt has no votes to cast")
    assert "does not hold the office" in face(layout, "pledge 1 owe:fit").remark


def test_the_buttons_for_cash_stay_under_the_pointer(qapp):
    for family in (0, 1):
        match, name = scenes.family_turn(scenes.board(cash=6)), f"purse {family} +1"
        play(match, "deal", target="family:1", aside_of=0)
        before = layout_at_rest(match, {PICKING: (2, Tab.FUNDING)}).place_of(name)
        make(match, name)
        assert layout_at_rest(match).place_of(name) == pytest.approx(before)


def test_a_loan_takes_one_click(qapp):
    match = scenes.family_turn(scenes.board(cash=6))
    play(match, "deal", target="family:1", aside_of=0)
    make(match, "pledge 0 owe:repay row", {PICKING: (0, Tab.PLEDGES)})
    assert now(match).deal.gives == {0: {"owe:repay": 5}, 1: {"cash": 5}}


def test_an_offer_for_what_is_planned_anyway_says_so_beside_the_plan(qapp):
    match = scenes.operate(chairman(balance=5), "chairman")
    play(match, "announce", aside_of=0)
    play(match, "allocate", None, "office:president_bengal", 5)
    play(match, "finish")
    play(match, "bid")
    make(match, "from the plan")
    layout = layout_at_rest(match)
    assert face(layout, "no offer").remark.startswith("Amber means to do that anyway")
    assert "£5 to Bengal" in remarks(face(layout, "background 0"))


def test_a_deal_of_everything_still_fits(qapp):
    match = dealing()
    while adds := [it for it in match.decision.moves if it.verb == "add" and it.amount == 1]:
        given = now(match).deal.gives
        fresh = [it for it in adds if it.piece not in given[ids.number_of(it.target)]]
        if not fresh:
            break
        match.play(fresh[0])
    layout = layout_at_rest(match)
    assert any(title.endswith("more…") for title in lines(layout, 0))
    assert faults_of(layout) == []


def test_a_move_that_breaks_a_pledge_warns_and_is_never_the_main_button(qapp):
    state = owing(chairman(balance=5), 0, 1, BENGAL, 5)
    state.debt = BOX.tracks.debt
    match = scenes.operate(state, "chairman")
    layout = layout_at_rest(match)
    assert layout.prompt.endswith("Your pledge to Cobalt is due.")
    assert (
        face(layout, "due 0").title
        == "Your pledge to Cobalt to allocate £5 to the President of Bengal"
    )
    funding = [it for it in layout.gestures if it.moves and it.moves[0].verb == "allocate"]
    assert {it.moves[0].target for it in funding if not it.warning} == {"office:president_bengal"}
    match = scenes.operate(owing(chairman(balance=0), 0, 1, BENGAL, 5), "chairman")
    (finish,) = (it for it in layout_at_rest(match).gestures if it.label == "Finish")
    assert finish.warning.startswith("This breaks your pledge to Cobalt")
    assert not finish.primary


def test_a_loan_has_its_own_question_and_a_default_on_a_person_is_a_headline(sit_down):
    state = owing(scenes.board(cash=6), 0, 1, "owe:repay", 4)
    match = scenes.stage(state, Phase.UPKEEP, Step.REFRESH)
    while support.prompt_of(match) != "repay":
        play(match, "pass")
    mouse = sit_down(match)
    assert piece(mouse, "advice").face.text.startswith("You owe Cobalt £4, and have £6.")
    mouse.perform(next(it for it in mouse.gestures if it.label == "Pay nothing" and it.warning))
    assert [it.title for it in mouse.headlines] == ["Amber breaks a pledge"]
    assert all("to pay Cobalt £4" in it.text for it in mouse.headlines)
    events, wording = internals.history_of(match).events, internals.setup_of(match).wording
    assert [it.kind for it in events if not wording.is_news_to(it, [0, 2])] == ["pledge_broken"]


def full_ledger():
    state = crowded()
    for family in range(6):
        owing(state, family, (family + 1) % 6, "owe:repay", 3)
        owing(state, family, (family + 2) % 6, "owe:hire")
        past = Obligation(family=0, to=1, item=BENGAL, amount=4, left=0, last_turn=2)
        past.verdict = Verdict.BROKEN if family < 2 else Verdict.KEPT
        state.past_pledges.append(past)
    return scenes.family_turn(state)


def test_the_ledger_is_on_its_sheet_on_a_familys_and_in_words(qapp):
    match = full_ledger()
    layout = layout_at_rest(match, {OPEN: (LEDGER, "map")})
    assert face(layout, "ledger drawer").brief_remark == "12"
    assert face(layout, "record 0").figure == "4 kept, 2 broken"
    assert remarks(face(layout, "owed 0")) == "Due after upkeep in turn 5."
    assert faults_of(layout) == []
    layout = layout_at_rest(match, {OPEN: ("family:0", "map")})
    assert face(layout, "record").text == "Amber has kept 4 pledges and broken 2."
    assert faults_of(layout) == []
    words = internals.setup_of(match).wording.position(match.view(0))
    assert "Amber has kept 4 pledges and broken 2." in list(words)


def test_parliament_shows_the_pledged_votes_and_the_tally_that_they_would_make(qapp):
    state = crowded()
    for family, to, side, votes in ((1, 0, "for", 3), (1, 2, "for", 2), (3, 4, "against", 8)):
        owing(state, family, to, f"owe:votes_{side}", votes)
    match = scenes.voting(state, Law.GOVERNOR_GENERAL)
    layout = layout_at_rest(match)
    chip, division = face(layout, "pledged votes 1 vote_for"), face(layout, "division")
    assert (chip.text, chip.figure) == ("3 pledged to 2 families", "3 to cast")
    assert division.pledged == now(match).bill.support + 3 - 8
    assert "With the pledges it fails" in division.verdict
    assert faults_of(layout) == []
