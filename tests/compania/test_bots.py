"""What `normal` and `easy` make of positions that have a right answer."""

import pytest

import engines
from engines.arena import play_out
from engines.compania.state import Step
from tests import support
from tests.compania.scenes import at, begin, holdings, position, run
from tests.support import state_of


def sit(match, level="normal"):
    """Let a computer take seat 0's sitting."""
    bot = engines.bot(level, 0)
    return support.play_until(match, lambda match: match.decision.seat != 0, bot.choose)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_extends_before_it_earns(level):
    match = at(Step.COMPANY, round=9, has="2M 3C", hand=["brewery-1"], built=["tea_house-1"])
    assert holdings(sit(match, level)) == "17kG"


def test_a_scarce_resource_goes_to_the_best_building():
    match = at(Step.COMPANY, round=9, has="1M", built=["toy_shop-1", "ironworks-1"])
    assert holdings(sit(match)) == "7kG"


def test_it_gains_before_it_doubles():
    match = at(Step.AREA, tiles=["doubling_compartment"], has="1M", sole="1A")
    assert holdings(sit(match)) == "6M"


def test_it_buys_an_ability_that_repays_itself_at_once():
    match = sit(at(Step.COMPANY, round=6, has="20kG", investments=["pro_operator"]))
    assert state_of(match).players[0].investments == {"pro_operator": "gamma"}


def test_it_sends_workers_for_what_its_buildings_need():
    stack = ("apothecary-1", "apothecary-2", "greenhouse-1", "greenhouse-2")
    match = sit(at(Step.PLAN, round=2, built=[stack], has="6M 6E"))
    assert "C" in state_of(match).players[0].ledger.plan


def test_it_avoids_a_tile_that_it_cannot_win():
    state = position(Step.PLAN, round=2)
    state.board["A"].cubes[1] = 15
    assert "A" not in state_of(sit(begin(state))).players[0].ledger.plan


def test_it_completes_a_plan_that_was_begun_and_blocks_with_the_subsidiary():
    match = sit(run(at(Step.PLAN, 2, round=3), "place die F"))
    ledger = state_of(match).players[0].ledger
    assert (ledger.plan["F"], sum(ledger.plan.values())) == (1, 5)
    assert sum(ledger.subsidiary_plan.values()) == 3


@pytest.mark.parametrize("players", [1, 2, 6])
def test_they_take_over_from_random_play_and_finish(players):
    match = support.new_match("compania", players, players, {"advanced": True})
    support.play_until(match, lambda match: state_of(match).round == 6)
    play_out(match, [engines.bot(("normal", "easy")[seat % 2], seat) for seat in range(players)])
    assert match.result is not None and support.audit(match) == []
