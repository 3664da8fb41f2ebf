"""Hints: whole pieces of business, the facts that follow from them, and habits."""

from functools import partial

import pytest

import engines
from engines.ai.coach.hints import advise, compare
from engines.ai.coach.study import Study
from engines.arena import play_out
from engines.core import internals
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.ai.coach.habits import habits
from engines.john_company.ai.coach.merit import Merit
from engines.john_company.names import Phase, Promise
from engines.john_company.state import Office, Step, Task
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.scenes import board
from tests.scene import play

BUDGET = 40
FINISH, BORROW = Move("finish"), Move("borrow", amount=5)


def study_of(match, seed=1):
    return Study(internals.position_of(match), internals.setup_of(match).wording, seed, 1)


def explained(match, *moves):
    """The title, the steps and the facts of the action that begins so."""
    study = study_of(match)
    action, explainer = study.action(moves), study.explainer
    steps, facts = explainer.steps(action), explainer.leads_to(action)
    return explainer.title(action), [it.text for it in steps], [it.text for it in facts]


def merit(match):
    study = study_of(match)
    return partial(Merit(study.coach.master.heuristic, study.context).of, is_accepted=True)


def strip(state):
    for office in state.offices.values():
        office.treasury = 0
    for army in state.presidencies.values():
        army.regiments = 0


def fund(office, amount):
    return Move("allocate", ids.BALANCE, ids.office(office), amount)


def test_the_cottage_is_advised_for_its_upkeep_and_its_season_card():
    best = advise(cases.load("solo42-hint-cottage"), 0, BUDGET).suggestions[0]
    assert best.title == "Retire to the £2 prize for £2 (0 VP)"
    assert [it.text for it in best.leads_to[:2]] == [
        "It needs no upkeep. That of the £20 prize is £4 a turn, or £16 over the 4 turns left.",
        "It earns a Season card, and so far you pick first: the Social Magazine, Lady Glencora or "
        "a Rotten Borough.",
    ]


def test_a_dear_prize_and_no_prize_each_tell_what_they_lose():
    match = cases.load("solo42-hint-cottage")
    manor = Move("retire", ids.PENSIONER, ids.prize(3), 14)
    assert explained(match, manor)[2][0] == (
        "It adds upkeep of £3 a turn, or £12 over the 4 turns left."
    )
    assert explained(match, FINISH)[2][0] == (
        "With nobody retired you pick none of the 3 Season cards."
    )


def test_a_budget_is_one_action_with_its_odds_and_its_expenses():
    state = board(chairman=0, president_bombay=1, president_madras=2)
    state.balance, state.debt = 2, 1
    strip(state)
    moves = BORROW, fund("president_bombay", 1), fund("president_bombay", 3)
    match = scenes.operate(state, "chairman")
    title, steps, facts = explained(match, *moves, fund("president_madras", 3), FINISH)
    assert title == "Take 1 Debt; Bombay £4, Madras £3"
    assert steps == [
        "Take one Debt to raise £5",
        "Give £4 to the President of Bombay",
        "Give £3 to the President of Madras",
        "Take no more Debt",
    ]
    assert facts[:2] == [
        "These treasuries buy a Trade at up to 80% in Bombay and 70% in Madras.",
        "With 2 Debt, expenses rise from £1 to £2 a turn.",
    ]


def trading():
    strip(state := board())
    state.offices["president_madras"] = Office(holder=0, treasury=5)
    state.seas["south"], state.presidencies["madras"].writers = ["company"], [1]
    state.balance, state.debt = 3, 2
    return scenes.operate(state, "president_madras")


def test_a_trade_runs_to_its_roll_and_tells_who_is_paid_and_what_is_risked():
    title, _, facts = explained(trading(), Move("trade", "madras"), Move("spend", amount=2))
    assert title == "Spend £2 to trade in Madras"
    assert facts[0].endswith("brings the Company £5 and pays Amber £1 and Cobalt £1.")
    assert facts[1] == "A catastrophe (11%) vacates your office. A failure leaves £3 to try again."
    assert facts[2].startswith("The Balance would be £8, against £3 of expenses")


def test_a_deploy_with_too_few_troops_is_judged_worse():
    state = board()
    army = state.presidencies["madras"]
    army.commander, army.regiments = 0, 5
    match = scenes.operate(state, "president_madras")
    deploy = Move("deploy", "army:madras", "region:madras")
    one = Move("commit", "regiment:madras", "region:madras")
    thin = deploy, one, one, Move("roll", amount=1)
    whole = deploy, Move("commit", "all"), Move("roll", amount=4)
    title, steps, _ = explained(match, *thin)
    assert (title, steps[1]) == ("Deploy to Madras with 1 die", "Commit a regiment in Madras ×2")
    assert merit(match)(thin) < merit(match)(whole) - 0.1


def test_dividends_are_told_by_the_share_and_against_expectations():
    state = board(chairman=0)
    scenes.shares(state, 1, 2, 0)
    state.balance, expected = 21, scenes.BOX.tracks.expectations[state.standing - 1]
    match = scenes.stage(state, Phase.REVENUE, Task(Step.DIVIDENDS))
    assert explained(match, Move("pay_dividends", amount=5))[2][:3] == [
        "Each share is paid £5, and you hold 2 of 4.",
        f"£20 beats the Expectations of £{expected}, so Standing rises.",
        "£1 stays for next turn's budget.",
    ]


def hiring():
    state = board(cash=9, chairman=0)
    state.presidencies["bombay"].writers = [1, 2]
    return scenes.hiring(state, "manager_of_shipping")


def test_a_good_standing_bid_is_accepted():
    match = hiring()
    scenes.offer(match, 2, 0, {"cash": 8}, term=("hire", "writer:bombay:2"))
    scenes.pass_the_stops(match)
    study = study_of(match)
    action = study.chosen()
    assert [it.verb for it in action.moves] == ["answer", "accept"]
    title = study.explainer.title(action)
    assert title.startswith("Accept: hire Vermilion's writer") and title.endswith("gives £8")
    other = Move("hire", "writer:bombay:1", "office:manager_of_shipping")
    assert merit(match)(action.moves) > merit(match)([other]) + 1


def test_cash_that_buys_a_rival_a_better_prize_is_not_paid_for_a_trifle():
    state = board(cash=13)
    state.turn = 5
    match = scenes.retiring(state, 1)
    scenes.offer(match, 1, 0, {ids.promise(Promise.OFFICE_BONUS, 1): 1}, {"cash": 1})
    assert explained(match, Move("accept"))[2][0] == "It lets Cobalt retire for 8 VP in place of 4."
    assert merit(match)([Move("accept")]) < merit(match)([Move("decline")])


def test_terms_that_are_half_written_are_compared_as_they_stand_and_a_refusal_is_told():
    match = support.play_to_prompt(engines.new_match("john_company", 3, 1), "family_action")
    seat, other = match.decision.seat, (match.decision.seat + 1) % 3
    hint, begun = advise(match, 1, BUDGET), support.twin(match)
    made = len(internals.history_of(begun).answers)
    play(begun, "deal", target=ids.family(other), aside_of=seat)
    scenes.write_terms(begun, other, {"cash": 3})
    moves = tuple(it.move for it in internals.history_of(begun).answers[made:])
    own = compare(match, hint, moves).own
    assert (own.moves[:-1], own.moves[-1].verb, own.gives) == (moves, "offer", "£3")
    assert "Your offer is turned down" in own.reason


def test_a_pass_assumes_no_consent_that_has_been_refused_in_advance():
    state = board(chairman=0)
    state.presidencies["bombay"].writers = [0, 1]
    match = scenes.hiring(state, "manager_of_shipping")
    play(match, "hire", "writer:bombay:0")
    play(match, "announce", aside_of=1)
    play(match, "no", "")
    action = study_of(match).action([PASS])
    assert action.preview.agreeing == () and not any(action.preview.gains)


def test_the_order_of_like_moves_makes_no_other_advice_and_costs_nothing():
    match = scenes.retiring(board(cash=12), pensioners=2)
    moves = [Move("retire", ids.PENSIONER, ids.prize(at), cost) for at, cost in ((1, 4), (2, 8))]
    study = study_of(match)
    one, other = (study.action(it) for it in (moves, moves[::-1]))
    assert study.explainer.substance(one) == study.explainer.substance(other)
    assert merit(match)(one.moves) == merit(match)(other.moves)


@pytest.fixture(scope="module")
def finished():
    match = engines.new_match("john_company", 1, seed=3)
    play_out(match, [engines.bot("easy", 0)])
    return match


def test_a_lone_pass_is_one_plain_suggestion():
    match = engines.new_match("john_company", 3, seed=1)
    bot = engines.bot("easy", 0)
    while match.decision.moves != (PASS,):
        match.play(bot.choose(match))
    hint = advise(match, 0, BUDGET)
    assert [(it.title, it.moves) for it in hint.suggestions] == [("Let play go on", (PASS,))]


def test_an_announcement_is_judged_as_the_plan_that_it_spells_out():
    match = trading()
    trade, announce = (
        (Move("trade", "madras"), Move("spend", amount=1)),
        Move("announce", aside_of=0),
    )
    assert (
        explained(match, announce, *trade)[0] == "Announce your plan: spend £1 to trade in Madras"
    )
    assert merit(match)((announce, *trade)) == merit(match)(trade) < 0


@pytest.mark.parametrize("name", ["1813-firms", "1813-merge-consent", "1813-offer", "jc-blackmail"])
def test_any_move_of_a_saved_position_can_be_set_beside_the_hint(name):
    match = cases.load(name)
    hint = advise(match, 0, 8)
    compared = compare(match, hint, [match.decision.moves[-1]])
    assert compared.own.moves[0] == match.decision.moves[-1]
    assert all(any(map(str.isdigit, it.reason)) for it in hint.suggestions)


def test_a_persons_budget_is_cut_into_one_action():
    state = board(chairman=0)
    state.balance = 3
    match = scenes.operate(state, "chairman")
    moves = fund("president_bombay", 3), BORROW, fund("president_madras", 5), FINISH
    start = internals.position_of(match).branch()
    coach = study_of(match).coach
    ends = [coach.is_whole(start, start.after(*moves[:n]), moves[:n]) for n in range(1, 5)]
    assert ends == [False, False, False, True]


def test_the_habit_of_upkeep_gives_what_the_log_shows(finished):
    paid = sum(
        it.facts["amount"] for it in finished.log(0) if (it.kind, it.seat) == ("upkeep_paid", 0)
    )
    first = next(habits(finished, 0))
    assert paid > 5 and first.text.startswith(f"You paid £{paid} in upkeep.") and first.cost > 0


def test_a_pass_after_which_the_game_runs_on_to_a_win_comes_first():
    best = advise(cases.load("john_company-last-stop"), 0, BUDGET).suggestions[0]
    assert best.moves == (PASS,) and best.decisive[0].text.startswith("You win both trials")
