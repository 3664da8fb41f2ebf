"""Tune the tastes of Colony's `hard`: python -m training.colony_tastes

In each game a random change to every taste plays against its opposite. The tastes drift towards
the side that won. Tuning starts from the shipped tastes, and writes the mean of its second half.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from msgspec import json, structs
from numpy.typing import NDArray
from tqdm import trange

from engines.ai.lookahead import follow
from engines.ai.policy import DecisionContext
from engines.colony import ai
from engines.colony.ai.heuristic import HeuristicPolicy
from engines.colony.ai.params import PARAMS_FILE, TunedParams, shipped
from engines.colony.game import GAME
from engines.core.chance import Chance
from engines.core.position import Checkpoint, Position

SEED = 3_000_017
BATCH = 200
"""The games between two steps."""
NARROW = {"foresight": 0.2, "hoarding": 0.2, "production": 0.2, "waste": 0.2}
WIDE = 0.45
REACH = np.array([NARROW.get(name, WIDE) for name in TunedParams.__struct_fields__])
"""How far a trial moves the logarithm of each taste."""
CLEAR_WIN = 6
"""A greater margin counts for no more."""


def shifted(steps: NDArray[np.float64]) -> TunedParams:
    sizes = np.array(structs.astuple(shipped())) * np.exp(steps * REACH)
    return TunedParams(*sizes.round(3).tolist())


def slope(here: NDArray[np.float64], number: int) -> NDArray[np.float64]:
    """One game's trial, turned towards the side that won."""
    trial = np.random.default_rng([SEED, number]).choice((-1.0, 1.0), here.shape)
    seats = [HeuristicPolicy(shifted(here + trial)), HeuristicPolicy(shifted(here - trial))]
    box, chance = GAME.components, Chance(Chance(SEED, number).next_seed())
    options = GAME.info.resolve({"cards": "one_of_each"} if number % 2 else {})
    state = GAME.set_up(box, len(seats), options, chance)
    position = Position(GAME, box, Checkpoint.first(GAME, state, chance))
    while (question := position.question) is not None:
        plan = seats[question.seat].act(DecisionContext(question.seat, position, 1, chance))
        follow(position, question.seat, plan)
    one, other = (player.score for player in position.state.players)
    return np.asarray(trial * max(-1, min(1, (one - other) / CLEAR_WIN)))


def main() -> None:
    parser = ArgumentParser(description="Tune the tastes of Colony's hard seat.")
    parser.add_argument("--steps", type=int, default=40, help=f"each takes {BATCH} games")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--rate", type=float, default=2.0, help="reaches moved for a sure gain")
    arguments = parser.parse_args()
    path = [np.zeros(len(REACH))]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for step in trange(arguments.steps, desc="Tuning"):
            first = arguments.first + step * BATCH
            slopes = pool.map(partial(slope, path[-1]), range(first, first + BATCH), chunksize=10)
            path.append(path[-1] + arguments.rate * np.mean(list(slopes), 0))
    tuned = json.encode(shifted(np.mean(path[len(path) // 2 :], 0)))
    Path(ai.__file__).with_name(PARAMS_FILE).write_bytes(json.format(tuned) + b"\n")


if __name__ == "__main__":
    main()
