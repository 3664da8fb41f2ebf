"""Family, Hiring, the offices and Revenue, beyond the worked examples."""

import pytest

from engines import Move
from engines.john_company import ids, previews
from engines.john_company.game import GAME
from engines.john_company.names import Action, Law, Phase
from engines.john_company.state import Elephant, Fill, Office, Step
from tests import support
from tests.john_company.scenes import (
    BOX,
    at_rest,
    board,
    cash,
    control,
    empire,
    family_turn,
    give,
    governor_general,
    hiring,
    madras_deploy,
    operate,
    points,
    shares,
    stage,
)
from tests.scene import asked, named, now, play, refusal, verbs


@pytest.mark.parametrize(("players", "each"), [(3, 4), (4, 3), (5, 3), (6, 3)])
def test_the_deal(players, each):
    state = now(support.new_match(GAME, players))
    cards = [card for family in state.families for card in family.setup_cards]
    assert [len(family.setup_cards) for family in state.families] == [each] * players
    assert set(range(12)) <= set(cards)
    assert all(office.holder is not None for office in state.offices.values())
    assert sum(family.cash for family in state.families) == sum(
        BOX.setup_cards[it].cash for it in cards
    )
    assert (state.phase, state.task.family) == (Phase.FAMILY, state.offices["chairman"].holder)
    assert (len(state.display), state.laws) == (3, [Law.ROYAL_PROTECTION])


def test_the_draft_passes_left_and_is_private():
    match = support.new_match(GAME, 3, options={"draft": True})
    first = match.view(0).board.draft[0].cards
    assert GAME.sitting(now(match)) is not None
    assert match.view(1).board.draft[0].cards == [-1] * 4
    for _ in range(4):
        play(match, "keep")
    assert named(match, "keep", "piece") == set(map(ids.setup_card, first[1:]))
    support.play_to_prompt(match, "family_action")
    assert GAME.sitting(now(match)) is None


def test_four_vacancies_grant_another_writer():
    state = board()
    state.families[0].opportunity = Action.ENLIST_WRITER
    match = family_turn(state)
    for _ in range(3):
        play(match, "enlist_writer")
    assert (now(match).presidencies["bombay"].writers, at_rest(match)) == ([0, 0, 0], True)


def test_a_family_without_pieces_takes_one_from_a_prize_or_does_nothing():
    state = board()
    state.trainees, state.families[0].prizes = [0] * 16, [1, 2]
    match = family_turn(state)
    play(match, "enlist_officer")
    play(match, "forfeit", "prize:1")
    assert points(match)[0] == 4
    state.trainees, state.families[0].prizes = [0] * 18, []
    state.families[0].opportunity = Action.ENLIST_OFFICER
    assert now(family_turn(state)).families[0].opportunity is None


def test_debt_turns_the_rightmost_pieces_into_shares():
    state = board()
    state.exchange, state.debt = [0, 2, None, 1, None], 1
    state = now(stage(state, Phase.FAMILY, Step.NEW_SHARES))
    assert (state.exchange, state.debt, state.families[1].shares) == ([None] * 3 + [0, 2], 0, 1)


def test_the_former_chairman_breaks_a_deadlock():
    state = board()
    shares(state, 0, 1, 1)
    match = stage(state, Phase.HIRING, Step.ELECT)
    for family in (1, 2, 1, 2):
        play(match, "support", target=ids.family(family))
    assert asked(match) == ("break_deadlock", 0)
    play(match, "support", target="family:2")
    assert now(match).offices["chairman"].holder == 2


def test_an_empty_court_returns_the_former_chairman():
    state = board()
    state.chair_marker = 1
    assert now(stage(state, Phase.HIRING)).offices["chairman"].holder == 1


def test_a_promotion_leaves_a_vacancy_that_is_filled_in_turn():
    state = board(chairman=0, president_bombay=1)
    control(state, "bombay", governor=2)
    state.presidencies["bombay"].officers = [2]
    state.presidencies["bengal"].commander = 1
    state = now(stage(state, Phase.HIRING))
    assert {name: office.holder for name, office in state.offices.items()} == {
        "chairman": 0,
        "director_of_trade": 1,
        "manager_of_shipping": None,
        "military_affairs": 1,
        "president_bombay": 2,
        "president_madras": None,
        "president_bengal": None,
        "governor_bombay": 2,
    }


def test_a_vacant_office_hires_nobody():
    state = board()
    state.presidencies["bombay"].writers = [1]
    assert now(hiring(state, "president_bombay")).offices["president_bombay"].holder is None


def test_a_fourth_loan_needs_a_majority_of_the_court():
    state = board(chairman=0)
    shares(state, 0, 1, 1)
    match = operate(state, "chairman")
    for _ in range(4):
        borrow = play(match, "borrow")
    play(match, "no")
    play(match, "yes")
    assert now(match).debt == 4
    match.play(borrow)
    assert asked(match) == ("allow_debt", 2)
    play(match, "no")
    assert "refused" in refusal(match, borrow)
    assert "must be allocated" in refusal(match, Move("finish"))


def test_a_catastrophe_costs_the_office_and_its_transfers():
    state = board(director_of_trade=0)
    state.presidencies["bombay"].writers, state.offices["director_of_trade"].fatigue = [1], 1
    match = operate(state, "director_of_trade", dice=(5, 6))
    play(match, "envoy", amount=2)
    assert (now(match).offices["director_of_trade"], at_rest(match)) == (Office(treasury=1), True)


def test_china_is_staffed_at_once_and_takes_ships():
    state = board(chairman=1, director_of_trade=0)
    state.presidencies["bengal"].writers, state.seas["west"] = [2], ["company"] * 3
    match = operate(state, "director_of_trade", dice=[1])
    play(match, "envoy", amount=1)
    assert now(match).offices["superintendent_china"].holder == 2
    play(match, "transfer", target="sea:china")
    assert refusal(match, Move("envoy", amount=1)) == "Envoys must be sent before any transfer."
    play(match, "transfer", "ship:west:company", "sea:china")
    assert (len(now(match).seas["china"]), at_rest(match)) == (2, True)


def test_shipping_must_spend_and_fit_before_it_buys():
    state = board(manager_of_shipping=0)
    give(state, 1, "atlas")
    state.offices["manager_of_shipping"].treasury = 10
    match = operate(state, "manager_of_shipping")
    buy = Move("launch", "ship:unfitted:company", "sea:west", 5)
    assert "waits on a shipyard" in refusal(match, buy)
    play(match, "launch", "ship:unfitted:atlas", "sea:east")
    assert "at most £2" in refusal(match, Move("finish"))
    match.play(buy)
    assert verbs(match) == {"launch", "finish"}


def test_military_transfers_come_before_new_officers():
    state = board(military_affairs=0)
    state.trainees = [1, 2]
    match = operate(state, "military_affairs")
    play(match, "transfer", "regiment:bombay", "army:bengal")
    play(match, "assign", "trainee:training:1", "army:madras")
    assert verbs(match) == {"assign"}
    play(match, "assign", target="army:bengal")
    armies = now(match).presidencies.values()
    assert [(army.commander, army.regiments) for army in armies] == [(None, 0), (1, 1), (2, 2)]


def test_trade_keeps_out_of_other_homes_and_within_its_ships():
    state = board(president_bombay=0)
    state.seas["west"], state.closed = ["company"] * 2, ["bombay_east"]
    match = operate(state, "president_bombay")
    assert named(match, "trade", "piece") == {"bombay", "bombay+mysore"}
    assert "another Presidency" in refusal(match, Move("trade", "bombay+mysore+madras"))
    state.closed.append("bombay_south")
    assert at_rest(operate(state, "president_bombay"))


def test_a_failed_trade_may_be_tried_again_and_a_successful_one_may_not():
    state = board(president_madras=0)
    state.seas["south"], state.presidencies["madras"].writers = ["company"] * 2, [1, 2]
    match = operate(state, "president_madras", dice=(3, 1))
    for _ in range(2):
        play(match, "trade", "madras")
        play(match, "spend", amount=1)
    assert "next to your last" in refusal(
        match, Move("fill", "writer:madras:2", "order:madras_south")
    )
    play(match, "fill", "writer:madras:2")
    assert now(match).filled == {
        "madras_north": Fill("madras", 2),
        "madras_south": Fill("madras", 1),
    }
    assert at_rest(match)


def test_an_alliance_needs_the_presidents_consent_and_treasury():
    state = board(president_bombay=1)
    state.presidencies["bombay"].commander = 0
    match = operate(state, "president_bombay")
    assert named(match, "ally", "piece") == {"alliance:sikhs"}
    play(match, "ally")
    assert asked(match) == ("allow_alliance", 1)
    play(match, "yes")
    assert (match.view(0).armies["bombay"], now(match).offices["president_bombay"].treasury) == (
        3,
        0,
    )
    assert named(match, "deploy") == {"region:bombay"}


def test_a_catastrophic_deploy_disgraces_the_commander():
    state = board()
    state.families[0].trophies = 3
    state = now(madras_deploy(state, officers=[1], regiments=2, dice=(5, 6, 6)))
    army = state.presidencies["madras"]
    assert (army.commander, army.exhausted_officers, state.families[0].trophies) == (None, [], 1)


def test_restoring_order_pays_the_least_loot():
    state = board()
    control(state, "madras", unrest=2)
    state.closed = ["madras_south"]
    match = madras_deploy(state, officers=[1, 2], regiments=1, dice=(1, 1, 1, 1, 6))
    assert (cash(match), now(match).closed, now(match).regions["madras"].unrest) == (
        [1, 1, 0],
        [],
        0,
    )


def test_conquering_a_capital_ends_its_empire_and_turns_the_elephant():
    state = board()
    empire(state, "madras", "mysore")
    state.regions["mysore"].tower, state.elephant = 0, Elephant("madras", "hyderabad")
    state = now(madras_deploy(state))
    assert (state.regions["mysore"].empire, state.elephant) == (None, Elephant("madras", None))


def test_a_governor_finishes_a_ship_with_a_second_success():
    state = board()
    control(state, "bombay", governor=0)
    match = operate(state, "president_bombay", dice=[1] * 5)
    for verb in ("administer", "lay_keel", "administer", "build_ship"):
        play(match, verb)
    assert (now(match).seas["west"], now(match).regions["bombay"].hull) == (["company"], False)


def test_governing():
    state = board()
    governor_general(state, 1)
    for region in state.presidencies:
        control(state, region)
    match = operate(state, "governor_general", dice=(6, 1))
    assert now(match).balance == 5 + 9
    play(match, "govern", amount=2)
    assert "office:governor_general" not in named(match, "tax")
    play(match, "tax", target="balance")
    play(match, "stir", target="region:madras")
    play(match, "tax", target="office:manager_of_shipping")
    assert named(match, "stir") == {"region:bombay", "region:bengal"}
    play(match, "stir", target="region:bengal")
    play(match, "build_ship", target="sea:east")
    assert [now(match).regions[it].unrest for it in state.presidencies] == [1, 2, 2]
    assert (cash(match), at_rest(match)) == ([0, 3, 0], True)


def test_only_fitted_shipyards_pay_a_bonus():
    state = board()
    give(state, 0, "atlas", "eliza", "workshop_1", "luxury_1")
    state.seas["west"] = ["atlas"]
    assert cash(stage(state, Phase.BONUSES)) == [2, 0, 0]


@pytest.mark.parametrize(("debt", "after", "standing"), [(0, 1, 5), (7, 8, 5), (8, 8, 4)])
def test_emergency_loans(debt, after, standing):
    state = board()
    state.balance, state.debt, state.standing = 0, debt, 7
    state = now(stage(state, Phase.REVENUE))
    assert (state.debt, state.standing, state.balance) == (after, standing, 0)


@pytest.mark.parametrize(("number", "standing"), [(2, 4), (3, 5)])
def test_dividends_above_expectations_raise_standing(number, standing):
    state = board(chairman=0)
    shares(state, 1, 3, 0)
    state.balance = 20
    assert previews.surplus(state, BOX) == 17
    match = stage(state, Phase.REVENUE)
    assert previews.dividends(now(match), BOX, number).raises_standing == (standing == 5)
    play(match, "pay_dividends", amount=number)
    assert (now(match).standing, now(match).balance) == (standing, 17 - 5 * number)
    assert cash(match) == [2 * number, 3 * number, 0]


def test_refresh():
    state = board()
    state.filled = {"mysore_north": Fill("bombay", 1), "hyderabad": Fill("madras", None)}
    state.seas["west"], state.closed = ["extra", "company"], ["punjab"]
    army = state.presidencies["bengal"]
    army.exhausted_officers, army.exhausted_regiments, army.alliances = [2], 2, ["orissa"]
    state = now(stage(state, Phase.UPKEEP))
    army = state.presidencies["bengal"]
    assert (state.filled, state.closed, state.seas["west"]) == ({}, ["punjab"], ["company"])
    assert state.presidencies["bombay"].writers == [1]
    assert (army.officers, army.regiments, army.alliances) == ([2], 3, [])


def test_the_odds_are_the_rulebooks():
    table = [previews.odds(dice) for dice in range(1, 8)]
    assert [round(100 * odds.success) for odds in table] == [33, 56, 70, 80, 87, 91, 94]
    assert [round(100 * odds.catastrophe) for odds in table[:4]] == [33, 11, 4, 1]


def test_a_shareholder_may_back_nobody_and_so_withdraw_its_support():
    state = board()
    shares(state, 1, 1, 2)
    match = stage(state, Phase.HIRING, Step.ELECT)
    play(match, "support", target="family:1")
    play(match, "abstain")
    play(match, "abstain")
    play(match, "abstain")
    play(match, "abstain")
    play(match, "support", target="family:1")
    assert asked(match) == ("break_deadlock", 0)
    assert now(match).hiring.support == {2: 1}


@pytest.mark.parametrize("commander_first", [False, True])
def test_a_president_may_call_on_an_idle_commander_before_a_governor(commander_first):
    state = board(president_madras=0)
    control(state, "madras", governor=1, unrest=1)
    state.presidencies["madras"].commander = 2
    state.offices["president_madras"].treasury = state.presidencies["madras"].regiments = 0
    match = operate(state, "president_madras", dice=[1] * 9)
    play(match, "call_on", "commander:madras:2" if commander_first else "holder:governor_madras:1")
    play(match, "administer")
    play(match, "recruit")
    play(match, "finish")
    assert asked(match) == (("rest", 0) if commander_first else ("command", 2))
