"""Exact chances of rolls."""

from typing import NamedTuple

from engines.colony.dice import FACES, HIGHEST


class Odds(NamedTuple):
    ways: int
    outcomes: int


def of_any(faces: int, dice: int = 1) -> Odds:
    """That at least one of so many dice shows one of so many faces."""
    return Odds(HIGHEST**dice - (HIGHEST - faces) ** dice, HIGHEST**dice)


def of_kept(dice: int, keep: str) -> dict[int, Odds]:
    """That each face is the "lowest" or the "highest" of so many dice."""
    ranks = FACES if keep == "highest" else reversed(FACES)
    return {
        face: Odds(rank**dice - (rank - 1) ** dice, HIGHEST**dice)
        for face, rank in zip(FACES, ranks, strict=True)
    }
