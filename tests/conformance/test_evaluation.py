"""Pairs of positions that only a sound evaluation puts in the right order."""

import pytest

from engines.ai.bots import evaluation_of
from engines.ai.evaluation import Evaluation, Weights
from engines.colony.state import Phase as ColonyPhase
from engines.compania.state import Step as CompaniaStep
from engines.john_company.names import Phase as JohnCompanyPhase
from engines.nomad_city.goods import COMMON
from engines.pampero.rules import scoring, year
from engines.registry import GAME_IDS
from tests.colony import scenes as colony_scenes
from tests.compania import scenes as compania_scenes
from tests.john_company import scenes as john_company_scenes
from tests.nomad_city import scenes as nomad_city_scenes
from tests.pampero import scenes as pampero_scenes

TWELVE_POINTS = "fallout_shelter " * 3 + "warehouse+ upgrade+ construction+ uranium_mine+ gmo_farm+"


def compania(round, has):
    return compania_scenes.position(CompaniaStep.PLAN, round=round, has=has)


def colony(both_have, card="", dice=""):
    seats = colony_scenes.seat(f"{both_have} {card}", dice), colony_scenes.seat(both_have)
    return colony_scenes.position(*seats, phase=ColonyPhase.SCAVENGE)


def pampero(last_year, money=0, energy=0, income_steps=0):
    state = pampero_scenes.opening()
    if last_year:
        state.scorings = scoring.FINAL
        for company in state.companies:
            company.time = year.marks(state, pampero_scenes.BOX)[-1] - 1
    own = state.companies[0]
    own.money += money
    own.energy += energy
    own.income = {market: column + income_steps for market, column in own.income.items()}
    return state


def nomad_city(round, **goods):
    return nomad_city_scenes.Scene(round=round).give(**goods).state


def john_company(turn, cash=0, shares=0, writers=0, **offices):
    state = john_company_scenes.board(cash=5, **offices)
    state.turn, state.phase = turn, JohnCompanyPhase.FAMILY
    state.families[0].cash += cash
    state.families[0].shares += shares
    state.presidencies["bengal"].writers += [0] * writers
    return state


# Each claim has the position that is better for seat 0, and then the worse one.
CLAIMS = {
    "compania": {
        "early, a die and workers beat cash": (compania(1, "1die 2worker"), compania(1, "20kG")),
        "late, plenty of cash beats them": (compania(9, "50kG"), compania(9, "1die 2worker")),
        "early, resources beat small change": (compania(1, "2M 2E"), compania(1, "4kG")),
    },
    "colony": {
        "early, a farm beats a Shelter": (colony("", "gmo_farm"), colony("", "fallout_shelter")),
        "late, a fourth Shelter beats a farm": (
            colony(TWELVE_POINTS, "fallout_shelter"),
            colony(TWELVE_POINTS, "gmo_farm"),
        ),
        "late, a Shelter beats dice": (
            colony(TWELVE_POINTS, "fallout_shelter"),
            colony(TWELVE_POINTS, dice="s1 s2 s3 s4"),
        ),
    },
    "pampero": {
        "early, income beats cash": (pampero(False, income_steps=1), pampero(False, money=15)),
        "late, cash beats income": (pampero(True, money=15), pampero(True, income_steps=1)),
        "early, energy beats cash": (pampero(False, energy=3), pampero(False, money=5)),
        "late, cash beats energy": (pampero(True, money=5), pampero(True, energy=3)),
    },
    "nomad_city": {
        "early, Gold beats a point": (nomad_city(1, gold=10), nomad_city(1, points=1)),
        "in mid-game, resources beat points": (
            nomad_city(4, **dict.fromkeys(COMMON, 3)),
            nomad_city(4, points=3),
        ),
        "late, points beat resources": (
            nomad_city(8, points=3),
            nomad_city(8, **dict.fromkeys(COMMON, 3)),
        ),
    },
    "john_company": {
        "early, ten pounds beat two shares": (john_company(1, cash=10), john_company(1, shares=2)),
        "early, writers beat small change": (john_company(1, writers=2), john_company(1, cash=2)),
        "late, cash beats writers": (john_company(5, cash=10), john_company(5, writers=2)),
        "the Chair beats small change": (john_company(3, chairman=0), john_company(3, cash=3)),
    },
}


def misjudged(game):
    """The claims that a fresh evaluation of the game gets wrong."""
    evaluation = type(evaluation_of(game))()

    def lead(state):
        return evaluation.lead(state, evaluation.game.components, 0)

    return [claim for claim, (better, worse) in CLAIMS[game].items() if lead(better) <= lead(worse)]


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_evaluation_prefers_the_better_position(game):
    assert misjudged(game) == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_it_does_not_with_every_fitted_weight_at_zero(game, monkeypatch):
    read_fitted = Evaluation.weights.func

    def zeroed(evaluation):
        return {
            mode: Weights(dict.fromkeys(fitted.features, (0, 0, 0)), fitted.error)
            for mode, fitted in read_fitted(evaluation).items()
        }

    monkeypatch.setattr(Evaluation, "weights", property(zeroed))
    assert misjudged(game) != []
