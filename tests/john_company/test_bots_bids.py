"""The computer families' plans, bids and pledges."""

import pytest

import engines
from engines.ai.bots import in_order_of_asking
from engines.arena import Series, next_move
from engines.core import internals
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.ai import choices
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.phases.budget import budget_of
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import sales
from engines.john_company.common.telling import moves_in
from engines.john_company.names import Duty, Law, Phase, Verdict
from engines.john_company.rules.deals import bidding
from engines.john_company.state import Obligation, Plan, Step, Task
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.scenes import board
from tests.scene import now, play, told

PERSON, COMPUTER = 0, 1
REPAY, HIRE = ids.obligation(Duty.REPAY), ids.obligation(Duty.HIRE)
FUND_BENGAL = ids.obligation(Duty.FUND, "president_bengal")


def until_asked(match, level=None):
    """The computers play until the person has a question."""
    levels = [level or seat.player for seat in match.seats]
    bots = {at: engines.bot(it, at, 60) for at, it in enumerate(levels) if at != PERSON}
    while True:
        decider = match.decision.seat
        asides = (bots[it].interject(match, it) for it in in_order_of_asking(decider, bots))
        aside = None if scenes.at_rest(match) else next(filter(None, asides), None)
        if aside is None and decider == PERSON:
            return match
        match.play(aside or bots[decider].choose(match))


def past_the_stops(match, level="normal"):
    while support.prompt_of(until_asked(match, level)) in bidding.STOPS:
        match.play(PASS)
    return match


def pledge(family, to, item, amount=1, verdict=None):
    return Obligation(
        family=family, to=to, item=item, amount=amount, left=amount, last_turn=9, verdict=verdict
    )


def test_what_is_announced_is_done_unless_a_deal_or_a_refusal_comes_between():
    match, bots = Series("john_company", ["normal", "easy", "hard"], budget=60).set_up(1)
    followed, businesses = 0, set()
    while now(match).turn < 3:
        decider, kind = match.decision.seat, support.prompt_of(match)
        plan, move = sales.planned(now(match), decider).copy(), next_move(match, bots)
        if plan and kind in sales.PLANNED and move.aside_of is None:
            assert move == plan[0]
            followed += 1
        elif move.aside_of is None and move.verb in ("hire", "allocate", "trade", "pay_dividends"):
            assert len(match.decision.moves) == 1 or kind in ("announce", "term")
        match.play(move)
    for entry in match.log(0):
        if entry.kind == "plan_announced":
            businesses.add(moves_in(entry.facts["moves"])[0].verb)
    assert followed > 30
    assert businesses >= {"hire", "borrow", "launch", "trade", "pay_dividends"}


def test_a_hire_is_not_sold_before_every_candidate_has_had_a_say():
    match = until_asked(cases.load("hire-sold-without-auction"))
    assert (support.prompt_of(match), now(match).plan.family) == ("rival_bid", 3)
    assert {bid.opener for bid in sales.bids(now(match))} == {1, 2}
    bid = {ids.CASH: now(match).families[PERSON].cash, ids.card("atlas"): 1, ids.SHARE: 1}
    scenes.offer(match, PERSON, 3, bid, term=("hire", ids.writer("madras", PERSON)))
    past_the_stops(match, None)
    assert now(match).offices["president_madras"].holder == PERSON


def test_a_person_sees_the_bids_together_with_the_choices():
    match = cases.load("1813-offer")
    play(match, "decline", "")
    until_asked(match)
    play(match, "ask_for_bids", aside_of=PERSON)
    until_asked(match)
    assert support.prompt_of(match) == "dividends"
    asked = [tuple(bid.moves) for bid in sales.bids(now(match))]
    assert len(set(asked)) == len(asked) > 1


@pytest.mark.parametrize("price", [1, 2, 4])
def test_one_who_asks_a_price_for_a_consent_is_never_asked_to_pay(price):
    match = cases.load("consent-cannot-buy-funding")
    play(match, "yes")
    for _ in range(price):
        play(match, "add", ids.CASH, ids.family(3), 1)
    play(match, "offer", "")
    deal = now(until_asked(match)).deal
    assert deal is None or ids.CASH not in deal.gives[PERSON]


def test_a_consent_buys_funding_which_is_then_given():
    match = cases.load("consent-cannot-buy-funding")
    play(match, "yes")
    play(match, "add", FUND_BENGAL, ids.family(3), 5)
    play(match, "offer", "")
    if now(until_asked(match)).deal is not None:
        assert ids.CASH not in now(match).deal.gives[PERSON]
        play(match, "accept", "")
    (owed,) = (it for it in now(match).ledger if it.item == FUND_BENGAL)
    past_the_stops(match, None)
    assert now(match).offices["president_bengal"].treasury >= 3 + owed.amount
    assert [it.verdict for it in now(match).past_pledges if it.family == 3] == [Verdict.KEPT]


def vacancy(turn=2):
    """The computer would sooner hire family 2, which is far behind."""
    state = board(cash=6, chairman=2, director_of_trade=COMPUTER)
    state.turn = turn
    scenes.give(state, PERSON, "luxury_1", "luxury_2", "luxury_3", "luxury_4")
    state.presidencies["bengal"].writers = [PERSON, 2]
    state.families[2].cash = 0
    return state


@pytest.mark.parametrize(("pledged", "hired"), [(False, 2), (True, PERSON)])
def test_it_hires_as_it_has_pledged(pledged, hired):
    state = vacancy()
    state.ledger = [pledge(COMPUTER, PERSON, HIRE)] * pledged
    match = scenes.hiring(state, "president_bengal")
    assert engines.bot("normal", 1).choose(match).piece == ids.writer("bengal", hired)


def test_it_can_be_paid_to_break_its_word():
    state = vacancy()
    state.families[PERSON].cash, state.ledger = 20, [pledge(COMPUTER, 2, HIRE)]
    match = until_asked(scenes.hiring(state, "president_bengal"), "normal")
    scenes.offer(match, PERSON, COMPUTER, {ids.CASH: 15}, term=("hire", ids.writer("bengal", 0)))
    past_the_stops(match)
    assert [it.verdict for it in now(match).past_pledges] == [Verdict.BROKEN]


@pytest.mark.parametrize(("turn", "verdict"), [(2, Verdict.KEPT), (5, Verdict.BROKEN)])
def test_it_repays_a_loan_while_its_name_is_worth_something(turn, verdict):
    state = board(cash=9, chairman=COMPUTER, president_madras=COMPUTER)
    state.turn, state.ledger = turn, [pledge(COMPUTER, PERSON, REPAY, 8)]
    state.ledger[0].last_turn = turn
    match = until_asked(scenes.stage(state, Phase.UPKEEP, Task(Step.REFRESH)), "normal")
    assert [it.verdict for it in now(match).past_pledges] == [verdict]


def lends(cash, repayment, *, past=(), owing=()):
    state = board(cash=12, chairman=2)
    state.turn, state.past_pledges, state.ledger = 2, list(past), list(owing)
    match = scenes.family_turn(state)
    scenes.offer(match, PERSON, COMPUTER, {REPAY: repayment}, {ids.CASH: cash})
    return engines.bot("normal", 1).choose(match).verb == "accept"


def test_it_lends_a_little_at_interest_to_one_who_has_kept_faith():
    assert lends(2, 5)
    assert not lends(5, 5)
    assert not lends(8, 30)
    assert not lends(2, 5, past=[pledge(PERSON, 2, REPAY, 5, Verdict.BROKEN)])
    assert not lends(2, 5, owing=[pledge(PERSON, 2, REPAY, 5)])


def test_too_large_a_loan_is_countered_with_a_smaller_one():
    state = board(cash=12, chairman=2)
    match = scenes.family_turn(state)
    scenes.offer(match, PERSON, COMPUTER, {REPAY: 10}, {ids.CASH: 7})
    deal = now(until_asked(match, "normal")).deal
    assert deal.gives[PERSON][REPAY] == 6
    assert deal.gives[COMPUTER].keys() == {ids.CASH}
    assert 3 < deal.gives[COMPUTER][ids.CASH] < 7


def test_it_asks_more_of_one_who_broke_a_pledge_to_it():
    def price(past):
        state = vacancy()
        state.families[PERSON].cash, state.past_pledges = 20, past
        match = until_asked(scenes.hiring(state, "president_bengal"), "normal")
        term = ("hire", ids.writer("bengal", PERSON))
        scenes.offer(match, PERSON, COMPUTER, {ids.CASH: 1}, term=term)
        deal = now(until_asked(match, "normal")).deal
        return 1 if deal is None else deal.gives[PERSON].get(ids.CASH, 0) + len(deal.gives[PERSON])

    assert price([pledge(PERSON, COMPUTER, HIRE, verdict=Verdict.BROKEN)] * 3) > price([])


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("victim", [COMPUTER, 3])
@pytest.mark.parametrize(("cheat", "hired"), [(PERSON, 2), (2, PERSON)])
def test_it_passes_over_a_family_that_has_broken_a_pledge(level, victim, cheat, hired):
    state = board(4, cash=6, chairman=3, director_of_trade=COMPUTER)
    state.presidencies["bengal"].writers = [PERSON, 2]
    scenes.give(state, hired, "luxury_1")
    state.past_pledges = [pledge(cheat, victim, REPAY, 5, Verdict.BROKEN)]
    match = scenes.hiring(state, "president_bengal")
    assert engines.bot(level, 1, 60).choose(match).piece == ids.writer("bengal", hired)


def test_it_counters_in_kind_when_the_other_has_no_more_cash():
    state = vacancy()
    state.families[PERSON].cash = 1
    match = scenes.hiring(state, "president_bengal")
    scenes.offer(match, 2, COMPUTER, {ids.promise("cash", 2): 1}, term=("hire", "writer:bengal:2"))
    scenes.offer(match, PERSON, COMPUTER, {ids.CASH: 1}, term=("hire", ids.writer("bengal", 0)))
    assert now(until_asked(match, "normal")).deal.gives[PERSON].keys() - {ids.CASH}


def test_it_does_not_pay_to_be_spared_a_plan_that_is_only_a_threat():
    state = board(cash=9, chairman=PERSON, president_madras=COMPUTER, manager_of_shipping=2)
    state.balance, state.debt, state.seas["south"] = 8, 8, ["company"] * 4
    match = scenes.operate(state, "chairman")
    play(match, "announce", aside_of=PERSON)
    match.play(Move("allocate", ids.BALANCE, ids.office("director_of_trade"), 8))
    assert support.prompt_of(match) == "plan"
    assert sales.bids(now(until_asked(match, "normal"))) == []


def worth_to(match, family, terms):
    position = internals.position_of(match)
    outlook = Outlook(position.state, scenes.BOX, family, EXPERT)
    return Bargain(outlook, position.question).value(terms)


def test_the_less_a_plan_suits_its_maker_the_less_is_paid_to_change_it():
    def worth_of_the_post(*luxuries):
        state = board(cash=6, director_of_trade=PERSON)
        state.presidencies["bengal"].writers = [COMPUTER, 2]
        scenes.give(state, 2, *luxuries)
        match = scenes.hiring(state, "president_bengal")
        own, rival = (
            Move("hire", ids.writer("bengal", it), ids.office("president_bengal"))
            for it in (COMPUTER, 2)
        )
        now(match).plan = Plan(family=PERSON, at_hand="hire", moves=[rival])
        return worth_to(match, COMPUTER, Terms(PERSON, moves=(own,)))

    assert 0 < worth_of_the_post("luxury_1") < worth_of_the_post() / 2


@pytest.mark.parametrize(("shares", "asks"), [((2, 1, 2), False), ((2, 1, 1), True)])
def test_it_calls_for_bids_on_a_ballot_that_can_only_elect_a_rival(shares, asks):
    state = board(cash=9)
    scenes.shares(state, *shares)
    state.chair_marker = 2 if asks else COMPUTER
    match = scenes.stage(state, Phase.HIRING, Step.ELECT)
    while match.decision.seat != COMPUTER:
        play(match, "support", target=ids.family(match.decision.seat))
    aside = engines.bot("normal", 1).interject(match, COMPUTER)
    assert (aside is not None and aside.verb == "ask_for_bids") == asks


@pytest.mark.parametrize(("taken", "saving"), [(0, 1), (2, 2)])
def test_the_stock_broker_is_worth_what_it_saves_on_the_cheapest_share(taken, saving):
    state = board(cash=9)
    state.exchange[:taken] = [2] * taken
    scenes.give(state, PERSON, "stock_broker")
    match = scenes.family_turn(state, COMPUTER)
    play(match, "seek_share", ids.card("stock_broker"), ids.exchange(taken))
    outlook = Outlook(now(match), scenes.BOX, COMPUTER, EXPERT)
    appraisal = choices.appraise(outlook, support.question_of(match))
    assert appraisal[Move("yes")] == outlook.cash({COMPUTER: saving})


@pytest.mark.parametrize(("turn", "is_cited"), [(1, False), (5, True)])
def test_it_speaks_of_a_dear_prize_only_when_the_end_is_near(turn, is_cited):
    state = board(cash=14, chairman=COMPUTER, president_madras=COMPUTER)
    state.turn = turn
    match = scenes.family_turn(state)
    scenes.offer(match, PERSON, COMPUTER, {ids.promise("cash", PERSON): 1}, {ids.CASH: 12})
    until_asked(match, "normal")
    (reason,) = told(match, "declined", "reason") or told(match, "countered", "reason")
    assert ids.kind_of(reason).endswith(("prize", "retire")) == is_cited


def test_a_pledge_costs_its_giver_as_much_beside_a_binding_term():
    state = board(cash=9, chairman=PERSON)
    match = scenes.voting(state, Law.TREASURE_REFORM)
    bound = Terms(COMPUTER, moves=(Move("vote_for", ids.CASH, amount=1),))
    pledged = bound.giving(ids.obligation(Duty.VOTES_FOR), 9)
    alone = worth_to(match, PERSON, Terms(COMPUTER, gives=pledged.gives))
    assert worth_to(match, PERSON, pledged) == pytest.approx(alone, abs=0.01)
    assert alone < 0


def test_it_wants_more_than_its_costs_for_what_is_worth_much_to_the_buyer():
    state = board(cash=9, director_of_trade=COMPUTER)
    state.presidencies["bengal"].writers, state.seas["east"] = [PERSON, 2], ["company"] * 5
    match = scenes.hiring(state, "president_bengal")
    hire = Move("hire", ids.writer("bengal", PERSON), ids.office("president_bengal"))
    bids = (Terms(PERSON, pays=-price, moves=(hire,)) for price in range(1, 10))
    enough = next(it for it in bids if worth_to(match, COMPUTER, it) > EXPERT.margin)
    scenes.offer(match, PERSON, COMPUTER, {ids.CASH: -enough.pays}, term=("hire", hire.piece))
    scenes.take_up(match, PERSON)
    assert engines.bot("normal", 1).choose(match).verb == "counter"


def test_it_pays_nothing_for_a_deploy_whose_troops_are_left_to_the_seller():
    state = board(cash=9, president_madras=2)
    army = state.presidencies["madras"]
    army.commander, army.officers = PERSON, [COMPUTER] * 5
    match = scenes.operate(state, "president_madras")
    if support.prompt_of(match) != "command":
        play(match, "call_on")
    for move in match.decision.moves:
        if move.verb == "deploy":
            assert worth_to(match, COMPUTER, Terms(PERSON, moves=(move,))) <= 0


def test_it_pays_nothing_for_a_ballot_that_the_ledger_would_not_record():
    state = board(cash=9)
    scenes.shares(state, 2, 1, 2)
    scenes.give(state, 2, "luxury_1", "luxury_2", "luxury_3")
    match = scenes.stage(state, Phase.HIRING, Step.ELECT)
    worths = [
        worth_to(match, COMPUTER, Terms(PERSON, moves=(Move("support", ids.SHARE, target),)))
        for target in map(ids.family, range(3))
    ]
    assert max(worths[PERSON], worths[2]) <= 0 < worths[COMPUTER]


def test_a_president_who_will_not_trade_says_so_first():
    state = board(president_madras=COMPUTER)
    state.offices["president_madras"].treasury, state.seas["south"] = 1, ["company"]
    match = scenes.operate(state, "president_madras")
    until_asked(match, "normal")
    (plan,) = told(match, "plan_announced", "moves")
    assert moves_in(plan) == [Move("finish")]


def test_a_chairman_passes_over_a_pledge_to_fund_an_office_that_has_been_abolished():
    state = board(chairman=COMPUTER)
    scenes.governor_general(state, 2)
    state.ledger = [pledge(COMPUTER, PERSON, ids.obligation(Duty.FUND, "director_of_trade"))]
    match = scenes.operate(state, "chairman")
    moves, _ = budget_of(Outlook(now(match), scenes.BOX, COMPUTER, EXPERT), COMPUTER).plan()
    assert ids.office("director_of_trade") not in {move.target for move in moves}
    assert sum(move.amount for move in moves if move.verb == "allocate") >= state.balance > 0


def test_a_pledge_to_fund_the_director_passes_to_the_governor_general():
    state = board(director_of_trade=1)
    state.ledger = [pledge(COMPUTER, PERSON, ids.obligation(Duty.FUND, "director_of_trade"))]
    (owed,) = now(scenes.resolving(state, Law.GOVERNOR_GENERAL)).ledger
    assert owed.item == ids.obligation(Duty.FUND, "governor_general")
