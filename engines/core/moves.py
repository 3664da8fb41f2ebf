"""Moves, and the record of how each question was answered."""

from enum import StrEnum

from msgspec import Struct


class IdEnum(StrEnum):
    """An enum that prints as its plain string, so that a move reads the same after a save."""

    def __repr__(self) -> str:
        return repr(self.value)


class Move(
    Struct,
    frozen=True,
    array_like=True,
    omit_defaults=True,
    repr_omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,
):
    """A verb and its arguments. `piece` and `target` are ids of things on the table."""

    verb: str
    piece: str = ""
    target: str = ""
    amount: int = 0
    aside_of: int | None = None
    """The seat that makes this move out of turn. The core fills it in; rules leave it alone."""


PASS = Move("pass")
"""The move that declines a window. Another seat's pass does not stand in the way of an undo."""


class AnswerKind(StrEnum):
    CHOSEN = "chosen"
    FORCED = "forced"
    PASSED = "passed"
    ASIDE = "aside"
    REDEALT = "redealt"
    """A fork's re-deal of what `seat` had not seen, from the seed in `move.amount`."""


# Python 3.11 is slow to read an enum's members, and these are read at every move.
CHOSEN, FORCED, PASSED, ASIDE, REDEALT = AnswerKind


class Answer(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    how: AnswerKind
    seat: int | None
    move: Move
    events: int = 0
    """The length of the log when the answer was given."""
