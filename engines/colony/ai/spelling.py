"""Turns the steps of a plan into the moves that the rules ask for."""

from collections.abc import Sequence

from engines.colony.components import Components
from engines.colony.exchanges import Step
from engines.colony.state import State
from engines.colony.vocabulary import FINISH, Prompt
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Runner

WITHIN_A_STEP = (Prompt.PAY, Prompt.SELECT, Prompt.GAIN)


def spelled(at: Position[State, Components], steps: Sequence[Step]) -> tuple[Move, ...]:
    if len(steps) <= 1 and not any(step.paid for step in steps):
        return tuple(step.action for step in steps)
    return tuple(take_steps(at.runner(), steps))


def take_steps(runner: Runner[State, Components], steps: Sequence[Step]) -> list[Move]:
    """Play the steps as far as they go: a solo game's supply may not give what was planned on."""
    moves: list[Move] = []
    for step in steps:
        if runner.question is None or step.action not in runner.question.moves:
            break
        moves += _take_step(runner, step)
    return moves


def _take_step(runner: Runner[State, Components], step: Step) -> list[Move]:
    """Play those of the step's moves that the rules ask for, and close it if it is left open."""
    action, *rest = step.moves()
    runner.play(action)
    moves = [action]
    for move in (*rest, FINISH) if rest else ():
        question = runner.question
        if question and question.prompt.kind in WITHIN_A_STEP and move in question.moves:
            runner.play(move)
            moves.append(move)
    return moves
