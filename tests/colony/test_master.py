"""What `master` gets right by its evaluation and by its search."""

import pytest
from msgspec.structs import replace

from engines.ai.evaluation import Weights
from engines.ai.master import shipped_generation
from engines.colony.ai.master import Master
from engines.colony.state import Phase
from engines.colony.vocabulary import END_TURN, Verb
from tests.colony.scenes import BOX, position, scene, seat
from training.duel import TrialBot

TEN = "fallout_shelter+ " * 3
FIFTEEN = "fallout_shelter " * 5
FOURTEEN = "gmo_farm+ " * 4 + "protein_lab+ " * 3


def without_weights():
    shipped = shipped_generation("colony")
    return replace(shipped, weights={m: Weights({}, it.error) for m, it in shipped.weights.items()})


def begun(cards="", dice="", rival=""):
    return position(seat(cards, dice), seat(rival), phase=Phase.SCAVENGE)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (begun("pirate+"), begun("uranium_mine")),
        (begun("gmo_farm"), begun("hospitality_suite")),
        (begun(FIFTEEN, "s3 s3 s3 s6", FOURTEEN), begun(FIFTEEN, "s1 s2 s4 s5", FOURTEEN)),
    ],
    ids=["a Pirate early", "a farm over a trade", "dice that fit the last Shelter"],
)
def test_the_evaluation_prefers_what_one_without_weights_does_not(better, worse):
    def gap(master):
        ours, theirs = (master.evaluation.lead(state, BOX, 0) for state in (better, worse))
        return ours - theirs

    assert gap(Master()) > 0.1 > gap(Master(without_weights()))


def play_turn(table, budget=60):
    bot = TrialBot(Master(), 1, budget)
    while (move := bot.choose(table.match)) != END_TURN:
        table.match.play(move)
    return table


def test_a_card_is_upgraded_before_it_produces():
    table = play_turn(scene(seat(TEN + "upgrade+ uranium_mine", "u2 u3 u4"), seat(TEN)))
    assert table.card("uranium_mine").upgraded and table.dice() == "s6"


def test_a_pirate_is_upgraded_before_it_is_risked():
    table = scene(seat("upgrade+ pirate", "s2 s3 s4"), seat(warehouse="s1 s5"), rolls=[1])
    assert play_turn(table).card("pirate").upgraded and table.told("stole")


def test_it_discards_for_a_chance_to_win_when_the_rival_will_win_next():
    rival = seat("gmo_farm+ " * 6 + "uranium_mine+ uranium_mine+ upgrade+ fiber_mill")
    table = scene(seat(FIFTEEN, "s3 s3 s3 s3", lacks="supply_exchange"), rival)
    assert TrialBot(Master(), 1, 60).choose(table.match).verb == Verb.DISCARD


def test_it_takes_the_die_with_which_the_rival_would_win():
    rival = seat(FIFTEEN, warehouse="s4 s4 s4 s6", lacks="supply_exchange")
    table = scene(seat(FOURTEEN, warehouse="s1 s5 s5"), rival, phase=Phase.PREPARE, rolls=[1, 4, 6])
    glance, search = (TrialBot(Master(), 1, it).choose(table.match).piece for it in (1, 240))
    assert (glance, search) == ("s6", "s4")


def test_only_the_next_turns_show_which_die_wins_the_race():
    common = "construction+ upgrade+ pirate+ fallout_shelter "
    ours = "supply_exchange+ chain_link_fence " + "gmo_farm fallout_shelter " * 2
    theirs = "chain_link_fence+ pawn_shop fiber_mill protein_lab protein_lab"
    table = scene(
        seat(common + ours, warehouse="s1 s1 s4 s5"),
        seat(common + theirs, warehouse="s1 s1 s5 s6", lacks="supply_exchange", chipis=2),
        phase=Phase.PREPARE,
        rolls=[2, 6, 6],
    )
    this_turn, next_turns = (TrialBot(Master(), 1, it).choose(table.match) for it in (200, 240))
    assert (this_turn.piece, next_turns.piece) == ("s2", "s6")
