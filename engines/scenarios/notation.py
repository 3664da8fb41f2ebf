"""Moves as text: their fields between bars, as in `place|die|D|2`."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from engines.core.moves import Move


def notation(move: Move) -> str:
    """Empty fields at the end are left out."""
    aside_of = "" if move.aside_of is None else move.aside_of
    return f"{move.verb}|{move.piece}|{move.target}|{move.amount or ''}|{aside_of}".rstrip("|")


def parse(text: str) -> Move:
    verb, piece, target, amount, aside_of = (text + "||||").split("|")[:5]
    return Move(verb, piece, target, int(amount or 0), int(aside_of) if aside_of else None)


def matching(moves: Iterable[Move], patterns: Iterable[str]) -> list[Move]:
    """In a pattern, `*` stands for anything."""
    patterns = tuple(patterns)
    return [move for move in moves if any(fnmatchcase(notation(move), it) for it in patterns)]
