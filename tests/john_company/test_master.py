"""What `master` reads in money, in the Company's life and in the ending."""

from itertools import product

import pytest

import engines
from engines.core.chance import Chance
from engines.john_company import ids
from engines.john_company.ai.master import Master
from engines.john_company.ai.params import EXPERT, FORESIGHT
from engines.john_company.ai.valuation import ending, memo
from engines.john_company.ai.valuation.farsighted import FarsightedOutlook
from engines.john_company.ai.valuation.fitted import FittedOutlook
from engines.john_company.ai.valuation.lifespan import Lifespan
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.rules import steps
from engines.john_company.state import Bill, Step, Task, copy_of
from tests import support
from tests.john_company import scenes
from tests.john_company.scenes import BOX, give
from tests.john_company.test_bots import choice, trading


def going_on(state, phase, *tasks):
    """A match that does not come to rest after these tasks, so that a search can play on."""
    state.phase, state.agenda = phase, list(tasks)
    return support.match_at(GAME, state.seats, state)


def prize_taken(state):
    state.families[0].pensioners = 1
    match = going_on(state, Phase.LONDON_SEASON, Task(Step.RETIRE, family=0))
    return BOX.prizes[ids.number_of(choice(match, "master").target)].vp


def test_it_saves_for_the_last_prizes_only_while_the_company_should_last():
    state = trading(director_of_trade=0)
    state.turn, state.standing, state.families[0].cash = 3, 6, 22
    scenes.shares(state, 3, 1, 1)
    assert prize_taken(state) <= 2
    state.standing, state.debt = 1, BOX.tracks.debt
    assert prize_taken(state) == 12


def test_a_company_with_no_credit_left_is_less_likely_to_last():
    state = trading()
    state.phase, state.standing = Phase.FAMILY, 2
    with_credit = Lifespan(state, BOX).lasts[0]
    state.debt = BOX.tracks.debt
    assert Lifespan(state, BOX).lasts[0] < with_credit - 0.15


@pytest.mark.parametrize(("shares", "is_funded"), [((4, 1, 0), True), ((0, 4, 4), False)])
def test_as_chairman_it_funds_the_company_only_if_it_would_win_by_that(shares, is_funded):
    state = trading(president_bombay=1)
    state.turn, state.standing, state.balance, state.debt = 5, 3, 18, BOX.tracks.debt
    scenes.shares(state, *shares)
    give(state, 1 if is_funded else 0, "luxury_1")
    for office in state.offices.values():
        office.treasury = 0
    offices = [Task(Step.OPEN_OFFICE, it) for it in ("chairman", "manager_of_shipping")]
    match, bot = scenes.stage(state, Phase.COMPANY_OPERATION, *offices), engines.bot("master", 1)
    while match.decision.seat == 0 and not scenes.at_rest(match):
        match.play(bot.choose(match))
    treasuries = [scenes.now(match).offices[f"president_{it}"].treasury for it in BOX.presidencies]
    assert (min(treasuries) >= 3) == is_funded


def test_it_pays_no_last_dividend_that_puts_a_prize_in_a_rivals_reach():
    def dividends(rivals_cash):
        state = trading()
        state.turn, state.balance = 5, 5
        scenes.shares(state, 1, 2, 1)
        state.offices["president_madras"].fatigue = 4
        state.families[0].cash, state.families[1].cash = 13, rivals_cash
        return choice(scenes.stage(state, Phase.REVENUE, Step.DIVIDENDS), "master").amount

    assert (dividends(rivals_cash=22), dividends(rivals_cash=18)) == (1, 0)


def test_it_keeps_the_chair_from_a_family_that_would_sink_the_company():
    state = trading(chairman=None)
    state.turn, state.standing, state.phase, state.debt = 5, 2, Phase.HIRING, 7
    scenes.shares(state, 5, 0, 4)
    state.families[1].prizes, state.families[1].cash = [3], 3
    state.families[0].cash = state.families[2].cash = 15
    outlook = FarsightedOutlook(state, BOX, 0, FORESIGHT, Master().evaluation)
    wrecker, partner = (outlook.interest(0, outlook.entrusting(it, "chairman")) for it in (1, 2))
    assert wrecker < -1 and partner == 0


def test_in_the_last_vote_it_gives_up_points_to_come_for_a_sure_win():
    """Its £8 may buy a prize, but would surely pass the law that brings it the most power."""
    state = scenes.board(chairman=1, president_madras=0)
    state.turn, state.policy, state.families[0].cash = 5, 2, 8
    state.families[1].trophies = 1
    state.law_deck.remove(Law.SHIP_SUBSIDY)
    state.bill = Bill(law=Law.SHIP_SUBSIDY, policy=2, support=-4, round=1)
    tasks = Task(Step.VOTE, family=0), Task(Step.CLOSE_ROUND), Task(Step.RESOLVE)
    match, bot = going_on(state, Phase.PARLIAMENT, *tasks), engines.bot("master", 1)
    while match.decision is not None:
        match.play(bot.choose(match))
    assert Law.SHIP_SUBSIDY in scenes.now(match).laws and match.result.winners == (0,)


def last_scoring():
    state = scenes.board(chairman=0, president_madras=1)
    state.turn, state.phase = 5, Phase.FINAL_SCORING
    scenes.shares(state, 0, 2, 1)
    state.families[0].cash, state.families[1].cash, state.families[2].prizes = 15, 9, [2]
    state.agenda = steps.agenda_for(state, BOX, state.phase)
    return state


@pytest.mark.parametrize(("standing", "dice"), [(3, 2), (0, 1)])
def test_the_solved_ending_is_the_mean_of_every_roll(standing, dice):
    state, bot = last_scoring(), engines.bot("normal", 1)
    state.standing, results = standing, []
    for faces in product(range(1, 7), repeat=dice):
        match = support.match_at(GAME, 3, state, dice=faces)
        while match.decision is not None:
            match.play(bot.choose(match))
        results.append(match.result)
    for family, solved in enumerate(ending.endings(state, BOX)):
        wins = sum(it.winners == (family,) for it in results) / len(results)
        points = sum(it.scores[family] for it in results) / len(results)
        assert solved == pytest.approx((wins, points))


def test_every_outlook_knows_what_the_last_pound_of_upkeep_saves():
    def pay_a_pound(after):
        after.families[0].cash -= 1

    state = trading()
    state.turn, state.phase, state.task = 5, Phase.PARLIAMENT, Task(Step.VOTE)
    state.families[0].prizes, state.families[0].cash = [4], 4
    outlooks = (Outlook(state, BOX, 0, EXPERT), FittedOutlook(state, BOX, 0, EXPERT))
    for outlook in (*outlooks, FarsightedOutlook(state, BOX, 0, FORESIGHT, Master().evaluation)):
        assert outlook.after(pay_a_pound).of(0) < -6


def test_a_recalled_estimate_is_the_one_that_would_be_worked_out(monkeypatch):
    def worths():
        match, chance, found = engines.new_match("john_company", 3, 4), Chance(1), []
        while (state := copy_of(scenes.now(match))).phase is not Phase.UPKEEP:
            found.append(FarsightedOutlook(state, BOX, 0, FORESIGHT, evaluation).worths)
            found.append(Outlook(state, BOX, 1, EXPERT).worths)
            match.play(chance.pick(match.decision.moves))
        return found

    evaluation = Master().evaluation
    recalled = worths()
    monkeypatch.setattr(memo, "recalled", lambda estimate, method, state, *_: estimate(state))
    assert recalled == worths()
