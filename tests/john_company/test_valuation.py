"""The bots value a spouse's text as the rules apply it: to a player, and never to the Crown."""

import pytest

from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.phases.household import card_gains
from engines.john_company.ai.valuation.features import FeatureExtractor
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.names import Phase, Spouse
from engines.john_company.rules.london import retirement
from engines.john_company.state import Step, Task
from tests.john_company.crown_scenes import CROWN, ME, court
from tests.john_company.scenes import BOX, give

HIGHGATE = BOX.spouses[Spouse.LORD_HIGHGATE]


def married(family, spouse, phase, **arrangement):
    """A solo game in its last turn."""
    state = court(**arrangement)
    state.turn, state.phase = BOX.scenarios[state.scenario].last_turn, phase
    give(state, family, spouse)
    return state


def features(state, family):
    forecast = Outlook(state, BOX, ME, EXPERT).forecast
    return FeatureExtractor(BOX, forecast, EXPERT, ME).features(state)[family]


@pytest.mark.parametrize(("family", "open_prizes"), [(ME, [8, 12]), (CROWN, [0, 2, 4, 8, 12])])
def test_lord_highgate_bars_the_lesser_prizes_to_a_player_alone(family, open_prizes):
    state = married(family, "lord_highgate", Phase.LONDON_SEASON)
    assert [it.vp for it in retirement.prizes_open_to(state, BOX, family)] == open_prizes


@pytest.mark.parametrize(("family", "can_retire"), [(ME, False), (CROWN, True)])
def test_a_pensioner_with_cash_for_only_a_lesser_prize(family, can_retire):
    state = married(family, "lord_highgate", Phase.FINAL_SCORING, cash=8 - HIGHGATE.discount)
    state.task = Task(Step.RETIRE, family=family)
    before = Outlook(state, BOX, ME, EXPERT).worths[family]
    state.families[family].pensioners = 1
    gain = Outlook(state, BOX, ME, EXPERT).worths[family] - before
    assert bool(retirement.retirements(state, BOX, family)) == can_retire
    assert gain == pytest.approx(4 * can_retire, abs=0.2)


@pytest.mark.parametrize(("family", "can_retire"), [(ME, False), (CROWN, True)])
def test_an_officeholder_with_cash_for_only_a_lesser_prize(family, can_retire):
    state = married(family, "lord_highgate", Phase.UPKEEP, cash=8 - HIGHGATE.discount)
    before = features(state, family)["retirements"]
    state.offices["director_of_trade"].holder = family
    assert (features(state, family)["retirements"] > before) == can_retire


@pytest.mark.parametrize(("family", "is_bound"), [(ME, True), (CROWN, False)])
def test_joseph_sedley_and_esther_summerson_void_only_a_players_assets(family, is_bound):
    state = married(family, "joseph_sedley", Phase.FAMILY)
    give(state, family, "esther_summerson", "company_fraud")
    state.families[family].shares = 2
    found = features(state, family)
    assert (found["shares"] == 0, found["blackmail"] == 0) == (is_bound, is_bound)


@pytest.mark.parametrize(("family", "is_bound"), [(ME, True), (CROWN, False)])
def test_marrying_joseph_sedley_costs_only_a_player_the_chair(family, is_bound):
    def gain(**holders):
        state = court(**holders)
        state.phase = Phase.FAMILY
        return card_gains(Outlook(state, BOX, ME, EXPERT), family, "card:joseph_sedley").of(family)

    assert (gain(chairman=family) < gain() - 1) == is_bound
