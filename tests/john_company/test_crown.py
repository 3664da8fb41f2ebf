"""The Crown's set-up, AI cards, family board, Upkeep and scoring."""

import pytest

from engines import Move
from engines.ai.trials import audited_game
from engines.core.chance import Chance
from engines.john_company.crown import ai_cards, cubes
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.state import Elephant, Fill, Step
from tests import support
from tests.john_company.crown_scenes import CLIMATES, CROWN, ME, court, earns, held, pays, staff
from tests.john_company.scenes import (
    BOX,
    at_rest,
    cash,
    control,
    event,
    give,
    operate,
    points,
    resolving,
    stage,
)
from tests.scene import asked, now, play, refusal, told


@pytest.mark.parametrize(
    ("players", "level", "dealt", "cards"),
    [
        (1, "easy", [6, 6], [4, 8]),
        (1, "normal", [6, 6], [4, 8]),
        (1, "hard", [2, 10], [4, 8]),
        (1, "expert", [2, 10], [4, 11]),
        (2, "normal", [4, 4, 4], [4, 4, 4]),
        (2, "expert", [2, 2, 8], [4, 4, 7]),
    ],
)
@pytest.mark.parametrize("draft", [False, True])
def test_the_cubes_and_cards_of_each_level(players, level, dealt, cards, draft):
    match = support.new_match(GAME, players, options={"difficulty": level, "draft": draft})
    state = now(support.play_until(match, lambda match: now(match).phase is not Phase.SET_UP))
    assert state.crown.cubes == dealt
    assert [len(family.setup_cards) for family in state.families] == cards
    assert state.families[-1].members == 36


@pytest.mark.parametrize(("players", "verb", "mine"), [(1, "keep", True), (2, "give", False)])
def test_the_drafts(players, verb, mine):
    match = support.new_match(GAME, players, options={"draft": True})
    picks = [play(match, verb) for _ in range(players)]
    card = int(picks[0].piece.split(":")[1])
    assert card in now(match).families[0 if mine else players].setup_cards
    assert len(now(match).families[players].setup_cards) == 2


@pytest.mark.parametrize("seed", range(8))
def test_the_crown_sits_before_the_first_player_in_office_and_the_button_follows_the_finger(seed):
    match = support.new_match(GAME, 2, seed, {"draft": False})
    state = now(match)
    first = next(it.holder for it in state.offices.values() if it.holder != 2)
    left = state.seating[(state.seating.index(2) + 1) % 3]
    assert left == first
    assert state.crown.button == (left if match.view(0).crown.clockwise else 1 - left)


def test_the_rulebooks_ai_card():
    state = court()
    figures = stage(state, Phase.BONUSES).view(0).crown
    assert (figures.arrows, figures.clockwise, figures.splay) == (
        ("bengal", "madras", "bombay"),
        True,
        0,
    )
    assert " ".join(figures.strip) == "madras mysore bombay punjab delhi maratha hyderabad bengal"
    state.standing = 1
    assert ai_cards.climate_by(state, BOX, BOX.crown.cards[0]) == "peacock"


@pytest.mark.parametrize(
    ("card", "back", "arrows", "clockwise", "splay", "first"),
    [
        (1, 2, "bombay bengal madras", False, 0, "madras"),
        (2, 3, "bombay madras bengal", True, 1, "mysore"),
        (3, 4, "bombay madras bengal", False, 2, "bombay"),
        (4, 5, "bombay bengal madras", True, 0, "punjab"),
        (5, 6, "bengal madras bombay", True, 1, "punjab"),
        (6, 7, "bengal bombay madras", False, 2, "hyderabad"),
        (7, 8, "bombay bengal madras", False, 0, "maratha"),
        (8, 9, "madras bombay bengal", True, 1, "bengal"),
        (9, 10, "madras bengal bombay", True, 2, "delhi"),
        (10, 1, "bengal madras bombay", False, 1, "hyderabad"),
    ],
)
def test_each_front_is_read_against_a_back(card, back, arrows, clockwise, splay, first):
    state = court()
    state.crown.card, state.crown.back = card - 1, back - 1
    figures = stage(state, Phase.BONUSES).view(0).crown
    assert (" ".join(figures.arrows), figures.clockwise) == (arrows, clockwise)
    assert (figures.splay, figures.strip[0]) == (splay, first)


def test_the_card_that_is_turned_up_has_the_back_that_showed():
    state = court(chairman=CROWN)
    state.crown.back = 3
    crown = now(operate(state, "chairman")).crown
    assert (crown.card, 3 in crown.deck) == (3, False)
    assert now(operate(court(), "chairman")).crown.card == 0


def _set(state, measure, value):
    homes = list(state.presidencies)[:value]
    state.standing = value // 2 - 1 if measure in (1, 4) else 4
    state.debt, state.families[CROWN].cash, state.families[ME].shares = value, value, value
    for home in homes:
        control(state, home)
        staff(state, **{home: [CROWN, CROWN]})
        state.presidencies[home].commander = CROWN
        state.seas[BOX.presidencies[home].sea] = ["company"] * 2
    if measure == 10:
        state.seas["west"] += list(BOX.ship_names)[:value]


@pytest.mark.parametrize(
    ("card", "chart"),
    [
        (1, {4: "peacock", 6: "lion", 8: "bull", 16: "bull"}),
        (2, {0: "peacock", 1: "peacock", 2: "bear", 3: "bull"}),
        (3, {0: "stag", 1: "bull", 4: "bull", 5: "peacock"}),
        (4, {4: "bear", 6: "bear", 8: "stag", 10: "bull"}),
        (5, {1: "lion", 2: "stag", 3: "bull"}),
        (6, {6: "bull", 7: "bear", 8: "bear", 9: "lion"}),
        (7, {7: "bear", 8: "peacock", 16: "peacock", 17: "stag"}),
        (8, {0: "peacock", 1: "stag", 2: "stag", 3: "lion"}),
        (9, {0: "lion", 1: "bear", 2: "bear", 3: "peacock"}),
        (10, {5: "lion", 6: "stag", 8: "stag", 9: "bear"}),
    ],
)
def test_each_cards_chart(card, chart):
    for value, climate in chart.items():
        state = court()
        _set(state, card, value)
        assert ai_cards.climate_by(state, BOX, BOX.crown.cards[card - 1]) == climate


def test_the_sixth_card_reads_differently_once_deregulated():
    assert ai_cards.climate_by(court(laws=[Law.DEREGULATION]), BOX, BOX.crown.cards[5]) == "peacock"


@pytest.mark.parametrize(
    ("favor", "prices"),
    [
        ("firms_invite_investment", (-2, -2, None, None, None)),
        ("firms_refuse_investment", (None, None, -1, -1, -1)),
        ("hiring_take_share", (-6, -4, -4, -3, -3)),
        ("hiring_give_share", (2, -3, -3, -4, -4)),
        ("chairman_fourth_debt", (-1, -2, -3, -4, -6)),
        ("chairman_more_debt", (-1, -1, -2, -2, -3)),
        ("chairman_less_debt", (-2, -2, -2, -1, None)),
        ("director_open_crown_home", (1, 1, 1, None, None)),
        ("director_balanced", (1, 1, 1, None, None)),
        ("director_set_spend", (-2, -2, -1, -1, -1)),
        ("shipping_buy_one", (-1, None, None, None, -2)),
        ("shipping_buy_none", (None, -2, None, -1, None)),
        ("shipping_buy_any_number", (None, None, -3, None, None)),
        ("shipping_buy_another", (-1, -1, None, -2, -2)),
        ("commander_alliance_consent", (-2, -2, -1, 0, 0)),
        ("commander_conquest", (None, None, 1, 1, 1)),
        ("commander_restore", (1, 1, 1, None, None)),
        ("commander_extra_alliance", (-2, -2, -2, -1, -1)),
        ("commander_dearer_alliance", (None, None, -1, None, None)),
        ("commander_cheaper_alliance", (None, None, None, -1, -1)),
        ("commander_no_alliance", (None, None, -1, -2, -2)),
        ("commander_deploy_again", (-2, -2, -1, None, None)),
        ("commander_stop", (None, None, None, -1, -1)),
        ("revenue_fewer_dividends", (-2, -2, -1, -1, -1)),
        ("revenue_more_dividends", (-1, -1, -2, -2, -2)),
    ],
)
def test_the_prices_that_follow_the_climate(favor, prices):
    assert tuple(cubes.price(court(it), BOX, Favor(favor)) for it in CLIMATES) == prices


@pytest.mark.parametrize(
    ("card", "giving", "gain", "taking", "cost"),
    [
        ("atlas", "board_give_unfitted_shipyard", 2, "board_take_unfitted_shipyard", 4),
        ("york", "board_give_fitted_shipyard", 3, "board_take_fitted_shipyard", 5),
        ("workshop_1", "board_give_workshop", 4, "board_take_workshop", 6),
        ("workshop_2", "board_give_invested_workshop", 1, "board_take_invested_workshop", 3),
        ("luxury_1", "board_give_luxury", 5, "board_take_luxury", 7),
    ],
)
def test_an_enterprise_goes_to_the_crown_and_back(card, giving, gain, taking, cost):
    state = court()
    give(state, ME, "atlas", "york", "workshop_1", "workshop_2", "luxury_1")
    state.seas["west"], state.invested = ["york"], ["workshop_2"]
    match = stage(state, Phase.HIRING, Step.NEW_SHARES)
    earns(match, gain, giving, f"card:{card}", aside=True)
    assert now(match).families[CROWN].enterprises == [card]
    pays(match, cost, taking, aside=True)
    assert now(match).families[CROWN].enterprises == []


def test_gifts_earn_no_more_than_the_crown_has():
    state = court(cash=3, cubes=7)
    give(state, ME, "foundry")
    match = stage(state, Phase.BONUSES)
    earns(match, 4, "board_give_prestige_enterprise", aside=True)
    earns(match, 1, "board_give_cash", aside=True)
    assert (cash(match), held(match, CROWN)) == ([0, 6], 0)


@pytest.mark.parametrize(("turn", "gain"), [(1, 1), (2, 1), (5, 3)])
def test_promise_cards_are_cashed_on_easy(turn, gain):
    state = court(level="easy")
    state.turn = turn
    match = stage(state, Phase.BONUSES)
    earns(match, gain, "board_promise_card", aside=True)
    assert len(match.view(ME).families[ME].promises) == 4
    assert stage(court(), Phase.BONUSES).asides(ME) == ()


def test_the_board_is_closed_after_revenue_and_a_price_must_be_met():
    state = court(cash=3)
    give(state, CROWN, "luxury_1")
    luxury = Move("board_take_luxury", "card:luxury_1", aside_of=ME)
    assert (
        refusal(stage(state, Phase.BONUSES), luxury) == "That favor costs 7 cubes, and you have 6."
    )
    assert stage(state, Phase.PARLIAMENT, Step.BONUSES).asides(ME) == ()


@pytest.mark.parametrize(("balance", "after"), [(5, (2, 0, 4)), (1, (0, 1, 3))])
def test_royal_privilege(balance, after):
    state = court(cash=1)
    state.balance, state.families[CROWN].prizes = balance, [4]
    state = now(stage(state, Phase.UPKEEP, Step.UPKEEP))
    assert (state.balance, state.debt, state.standing) == after
    assert (state.families[CROWN].prizes, state.families[CROWN].cash) == ([4], 0)


def test_a_crown_chairman_gives_up_royal_protection_for_its_own_tax():
    state = court(laws=[Law.ROYAL_PROTECTION], chairman=CROWN)
    state.balance = 0
    state = now(resolving(state, Law.TENURE_LIMITS, policy=1))
    assert (state.laws, state.debt, state.offices["chairman"].holder) == (
        ["tenure_limits"],
        0,
        CROWN,
    )


def test_idle_writers_earn_a_cube_for_each_crown_presidency():
    state = court(president_bombay=CROWN, president_madras=CROWN, president_bengal=CROWN)
    staff(state, bombay=[ME], madras=[ME], bengal=[ME])
    state.filled = {"madras_north": Fill("madras", ME)}
    match = stage(state, Phase.UPKEEP, Step.REFRESH)
    assert told(match, "cubes_earned", "favor", "cubes") == [("upkeep_idle_writers", 2)]


@pytest.mark.parametrize(
    ("scenario", "turn", "penalty"),
    [("1710", 1, -5), ("1710", 5, -1), ("long_1710", 6, 0), ("1758", 3, -5), ("1813", 8, -1)],
)
def test_the_soloist_alone_pays_for_failure_and_second_place_scores_nothing(
    scenario, turn, penalty
):
    state = court()
    if scenario == "1813":
        state.law_deck.remove(Law.GOVERNOR_GENERAL)
    state.scenario, state.turn, state.standing, state.prime_minister = scenario, turn, 0, CROWN
    state.families[ME].trophies = 1
    match = stage(state, Phase.FINAL_SCORING, dice=[2])
    assert points(match) == [penalty, {1: 3, 3: 3, 5: 5, 6: 5, 8: 8}[turn]]
    assert GAME.outcome(now(match), BOX) is None and at_rest(match)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("scenario", ["1710", "1813"])
def test_there_are_always_twelve_cubes(players, scenario):
    match = support.new_match(GAME, players, options={"difficulty": "easy", "scenario": scenario})
    seen = {tuple(now(match).crown.cubes) for _ in audited_game(match, Chance(players))}
    assert len(seen) > 2
    assert all(sum(cubes) == 12 and min(cubes) >= 0 for cubes in seen)


def test_two_players_score_second_place_and_no_penalty():
    state = court(players=2)
    state.standing, state.prime_minister, state.families[ME].trophies = 0, 2, 1
    assert points(stage(state, Phase.FINAL_SCORING, dice=[2])) == [1, 0, 3]


def test_a_crown_that_wins_leaves_no_winner():
    match = support.new_match(GAME, 1, options={"difficulty": "expert"})
    support.play_to_end(match, lambda match: match.decision.moves[-1])
    assert match.result.winners == ()
    assert "The Crown wins" in match.result.reason


def test_a_crown_commanders_defence_is_the_players_choice():
    state = court()
    control(state, "bengal")
    army = state.presidencies["bengal"]
    army.commander, army.regiments, army.alliances = CROWN, 2, ["awadh"]
    state.elephant = Elephant("bengal", None)
    match = event(state, "crisis_mysore", "delhi")
    assert asked(match) == ("defend", ME)
    assert match.decision.prompt.startswith("For the Crown: choose how")
