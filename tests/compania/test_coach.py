"""Compania's hints: their actions, the facts that they give, and the habits in a review."""

import pytest

import engines
from engines.ai.coach.course import choices
from engines.ai.coach.hints import advise, compare
from engines.ai.coach.study import Study
from engines.compania.ai.coach.habits import Tally, habits, tally
from engines.compania.game import GAME
from engines.compania.rules.asking import ACCEPT, DECLINE, FINISH
from engines.compania.rules.planning import CONFIRM
from engines.compania.state import Step
from engines.compania.vocabulary import Prompt, Verb
from engines.core import internals
from engines.core.moves import Move
from tests import cases, support
from tests.compania.scenes import BOX, at, begin, equip, position, send

BUDGET = 60


def study(match, seed=0, budget=BUDGET):
    return Study(internals.position_of(match), internals.setup_of(match).wording, seed, budget)


def told(match, *moves):
    """The title and the facts of the action that begins with these moves."""
    studied = study(match)
    action = studied.action(moves)
    return studied.explainer.title(action), [it.text for it in studied.explainer.leads_to(action)]


def plan(**faces):
    return (*(Move(Verb.PLACE, "die", *it) for it in faces.items()), CONFIRM)


def invest(slot):
    return Move(Verb.INVEST, "cube", slot)


def titles(hint):
    return [it.title for it in hint.suggestions]


def test_a_plan_says_what_it_brings_what_is_at_risk_and_what_it_pays_for():
    state = position(Step.PLAN, hand=["bakery-1"])
    equip(state, 1, strays={"B": 2})
    assert told(begin(state), *plan(B=3, A=2)) == (
        "Go to the Town Factory and Regional Power Plant",
        [
            "Uncontested, it brings 2 Machines and 2 Electricity.",
            "A rival who sends 2 workers to the Regional Power Plant takes it from you.",
            "If you win these tiles, you could build the Bakery.",
        ],
    )


def test_a_long_yield_counts_its_resources_together():
    match = at(Step.PLAN, has="2die")
    _, facts = told(match, *plan(A=1, B=1, C=1, D=1, E=1))
    assert facts[0] == "Uncontested, it brings 5 resources, 1 die and 1 worker."


def test_a_wide_plan_names_its_choices_and_the_spaces_at_risk():
    match = at(Step.PLAN, round=2, tiles=["trade_port", "casino_city"])
    assert told(match, *plan(A=1, **{"1": 1, "2": 1}))[1] == [
        "Uncontested, it brings 2 Machines and 1 die. "
        "You also choose or roll for a reward from the Trade Port and the Casino City.",
        "A rival who sends 2 workers to space A, 1 or 2 takes it from you.",
    ]


def test_a_die_that_cannot_match_the_cubes_on_its_tile_is_warned_of():
    state = position(Step.PLAN)
    equip(state, 1, strays={"B": 2})
    assert told(begin(state), *plan(A=4, B=1))[1] == [
        "Uncontested, it brings 2 Machines.",
        "The cubes already there outnumber yours at the Regional Power Plant.",
    ]


def test_a_solo_plan_gives_the_odds_of_the_saboteurs_die():
    _, facts = told(at(Step.PLAN, 1), *plan(A=1))
    assert facts[1].startswith("Saboteurs take the Town Factory on 1 roll in 6.")


def test_a_plan_that_was_rearranged_is_judged_as_the_plan_that_it_became():
    match = at(Step.PLAN, 2)
    hint, (first, second, _) = advise(match, 1, BUDGET), plan(A=2, E=3)
    shifted = (Move(Verb.PLACE, "die", "B", 2), Move(Verb.SHIFT, "B", "A", aside_of=0))
    direct, roundabout = (compare(match, hint, (*it, second, CONFIRM)) for it in ([first], shifted))
    assert (direct.own.title, direct.behind) == (roundabout.own.title, roundabout.behind)


def test_a_half_made_plan_is_completed_and_named_in_full():
    match = at(Step.PLAN, 2)
    match.play(plan(D=1)[0])
    kept = [it for it in titles(advise(match, 1, BUDGET)) if it.startswith("Keep your plan")]
    assert kept and all("Shipyard" in it for it in kept)


def test_an_empty_plan_is_clearly_worse():
    match = at(Step.PLAN, 2)
    compared = compare(match, advise(match, 1, 200), [CONFIRM])
    assert compared.own.title == "Send none of your own workers"
    assert compared.behind > 20 and not compared.own.is_close


def test_rivals_place_their_dice_and_take_their_revenue_in_a_trial():
    state = position(Step.PLAN)
    equip(state, 2, "1E", built=["bakery-1"])
    for trial in study(begin(state)).trials.of(plan(A=5), 3):
        assert trial.state.round == 2
        assert all(it.ledger.plan for it in trial.fork.state.players[1:])
        assert any(it.kind == "earned" and it.seat == 2 for it in trial.events)


def test_at_the_largest_table_plans_differ_in_their_spaces_and_fit_the_card():
    hint = advise(cases.load("compania-six-r8"), 1, BUDGET)
    assert len(set(titles(hint))) == 3 and hint.too_close
    for it in hint.suggestions:
        assert len(it.title) <= 70 and len(it.steps) <= 10 and it.moves[-1] == CONFIRM


def test_after_the_reveal_the_hint_is_about_the_tiles_that_were_won():
    match = at(Step.PLAN, has="1kG")
    for faces in ({"A": 2, "E": 3}, {"B": 1}, {"C": 1}):
        send(match, **faces)
    best = advise(match, 1, BUDGET).suggestions[0]
    assert best.title == "Collect from the Town Factory and Labor Bureau"
    assert (
        best.leads_to[0].text == "You then have 6 workers and 3 dice, with 8 rounds still to plan."
    )


@pytest.mark.parametrize(
    "has, fact",
    [
        ("2M 2E", "As things stand it can earn 6 Kilogold a round: 36 in 6 rounds."),
        ("2M 1E", "As things stand it can earn 6 Kilogold a round: 30 in 5 later rounds."),
    ],
)
def test_a_build_counts_this_round_only_if_it_can_be_run(has, fact):
    match = at(Step.COMPANY, round=4, has=has, hand=["bakery-1"])
    assert told(match, Move(Verb.BUILD, "bakery-1")) == ("Build the Bakery", [fact])


def test_a_build_names_the_revenue_that_it_leaves_unpaid():
    match = at(Step.COMPANY, round=9, has="2M 1E", hand=["bakery-1"], built=["bakery-2"])
    assert told(match, Move(Verb.BUILD, "bakery-1"))[1] == [
        "With what you then have, it cannot earn before the game ends.",
        "With what is left you cannot run the Bakery (6 Kilogold).",
    ]


def test_an_ability_that_only_cycles_cards_is_explained_as_just_that():
    title, facts = told(
        cases.load("compania-solo42-hint-reason"), invest("management_strategy:alpha")
    )
    assert title == "Invest in Management Strategy α"
    assert (
        facts[0] == "It only swaps cards, 1 for 1: your hand gets no bigger, and it pays nothing."
    )


@pytest.mark.parametrize(
    "slot, round, fact",
    [
        ("speculation_brain:beta", 4, "You have 5 rolls for it, and on average 2.5 will succeed."),
        ("veteran_buyer:beta", 8, "It can act in at most 1 round, from this round on."),
        ("veteran_buyer:beta", 9, "The game ends before it could give anything."),
        ("professional_profit_increase:alpha", 3, "It takes 3 uses to repay its 5 Kilogold."),
    ],
)
def test_an_investment_says_how_often_it_can_act(slot, round, fact):
    match = at(Step.COMPANY, round=round, has="20kG", investments=[slot.partition(":")[0]])
    assert told(match, invest(slot))[1][0] == fact


@pytest.mark.parametrize(
    "move, title",
    [
        (ACCEPT, "Pay 3 Kilogold to use Veteran Buyer"),
        (DECLINE, "Do not use Veteran Buyer this time"),
    ],
)
def test_a_yes_or_a_no_says_what_it_answers(move, title):
    assert told(at(Step.WIND_DOWN, has="5kG", holds=["veteran_buyer:alpha"]), move)[0] == title


def test_revenue_is_one_action_and_no_other_order_is_an_alternative():
    match = at(Step.COMPANY, round=6, has="3E", built=["bakery-1", "greenhouse-1"])
    best, other = advise(match, 1, BUDGET).suggestions
    assert (best.title, best.gives) == (
        "Take revenue from the Bakery and Greenhouse",
        "15 Kilogold",
    )
    assert other.moves == (FINISH,) and not best.is_close
    assert other.leads_to[0].text == "The Greenhouse goes unused: it could earn 9 Kilogold."


def test_revenue_is_not_blamed_for_a_poor_purchase_that_master_would_not_go_on_to_make():
    match = cases.load("compania-revenue-before-investing")
    compared = compare(match, advise(match, 1, BUDGET), [Move(Verb.REVENUE, "tea_house-3")])
    assert compared.own.title == "Take revenue from the Tea House" and compared.behind < 3


@pytest.mark.parametrize("round", [1, 2, 3])
def test_early_in_a_solo_game_revenue_is_worth_taking(round):
    match = at(Step.COMPANY, 1, round=round, sole="ABC", built=["survey_office-1"])
    hint = advise(match, 1, BUDGET)
    assert hint.suggestions[0].gives == "3 Kilogold"
    assert compare(match, hint, [FINISH]).behind > 0


def test_early_in_a_solo_game_money_is_not_spent_for_nothing():
    options = {"investments": ["construction_consolidation"], "has": "30kG"}
    match = at(Step.COMPANY, 1, **options)
    assert (
        compare(
            match, advise(match, 1, BUDGET), [invest("construction_consolidation:gamma")]
        ).behind
        > 0
    )


@pytest.mark.parametrize("target", [300, 600])
def test_the_revenue_that_beats_the_target_is_said_to_win(target):
    options = {"target": target}
    state = position(Step.COMPANY, 1, round=9, options=options, has="1E", built=["bakery-1"])
    state.players[0].kilogold = target - GAME.forecast(state, BOX, 0).totals[0]
    best = advise(begin(state), 1, BUDGET).suggestions[0]
    assert best.title == "Take revenue, then finish your Company Phase"
    assert best.reason.startswith("This wins the game.")


def test_a_game_that_is_already_won_is_not_finished_with_revenue_untaken():
    match = at(Step.COMPANY, 1, round=9, has="1E 700kG", built=["bakery-1"])
    best = advise(match, 1, BUDGET).suggestions[0]
    assert best.title == "Take revenue, then finish your Company Phase"


def test_a_recorded_plan_is_one_choice():
    match = at(Step.PLAN)
    send(match, A=2, B=3)
    assert [it.moves for it in choices(match, [0])] == [plan(A=2, B=3)]


def test_unused_revenue_and_idle_workers_are_counted_from_the_game():
    match = at(Step.PLAN, 1, round=9, has="2E", built=["bakery-1", "greenhouse-1", "theatre-1"])
    send(match)
    while match.decision is not None:
        match.play(match.decision.moves[-1])
    # The 2 Electricity run the Bakery or the Greenhouse, and the Theatre needs a Crystal.
    assert tally(match, 0) == Tally(unused=9, unused_rounds=1, starved=13, idle_workers=5)


def test_only_bad_habits_cost_anything():
    [praise] = habits(Tally(growth=3), seats=2)
    assert praise.cost == 0
    worst = max(habits(Tally(unused=120, unused_rounds=4, growth=3), 1), key=lambda it: it.cost)
    assert worst.text.startswith("You left 120 Kilogold of revenue unused in 4 rounds.")


def test_a_plan_that_is_already_laid_out_stands_beside_better_ones():
    match = engines.new_match("compania", 1, 2)
    support.play_to_prompt(match, Prompt.PLAN).play(Move(Verb.PLACE, "die", "C", 1))
    while len(match.decision.moves) > 1:
        match.play(
            next(it for it in match.decision.moves if it.target in "ABDE" and it.amount == 1)
        )
    best, *rest = advise(match, 0, BUDGET).suggestions
    assert best.title.startswith("Change your plan") and best.steps[0].text.startswith("Take back")
    assert [it.moves for it in rest if it.title.startswith("Keep your plan")] == [(CONFIRM,)]
    for move in best.moves:
        match.play(move)
