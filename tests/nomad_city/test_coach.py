"""The coach's words and facts, on positions in which the right ones are known."""

import engines
from engines.ai.coach.explainer import Tone
from engines.ai.coach.hints import advise
from engines.ai.coach.study import Study
from engines.core import internals
from engines.core.moves import Move
from engines.nomad_city.ai.coach.habits import habits
from engines.nomad_city.game import GAME
from engines.nomad_city.rules.acting import CONFIRM, FINISH
from engines.nomad_city.state import Step
from tests import cases, support
from tests.nomad_city.scenes import card, duel
from tests.scene import offered

BUDGET = 8
URBANIZED_AREA = card("urbanized_area")


def study_of(match, seed=0):
    return Study(internals.position_of(match), internals.setup_of(match).wording, seed, BUDGET)


def explained(scene, *moves):
    study = study_of(scene.start().match)
    return study.explainer, study.action(moves)


def facts(scene, *moves):
    explainer, action = explained(scene, *moves)
    return [it.text for it in explainer.leads_to(action)]


def deploy(place):
    return Move("place", "supply", place)


def rival(scene):
    return scene.start().match.seats[1].name


def test_a_region_that_is_taken_is_told_with_the_reply_to_fear():
    scene = duel(6).put(0, "route_D1").put(1, "route_D2")
    assert facts(scene, deploy("route_D1"), FINISH)[:2] == [
        "Takes region D (2 to 1): +3 points if it holds.",
        f"{rival(scene)} can tie region D with one Deploy.",
    ]


def test_there_is_no_reply_from_a_rival_without_a_turn_or_without_a_marker():
    def replies(scene):
        said = facts(scene.put(0, "route_D1").put(1, "route_D2"), deploy("route_D1"), FINISH)
        assert any(it.startswith("Takes region D") for it in said)
        return [it for it in said if "one Deploy" in it]

    last = duel(8)
    last.state.queue = [0]
    assert replies(last) == []
    spent = duel(6)
    spent.player(1).markers = 1
    assert replies(spent) == []


def test_a_route_opens_sites_and_cuts_the_toll_of_the_next_collection():
    scene = duel(2).deposit("C-01", "neutral_quarry").put(0, "C-01").give(gold=2)
    said = facts(scene, deploy("route_C2"), FINISH)
    assert "You can then explore B-03 or C-02 with no toll." in said
    assert "Cuts the tolls of your next collection from 2 to 0 Gold." in said


def test_a_marker_in_the_way_of_a_city_is_at_risk_only_if_the_rival_can_pay():
    def risks(shards):
        scene = duel(3).give(1, shard=shards)
        return [it for it in facts(scene, deploy("route_A1"), FINISH) if "city can move" in it]

    assert risks(2) == []
    assert risks(3) == [f"{rival(duel(3))}'s city can move to A-02 and clear 1 of your influence."]


def test_an_explore_counts_the_influence_that_follows_its_event():
    said = facts(duel(6).give(gold=2), Move("explore", "", "C-02"), CONFIRM)
    assert said[:2] == [
        "Takes region C (1 to 0): +3 points if it holds.",
        "C-02 can yield at each of the 3 collections left, for 2 Gold in tolls as things stand.",
    ]


def test_a_build_names_the_style_that_it_completes_and_what_is_still_to_come():
    scene = duel(3, URBANIZED_AREA).styles("supply_relay_station").built({0: "yellow"})
    explainer, action = explained(scene.give(gold=16), Move("build", URBANIZED_AREA, "gold"))
    assert explainer.title(action) == "Build the Urbanized Area with Gold"
    assert next(iter(explainer.effects(action))).startswith("Next you choose its space")
    first, *_ = explainer.leads_to(action)
    assert first.text == "In the right space it completes Supply Relay Station for 2 points."


def test_a_character_is_told_by_the_build_that_it_could_pay_for():
    scene = duel(3, URBANIZED_AREA, "urbanized_area-2").give(gold=4)
    said = facts(scene.at(Step.SELECT), Move("select", "texas"))
    assert "As things stand it could pay for the Urbanized Area (1 point)." in said


def test_a_collection_says_what_its_toll_buys():
    def scene():
        table = duel(2).deposit("C-01", "neutral_quarry").put(0, "C-01").give(gold=2)
        return table.at(Step.COLLECT)

    assert "The 2 Gold in tolls bring 1 Orirock." in facts(scene(), CONFIRM)
    left = facts(scene(), Move("skip", "C-01"), CONFIRM)
    assert "Leaves 1 Orirock uncollected, at C-01." in left


def test_steps_fold_their_details_and_name_a_forced_move():
    scene = duel(3).put(0, "C-01").character("elysium").give(shard=3)
    moves = Move("lift", "C-01:0"), Move("drop", "C-01:0", "route_C2"), Move("decline"), FINISH
    explainer, action = explained(scene, *moves)
    assert explainer.steps(action) == [
        ("Move your influence from C-01 to route B-02/B-03/C-01/C-02, and no more", 3),
        ("End turn", 1),
    ]
    scene = duel(3).put(0, "A-02").character("elysium").give(shard=3)
    explainer, action = explained(
        scene, Move("reveal", "character", "tactic"), Move("accept"), FINISH
    )
    assert explainer.title(action) == "Use Elysium's Tactic to move to A-02"
    assert explainer.steps(action)[1].text.endswith("(the city goes to A-02)")


def test_the_winning_last_turn_comes_first_and_is_told_as_a_win():
    scene = duel(8).give(1, points=3)
    scene.state.queue = [0]
    best = advise(scene.start().match, 1, BUDGET).suggestions[0]
    assert best.leads_to[0].tone is Tone.DECISIVE
    assert best.leads_to[0].text.endswith("you win, 7 to 6.")
    scene.play_all(best.moves).idle(lambda: scene.match.result is not None)
    assert (scene.match.result.winners, scene.match.result.scores) == ((0,), (7, 6))


def test_a_turn_with_the_corporations_has_no_bare_step_and_tells_of_them():
    match = cases.load("nomad_city_hint_yes_and_wrong_reason")
    study = study_of(match)
    action = study.action([*offered(match, "reveal", target="strategy")])
    steps = [it.text for it in study.explainer.steps(action)]
    assert "Use Młynar's Tactic too" in steps and "Yes" not in steps
    assert any("unlocks an effect" in it.text for it in study.explainer.leads_to(action))


def test_a_rivals_face_down_character_neither_shows_nor_matters():
    def hint(character):
        return advise(duel(8).character(character, 1).give(1, gold=3).start().match, 1, BUDGET)

    assert hint("liskarm") == hint("texas")
    assert "Liskarm" not in repr(hint("liskarm"))


def test_the_largest_table_has_three_turns_that_differ():
    hint = advise(cases.load("nomad_city_late4"), 1, BUDGET)
    assert len({it.title for it in hint.suggestions}) == 3
    assert all(len(it.title) <= 70 and len(it.steps) <= 10 for it in hint.suggestions)


def test_a_trial_plays_a_round_and_two_turns_more_and_judges_a_pass_worse():
    match = duel(7).character("liskarm").start().match
    study = study_of(match)
    (idle,), (taking,) = (
        study.trials.of(it, 1) for it in ((FINISH,), (deploy("route_E1"), FINISH))
    )
    assert (idle.state.round, len(idle.state.queue)) == (8, 1)
    assert taking.lead > idle.lead


def test_habits_count_the_turns_and_characters_that_were_wasted():
    match = engines.new_match(GAME.id, 2, seed=1)
    support.play_until(
        match,
        lambda it: it.result is not None,
        lambda it: (offered(it, "finish") or it.decision.moves)[0],
    )
    costliest = sorted(habits(match, 0), key=lambda it: -it.cost)
    assert [it.text.partition(". ")[0] for it in costliest[:3]] == [
        "You ended 16 turns without a main action",
        "You left your Character unused in 8 rounds",
        "Your City Styles scored 0 points",
    ]
    assert costliest[-1] == ("You kept your tolls down to 0 Gold over the whole game.", 0)


def test_a_city_that_moves_to_a_new_site_says_where_it_leaves_influence():
    explainer, action = explained(duel(3).give(shard=3), Move("drive", "city", "C-02"))
    assert "After the event you place influence on B-02." in explainer.effects(action)


def test_a_facility_is_kept_from_a_rival_only_if_no_copy_stays_in_the_market():
    def said(other):
        scene = duel(3, URBANIZED_AREA, other).styles().give(1, gold=16).at(Step.SCRAP)
        return facts(scene, Move("scrap", URBANIZED_AREA))

    assert said("urbanized_area-2") == ["Another Urbanized Area stays in the market."]
    assert said(card("mercenary_hq")) == [
        f"Keeps the Urbanized Area (1 point) from {rival(duel(3))}, who can pay for it."
    ]
