"""Each style shows its habit, and seats vary their plans and keep out of crowds."""

import pytest

import engines
from engines.compania.game import GAME
from engines.compania.state import Step
from engines.compania.vocabulary import Verb
from tests import cases, support
from tests.compania.scenes import at, begin, equip, position
from tests.support import state_of

STYLES = engines.styles("compania")
LEVELS = ("easy", "normal", "hard", "master")
BUDGET = 40


def sit(match, level="normal", style="plain", seed=0):
    """The player in seat 0, once a computer has taken its sitting."""
    bot = engines.bot(level, seed, BUDGET, STYLES[style])
    support.play_until(match, lambda match: match.decision.seat != 0, bot.choose)
    return state_of(match).players[0]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("style, card", [("trader", "bakery-1"), ("expansionist", "temple-1")])
def test_a_style_builds_its_own_kind_of_card(level, style, card):
    match = at(Step.COMPANY, round=5, has="2M 1E", hand=["bakery-1", "temple-1"], sole="AB")
    assert [stack.cards for stack in sit(match, level, style).stacks] == [(card,)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_financier_invests_where_a_plain_seat_does_not(level):
    def invests(style):
        tiles = ["financial_manager", "crisis_room", "professional_profit_increase"]
        match = at(Step.COMPANY, round=8, has="3kG", investments=[*tiles, "eco_designer"])
        return bool(sit(match, level, style).investments)

    assert invests("financier") and not invests("plain")


def plans(style):
    tiles = ["mechanized_workshop", "industrial_zone", "mega_factory", "trade_port"]
    setting = {"round": 5, "tiles": tiles, "has": "2die 2worker", "hand": ["ironworks-1"]}
    return [sit(at(Step.PLAN, **setting), style=style, seed=seed).ledger.plan for seed in range(2)]


def test_the_raider_sends_higher_dice_than_the_expansionist():
    raider, expansionist = (
        sum(max(plan.values()) for plan in plans(it)) for it in ("raider", "expansionist")
    )
    assert raider > expansionist


def test_the_recruiter_sends_more_workers_for_dice_and_workers():
    recruiter, plain = (
        sum(plan.get("E", 0) + plan.get("D", 0) for plan in plans(it))
        for it in ("recruiter", "plain")
    )
    assert recruiter > plain


def test_no_style_gives_points_away_in_the_last_round():
    match = at(Step.COMPANY, round=9, has="20kG", investments=["financial_manager"])
    assert sit(match, style="financier").kilogold == 20


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_vary_the_opening(level):
    def opening(seed):
        match = at(Step.PLAN, 2, tiles=["mechanized_workshop"], hand=["bakery-1", "temple-1"])
        return sit(match, level, seed=seed).ledger.plan

    first = opening(0)
    assert any(opening(seed) != first for seed in range(1, 8))


def test_six_seats_do_not_all_go_to_one_tile():
    def crowded(seed):
        match = cases.load("compania-six-r8")
        bot = engines.bot("normal", seed, BUDGET)
        support.play_until(match, lambda match: state_of(match).revealed, bot.choose)
        return set.intersection(*(set(player.ledger.plan) for player in state_of(match).players))

    assert not crowded(0) and not crowded(1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_with_many_resources_and_no_cards_goes_for_cards(level):
    state = state_of(cases.load("compania-six-r8"))
    state.players[0], state.players[1] = state.players[1], state.players[0]
    assert (state.players[0].electricity, state.players[0].hand) == (9, [])
    plan = sit(support.match_at(GAME, 6, state, options={"advanced": True}), level).ledger.plan
    assert {"F", "3", "8"} & plan.keys()


def test_it_keeps_its_last_card_rather_than_trade_it_for_what_it_cannot_use():
    def trades(has):
        state = position(Step.WIND_DOWN, round=4)
        equip(state, 0, has, hand=["palace-1"], holds=["eco_designer:alpha"])
        match = begin(state)
        return engines.bot("normal", 0).choose(match).verb == Verb.DISCARD

    assert trades("") and not trades("9M 9E")
