"""The three scorings, every scoring tile and card, and the end of the game."""

import pytest

from engines.pampero.effects import Deed
from engines.pampero.state import Step
from engines.pampero.vocabulary import Prompt
from tests import support
from tests.pampero.scenes import (
    BOX,
    GAME,
    HOME,
    SHOP,
    before_scoring,
    build,
    fulfilled,
    hold,
    mine,
    opening,
    own_bonus,
    put,
    raise_to,
    start,
    take,
)
from tests.scene import offered, play, told
from tests.support import new_match, play_to_end, prompt_of, state_of


def established(**options):
    """Company 0 has some of everything, and company 1 only what it started with."""
    state = opening(**options)
    build(state, "A1", "B1", "B2", "C", "A3")
    build(state, "B1", "B2", kind=Deed.WIND_FARM)
    put(state, "remote_5", "a2_remote_1")
    put(state, "solar_4", "solar_space_1")
    fulfilled(
        state,
        cell_1a="a2_space_3",  # residential, lucrative
        cell_1b="a2_space_5",  # residential and industrial
        cell_2a="a2_remote_1",  # remote and resort
        cell_3a="solar_space_1",  # solar and residential, lucrative
        cell_4b="b1_space_5",  # commercial and resort, lucrative
        cell_5a="c_space_1",  # commercial and residential, lucrative
    )
    company = state.companies[0]
    company.networks, company.loans, company.energy_spent = ["network_1"], ["loan_1"], 9
    company.connections.append("mill_line")
    take(state, "parana")  # residential and industrial
    take(state, "chemist")
    own_bonus(state, "overlay")
    own_bonus(state, "tourism")
    hold(state, money=0, energy=3, batteries=4)
    hold(state, residential=9, industrial=4, commercial=5, resort=3, remote=2)
    hold(state, 1, money=0)
    return state


# What the top half pays company 0, and its count toward the bottom half.
TILES = {
    "reserves": (12, 3),
    "public_service": (15, 5),
    "southern_works": (3, 1),
    "wind_power": (9, 3),
    "the_interior": (6, 1),
    "reach": (12, 3),
    "off_the_grid": (6, 6),
    "pylons": (12, 1),
    "mixed_use": (10, 4),
    "high_voltage": (5, 9),
    "good_neighbours": (5, 2),
    "substations": (12, 2),
    "prime_customers": (8, 1),
    "the_south": (4, 1),
    "backbone": (6, 2),
    "coastal_winds": (10, 6),
    "the_capital": (7, 1),
    "interconnection": (8, 6),
}


@pytest.mark.parametrize("tile", [k for k, t in BOX.scoring_tiles.items() if not t.introductory])
def test_the_first_scoring_uses_the_top_and_the_second_the_bottom(tile):
    state = established()
    before_scoring(state, 0, tile)
    assert mine(start(state)).money == TILES[tile][0]
    before_scoring(state, 1, tile)
    match = start(state)
    assert (mine(match).money, mine(match, 1).money) == (15, 0)
    assert told(match, "majority_won", "count") == [TILES[tile][1]]


def test_a_tied_majority_pays_nobody():
    state = opening()
    before_scoring(state, 1, "reserves")
    assert [company.money for company in state_of(start(state)).companies] == [25, 25]


def test_the_first_introductory_tile_multiplies_zone_a_icons_by_incomes():
    state = established(introductory_scoring=True)
    before_scoring(state, 0)
    assert mine(start(state)).money == 2 * 9 + 1 * 4


def test_the_second_introductory_tile_pays_each_markets_leader_its_income():
    state = established(introductory_scoring=True)
    take(state, "sao_paulo", who=1)  # two commercial icons
    before_scoring(state, 1)
    assert mine(start(state)).money == 9 + 4 + 3 + 2


# What each award pays at its best; None for a crown.
CARDS = {
    "housing_minister": (13, None),
    "industrialist": (8, None),
    "merchant": (9, None),
    "hotelier": (7, None),
    "rancher": (6, None),
    "economist": (9, 6),
    "lobbyist": (8, None),
    "meteorologist": (9, 6),
    "inspector": (4, 8),
    "astronomer": (4, 7),
    "customs_officer": (5, 8),
    "mayor": (7, 3),
    "agronomist": (6, 4),
    "cartographer": (12, 8),
    "auditor": (12, 9),
    "negotiator": (8, None),
    "archivist": (10, 2),
    "recruiter": (5, 4),
}


@pytest.mark.parametrize("card", BOX.scoring_cards)
def test_a_scoring_card_pays_the_award_declared_and_is_discarded(card):
    state = established()
    take(state, card)
    before_scoring(state, 0, "reserves")
    for number, expected in enumerate(CARDS[card]):
        match = start(state)
        if expected is None:
            assert not offered(match, "score", amount=number)
        else:
            play(match, "score", card, amount=number)
            assert (mine(match).money, mine(match).scoring_cards) == (12 + expected, [])


@pytest.mark.parametrize("card", [card for card, pays in CARDS.items() if None in pays])
def test_a_crown_breaks_a_tie_for_one_scoring(card):
    state = opening(introductory_scoring=True)
    hold(state, **dict.fromkeys(state.companies[0].income, 2))
    take(state, card)
    before_scoring(state, 1)
    match = start(state)
    assert prompt_of(match) == Prompt.CROWN
    play(match, "score", card)
    majorities = 5 if card in ("lobbyist", "negotiator") else 1
    assert (mine(match).money, mine(match).crowns) == (25 + 2 * majorities, [])


def test_an_income_is_scored_by_only_one_card_in_a_scoring():
    state = established()
    take(state, "housing_minister")
    take(state, "economist")
    before_scoring(state, 0, "reserves")
    match = start(state)
    play(match, "score", "housing_minister")
    assert not offered(match, "score", "economist", HOME)
    assert offered(match, "score", "economist", SHOP)
    play(match, "decline")
    assert (mine(match).flipped, mine(match).scoring_cards) == ([], ["economist"])


@pytest.mark.parametrize(
    ("kind", "gain"),
    [
        ("overlay", 0),
        ("tower_dividend", 12),
        ("trade_dividend", 5),
        ("special_dividend", 9),
        ("refinancing", 15),
    ],
)
def test_the_end_scores_both_halves_of_two_tiles_then_bonuses_and_debts(kind, gain):
    state = established()
    state.companies[0].exports = ["gualeguaychu"]  # resort and commercial
    own_bonus(state, kind)
    before_scoring(state, 2, "reserves", "high_voltage")
    expected = 12 + 15 + 5 + 15 - 30 + gain
    assert GAME.forecast(state, BOX, 0).totals == (expected, 3)
    match = start(state)
    assert match.result.scores == (expected, 3)
    assert sum(GAME.scores(state_of(match), BOX)[0].values()) == expected


def test_refinancing_eases_one_loan_and_debts_may_leave_less_than_nothing():
    state = opening()
    raise_to(state, 3)
    state.companies[0].loans = ["loan_1", "loan_2"]
    own_bonus(state, "refinancing")
    before_scoring(state, 2, "the_south", "good_neighbours")
    assert start(state).result.scores == (25 - 45, 25)


@pytest.mark.parametrize(("longer", "years"), [(False, [3, 6, 8]), (True, [4, 7, 10])])
def test_scorings_wait_for_the_slowest_disc(longer, years):
    def pick(match):
        hasty = offered(match, "retrieve_all") or offered(match, "play")
        return hasty[0] if match.decision.seat == 0 and hasty else match.decision.moves[-1]

    match = play_to_end(new_match(GAME, 2, 0, {"longer_game": longer}), pick)
    kinds = [event.kind for event in support.events(match)]
    begun = [at for at, kind in enumerate(kinds) if kind == "scoring_began"]
    assert [kinds[:at].count("year_began") for at in begun] == years
    assert max(told(match, "time_passed", "space")) == years[-1]


@pytest.mark.parametrize(("limited", "kept"), [(False, 6), (True, 2)])
def test_limited_storage_discards_after_production(limited, kept):
    state = opening(limited_batteries=limited)
    raise_to(state, 2)
    hold(state, energy=3, batteries=5)
    state.step = Step.CONSOLIDATE
    match = start(state)
    assert (mine(match).batteries, state_of(match).batteries) == (kept, 11 - kept)


def test_a_short_supply_goes_to_the_earlier_player():
    state = opening()
    for who in (0, 1):
        raise_to(state, 3, who)
        hold(state, who, energy=5, batteries=4 + who)
    state.step = Step.CONSOLIDATE
    assert [company.batteries for company in state_of(start(state)).companies] == [6, 6]
