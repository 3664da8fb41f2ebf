"""Compania's space: a schedule for each parameter, tried on the same tiles, dice and cards."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import cast

from engines.ai.policy import DecisionContext
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.params import PARAMS_FILE, Schedule, TunedParams, shipped
from engines.compania.game import GAME
from engines.compania.state import State, Step
from engines.core.chance import Chance
from engines.core.position import Checkpoint, Position
from training.output import ai_folder
from training.space import SEED, Array, Space

ITEMS = (*GAME.components.cards, *GAME.components.tiles)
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
"""How far a trial moves each part of a schedule. The usual value moves by its logarithm."""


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

    deal = draw

    def roll(self) -> int:
        self.position += 1
        moment = self._state.round, self._state.step
        if moment not in self._rolls:
            self._rolls[moment] = Chance(Random(f"{self._seed} {moment}").getrandbits(63))
        return self._rolls[moment].roll()


class CompaniaSpace(Space[TunedParams]):
    """A seat that plays alone has schedules of its own."""

    game = GAME.id
    clear_win = 150
    file = ai_folder(game) / PARAMS_FILE

    @property
    def mode(self) -> str:
        return "alone" if self.players == 1 else "rivals"

    @property
    def size(self) -> int:
        return len(REACH) * len(Schedule._fields)

    def params(self, point: Array) -> TunedParams:
        changed = {}
        for (name, reach), step in zip(REACH.items(), point.reshape(len(REACH), -1), strict=True):
            old, (usual, late, rich) = shipped()[self.mode][name], (step * reach).tolist()
            parts = (old.usual * exp(usual), old.late + late, old.rich + rich)
            changed[name] = Schedule(*(round(part, 3) for part in parts))
        return changed

    def policy(self, params: TunedParams) -> HeuristicPolicy:
        return HeuristicPolicy(params)

    def document(self, params: TunedParams) -> dict[str, TunedParams]:
        return {**shipped(), self.mode: params}

    def play(self, seats: Sequence[TunedParams], number: int) -> Sequence[int]:
        """Play with no forks, which `Luck` cannot follow. This policy reads no hidden card."""
        box, chance = GAME.components, Chance(Chance(SEED + 1, number).next_seed())
        state = GAME.set_up(box, len(seats), GAME.info.resolve(self.options(number)), chance)
        position = Position(GAME, box, Checkpoint.first(GAME, state, chance))
        position.table.chance = cast(Chance, Luck(chance.seed, position.state))
        policies = [self.policy(params) for params in seats]
        while (question := position.question) is not None:
            surprises, plan = position.surprises, question.moves
            if len(plan) > 1:
                context = DecisionContext(question.seat, position, 1, chance)
                plan = tuple(policies[question.seat].act(context))
            for move in plan:
                if position.surprises != surprises or position.offered(move) is None:
                    break
                position.play(move)
        return [player.kilogold for player in position.state.players]
