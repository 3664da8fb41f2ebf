"""Figures and words on the table that must agree with what the rules then do."""

import pytest

from desktop.games.john_company import catalogue
from engines.core import internals
from engines.core.events import Event
from engines.john_company.ai.coach.habits import habits
from engines.john_company.foresight.forecast import forecast
from engines.john_company.foresight.vocabulary import Alert
from engines.john_company.game import GAME
from engines.john_company.names import Blackmail, Enterprise, Law, Phase
from engines.john_company.rules import revenue
from engines.john_company.state import Step, Task
from engines.john_company.vocabulary import Happened
from engines.scenarios.catalogue import find_scenario
from tests import support
from tests.john_company import scenes
from tests.john_company.scenes import BOX
from tests.john_company.test_table_deals import face
from tests.scenarios.lines import played
from tests.scene import foresee, now, offered, play
from tests.table.positions import layout_at_rest

SHARE_TAX = next(
    at for at, it in enumerate(BOX.dial.spaces) if (it.consequence, it.target) == ("tax", "share")
)


def test_famine_relief_is_shown_to_cost_what_it_then_takes(qapp):
    state = scenes.board(cash=10)
    scenes.shares(state, 3, 0, 0)
    state.policy = SHARE_TAX - 1
    match = scenes.proposing(state, Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE)
    (turn,) = offered(match, "turn_dial", target=f"policy:{SHARE_TAX}")
    assert "If the law passes, the policy costs Amber £6." in foresee(match, turn).remarks
    assert "£" not in face(layout_at_rest(match), "effect").text
    match.play(turn)
    shown = face(layout_at_rest(match), "effect").text
    assert shown == "If the law passes, doubled: Amber\u00a0−£6"
    while not scenes.at_rest(match):
        match.play(
            next(it for it in match.decision.moves if it.verb in ("finish", "pass", "resolve"))
        )
    assert scenes.cash(match)[0] == 4


@pytest.mark.parametrize(("laws", "price"), [((), 2), ((Law.MASSES_DEMAND_FRANCHISE,), 4)])
def test_bought_votes_show_their_price(qapp, laws, price):
    match = scenes.voting(scenes.board(cash=10, laws=laws), Law.ARMY_SPENDING)
    chip = face(layout_at_rest(match), "votes bought 2")
    assert (chip.text, chip.figure) == ("Buy 2 votes", f"£{price}")
    play(match, "vote_for", "cash", amount=2)
    assert scenes.cash(match)[0] == 10 - price


def test_a_law_in_force_does_not_speak_of_its_vote():
    for law in Law:
        text = catalogue.law(BOX, law, in_force=True).text
        assert "If it passes" not in text and "fails" not in text, law


def test_no_enterprise_has_a_blank_card():
    assert all(catalogue.card(BOX, BOX.copies[it][0]).face.gist for it in Enterprise)


def test_nobody_is_prime_minister_during_the_draft(qapp):
    match = support.new_match(GAME, 3, options={"draft": True})
    assert len(set(forecast(now(match), BOX, 0).totals)) == 1
    panel = face(layout_at_rest(match), "family:0")
    assert "PM" not in repr(panel) and "0 power" in repr(panel)


@pytest.mark.parametrize(("waiting", "is_warned"), [((), True), (("president_bengal",), False)])
def test_the_last_trade_warns_of_a_revenue_that_leaves_the_company_near_failure(waiting, is_warned):
    state = scenes.board()
    state.phase, state.standing, state.debt, state.balance = Phase.COMPANY_OPERATION, 4, 8, 0
    state.agenda = [Task(Step.OPEN_OFFICE, it) for it in waiting]
    warned = [(it.kind, it.facts["spaces"]) for it in forecast(state, BOX, 0).alerts]
    assert warned == [(Alert.SLIPS_AT_REVENUE, 1)] * is_warned
    assert now(scenes.stage(state, Phase.REVENUE, Step.EXPENSES)).standing == 1


@pytest.mark.parametrize(("balance", "prompt"), [(20, "before_revenue"), (9, "royal_protection")])
def test_the_warning_stays_until_revenue_has_taken_the_standing(balance, prompt):
    state = scenes.board(chairman=0, laws=[Law.ROYAL_PROTECTION])
    state.standing, state.debt, state.balance = 3, 8, balance
    state.presidencies["bengal"].regiments += 19 - revenue.expenses(state, BOX).total
    if prompt == "before_revenue":
        scenes.give(state, 1, Blackmail.COMPANY_FRAUD)
    match = scenes.stage(state, Phase.REVENUE, Step.OPEN_REVENUE, Step.EXPENSES)
    assert support.prompt_of(match) == prompt
    warned = [(it.kind, it.facts["spaces"]) for it in forecast(now(match), BOX, 0).alerts]
    assert warned == [(Alert.SLIPS_AT_REVENUE, 2)]
    while not scenes.at_rest(match):
        match.play(next(it for it in match.decision.moves if it.verb in ("pass", "yes")))
    assert now(match).standing == 2


def test_the_green_button_takes_the_likely_route_and_never_a_richer_gamble(sit_down):
    state = scenes.board(president_madras=0)
    state.offices["president_madras"].treasury = 2
    state.seas["south"], state.closed = ["company"] * 2, ["madras_south"]
    mouse = sit_down(scenes.operate(state, "president_madras"))

    def green():
        return [it.label for it in mouse.layout.gestures if it.primary]

    assert green() == ["Trade to earn £5"]
    mouse.click("region:hyderabad")
    assert green() == []
    assert face(mouse.layout, "rule").text == "With all £2: 33% to lose the office."
    mouse.press("Trade to earn £12 (33%)")
    assert support.prompt_of(mouse.wait().match) == "spend"


def test_final_scoring_shows_the_power_that_it_counted_and_no_upkeep(qapp):
    state = scenes.board(cash=20, chairman=0)
    state.offices["chairman"].fatigue = 4
    secret = next(name for name, it in BOX.blackmail.items() if it.power)
    scenes.give(state, 1, secret)
    layout = layout_at_rest(scenes.stage(state, Phase.FINAL_SCORING))
    assert f"{BOX.blackmail[secret].power} power" in repr(face(layout, "family:1"))
    assert face(layout, "option 0").text == "Palace for £20: 12 VP"


def test_a_recap_counts_prizes_of_one_kind():
    words = internals.setup_of(scenes.family_turn(scenes.board())).wording
    lost = Event(kind=Happened.FORFEITED, seat=1, facts={"item": "prize:1"})
    assert list(words.recap([lost, lost])) == ["gave up the £4 prize twice"]


@pytest.mark.parametrize(
    ("holder", "advice"), [(0, "The Company failed before"), (1, "Seek offices")]
)
def test_only_a_family_without_offices_is_told_to_seek_them(holder, advice):
    state = scenes.board(chairman=holder)
    state.standing = 0
    first, *_ = habits(scenes.stage(state, Phase.FINAL_SCORING), 0)
    assert advice in first.text


def lesson_at(id, moves):
    line = " ".join(find_scenario("john_company", id).solution[:moves])
    return played("john_company", id, line)[1]


def test_dividends_that_a_firm_cannot_pay_in_full_are_marked(qapp):
    layout = layout_at_rest(lesson_at("firms", -1))
    assert "£8" in repr(face(layout, "stake 4")) and "short" in repr(face(layout, "stake 5"))


def test_a_favor_with_several_forms_has_a_whole_label(qapp):
    match = lesson_at("crown", 4)
    layout = layout_at_rest(match)
    slips = [repr(it.face) for it in layout.pieces if it.id.startswith("favor ")]
    cancel, choose = slips
    assert "'Cancel a transfer…'" in cancel and "'Choose a transfer…'" in choose
