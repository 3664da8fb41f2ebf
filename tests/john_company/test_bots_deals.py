"""The computer families at the bargaining table."""

import dataclasses

import pytest

import engines
from engines.arena import Series, next_move
from engines.core import internals
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.ai.deals import talks
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.names import Phase
from engines.john_company.state import Step, Task
from tests.john_company import scenes
from tests.john_company.scenes import BOX, board, family_turn, give
from tests.scene import now, play

HUMAN, COMPUTER = 0, 1
LEVELS = ["easy", "normal"]
LUXURY, WORKSHOP, SHIPYARD = map(ids.card, ("luxury_1", "workshop_1", "atlas"))
GOODS = [
    LUXURY,
    WORKSHOP,
    SHIPYARD,
    ids.SHARE,
    ids.secret(0),
    ids.promise("cash", COMPUTER),
    ids.promise("london_season_pick", COMPUTER),
]


def company(cash=12):
    state = board(cash=cash, chairman=2, president_madras=COMPUTER, director_of_trade=HUMAN)
    state.seas = {sea: ["company"] * 2 for sea in state.seas}
    scenes.shares(state, 1, 2, 1)
    give(state, COMPUTER, "luxury_1", "workshop_1", "atlas", "company_fraud")
    return state


def answer(match, level="normal", seat=COMPUTER):
    """Let a computer move for as long as a deal waits on it. Each move is a new bot's."""
    moves = []
    while now(match).deal is not None and match.decision.seat == seat:
        moves.append(engines.bot(level, len(moves)).choose(match))
        match.play(moves[-1])
    return moves


def haggle(match, level, gives=(), gets=(), term=None, in_kind=False):
    """Make an offer, and take a counter in cash. Whether a deal was struck."""
    scenes.offer(match, HUMAN, COMPUTER, gives, gets, term)
    if now(match).deal is None:
        scenes.take_up(match, HUMAN)
    answer(match, level)
    if (deal := now(match).deal) is not None:
        asked, offered = (Terms.of(deal, HUMAN, last=last) for last in (False, True))
        is_in_cash = dataclasses.replace(asked, pays=offered.pays) == offered
        play(match, "accept" if is_in_cash or in_kind else "decline", "")
    return now(match).talks[-1].struck


def test_a_gift_is_accepted():
    match = scenes.family_turn(company())
    scenes.offer(match, HUMAN, COMPUTER, {ids.CASH: 1})
    assert [move.verb for move in answer(match)] == ["accept"]


def test_begging_is_declined():
    match = scenes.family_turn(company())
    scenes.offer(match, HUMAN, COMPUTER, gets={ids.CASH: 3})
    assert [it.verb for it in answer(match)] == ["decline"]


def test_a_low_bid_is_countered_at_a_higher_price():
    match = scenes.family_turn(company())
    scenes.offer(match, HUMAN, COMPUTER, {ids.CASH: 1}, {LUXURY: 1})
    assert answer(match)[0].verb == "counter"
    deal = now(match).deal
    assert deal.gives[COMPUTER] == {LUXURY: 1}
    assert deal.gives[HUMAN][ids.CASH] > 2


@pytest.mark.parametrize(("asked_before", "struck"), [(3, True), (4, False)])
def test_it_tires_of_being_asked(asked_before, struck):
    match = scenes.family_turn(company())
    for _ in range(asked_before):
        assert not haggle(match, "normal", gets={ids.CASH: 1})
    assert haggle(match, "normal", {ids.CASH: 9}, {LUXURY: 1}) == struck


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("item", GOODS)
def test_buying_and_selling_back_costs_the_buyer(level, item):
    match = scenes.family_turn(company(cash=20))
    assert haggle(
        match, level, {ids.CASH: 6 * (item in (ids.SHARE, ids.secret(0)))}, {item: 1}, in_kind=True
    )
    price = 20 - scenes.cash(match)[HUMAN]
    haggle(match, level, {item: 1}, {ids.CASH: price + 1})
    assert price > 0
    given_away = [card for card in now(match).promises if ids.number_of(card) == HUMAN]
    assert scenes.cash(match)[HUMAN] - len(given_away) < 20


@pytest.mark.parametrize("level", LEVELS)
def test_no_chain_of_deals_returns_the_same_goods_and_more_cash(level):
    """Bundles change hands at the computer's best price, with its patience restored each time."""
    chance, state, cash_at, returns = Chance(3), company(cash=25), {}, 0
    goods = [LUXURY, SHIPYARD, ids.promise("cash", COMPUTER)]
    held = frozenset()
    for _ in range(16):
        returns += held in cash_at
        assert state.families[HUMAN].cash <= cash_at.get(held, 99)
        cash_at[held], state.talks = state.families[HUMAN].cash, []
        match = scenes.family_turn(state)
        bundle = {chance.pick(goods), chance.pick(goods)}
        gives, gets = (
            dict.fromkeys(sorted(bundle & held), 1),
            dict.fromkeys(sorted(bundle - held), 1),
        )
        if haggle(match, level, gives, gets | ({ids.CASH: 7} if not gets else {})):
            held ^= bundle
        state = now(match)
    assert returns > 5


def test_a_move_that_can_be_undone_is_not_paid_for():
    state = company()
    state.presidencies["bombay"].writers = [COMPUTER, 2, 2, 2]
    match = scenes.operate(state, "director_of_trade")
    transfer = ("transfer", ids.writer("bombay", COMPUTER), ids.writers("bengal"))
    haggle(match, "normal", gets={ids.CASH: 1}, term=transfer)
    assert scenes.cash(match)[COMPUTER] >= 12


def vacancy(hirer):
    state = company()
    state.offices["director_of_trade"].holder = hirer
    state.presidencies["bengal"].writers = [it for it in range(3) if it != hirer]
    return state


def test_it_sells_an_appointment_and_keeps_its_word():
    match = scenes.hiring(vacancy(COMPUTER), "president_bengal")
    assert haggle(match, "normal", {ids.CASH: 5}, term=("hire", ids.writer("bengal", HUMAN)))
    assert now(match).offices["president_bengal"].holder == HUMAN


def test_it_raises_cash_rather_than_lose_a_prize():
    state = company()
    state.families[COMPUTER].cash, state.families[COMPUTER].prizes = 2, [3]
    match = scenes.stage(state, Phase.UPKEEP, Task(Step.UPKEEP))
    bots = [engines.bot("normal", seat) for seat in range(3)]
    while not scenes.at_rest(match):
        match.play(next_move(match, bots))
    assert now(match).families[COMPUTER].prizes == [3]
    assert now(match).talks[-1].struck


def test_it_goes_on_raising_cash_while_it_is_short():
    state = company()
    state.families[COMPUTER].cash, state.families[COMPUTER].prizes = 0, [3, 3]
    match = scenes.stage(state, Phase.UPKEEP, Task(Step.UPKEEP))
    bots = [engines.bot("normal", seat) for seat in range(3)]
    while not scenes.at_rest(match):
        match.play(next_move(match, bots))
    assert sum(it.struck and it.opener == COMPUTER for it in now(match).talks) > 1
    assert now(match).families[COMPUTER].prizes == [3, 3]


def test_families_strike_deals_but_no_pestering():
    match, bots = Series("john_company", ["normal", "easy", "normal", "normal"]).set_up(1)
    while now(match).turn < 4:
        move = next_move(match, bots)
        assert move.verb != "withdraw"
        match.play(move)
    refused = [(it.author, it.reader, it.terms, it.pays) for it in now(match).rebuffs]
    assert len(set(refused)) == len(refused) > 2
    assert sum(entry.kind == "deal_struck" for entry in match.log(0)) > 2


def test_terms_that_cannot_be_written_out_are_not_begun():
    position = internals.position_of(scenes.family_turn(company()))
    bargain = Bargain(Outlook(position.state, scenes.BOX, COMPUTER, EXPERT), position.question)
    opening = Move("bid", aside_of=COMPUTER)
    possible, impossible = position.question.moves[0], Move("vote_for", ids.CASH, amount=99)
    assert talks.offering(bargain, position, Terms(HUMAN, pays=1, moves=(possible,)), opening)
    assert not talks.offering(bargain, position, Terms(HUMAN, pays=1, moves=(impossible,)), opening)


def test_refused_goods_are_offered_again_only_for_less_and_not_for_ever():
    state, prices = company(cash=30), []
    state.families[COMPUTER].cash, state.families[COMPUTER].prizes = 0, [3]
    state.families[2].cash = 0
    for turn in (1, 2, 3, 4) * 2:
        state.turn, state.talks = turn, []
        match = scenes.stage(state, Phase.UPKEEP, Task(Step.UPKEEP))
        if (opening := engines.bot("hard", 1).interject(match, COMPUTER)) is not None:
            match.play(opening)
            answer(match, "hard")
            prices.append(dataclasses.astuple(Terms.of(now(match).deal, COMPUTER)))
            play(match, "decline", "")
            state.rebuffs = now(match).rebuffs
    assert len(set(prices)) == len(prices) > 1
    goods = [gives for _, gives, *_ in prices]
    assert max(map(goods.count, goods)) <= 2


def test_families_quote_much_the_same_price_in_the_last_turn():
    """One family has a pensioner to save for, and the other has no use for cash."""
    quotes = []
    for seller, buyer in ((COMPUTER, HUMAN), (2, HUMAN)):
        state = board(cash=30, chairman=0, president_madras=2, president_bengal=2)
        state.turn, state.families[2].cash = 5, 4
        give(state, seller, "atlas")
        give(state, 3 - seller, "luxury_1")
        match = scenes.family_turn(state)
        scenes.offer(match, buyer, seller, {ids.CASH: 1}, {SHIPYARD: 1})
        answer(match, seat=seller)
        if (deal := now(match).deal) is not None:
            quotes.append(deal.gives[buyer][ids.CASH])
    assert quotes
    assert max(quotes) <= 5


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_counts_the_prize_that_a_share_would_cost_it(level):
    def takes_the_gift(spare):
        state = company()
        state.turn, state.families[COMPUTER].prizes = 5, [3]
        if not spare:
            scenes.use_up_members(state, COMPUTER, 3)
        match = scenes.family_turn(state, HUMAN)
        scenes.offer(match, HUMAN, COMPUTER, gives={ids.SHARE: 1, ids.CASH: 2})
        return engines.bot(level, 1).choose(match).verb == "accept"

    assert (takes_the_gift(spare=True), takes_the_gift(spare=False)) == (True, False)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_leaves_the_lesser_prize_for_a_share(level):
    state = company()
    state.turn = 5
    scenes.use_up_members(state, COMPUTER, 0, 3)
    match = scenes.family_turn(state, HUMAN)
    scenes.strike(match, HUMAN, COMPUTER, gives={ids.SHARE: 1})
    match.play(engines.bot(level, 1, 60).choose(match))
    assert now(match).families[COMPUTER].prizes == [3]


def test_terms_whose_price_would_make_the_question_moot_are_given_up():
    state = board(cash=5)
    give(state, 1, "stock_broker")
    match = family_turn(state)
    play(match, "seek_share", "card:stock_broker")
    position = internals.position_of(match)
    bargain = Bargain(Outlook(position.state, BOX, 0, EXPERT), position.question)
    terms = Terms(1, pays=5, moves=(Move("yes"),))
    assert talks.offering(bargain, position, terms, Move("bid", aside_of=0)) == []
