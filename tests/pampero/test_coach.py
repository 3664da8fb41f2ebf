"""Pampero's hints: whole prices, the facts that an action leads to, wins, and habits."""

import pytest

import engines
from engines import Move
from engines.ai.coach.course import choices
from engines.ai.coach.explainer import Tone
from engines.ai.coach.hints import advise
from engines.ai.coach.study import Study
from engines.core import internals
from engines.pampero.ai.coach.coach import COACH
from engines.pampero.ai.coach.habits import habits
from engines.pampero.rules.actions import RETRIEVE_ALL, TAKE_BATTERY
from engines.pampero.state import Strength
from tests import cases, support
from tests.pampero import scenes
from tests.pampero.scenes import BOX, hold, lay, opening, send_bulldozer, start
from tests.scene import offered, play

BUDGET = 40


def study_of(match, seed=0, budget=BUDGET):
    return Study(internals.position_of(match), internals.setup_of(match).wording, seed, budget)


def card(name, tab):
    return Move("play", name, tab)


def facts(match, *moves):
    study = study_of(match)
    return [it.text for it in study.explainer.leads_to(study.action(moves))]


def steps(match, *moves):
    study = study_of(match)
    return [it.text for it in study.explainer.steps(study.action(moves))]


def test_a_step_names_the_parts_of_a_price_that_are_not_asked_about():
    match = cases.load("pampero_solo_seed3")
    play(match, "play", "remote_card", "bottom:B")
    tile = next(key for key, it in BOX.contracts.items() if it.name == "Cabo Polonio")
    before = scenes.goods(scenes.mine(match))
    study = study_of(match)
    action = study.action(offered(match, "fulfil", tile, "cell_2d"))
    assert study.explainer.steps(action)[0].text.endswith("paying $8 and 1 battery")
    assert before[0] - action.after.companies[0].money == 8


def test_a_rival_who_is_paid_is_named_in_the_step():
    state = opening()
    site = state.companies[1].bulldozers[0]
    said = steps(
        start(state),
        *(card("tower_card", "top:A"), Move("build", "tower", site)),
        Move("pay", "5:0:0", "company:1"),
    )
    assert said[1].startswith("Build a tower on") and said[1].endswith("$5 to Cobalt")


def test_a_rise_in_income_is_counted_over_the_years_that_are_left():
    state = opening()
    for company in state.companies:
        company.time = 2
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    study = study_of(match)
    action = study.action(offered(match, "fulfil")[:1])
    for move in action.moves:
        match.play(move)
    income = sum(BOX.grid.incomes[it] for it in scenes.mine(match).income.values())
    said = f"Your income rises from $0 to ${income} a year: up to ${6 * income} more in 6 years."
    assert income and said in [it.text for it in study.explainer.leads_to(action)]


def test_a_tower_says_what_it_unlocks_and_no_more():
    said = facts(start(opening()), card("tower_card", "top:A"))
    assert said[0] == (
        "Tower 2 lets each income rise to $4, and unlocks industrial and resort contracts."
    )
    state = opening()
    scenes.raise_to(state, 4)
    assert "Tower 5 lets each income rise to $12." in facts(
        start(state), card("tower_card", "top:A")
    )


def test_an_empty_purse_is_set_against_the_cheapest_tab():
    state = opening()
    hold(state, money=6)
    said = facts(start(state), card("wind_farm_card", "top:A"))
    assert "You have $1 left, and your cheapest open tab costs $4." in said


def test_a_battery_opens_a_tower_that_a_rival_could_build_first():
    state = opening()
    hold(state, money=0, batteries=0)
    site = send_bulldozer(state, "A1")
    state.companies[1].bulldozers[0] = "utility"
    assert BOX.small_side.sites[site].sector == "A1"
    said = "You can then build a tower in A1 for $5 or 1 battery, unless Cobalt gets there first."
    assert said in facts(start(state), TAKE_BATTERY)


def test_a_card_that_covers_the_tower_card_says_so():
    state = opening()
    lay(state, "top", "tower_card")
    said = "It blocks your Tower card: a year's end gives back only a row's last card."
    assert said in facts(start(state), card("wind_farm_card", "top:A"))
    assert said not in facts(start(state), card("wind_farm_card", "bottom:A"))


@pytest.mark.parametrize(
    ("rivals_time", "said"),
    [
        (1, "Your time disc was the slowest, so at most 7 years are left, not 8."),
        (0, "Your time disc moves on, but up to 8 years are still left."),
    ],
)
def test_a_retrieval_says_what_it_does_to_the_length_of_the_game(rivals_time, said):
    state = opening()
    lay(state, "top", "tower_card", "wild_card")
    state.companies[1].time = rivals_time
    assert said in facts(start(state), RETRIEVE_ALL)


def test_a_market_card_that_has_yet_to_be_dealt_is_never_named():
    state = opening()
    state.turn = 4
    for company in state.companies:
        company.bulldozers = ["utility"]
    scenes.open_zone_b(state)
    hold(state, money=0, batteries=8, residential=2, industrial=2, commercial=2, resort=2, remote=2)
    match = start(state)
    play(match, "play", "export_card", "bottom:B")
    hidden = [
        BOX.market_cards[it].name for it in (*state.decks["argentina"], *state.decks["brazil"])
    ]
    for seed, sale in enumerate(offered(match, "export")):
        study = study_of(match, seed)
        said = " ".join(it.text for it in study.explainer.leads_to(study.action([sale])))
        assert "sell to" in said and not any(f"to {name} " in said for name in hidden)


def test_the_only_winning_last_action_comes_first_and_is_told_as_a_win():
    state = scenes.last_turns("reserves")
    hold(state, money=0, energy=0, batteries=0)
    hold(state, 1, money=2, energy=0, batteries=0)
    match = start(state)
    best, *others = advise(match, 0, BUDGET).suggestions
    assert best.leads_to[0].tone is Tone.DECISIVE and best.reason.startswith("This wins the game")
    for move in best.moves:
        match.play(move)
    assert match.result.winners == (0,)
    assert any(it.reason.startswith("This loses the game") for it in others)


def test_an_action_is_judged_alike_whatever_else_has_been_tried():
    match = cases.load("pampero_late4")
    one, other = study_of(match, 1), study_of(match, 2)
    other.trials.of(other.chosen().moves, 1)
    leads = [it.trials.of((TAKE_BATTERY,), 1)[0].lead for it in (other, one)]
    assert leads[0] == leads[1] < one.trials.of(one.chosen().moves, 1)[0].lead


def test_a_trial_lasts_two_more_turns_and_tells_of_them():
    study = study_of(start(opening()))
    (trial,) = study.trials.of((TAKE_BATTERY,), 1)
    assert (trial.state.year, trial.state.turn) == (1, 5)
    assert "your income is {} after your next two turns" in [
        it.clause for it in study.explainer.measures(trial)
    ]
    assert any(it.clause.endswith(" next turn") for it in study.explainer.news(trial))


def test_a_weaker_solo_rival_is_expected_to_end_with_less():
    totals = [COACH.totals(opening(1, rival=it.value), BOX, 0) for it in Strength]
    assert len({own for own, _ in totals}) == 1
    assert totals[0][1] < totals[1][1] < totals[2][1]


def test_a_build_and_the_clearing_of_its_site_are_one_action():
    match = start(opening())
    play(match, "play", "wind_farm_card", "top:A")
    play(match, "build", target=scenes.mine(match).bulldozers[0])
    play(match, "move")
    (choice,) = choices(match, [0])
    assert [it.verb for it in choice.moves] == ["play", "build", "move"]


def test_habits_count_idle_turns_and_praise_a_quick_start():
    match = engines.new_match("pampero", 2, seed=3)
    master = engines.bot("master", 0, 8)
    while (decision := match.decision) is not None:
        is_idle = decision.seat == 1 and TAKE_BATTERY in decision.moves
        match.play(TAKE_BATTERY if is_idle else master.choose(match))
    years = support.state_of(match).year
    towers, contracts, idle = habits(match, 1)
    assert towers.text.startswith("You ended with 1 tower, and never unlocked zone C.")
    assert contracts.text.startswith(f"You fulfilled 0 contracts in {years} years.")
    assert idle.text.startswith(f"In {3 * years} of {3 * years} turns you only took a battery")
    assert next(habits(match, 0)).text.endswith("which is a good pace.")
