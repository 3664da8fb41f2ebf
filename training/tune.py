"""Tune a game's bot parameters: python -m training.tune GAME

The method is SPSA. In each pair of games a random change to every parameter plays against its
opposite, on one seed with the seats swapped, and the parameters drift towards the side that scored
more. Tuning starts from the shipped values, and gives the mean of its second half.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import trange

import engines
from desktop.commands.arguments import positive
from engines.core.chance import Chance
from training.output import as_json
from training.processes import Mapper, mapper_for
from training.space import SEED, Array, Space
from training.spaces import SPACES


def advantage(space: Space[Any], one: object, other: object, number: int) -> float:
    """How much more `one` scores than `other`. Any further seats have the shipped parameters."""
    if space.players == 1:
        return space.play([one], number)[0] - space.play([other], number)[0]
    rest = [space.params(np.zeros(space.size))] * (space.players - 2)
    first, second = space.play([one, other, *rest], number), space.play([other, one, *rest], number)
    return (first[0] - first[1] + second[1] - second[0]) / 2


def slope(space: Space[Any], here: Array, number: int) -> Array:
    """One pair's trial, turned towards the side that won."""
    trial = np.random.default_rng(Chance(SEED, number).next_seed()).choice((-1.0, 1.0), space.size)
    margin = advantage(space, space.params(here + trial), space.params(here - trial), number)
    return np.asarray(trial * np.clip(margin / space.clear_win, -1, 1))


def tune(
    space: Space[Any], steps: int, pairs: int, rate: float, first: int = 0, mapper: Mapper = map
) -> Array:
    """The point of the space at which the parameters settle."""
    path = [np.zeros(space.size)]
    for step in trange(steps, desc="Tuning"):
        numbers = range(first + step * pairs, first + (step + 1) * pairs)
        slopes = list(mapper(partial(slope, space, path[-1]), numbers))
        path.append(path[-1] + rate * np.mean(slopes, 0))
    return np.asarray(np.mean(path[len(path) // 2 :], 0))


def main(words: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m training.tune", description="Tune a game's bot parameters.")
    parser.add_argument("game", choices=SPACES)
    parser.add_argument("--players", type=int, help="default: the fewest that need no automaton")
    parser.add_argument("--steps", type=positive, default=40, help="default: 40")
    parser.add_argument("--pairs", type=positive, default=100, help="of games a step; default: 100")
    parser.add_argument("--first", type=int, default=0, help="the number of the first pair")
    parser.add_argument("--rate", type=float, default=2.0, help="reaches moved for a sure gain")
    parser.add_argument("--jobs", type=positive, help="processes to play in; default: one a core")
    parser.add_argument("--out", type=Path, help="default: the game's params.json, if it has one")
    arguments = parser.parse_args(words)
    kind = SPACES[arguments.game]
    players = kind.usual_players if arguments.players is None else arguments.players
    try:
        engines.games()[arguments.game].check_players(players)
    except engines.BoardroomError as error:
        parser.error(str(error))
    space = kind(players)
    path = arguments.out or space.file
    if path is not None and (path.is_dir() or not path.parent.is_dir()):
        parser.error(f"--out must name a file in a folder that exists, and {path} does not")
    with mapper_for(arguments.jobs) as mapper:
        point = tune(
            space, arguments.steps, arguments.pairs, arguments.rate, arguments.first, mapper
        )
    text = as_json(space.document(space.params(point)))
    print(text, end="")
    if path is not None:
        path.write_text(text, "utf-8")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
