"""What `master` gets right by planning, by solving its last turn and by its evaluation."""

import pytest
from msgspec.structs import replace

import engines
from engines.ai.evaluation import Weights
from engines.ai.master import shipped_generation
from engines.arena import play_out
from engines.core.internals import position_of
from engines.pampero.ai.lines import actions_of
from engines.pampero.ai.master import Master
from engines.pampero.effects import Deed
from tests.pampero.scenes import (
    BOX,
    GAME,
    free_site,
    hold,
    last_turns,
    lay,
    mine,
    opening,
    show,
    start,
)
from tests.support import audit, new_match, play_to_end


def test_it_opens_a_tab_with_one_turn_to_export_with_the_next():
    def exports(level):
        state = last_turns("reserves", left=2)
        state.scoring_tiles[2] = "pylons"
        show(state, "buenos_aires")
        hold(state, money=0, batteries=5, residential=12, resort=12)
        match = start(state)
        play_out(match, [engines.bot(level, 0, 100), engines.bot("easy", 0)])
        return mine(match).exports

    assert exports("master") == ["buenos_aires"]


def test_its_last_turn_is_as_good_as_the_best_of_all():
    def best_margin(position):
        if position.outcome is not None:
            return position.outcome.scores[0] - position.outcome.scores[1]
        return max(best_margin(position.after(move)) for move in position.question.moves)

    state = last_turns("public_service")
    lay(state, "top", "tower_card")
    lay(state, "bottom", "bulldozers_card")
    hold(state, energy=3, batteries=2, residential=2)
    best = best_margin(position_of(start(state)).branch())
    scores = play_to_end(start(state), engines.bot("master", 0).choose).result.scores
    assert scores[0] - scores[1] == best


def test_lines_differ_and_begin_with_the_likeliest():
    lines = list(actions_of(position_of(start(opening())).branch(), {}, 30))
    assert len({line.moves for line in lines}) == 30
    assert [line.regret for line in lines] == sorted(line.regret for line in lines)


def with_top_row(*cards):
    state = opening()
    lay(state, "top", *cards)
    return state


def with_bulldozer(place):
    state = opening()
    state.companies[0].bulldozers[0] = place or free_site(state, "A1", Deed.TOWER)
    return state


CLAIMS = {
    "the tower card is better in hand": (with_top_row("wild_card"), with_top_row("tower_card")),
    "a bulldozer is better at a site": (with_bulldozer(None), with_bulldozer("utility")),
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_only_its_fitted_weights_see_that(claim):
    def gain(generation):
        lead = Master(generation).evaluation.lead
        better, worse = (lead(state, BOX, 0) for state in CLAIMS[claim])
        return better - worse

    shipped = shipped_generation("pampero")
    blank = replace(shipped, weights={"rivals": Weights({}, (1, 1, 1))})
    assert gain(shipped) > 5
    assert gain(blank) == 0


def test_its_weights_cover_its_features():
    evaluation = Master().evaluation
    features = evaluation.features(opening(), BOX, 0)
    assert set(features) == set(evaluation.names) == set(evaluation.weights["rivals"].features)


@pytest.mark.parametrize(("players", "options"), [(1, {"rival": "veteran"}), (3, {})])
def test_it_plays_a_sound_game_on_the_least_budget(players, options):
    match = new_match(GAME, players, 2, options)
    play_out(match, [engines.bot("easy" if seat else "master", 0, 1) for seat in range(players)])
    assert audit(match) == []
    assert match.result.scores[0] > 150
