"""Tune the temper of Compania's `hard`: python -m training.compania_temper MODE

Each pair of games tries a random change to every trait and then its opposite, on the same tiles,
dice and cards. The traits drift towards the side that scored more. Tuning starts from the shipped
temper, and writes the mean of its second half.
"""

from argparse import ArgumentParser
from math import exp
from pathlib import Path
from random import Random
from typing import cast

import numpy as np
from msgspec import json
from numpy.typing import NDArray
from tqdm import trange

from engines.ai.policy import DecisionContext
from engines.compania import ai
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.params import PARAMS_FILE, Schedule, TunedParams, shipped
from engines.compania.game import GAME
from engines.compania.state import State, Step
from engines.core.chance import Chance
from engines.core.position import Checkpoint, Position

SEED = 2_000_003
ITEMS = (*GAME.components.cards, *GAME.components.tiles)
BATCH = 40
"""The pairs of games between two steps."""
REACH = {
    "unit": (0.2, 0, 0.25),
    "unit_per_round": (0.3, 0, 0.3),
    "crystal": (0.1, 0, 0),
    "glut": (0.04, 0, 0),
    "running": (0.15, 0.15, 0.15),
    "patience": (0.25, 0, 0),
    "crowding": (0.12, 0, 0),
    "draw": (0.22, 0.25, 0.25),
    "growth": (0.22, 0.3, 0.2),
    "stray": (0.3, 0.3, 0),
    "trust": (0.3, 0.3, 0),
    "spite": (0.4, 0, 0),
    "pace": (0.3, 0, 0),
    "success": (0.1, 0, 0),
    "labor": (0.25, 0, 0),
    "promise": (0.35, 0, 0),
    "fading": (0.3, 0, 0),
    "discard": (0.3, 0, 0),
    "saving": (0.5, 0, 0),
    "surfeit": (0.5, 0, 0),
    "point": (0.25, 0.25, 0),
}
"""How far a trial moves each part of a trait. The usual value moves by its logarithm."""


def shifted(temper: TunedParams, steps: NDArray[np.float64]) -> TunedParams:
    changed = {}
    for (name, reach), step in zip(REACH.items(), steps, strict=True):
        trait, (usual, late, rich) = temper[name], (step * reach).tolist()
        parts = (trait.usual * exp(usual), trait.late + late, trait.rich + rich)
        changed[name] = Schedule(*(round(part, 3) for part in parts))
    return changed


class Luck:
    """Stands in for the table's chance, so that two games on one seed stay in step.

    Each pile gives up its items in an order fixed by the seed, and each round has its own rolls.
    """

    def __init__(self, seed: int, state: State) -> None:
        self.position = 0
        self._state, self._seed = state, seed
        self._ranks = {item: Random(f"{seed} {item}").random() for item in ITEMS}
        self._rolls: dict[tuple[int, Step], Chance] = {}

    def copy(self) -> "Luck":
        return self

    def draw(self, pile: list[str]) -> str:
        self.position += 1
        pile.remove(item := min(pile, key=self._ranks.__getitem__))
        return item

    def roll(self) -> int:
        self.position += 1
        moment = self._state.round, self._state.step
        if moment not in self._rolls:
            self._rolls[moment] = Chance(Random(f"{self._seed} {moment}").getrandbits(63))
        return self._rolls[moment].roll()


def play(seats: list[TunedParams], number: int) -> tuple[int, ...]:
    """The scores of a game between instincts, which read no hidden card."""
    box, chance = GAME.components, Chance(Chance(SEED, number).next_seed())
    options = GAME.info.resolve({"advanced": number % 2 == 1})
    state = GAME.set_up(box, len(seats), options, chance)
    position = Position(GAME, box, Checkpoint.first(GAME, state, chance))
    position.table.chance = cast(Chance, Luck(chance.seed, position.state))
    instincts = [HeuristicPolicy(temper) for temper in seats]
    while (question := position.question) is not None:
        surprises, plan = position.surprises, question.moves
        if len(plan) > 1:
            plan = tuple(
                instincts[question.seat].act(DecisionContext(question.seat, position, 1, chance))
            )
        for move in plan:
            if position.surprises != surprises or position.offered(move) is None:
                break
            position.play(move)
    return tuple(player.kilogold for player in position.state.players)


def advantage(one: TunedParams, other: TunedParams, alone: bool, number: int) -> float:
    if alone:
        return play([one], number)[0] - play([other], number)[0]
    first, second = play([one, other], number), play([other, one], number)
    return (first[0] - first[1] + second[1] - second[0]) / 2


def main() -> None:
    parser = ArgumentParser(description="Tune the temper of Compania's hard seat.")
    parser.add_argument("mode", choices=list(shipped()))
    parser.add_argument("--steps", type=int, default=40, help=f"each takes {2 * BATCH} games")
    parser.add_argument("--first", type=int, default=0, help="the number of the first pair")
    parser.add_argument("--rate", type=float, default=0.03, help="reaches moved for a Kilogold")
    arguments = parser.parse_args()
    start, random = shipped()[arguments.mode], np.random.default_rng(arguments.first)
    path = [np.zeros((len(REACH), len(Schedule._fields)))]
    for step in trange(arguments.steps, desc="Tuning"):
        slope = np.zeros_like(here := path[-1])
        for pair in range(BATCH):
            trial = random.choice((-1, 1), here.shape)
            one, other = shifted(start, here + trial), shifted(start, here - trial)
            number = arguments.first + step * BATCH + pair
            slope += trial * advantage(one, other, arguments.mode == "alone", number) / 2 / BATCH
        path.append(here + arguments.rate * slope)
    tuned = {**shipped(), arguments.mode: shifted(start, np.mean(path[len(path) // 2 :], 0))}
    text = json.format(json.encode(tuned).decode(), indent=0)
    for end in ("{", "], ", "]}, "):
        text = text.replace(end, end.rstrip() + "\n  ")
    Path(ai.__file__).with_name(PARAMS_FILE).write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
