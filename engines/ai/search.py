"""Shallow look-ahead over whole actions."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import Position, encode_state

S = TypeVar("S")
C = TypeVar("C")

LONGEST_ACTION = 40


def completed_actions(
    context: DecisionContext[S, C], start: Position[S, C], budget: int
) -> Iterator[tuple[tuple[Move, ...], Position[S, C]]]:
    """Ways to finish the step at hand, with where each leads.

    An action also ends where another seat must choose. Every first move is tried. The budget is
    shared out among them, and where it runs short the action is finished at random.
    """
    seen: set[tuple[bytes, str]] = set()

    def explore(
        position: Position[S, C], moves: tuple[Move, ...], share: int
    ) -> Iterator[tuple[tuple[Move, ...], Position[S, C]]]:
        question = position.question
        ended = question is None or question.seat != context.seat or len(moves) >= LONGEST_ACTION
        if moves and (ended or position.checkpoint is not start.checkpoint):
            yield moves, position
            return
        assert question is not None
        key = (encode_state((position.state, question.moves)), question.prompt.kind)
        if key in seen:
            return
        seen.add(key)
        choices = list(question.moves)
        if moves and len(choices) > share:
            context.chance.shuffle(choices)
            del choices[share:]
        for move in choices:
            # Below the start the position is this search's own, so its last move needs no copy.
            branch = position if moves and move is choices[-1] else position.branch()
            branch.play(move)
            yield from explore(branch, (*moves, move), max(1, share // len(choices)))

    return explore(start, (), budget)


def best_action(
    context: DecisionContext[S, C], evaluate: Callable[[Position[S, C]], float]
) -> tuple[Move, ...]:
    """The completed action that `evaluate` likes best, ties broken at random."""
    scored = [
        (evaluate(end), moves)
        for moves, end in completed_actions(context, context.position, context.budget)
    ]
    if not scored:
        return (context.chance.pick(context.question.moves),)
    best = max(score for score, _ in scored)
    return context.chance.pick([moves for score, moves in scored if score == best])
