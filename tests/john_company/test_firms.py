"""Deregulation and firms, with the rulebook's examples."""

import pytest

from engines import Move
from engines.john_company.firms import previews
from engines.john_company.firms.state import Firm
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.state import Office, Step, Task
from tests import support
from tests.john_company.crown_scenes import (
    CROWN,
    ME,
    by_climate,
    court,
    earns,
    fleets,
    go,
    pays,
    staff,
)
from tests.john_company.scenes import (
    BOX,
    SOUTH,
    at_rest,
    blackmail,
    board,
    cash,
    give,
    operate,
    points,
    retiring,
    shares,
    stage,
    strike,
)
from tests.scene import asked, named, now, play, refusal, told, verbs

FREE = [Law.DEREGULATION]
PINK, YELLOW, GREEN = 0, 1, 2


def charter(state, manager, *holders, ships=(), **figures):
    give(state, manager, *ships)
    firm = Firm(sorted(holders or [manager]), **{"london": 0, "ships": list(ships)} | figures)
    state.firms[manager] = firm
    return firm


def bid(firm, pounds, sea="south"):
    firm.strategy, firm.bid, firm.announced = sea, pounds, True


def investing(state):
    return stage(state, Phase.FIRMS)


def settling(state):
    return stage(state, Phase.REVENUE, Step.FIRM_ACCOUNTS)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize(
    ("scenario", "figures"),
    [("1758", (3, 5, 3, 1, 6)), ("1813", (5, 4, 0, 2, 10)), ("long_1710", (1, 4, 0, 1, 0))],
)
def test_the_scenarios(scenario, figures, players):
    state = now(support.new_match(GAME, players, options={"scenario": scenario}))
    assert {len(it.setup_cards) for it in state.families} == {4 if players == 3 else 3}
    assert state.phase is Phase.FAMILY
    assert (state.turn, state.standing, state.debt, state.share_value, state.policy) == figures
    assert all(office.holder is not None for office in state.offices.values())
    assert [it.london for it in state.firms.values()] == [8] * (scenario == "1813")
    assert state.seas.get("china") == (["company"] if scenario == "1813" else None)
    assert (Law.GOVERNOR_GENERAL in state.law_deck) == (scenario != "1813")


def test_the_crown_takes_cash_instead_of_the_1813_firm():
    games = (now(support.new_match(GAME, 1, it, {"scenario": "1813"})) for it in range(5))
    assert {tuple(state.firms) for state in games} == {(), (ME,)}


def next_turn(state, standing=3, debt=0, scenario="1758"):
    """From the end of a turn, with the rules' own sequence of play."""
    state.scenario, state.turn, state.phase, state.agenda = scenario, 3, Phase.UPKEEP, []
    state.standing, state.debt = standing, debt
    return support.match_at(GAME, state.seats, state)


@pytest.mark.parametrize(
    ("standing", "debt", "scenario", "prompt", "support_"),
    [
        (3, 0, "1758", "call_session", 2),
        (3, 5, "long_1710", "call_session", 6),
        (1, 0, "1758", "vote", 2),
        (4, 8, "1758", "vote", 2),
        (4, 4, "1758", "family_action", 2),
    ],
)
def test_when_the_vote_is_called(standing, debt, scenario, prompt, support_):
    match = next_turn(board(cash=1), standing, debt, scenario)
    assert (asked(match)[0], match.view(0).deregulation.support, now(match).turn) == (
        prompt,
        support_,
        4,
    )
    assert asked(next_turn(board(), 1, 8, "1710"))[0] == "family_action"


def test_deregulation_passes():
    match = next_turn(board(laws=[Law.INDUSTRY_SUBSIDY, Law.WRITER_PRIVILEGES]), 1, 7)
    state = now(match)
    assert told(match, "law_passed", "support") == [11]
    assert (state.debt, state.standing, state.families[0].passed_laws) == (4, 4, 1)
    assert state.laws == [Law.WRITER_PRIVILEGES, Law.DEREGULATION]


def test_the_prime_minister_defeats_it_and_stays():
    state = board()
    give(state, 0, "rotten_borough_1")
    match = next_turn(state, 1)
    play(match, "vote_against")
    play(match, "resolve")
    state = now(match)
    assert (state.share_value, state.prime_minister, state.opposition_leader) == (2, 0, None)
    assert state.laws == state.silent == []


@pytest.mark.parametrize("during_the_vote", [False, True])
def test_lady_newcomes_gift_casts_no_vote_after_the_vote_to_deregulate(during_the_vote):
    state = board(cash=1)
    give(state, 1, "lady_newcome", "workshop_1")
    give(state, 0, "workshop_2")
    match = next_turn(state)
    if during_the_vote:
        play(match, "yes")
    strike(match, 1, 2, gives={"card:workshop_1": 1})
    if not during_the_vote:
        play(match, "yes")
    play(match, "vote_for", "card:workshop_2")
    for _ in range(3):
        play(match, "finish")
    play(match, "resolve")
    assert now(match).phase is Phase.FAMILY
    assert [it.votes for it in match.view(0).families] == [2, 0, 0]
    refreshed = stage(now(match), Phase.UPKEEP)
    assert [it.votes for it in refreshed.view(0).families] == [2, 0, 2]
    assert now(refreshed).newcome_gifts == []


@pytest.mark.parametrize(("climate", "most"), by_climate(6, 5, 4, 3, 2))
def test_the_crown_votes_last_and_spends_only_to_win(climate, most):
    for mine, spent in ((most - 1, most), (most, 0)):
        state = court(climate, cash=9)
        give(state, CROWN, "workshop_1")
        match = next_turn(state, 1)
        play(match, "vote_for", "cash", amount=mine)
        play(match, "finish")
        assert cash(match)[CROWN] == 9 - spent


def test_a_crown_prime_minister_calls_it_only_when_forced():
    state = court()
    state.prime_minister = CROWN
    assert [len(told(next_turn(state, it), "session_called", "forced")) for it in (2, 1)] == [0, 1]


def test_forming_investing_and_acquiring_ships():
    state = board(laws=FREE)
    shares(state, 1, 0, 0)
    give(state, 1, "workshop_1", "atlas", "york")
    state.seas["west"], state.fatigued = ["york"], ["york"]
    match = investing(state)
    play(match, "form", "share")
    for verb in ("fit", "buy_back"):
        play(match, verb)
        play(match, "yes")
    play(match, "finish")
    play(match, "invest", "card:workshop_1")
    play(match, "yes")
    state = now(match)
    assert state.firms == {0: Firm([0, 1], 5, ships=["atlas", "york"])}
    assert (state.offices["manager_of_shipping"].treasury, state.fatigued) == (5, ["york"])
    assert match.view(1).families[1].bonus == 2


@pytest.mark.parametrize(
    ("debt", "fresh", "words"), [(5, [], "lined space"), (0, [1], "was created")]
)
def test_weak_and_immature_shares_stay_so_after_a_trade(debt, fresh, words):
    state = board(laws=FREE)
    shares(state, 0, 1, 0)
    give(state, 0, "workshop_1")
    state.debt, state.fresh_shares = debt, fresh
    match = investing(state)
    strike(match, 1, 0, gives={"share": 1})
    assert words in refusal(match, Move("form", "share", "firm:0"))


@pytest.mark.parametrize(
    ("gives", "marked"),
    [({"share": 1}, [1]), ({"new_share": 1}, [0]), ({"share": 1, "new_share": 1}, [0])],
)
def test_a_seller_chooses_between_a_mature_share_and_a_new_one(gives, marked):
    state = board(laws=FREE)
    shares(state, 0, 2, 0)
    give(state, 0, "workshop_1")
    state.fresh_shares = [1]
    match = investing(state)
    strike(match, 1, 0, gives=gives)
    assert now(match).fresh_shares == marked
    assert now(match).families[0].shares == sum(gives.values())


def test_a_share_is_not_sold_twice_under_two_names():
    state = board(laws=FREE)
    shares(state, 0, 2, 0)
    give(state, 0, "workshop_1")
    state.fresh_shares = [1]
    match = investing(state)
    match.play(Move("deal", target="family:0", aside_of=1))
    for _ in range(2):
        match.play(Move("add", "share", "family:1", 1))
    assert refusal(match, Move("add", "new_share", "family:1", 1))


def test_a_deal_reopens_the_investments_and_names_an_invested_workshop():
    state = board(laws=FREE)
    give(state, 2, "workshop_1", "workshop_2")
    state.invested = ["workshop_2"]
    match = investing(state)
    strike(match, 2, 0, gives={"card:workshop_1": 1, "card:workshop_2": 1})
    assert "gives a workshop and an invested workshop" in match.log(0)[-1].text
    assert asked(match) == ("invest", 0)


def test_the_crowns_workshop_can_be_taken_in_time_to_invest_it():
    state = court(laws=FREE)
    give(state, CROWN, "workshop_1")
    match = investing(state)
    pays(match, 6, "board_take_workshop", aside=True)
    assert "form" in verbs(match)


def test_a_workshop_taken_after_finishing_can_still_be_invested():
    state = court(players=2, laws=FREE, cubes=6)
    give(state, 2, "workshop_1")
    match = investing(state)
    play(match, "finish")
    play(match, "board_take_workshop", aside_of=0)
    play(match, "finish")
    assert (asked(match), verbs(match)) == (("invest", 0), {"form", "finish"})


def test_a_full_firm_takes_the_money_and_makes_no_share():
    state = board(laws=FREE)
    shares(state, 1, 0, 0)
    charter(state, 0, *[0] * 10)
    match = investing(state)
    play(match, "invest")
    assert now(match).firms[0] == Firm([0] * 10, 5)


def test_a_takeover_with_bought_shares():
    state = board(laws=FREE)
    charter(state, 1, 0, 1, 1, 2, 2)
    match = investing(state)
    strike(match, 0, 2, gets={"firm_share:1": 1})
    play(match, "take_over")
    play(match, "no")
    play(match, "yes")
    assert list(now(match).firms) == [0]
    play(match, "finish")
    assert (asked(match), verbs(match)) == (("invest", 1), {"dissolve", "finish"})


def test_an_ousted_manager_may_take_another_firm_and_after_a_deal_its_own():
    state = board(laws=FREE)
    charter(state, 1, 0)
    charter(state, 2, 1)
    match = investing(state)
    play(match, "take_over", target="firm:1")
    play(match, "finish")
    assert named(match, "take_over") == {"firm:2"}
    assert "strike a deal" in refusal(match, Move("take_over", target="firm:0"))
    strike(match, 1, 0, gets={"firm_share:0": 1})
    play(match, "take_over", target="firm:0")
    assert sorted(now(match).firms) == [1, 2]


def test_a_merger_returns_what_is_over_ten_shares():
    state = board(laws=FREE)
    charter(state, 0, *[0] * 6, london=2, ships=["atlas"])
    charter(state, 1, *[1] * 4, 2, london=3, value=4)
    match = investing(state)
    play(match, "merge", "firm:0", "firm:1")
    play(match, "return_share", "family:0")
    play(match, "yes")
    play(match, "yes")
    assert now(match).firms == {1: Firm([0] * 5 + [1] * 4 + [2], 5, value=4, ships=["atlas"])}


@pytest.mark.parametrize(("answer", "prison"), [("yes", [0, 1]), ("no", [])])
def test_dissolving_needs_every_shareholder(answer, prison):
    state = board(laws=FREE)
    charter(state, 0, 0, 1, ships=["atlas"])
    match = investing(state)
    play(match, "dissolve")
    play(match, answer)
    assert (now(match).prison, bool(match.view(0).unfitted)) == (prison, bool(prison))


@pytest.mark.parametrize("verb", ["take_over", "merge", "dissolve"])
def test_a_pledge_of_consent_covers_an_investor_but_never_the_loss_of_a_firm(verb):
    state = board(laws=FREE)
    give(state, 0, "workshop_2")
    charter(state, 1, 0, 1, 1)
    if verb == "merge":
        charter(state, 0)
    match = investing(state)
    strike(match, 0, 1, gets={"owe:consent": 1})
    play(match, verb, target="firm:1")
    play(match, "no")
    assert now(match).past_pledges == []
    play(match, "invest", target="firm:1")
    play(match, "yes")
    assert [it.verdict for it in now(match).past_pledges] == ["kept"]
    assert now(match).firms[1].shares == [0, 0, 1, 1]


def test_strategies_are_secret_and_bids_are_shown_together():
    state = board(laws=FREE)
    charter(state, 0, london=5, ships=["atlas"])
    charter(state, 1, london=5, ships=["york"])
    match = stage(state, Phase.FIRMS, Step.STRATEGIES)
    play(match, "sail", target="sea:east", amount=3)
    seen = match.view(1).board.firms[0]
    assert (seen.strategy, seen.bid, seen.london) == ("unknown", 0, 5)
    play(match, "hobnob")
    seen = match.view(1).board.firms[0]
    assert (seen.strategy, seen.bid, seen.london) == ("unknown", 3, 2)
    assert len({now(match.fork(1, seed)).firms[0].strategy for seed in range(20)}) == 3


@pytest.mark.parametrize("others_choose", [False, True])
def test_no_view_log_or_fork_tells_one_strategy_from_another(others_choose):
    def seen(*choice):
        state = board(laws=FREE)
        charter(state, 0, london=5, ships=["atlas"])
        charter(state, 1, london=5, ships=["york"])
        match = stage(state, Phase.FIRMS, Step.STRATEGIES, Task(Step.FIRM_CHECKS, "bombay"))
        play(match, *choice)
        if others_choose:
            play(match, "hobnob")
        guesses = [now(match.fork(1, seed)) for seed in range(8)]
        assert not others_choose or {it.firms[0].strategy for it in guesses} == {"south", "east"}
        return match.view(1), match.view(None), match.log(1), match.decision, guesses

    east = seen("sail", None, "sea:east", 3)
    assert east == seen("sail", None, "sea:south", 3)
    assert (east == seen("sail", None, "sea:east", 1)) != others_choose
    assert others_choose or east == seen("hobnob")


def test_the_rulebooks_trade_with_a_firm():
    state = board(laws=FREE)
    state.offices["president_madras"] = Office(holder=PINK, treasury=7)
    state.closed = ["mysore_south", "maratha_west"]
    fleets(state, south=4)
    staff(state, madras=[PINK, YELLOW, YELLOW])
    bid(charter(state, GREEN, ships=["atlas", "york"]), 4)
    assert previews.voyage(state, BOX, GREEN, "madras").income == 16
    match = operate(state, "president_madras", dice=(1, 2, 1, 5, 1, 2, 3, 4, 5))
    assert now(match).firms[GREEN].initiative == -1
    play(match, "trade", "madras+hyderabad+maratha")
    play(match, "spend", amount=7)
    assert told(match, "checked", "dice") == [4, 5]
    assert told(match, "company_initiative", "initiative") == [2]
    assert asked(match) == ("firm_fill", GREEN)
    play(match, "fill_all")
    play(match, "fill_all")
    state = now(match)
    assert (state.firms[GREEN].india, state.firms[GREEN].value, state.balance) == (16, 3, 5 + 9)
    assert cash(match) == [5, 2, 0]


def test_the_chairman_breaks_a_tie_when_the_company_does_not_trade():
    state = board(laws=FREE, chairman=2)
    bid(charter(state, 0, ships=["atlas"]), 1)
    bid(charter(state, 1, ships=["york"]), 1)
    match = operate(state, "president_madras", dice=(1, 1))
    assert asked(match) == ("initiative", 2)
    play(match, "go_next", "firm:1")
    play(match, "fill_all")
    play(match, "fill_all")
    assert [firm.india for firm in now(match).firms.values()] == [2 + 4, 5 + 7]


def test_a_firms_check_can_be_blackmailed_and_is_never_a_catastrophe():
    state = board(laws=FREE)
    bid(charter(state, 0, ships=["atlas"]), 2)
    give(state, 1, "mercantile_connection")
    match = operate(state, "president_madras", dice=(1, 1, 6))
    blackmail(match, 1, "mercantile_connection")
    assert told(match, "checked", "result") == ["success", "failure"]
    assert now(match).firms[0].india == 0


def test_the_rulebooks_expenses_and_dividends():
    state = board(laws=FREE)
    charter(state, GREEN, 0, 1, 2, ships=["atlas", "york"], value=5, london=4, india=16)
    match = settling(state)
    assert (told(match, "firm_expenses", "amount"), now(match).firms[GREEN].india) == ([7], 13)
    assert previews.payout(now(match), GREEN, 3).cash == {0: 3, 1: 3, 2: 6}
    play(match, "declare", amount=3)
    firm = now(match).firms[GREEN]
    assert (cash(match), firm.dividend, firm.london, firm.india) == ([3, 3, 6], 12, 1, 0)


def stretching(dividends, *waivers):
    """The rulebook's Blue, who manages, and Yellow have two shares each, and £8 to pay out."""
    state = board(laws=FREE)
    charter(state, 0, 0, 0, 1, 1, london=4, india=8)
    match = settling(state)
    play(match, "declare", amount=dividends)
    for amount in waivers:
        play(match, "waive", amount=amount)
    return match


def test_the_rulebooks_optional_dividends():
    match = stretching(2, 2)
    assert (cash(match), now(match).firms[0].dividend) == ([4, 4, 0], 8)


def test_shareholders_who_are_invited_may_leave_money_in_the_firm():
    state = board(laws=FREE)
    charter(state, 0, 0, 0, 1, 1, london=4, india=8)
    match = settling(state)
    play(match, "invite_waivers")
    play(match, "declare", amount=1)
    play(match, "waive", amount=2)
    play(match, "waive", amount=1)
    firm = now(match).firms[0]
    assert (cash(match), firm.dividend, firm.london) == ([1, 1, 0], 2, 6)


def test_a_manager_may_make_up_what_the_others_will_not_forgo():
    assert cash(stretching(2, 0, 1, 1)) == [5, 3, 0]


def test_a_refusal_leaves_the_manager_its_own_shares_to_forgo():
    match = stretching(2, 0, 0, 0)
    assert named(match, "declare", "amount") == {0, 1, 2}
    play(match, "declare", amount=2)
    assert cash(match) == [4, 4, 0]


def test_a_manager_forgoes_at_least_what_the_others_cannot():
    assert named(stretching(4), "waive", "amount") == {4, 5, 6, 7, 8}


@pytest.mark.parametrize(("strategy", "dividend"), [("hobnob", 9), ("west", 0)])
def test_only_a_hobnobbing_firm_keeps_its_dividend(strategy, dividend):
    state = board(laws=FREE)
    charter(state, 0, london=3, dividend=9, strategy=strategy, revealed=True)
    assert now(settling(state)).firms[0].dividend == dividend


def test_emergencies():
    state = board(laws=FREE)
    give(state, 1, "workshop_1")
    charter(state, 0, value=4, london=1)
    charter(state, 2, value=2, london=6)
    invested, merged, dissolved = (settling(state) for _ in range(3))
    play(invested, "appeal")
    play(invested, "invest")
    assert now(invested).firms[0] == Firm([0, 1], 0, value=3, owed=0)
    play(merged, "merge")
    play(merged, "yes")
    assert now(merged).firms == {0: Firm([0, 2], 1, value=4, owed=0)}
    play(dissolved, "dissolve")
    assert now(dissolved).prison == [0]


def test_firms_settle_by_initiative_then_windows_then_from_the_prime_minister():
    state = board(5, laws=FREE)
    state.prime_minister, state.families[1].prizes = 2, [1]
    for manager, initiative in enumerate((None, None, None, 2, -1)):
        charter(state, manager, london=1, initiative=initiative)
    assert [it.seat for it in support.events(settling(state), "firm_expenses")] == [4, 3, 1, 2, 0]


def test_a_firm_that_survives_its_emergency_merger_pays_the_others_takings_out():
    state = board(laws=FREE)
    charter(state, 0, value=4, london=1)
    charter(state, 1, value=2, india=8)
    match = settling(state)
    play(match, "merge")
    play(match, "yes")
    play(match, "declare", amount=1)
    assert cash(match) == [2, 1, 0]


def test_storms_find_a_firm_where_it_sailed():
    state = board(laws=FREE)
    charter(state, 0, ships=["atlas"], strategy="south", revealed=True)
    charter(state, 1, ships=["york"], strategy="hobnob", revealed=True)
    match = stage(state, Phase.EVENTS_IN_INDIA, dice=(SOUTH, 6))
    assert [firm.ships for firm in now(match).firms.values()] == [[], ["york"]]


def test_one_special_retirement_within_the_dividend():
    state = board(laws=FREE, cash=30)
    charter(state, 1, 0, dividend=12)
    give(state, 0, "lady_glencora")
    match = retiring(state, pensioners=0)
    assert "£12" in refusal(match, Move("retire", "member", "prize:3", 14))
    play(match, "retire", "member", "prize:3", 12)
    assert at_rest(match) and now(match).families[0].prizes == [3]


def season(state):
    tasks = (Task(Step.RETIRE, family=family) for family in (0, 1))
    return stage(state, Phase.LONDON_SEASON, *tasks, Step.CLOSE_SEASON)


@pytest.mark.parametrize(("held", "again"), [(1, False), (2, True)])
def test_a_share_serves_one_special_retirement_a_season(held, again):
    state = board(laws=FREE, cash=6)
    charter(state, 2, *[0] * held, dividend=4)
    state.families[0].pensioners = 1
    match = season(state)
    play(match, "retire", "member", "prize:1")
    strike(match, 0, 1, gives={"firm_share:2": 1}, term=("finish",))
    assert (asked(match) == ("special_retirement", 1)) == again
    if again:
        play(match, "finish")
    assert match.view(1).deregulation.special_retirements[1] == 4


def test_a_special_retirement_spends_the_poorest_share_that_allows_it():
    state = board(laws=FREE, cash=4)
    for manager, dividend in enumerate((9, 4, 3)):
        charter(state, manager, 0, dividend=dividend)
    match = retiring(state, pensioners=0)
    play(match, "retire", "member", "prize:1")
    assert now(match).spent_shares == [(1, 0)]


def test_with_an_empty_supply_a_special_retirement_comes_off_a_prize():
    state = board(laws=FREE, cash=8)
    charter(state, 0, dividend=8)
    state.families[0].prizes, state.trainees = [0, 1], [0] * 15
    match = retiring(state, pensioners=0)
    play(match, "retire", "member", "prize:2")
    play(match, "forfeit", "prize:0")
    assert now(match).families[0].prizes == [1, 2]


@pytest.mark.parametrize(("card", "scores"), [(2, [3, 0, -1]), (3, [3, 0, 0])])
def test_firms_in_final_scoring(card, scores):
    """Family 0 has half a point, and the power award. The third card cancels firms."""
    state = board(laws=FREE)
    charter(state, 0, 0, 1, 1, 1, value=3)
    give(state, 1, "workshop_1")
    state.invested, state.prison, state.standing = ["workshop_1"], [1, 2], 0
    assert points(stage(state, Phase.FINAL_SCORING, dice=[card])) == scores


def test_a_special_retirement_comes_even_after_failure():
    state = board(laws=FREE, cash=4)
    charter(state, 0, dividend=4, value=2)
    state.standing = 0
    match = stage(state, Phase.FINAL_SCORING, dice=[2])
    play(match, "retire", "member", "prize:1")
    assert points(match)[0] == 2 + 3


def test_the_calico_acts_take_nothing_once_deregulated():
    state = board(laws=[Law.CALICO_ACTS, *FREE])
    state.balance = 14
    assert now(stage(state, Phase.REVENUE, Step.OPEN_REVENUE)).balance == 14


@pytest.mark.parametrize(("cubes", "paid"), [(6, 3), (2, 2)])
def test_forming_a_firm_costs_cubes(cubes, paid):
    state = court(laws=FREE, cubes=cubes)
    shares(state, 1, 0)
    match = investing(state)
    pays(match, paid, "form")
    assert told(match, "cubes_paid", "favor") == ["firms_form"]


@pytest.mark.parametrize(
    ("verb", "favor"), [("fit", "firms_fit_crown_ship"), ("buy_back", "firms_buy_back_crown_ship")]
)
def test_the_crowns_ships_cost_cubes(verb, favor):
    state = court(laws=FREE)
    charter(state, ME, london=3)
    give(state, CROWN, "atlas", "york")
    state.seas["west"] = ["york"]
    match = investing(state)
    play(match, verb)
    pays(match, 2, favor)
    assert len(now(match).firms[ME].ships) == 1


def courting(climate, *holders):
    state = court(climate, laws=FREE)
    shares(state, 0, 3)
    charter(state, ME, *holders, value=2)
    return stage(state, Phase.FIRMS, Step.CROWN_INVESTS)


@pytest.mark.parametrize(("climate", "invests"), by_climate(False, False, True, True, True))
def test_whether_the_crown_invests(climate, invests):
    assert go(courting(climate)).firms[ME].shares == [ME] + [CROWN] * invests
    assert go(courting(climate, ME, CROWN)).firms[ME].shares == [ME, CROWN]
    match = courting(climate)
    pays(match, 2, "firms_refuse_investment" if invests else "firms_invite_investment")
    assert go(match).firms[ME].shares == [ME] + [CROWN] * (not invests)
    assert asked(match)[0] == ("rest" if invests else "invest")


def test_with_weak_shares_it_invests_a_workshop_in_the_button_holders_firm():
    state = court("lion", players=2, laws=FREE)
    shares(state, 0, 0, 3)
    give(state, 2, "workshop_1")
    state.debt, state.crown.button = 5, 1
    charter(state, 0)
    charter(state, 1)
    state = go(stage(state, Phase.FIRMS, Step.CROWN_INVESTS))
    assert (state.firms[1].shares, state.invested, state.crown.button) == (
        [1, 2],
        ["workshop_1"],
        0,
    )


def test_it_backs_the_button_holders_takeover():
    state = court(players=2, laws=FREE)
    charter(state, 1, 0, 1, 1, 2, 2)
    match = investing(state)
    play(match, "take_over")
    play(match, "no")
    pays(match, 2, "firms_takeover_consent")
    assert list(now(match).firms) == [0]


def test_it_rescues_a_firm_unless_it_would_outnumber_the_manager():
    state = court(laws=FREE)
    shares(state, 0, 1)
    firm = charter(state, ME, value=3)
    match = settling(state)
    pays(match, 4, "revenue_rescue_firm")
    assert now(match).firms[ME].shares == [ME, CROWN]
    firm.shares = [ME, CROWN]
    assert verbs(settling(state)) == {"dissolve"}


@pytest.mark.parametrize(
    ("holders", "gain"), [((ME, ME, CROWN, CROWN), 2), ((ME, ME, ME, CROWN), 0)]
)
def test_a_dividend_that_favors_the_crown_earns(holders, gain):
    state = court(laws=FREE)
    charter(state, ME, *holders, london=4, india=5)
    match = settling(state)
    earns(match, gain, "declare", None, None, 1)
    if not gain:
        play(match, "waive", amount=2)
    assert told(match, "cubes_earned", "favor", "cubes") == [("revenue_firm_dividend", gain or 1)]


def test_its_special_retirement_ignores_the_half_limit():
    state = court(laws=FREE, cash=9)
    charter(state, ME, ME, CROWN, dividend=20)
    assert told(retiring(state, CROWN, 0), "retired", "cost") == [8]


def test_level_with_a_firm_it_lets_the_company_fill_first():
    state = court(laws=FREE, president_madras=CROWN)
    state.offices["president_madras"].treasury = 2
    fleets(state, south=1)
    bid(charter(state, ME, ships=["atlas"]), 2)
    state = go(operate(state, "president_madras", dice=[1] * 4))
    assert (state.balance, state.firms[ME].india) == (10, 0)


@pytest.mark.parametrize(("cash", "most"), [(3, 3), (12, 9)])
def test_a_special_retirement_is_offered_up_to_the_lesser_of_cash_and_dividends(cash, most):
    state = board(laws=FREE, cash=cash)
    charter(state, 0, 0, dividend=9)
    assert retiring(state, pensioners=0).decision.prompt == (
        f"You have up to £{most} for a special retirement."
    )
