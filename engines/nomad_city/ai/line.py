"""A turn as far as it has been planned, and a memory of the steps that have been tried."""

from typing import NamedTuple

from engines.core.moves import Move
from engines.nomad_city.ai.start import Start

ACTION_LEFT = 3.0
"""The points that an unfinished turn is trusted to gain by each main action that it still has."""


class Line(NamedTuple):
    """A turn begun: its moves, the table so far, and the seat's lead if it ended there."""

    moves: tuple[Move, ...]
    end: Start
    lead: float = 0.0
    liking: float = 0.0
    """What the seat's leanings add."""
    actions: int = 0
    """The main actions that are left."""
    is_sure: bool = True
    """Whether it has drawn no card."""

    @property
    def value(self) -> float:
        return self.lead + self.liking

    @property
    def hope(self) -> float:
        return self.value + ACTION_LEFT * self.actions

    def then(self, step: "Line") -> "Line":
        moves, liking = self.moves + step.moves, self.liking + step.liking
        return Line(moves, step.end, step.lead, liking, step.actions, self.is_sure and step.is_sure)


class Memory:
    """What one way of planning has found, by the encoded table. Play-outs repeat themselves."""

    def __init__(self) -> None:
        self.shortlists: dict[bytes, tuple[int, list[Move]]] = {}
        """The seat whose turn it is, and its likeliest moves."""
        self.lines: dict[tuple[bytes, Move], Line] = {}
