"""Whole actions: moves are strung together until they mean something in the game's own terms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from engines.ai.coach.coach import Coach
from engines.ai.policy import DecisionContext
from engines.core.events import Event, Note
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.preview import Preview, preview, state_after
from engines.core.wording import Wording

S = TypeVar("S")
C = TypeVar("C")

LONGEST_ACTION = 80


class Played(NamedTuple):
    move: Move
    prompt: Note
    label: str
    events: tuple[Event, ...]
    """What it is sure to bring about. Only a card that is dealt may turn out otherwise."""


@dataclass(frozen=True)
class Action(Generic[S, C]):
    seat: int
    start: Position[S, C]
    """A fork, in which all that the seat has not seen is a guess."""
    played: tuple[Played, ...]
    preview: Preview

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(it.move for it in self.played)

    @property
    def events(self) -> list[Event]:
        return [event for it in self.played for event in it.events]

    @property
    def before(self) -> S:
        return self.start.state

    @cached_property
    def after(self) -> S:
        """The table as far as the preview goes, which is never past a roll or a reveal."""
        return state_after(self.start, self.moves)

    @property
    def is_decisive(self) -> bool:
        """Whether it is sure to end the game."""
        return self.preview.outcome is not None and not self.preview.agreeing


def is_open_to(position: Position[S, C], seat: int, move: Move) -> bool:
    question = position.question
    if question is None or position.offered(move) is None:
        return False
    return seat == (question.seat if move.aside_of is None else move.aside_of)


def is_ended(
    coach: Coach[S, C], start: Position[S, C], now: Position[S, C], moves: Sequence[Move]
) -> bool:
    """Whether the action that began at `start` has no further move."""
    assert start.question is not None
    return (
        now.question is None
        or now.question.seat != start.question.seat
        or now.surprises != start.surprises
        or len(moves) >= LONGEST_ACTION
        or coach.is_whole(start, now, moves)
    )


def whole_action(
    coach: Coach[S, C],
    context: DecisionContext[S, C],
    wording: Wording[S, C],
    beginning: Sequence[Move],
) -> Action[S, C]:
    """The action that begins so. The coach finishes it, or cuts off what belongs to the next."""
    start, seat, events = context.position, context.seat, list[Event]()
    position, plan = start.branch(events), list(beginning)
    events.clear()
    moves, steps = list[Move](), list[tuple[Note, str, slice]]()
    while not (moves and is_ended(coach, start, position, moves)):
        assert position.question is not None
        if not plan or not is_open_to(position, seat, plan[0]):
            plan = list(position.question.moves)
            if len(plan) > 1:
                plan = list(coach.finish(replace(context, position=position)))
        moves.append(plan.pop(0))
        prompt, told = position.question.prompt, len(events)
        label = wording.label(position.state, seat, prompt, moves[-1])
        position.play(moves[-1])
        steps.append((prompt, label, slice(told, len(events))))
    foreseen = preview(start, moves, seat)
    sure = events[: foreseen.told]
    played = (
        Played(move, prompt, label, tuple(sure[span]))
        for move, (prompt, label, span) in zip(moves, steps, strict=True)
    )
    return Action(seat, start, tuple(played), foreseen)
