"""What only a search or a sound evaluation gets right."""

from itertools import product

import pytest
from msgspec.structs import replace

import engines
from engines.ai.evaluation import Weights
from engines.ai.master import shipped_generation
from engines.ai.policy import DecisionContext
from engines.compania.ai.allotment import Play, allot, gain_of
from engines.compania.ai.appraisal import ShrewdAppraiser
from engines.compania.ai.contest import Opposition, Side
from engines.compania.ai.hard import Hard
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.master import Master
from engines.compania.game import GAME
from engines.compania.rules.asking import FINISH
from engines.compania.state import Step
from engines.core.chance import Chance
from engines.core.internals import position_of
from tests import support
from tests.compania.scenes import BOX, at, begin, equip, position, run
from tests.support import state_of

LEVELS = ("easy", "normal", "hard", "master")


def last_sitting():
    """Seat 0 ends the game. The Watchmaker earns most if the Sawmill's bill waits for it."""
    state = position(
        Step.COMPANY, 2, round=9, has="5M 2E", hand=["watchmaker-1"], built=["sawmill-1"]
    )
    state.queue = [0]
    equip(state, 1, "8kG", built=["temple-1", "temple-2", "temple-3"])
    return begin(state)


def best_by_brute_force(place):
    if place.question is None:
        return place.state.players[0].kilogold
    return max(best_by_brute_force(place.after(move)) for move in place.question.moves)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_played_in_every_style(level):
    for style in engines.styles("compania").values():
        match = last_sitting()
        support.play_to_end(match, engines.bot(level, 0, 1, style).choose)
        assert match.result.winners == (0,)


def test_that_win_is_beyond_the_heuristic():
    place = position_of(last_sitting()).branch()
    while place.question is not None:
        place.play(HeuristicPolicy().act(DecisionContext(0, place, 1, Chance(0)))[0])
    assert place.outcome.winners == (1,)


@pytest.mark.parametrize(
    "setting",
    [
        {"has": "3M 2E", "hand": ["toy_shop-1", "post_office-1"], "built": ["toy_shop-2"]},
        {"has": "2M 1C", "built": ["tea_house-1", "bakery-1"], "sponsor": "hoarder"},
        {"has": "1C", "built": ["brewery-1"], "tiles": ["reconfiguration_facility"], "sole": "1B"},
        {
            "has": "1M 1E",
            "built": ["post_office-1", "greenhouse-1"],
            "tiles": ["outlet_mall"],
            "sole": "1",
        },
    ],
)
def test_the_last_sitting_is_as_good_as_trying_every_move(setting):
    state = position(Step.AREA, 3, round=9, **setting)
    state.queue, state.investments = [0], ()
    match = support.match_at(GAME, 3, state, options={"advanced": True})
    best = best_by_brute_force(position_of(match).branch())
    support.play_to_end(match, engines.bot("master", 0).choose)
    assert match.result.scores[0] == best


@pytest.mark.parametrize("dice, workers", [(1, 5), (2, 7), (3, 4), (4, 4)])
def test_the_knapsack_finds_the_best_faces(dice, workers):
    chance = Chance(dice)
    gains = {space: [chance.below(10) + 2 * face for face in range(5)] for space in "ABCD"}
    plans = [
        {space: face for space, face in zip(gains, faces, strict=True) if face}
        for faces in product(range(5), repeat=4)
        if sum(faces) <= workers and sum(map(bool, faces)) <= dice
    ]
    plan = allot(gains, dice, workers)
    assert plan in plans and gain_of(plan, gains) == max(gain_of(it, gains) for it in plans)


def test_a_reply_outbids_the_rival_and_blocks_it_by_one_cube():
    state = position(Step.PLAN, 2, round=2, tiles=["mega_factory", "civilian_base"])
    own, rival = (Side(ShrewdAppraiser(HeuristicPolicy().outlook(state, BOX, it))) for it in (0, 1))
    opposition = Opposition(state, 0)
    opposition.add({rival: Play({"2": 2, "E": 1, "C": 1}, {"1": 2})}, 1)
    reply = own.reply(opposition, Chance(0))
    assert reply.own["2"] == 3
    assert reply.own.get("E") == 2 or reply.subsidiary.get("E") == 2


def test_it_completes_a_plan_that_was_begun():
    match = run(at(Step.PLAN, 2, round=3), "place die F")
    bot = engines.bot("master", 0, 1)
    support.play_until(match, lambda match: match.decision.seat != 0, bot.choose)
    plan = state_of(match).players[0].ledger.plan
    assert plan["F"] == 1 and len(plan) > 1


def test_finishing_is_judged_at_the_start_of_the_next_round_like_any_other_move():
    state = position(Step.COMPANY, 2, round=8, has="10kG")
    state.queue = [0]
    judged = Hard().rollout(position_of(begin(state)), 0, [FINISH], 0)
    assert judged.round == 9


def with_zero_weights():
    generation = shipped_generation("compania")
    zeros = {mode: Weights({}, it.error) for mode, it in generation.weights.items()}
    return Master(replace(generation, weights=zeros))


def test_only_its_weights_keep_it_from_paying_late_for_workers_that_it_has_no_use_for():
    place = position_of(at(Step.COMPANY, 2, round=6, has="9kG", investments=["veteran_buyer"]))

    def buys(master):
        [move] = master.act(DecisionContext(0, place, 300, Chance(0)))
        return move.target == "veteran_buyer:gamma"

    assert buys(with_zero_weights()) and not buys(Master())


def lead(master, **own):
    state = position(Step.PLAN, 2, **own)
    return master.evaluation.lead(state, BOX, 0)


CLAIMS = [
    ({"round": 2, "has": "1worker"}, {"round": 2, "has": "20kG"}),
    ({"round": 2, "has": "1worker"}, {"round": 2, "strays": {"A": 1}}),
    ({"round": 3, "built": ["palace-1"]}, {"round": 3, "has": "10kG"}),
    ({"round": 9, "has": "20kG"}, {"round": 9, "has": "1worker"}),
]


@pytest.mark.parametrize("better, worse", CLAIMS)
def test_its_evaluation_is_sound_and_rests_on_its_weights(better, worse):
    master, blank = Master(), with_zero_weights()
    assert lead(master, **better) > lead(master, **worse)
    assert lead(blank, **better) <= lead(blank, **worse)
