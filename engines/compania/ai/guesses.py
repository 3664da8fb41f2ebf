"""What the rivals may have planned, found by planning in their place with hands dealt anew."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from engines.ai.policy import DecisionContext
from engines.compania.ai.allotment import Play
from engines.compania.ai.appraisal import Appraiser, ShrewdAppraiser
from engines.compania.ai.glut import in_glut
from engines.compania.ai.heuristic import HeuristicPolicy
from engines.compania.ai.outlook import Outlook
from engines.compania.ai.params import EXPERT
from engines.compania.ai.planner import Planner
from engines.compania.ai.rivals import Rivals
from engines.compania.components import Components
from engines.compania.game import GAME
from engines.compania.state import State
from engines.core.chance import Chance
from engines.core.position import Checkpoint, Position

Guess: TypeAlias = Mapping[int, Play]
"""A play for each of some seats."""

TRIES = 3
MOST_TRUST = 0.8
"""The most weight that guessed plans get, since a rival may always do something else."""


class Guesser(DecisionContext[State, Components]):
    """A seat that is planning, in whose forks every rival has a sensible plan."""

    def resample(self) -> Position[State, Components]:
        fork = super().resample()
        return with_plays(fork, self._guess(fork), fork.table.chance)

    def read_rivals(self, outlook: Outlook, forks: int) -> Rivals:
        resample = super().resample
        return expecting(outlook, [self._guess(resample()) for _ in range(forks)])

    def _guess(self, fork: Position[State, Components]) -> Guess:
        rivals = [seat for seat in range(len(fork.state.players)) if seat != self.seat]
        return {seat: usual_play(fork.state, fork.components, seat, self.chance) for seat in rivals}


def usual_play(state: State, box: Components, seat: int, chance: Chance) -> Play:
    """What a seat of a fork would play if it gave little thought to the others."""
    forget_plan(state, seat)
    # Nobody knows how well a rival plays, so half of the guesses are at each level.
    planner = Planner(
        ShrewdAppraiser(HeuristicPolicy().outlook(state, box, seat))
        if chance.below(2)
        else Appraiser(Outlook(state, box, seat, in_glut(EXPERT, state, box, seat)))
    )
    _, own = planner.shortlist(chance, TRIES)[0]
    return Play(own, planner.subsidiary_dice(own, chance, variety=1))


def forget_plan(state: State, seat: int) -> None:
    """Take back the random dice that a fork gives a seat that has planned."""
    ledger = state.players[seat].ledger
    ledger.plan, ledger.subsidiary_plan = {}, {}


def expecting(outlook: Outlook, guesses: Sequence[Guess]) -> Rivals:
    """A seat's model of its rivals, shifted towards these guesses."""
    rivals, state = Rivals(outlook), outlook.state
    trust = MOST_TRUST * len(guesses) / (len(guesses) + 1)
    for seat in range(len(state.players)):
        if seat != outlook.seat and guesses:
            rivals.expect(seat, [guess[seat].own for guess in guesses], trust)
            if state.has_subsidiaries:
                plans = [guess[seat].subsidiary for guess in guesses]
                rivals.expect(state.subsidiary_of(seat), plans, trust)
    return rivals


def with_plays(
    fork: Position[State, Components], guess: Guess, chance: Chance
) -> Position[State, Components]:
    """A copy of the fork in which these seats have their dice placed, with other dice to come."""
    state = fork.branch().state
    for seat, play in guess.items():
        ledger = state.players[seat].ledger
        ledger.plan, ledger.subsidiary_plan = play
    return Position(GAME, fork.components, Checkpoint.first(GAME, state, chance))
