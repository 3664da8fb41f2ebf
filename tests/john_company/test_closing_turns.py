"""What players are told as the Company nears failure, or the game its end."""

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QHoverEvent

from engines.john_company.names import Law, Phase
from tests.john_company import scenes
from tests.john_company.test_forecast import final_scoring, shown, to_the_end
from tests.john_company.test_table_crowded import SCENES
from tests.john_company.test_table_foresight import buttons
from tests.scene import foresee, offered, recaps_for

TIE_BREAK = (
    "A tie goes to the most windows, and then to the Prime Minister or the next family clockwise."
)


def short_at_revenue(standing):
    state = scenes.board(chairman=0, laws=[Law.ROYAL_PROTECTION])
    state.standing, state.debt, state.balance = standing, 4, 0
    return scenes.stage(state, Phase.REVENUE)


def said(match, verb):
    return " ".join(foresee(match, offered(match, verb)[0]).sentences)


def on_turn(turn, debt=2):
    state = scenes.board(cash=9)
    state.turn, state.debt = turn, debt
    return scenes.family_turn(state)


def test_a_failure_that_nothing_averts_is_the_only_forecast():
    match = short_at_revenue(standing=1)
    assert [case.title for case in shown(match).cases] == ["If the Company fails"]
    assert shown(match).alerts == (
        "The Company fails at this Revenue, and nothing can now save it.",
    )
    assert match.decision.prompt.endswith("The Company fails either way.")


def test_royal_protection_that_saves_the_company_keeps_both_forecasts():
    match = short_at_revenue(standing=2)
    assert len(shown(match).cases) == 2
    assert match.decision.prompt.endswith("?")
    assert "fail" not in said(match, "yes")
    assert "This makes the Company fail" in said(match, "no")


@pytest.mark.parametrize(("balance", "cases"), [(5, 1), (6, 2)])
def test_failure_is_certain_from_the_pause_before_revenue(balance, cases):
    state = scenes.board(chairman=0)
    state.standing, state.debt, state.balance = 1, 2, balance
    for army in state.presidencies.values():
        army.regiments = 0
    scenes.give(state, 1, "company_fraud")
    assert len(shown(scenes.stage(state, Phase.REVENUE)).cases) == cases


def test_a_commander_is_warned_of_a_likely_deploy(qapp):
    is_main, warning = buttons(SCENES["command"]())["Finish"]
    assert not is_main
    assert warning == "You could still deploy to Madras, where the chance of success is 94%."


def test_a_sought_share_says_when_it_counts_and_for_how_much():
    assert "only once it is a share. It then wins 1 VP" in said(on_turn(5), "seek_share")
    assert "a later turn" in said(on_turn(4, debt=0), "seek_share")
    assert "does not become a share before the game ends" in said(on_turn(5, debt=0), "seek_share")


def test_ending_a_vote_is_previewed_on_its_button(qapp, sit_down):
    screen = sit_down(scenes.voting(scenes.board(cash=5), Law.TENURE_LIMITS)).screen
    [button] = (it for it in screen.prompt.buttons if it.text() == "Cast no more votes")
    spot = QPointF(button.rect().center())
    qapp.sendEvent(button, QHoverEvent(QEvent.Type.HoverMove, spot, spot, spot))
    screen.previews.show_now()
    assert "The vote then stands at" in screen.previews.card.accessibleName()


def test_the_last_turn_promises_no_double_action():
    assert "next turn" in said(on_turn(4), "purchase_luxury")
    assert "next turn" not in said(on_turn(5), "purchase_luxury")


@pytest.mark.parametrize(("cash", "warnings"), [(2, 1), (3, 0)])
def test_the_forecast_names_a_family_that_is_short_of_upkeep(cash, warnings):
    state = scenes.board(cash=cash)
    state.families[1].prizes = [3]
    remarks = shown(scenes.family_turn(state)).remarks
    assert sum(it.startswith(f"Cobalt has £{cash} against £3") for it in remarks) == warnings


def test_the_tie_break_is_named_only_when_the_lead_is_shared():
    def ended(*luxuries):
        state = scenes.board()
        state.families[0].passed_laws = 0
        for family, card in enumerate(luxuries, 1):
            scenes.give(state, family, card)
        return shown(to_the_end(final_scoring(state))).remarks

    assert TIE_BREAK in ended("luxury_1", "luxury_2")
    assert TIE_BREAK not in ended("luxury_1")


def test_a_catastrophe_is_recapped_by_the_post_that_it_cost():
    trade = scenes.madras_trade(scenes.board(), dice=(6, 6, 6))
    assert recaps_for(trade, None)[0].text == "Amber lost the office of President of Madras."
    deploy = scenes.madras_deploy(scenes.board(), dice=(6, 6))
    assert recaps_for(deploy, None)[0].text == "Amber lost the command in Madras."
