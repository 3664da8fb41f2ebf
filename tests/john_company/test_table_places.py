"""Bids keep clear of what a decision needs, and buttons keep their places."""

import pytest

from desktop.games.john_company.tray.parts import CHOSEN
from engines.core.moves import Move
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step, Task
from tests.john_company import scenes
from tests.scene import play
from tests.table.inspection import faults_of
from tests.table.positions import layout_at_rest


def covered(layout):
    boxes = {it.id: it.box for it in layout.pieces}
    return {id for id, box in boxes.items() if box.overlap(boxes["bids"])}


def buttons(match, draft=None):
    """In the order in which they are shown, which ends with the main one."""
    gestures = (it for it in layout_at_rest(match, draft).gestures if it.moves and not it.piece)
    return [it.moves[0].verb for it in sorted(gestures, key=lambda it: it.primary)]


@pytest.mark.parametrize("bidders", [1, 3, 5])
def test_bids_for_the_dividends_leave_the_shares_and_the_balance_in_sight(qapp, bidders):
    state = scenes.board(6, cash=9, chairman=0)
    scenes.shares(state, 1, 1, 1, 1, 1, 1)
    state.balance = 40
    match = scenes.stage(state, Phase.REVENUE, Task(Step.DIVIDENDS))
    for family in range(1, bidders + 1):
        scenes.offer(match, family, 0, {"cash": family}, term=("pay_dividends", "", "", 2))
    scenes.pass_the_stops(match)
    layout = layout_at_rest(match)
    assert f"bid {bidders}" in covered(layout) and not faults_of(layout)
    assert not {"company", "court", "tray"} & covered(layout)


def test_a_bid_at_a_retirement_leaves_the_prizes_and_pensioners_in_sight(qapp):
    match = scenes.retiring(scenes.board(cash=9))
    scenes.offer(match, 1, 0, {"cash": 1}, term=("finish",))
    scenes.pass_the_stops(match)
    assert not {"prizes", "pensioners", "tray"} & covered(layout_at_rest(match))


def test_a_vote_does_not_move_the_buttons(qapp):
    state = scenes.board(cash=3)
    scenes.give(state, 0, "workshop_1")
    match = scenes.voting(state, Law.TENURE_LIMITS)
    before = buttons(match)
    play(match, "vote_for", "cash", "", 1)
    assert before == buttons(match) == ["ask_for_bids", "finish"]


def test_choosing_a_rash_sum_does_not_move_the_buttons(qapp):
    state = scenes.board(director_of_trade=0)
    state.offices["director_of_trade"].treasury = 5
    match = scenes.operate(state, "director_of_trade")
    rash = buttons(match, {CHOSEN: Move("envoy", amount=1)})
    assert rash == buttons(match) == ["ask_for_bids", "finish", "envoy"]
