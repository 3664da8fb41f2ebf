import json

import numpy as np
import pytest

import engines
from training import tune
from training.space import FlatSpace
from training.spaces import SPACES


class Archery(FlatSpace):
    """A seat scores by how near its `aim` is to 2. `charm` does nothing, and `draw` stops at 1."""

    clear_win = 1
    shipped = {"aim": 1.0, "charm": 1.0, "draw": 0.8}
    ceilings = {"draw": 1.0}

    def policy(self, params):
        raise NotImplementedError

    def play(self, seats, number):
        return [it["draw"] - (it["aim"] - 2) ** 2 + 5 * seat for seat, it in enumerate(seats)]


@pytest.mark.parametrize("players", [1, 2, 3])
def test_tuning_finds_the_best_values_and_leaves_an_idle_one(players):
    space = Archery(players)
    tuned = space.params(tune.tune(space, steps=30, pairs=40, rate=0.5))
    assert tuned == pytest.approx({"aim": 2, "charm": 1, "draw": 1}, abs=0.15)
    assert tuned["draw"] <= 1


@pytest.mark.parametrize("game", engines.games())
def test_a_step_moves_a_games_parameters_and_writes_them_where_it_is_told(game, tmp_path):
    space, out = SPACES[game](SPACES[game].usual_players), tmp_path / "params.json"
    before = space.file and space.file.read_bytes()
    tune.main([game, "--steps=1", "--pairs=1", "--jobs=1", f"--out={out}"])
    start = json.loads(json.dumps(space.document(space.params(np.zeros(space.size)))))
    tuned = json.loads(out.read_text())
    assert tuned.keys() == start.keys() and tuned != start
    if space.file:
        assert space.file.read_bytes() == before and json.loads(before) == start


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players=1", "takes 2 to 4 players"),
        ("--out=no/such/params.json", "a folder that exists"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(words, cause, capsys):
    with pytest.raises(SystemExit):
        tune.main(["nomad_city", words])
    assert cause in capsys.readouterr().err
