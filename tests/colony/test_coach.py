"""What the coach says in Colony."""

import engines
from engines.ai.coach.explainer import Tone
from engines.ai.coach.hints import advise
from engines.ai.coach.luck import luck_of, throws
from engines.ai.coach.study import Study
from engines.colony.ai.coach.habits import habits
from engines.colony.game import GAME
from engines.colony.vocabulary import END_TURN, Happened, Verb
from engines.core import internals
from engines.core.chance import Chance
from engines.core.moves import Move
from tests import cases, support
from tests.colony.scenes import position, scene, seat

FIFTEEN = "fallout_shelter " * 5


def facts(match, *moves):
    study = Study(internals.position_of(match), internals.setup_of(match).wording, 0, 1)
    return list(study.explainer.leads_to(study.action(moves)))


def test_a_win_is_first_and_is_said_first():
    for case in ("colony-won-hint-ranks-end-turn-third", "colony-win-in-one"):
        match = cases.load(case)
        hint = advise(match, 1, 50)
        best = hint.suggestions[0]
        assert best.reason.startswith("This wins the game.") and not hint.too_close
        for move in best.moves:
            match.play(move)
        assert match.result.winners == (0,)


def test_a_turn_is_one_action_with_a_line_for_each_purchase():
    best = advise(cases.load("colony-win-in-one"), 1, 50).suggestions[0]
    assert best.title == "Upgrade the Barricade, then build the Fallout Shelter"
    assert [step.text for step in best.steps] == [
        "Upgrade the Barricade with 1 GMO, 1 Protein and 1 Polymer Fabric",
        "Build the Fallout Shelter with 4 Uranium and 1 unstable Uranium",
        "End the turn",
    ]


def test_a_rivals_sure_win_is_foretold_only_if_the_dice_are_there():
    def is_foretold(warehouse):
        table = scene(seat(), seat(FIFTEEN, warehouse=warehouse))
        return Tone.DECISIVE in [it.tone for it in facts(table.match, END_TURN)]

    assert is_foretold("s6 s3 s3 s3 s3") and not is_foretold("s6 s3 s3 s3")


def test_the_dice_that_are_kept_and_lost_are_told():
    table = scene(seat(dice="s1 s2 s3 s4 u1"), seat())
    assert [it.text for it in facts(table.match, END_TURN)] == [
        "1 unstable Scrap Metal will be lost unspent.",
        "The 4 dice that you keep and your production pay for an upgrade next turn.",
    ]


def test_a_pirates_haul_is_good_luck_and_its_loss_is_bad():
    def luck_with(face):
        seed = next(seed for seed in range(99) if Chance(seed).roll() == face)
        state = position(seat("pirate"), seat())
        match = support.match_at(GAME, 2, state, seed=seed)
        match.play(Move(Verb.USE, state.player.cards[-1].id))
        own, rival = luck_of(next(throws(match)), [0, 1], 12)
        assert own.points == -rival.points
        return own.points

    assert luck_with(6) > 0 > luck_with(1)


def test_a_player_who_never_builds_is_told_so():
    match = engines.new_match("colony", 1, 3)
    support.play_to_end(match, lambda it: max(it.decision.moves, key=END_TURN.__eq__))
    turns = sum(it.kind == Happened.SUMMARY for it in match.log(0))
    said = " ".join(it.text for it in habits(match, 0) if it.cost)
    assert f"neither built nor upgraded in {turns} of {turns} turns" in said
    assert "You never upgraded a card." in said


def test_a_player_who_lost_no_die_is_not_told_of_waste():
    said = next(habits(scene(seat(dice="s1 s2")).end_turn().match, 0)).text
    assert said == "In 1 turn you let no die go to waste."


def test_an_actions_own_build_counts_in_its_trials_and_is_no_news():
    match = scene(seat(dice="s6 s3 s3 s3 s3"), seat()).match
    study = Study(internals.position_of(match), internals.setup_of(match).wording, 0, 1)
    (trial,) = study.trials.of(study.action([Move(Verb.BUILD, "fallout_shelter")]).moves, 1)
    assert ("you build the Fallout Shelter this turn", 0) in study.explainer.news(trial)
