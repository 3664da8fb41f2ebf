"""Resources. A die is named for what it is: "s4" is a stable 4 and "u4" an unstable one."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

Die: TypeAlias = Annotated[str, Meta(pattern="^[su][1-6]$")]
Face: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Dice: TypeAlias = tuple[str, ...]

HIGHEST = 6
FACES = range(1, HIGHEST + 1)
STABLE = {face: f"s{face}" for face in FACES}
UNSTABLE = {face: f"u{face}" for face in FACES}
FACE = {die: face for kind in (STABLE, UNSTABLE) for face, die in kind.items()}


def is_stable(die: str) -> bool:
    return die[0] == "s"


def stable_among(dice: Iterable[str]) -> list[str]:
    return [die for die in dice if die[0] == "s"]


def unstable_among(dice: Iterable[str]) -> list[str]:
    return [die for die in dice if die[0] == "u"]


def distinct(dice: Iterable[str]) -> list[str]:
    return sorted(set(dice))


def tally(dice: Iterable[str]) -> list[int]:
    """How many dice show each face, indexed by the face."""
    counts = [0] * (HIGHEST + 1)
    for die in dice:
        counts[FACE[die]] += 1
    return counts


def without(dice: Iterable[str], taken: Iterable[str]) -> list[str]:
    rest = list(dice)
    for die in taken:
        rest.remove(die)
    return rest


def joined(dice: Iterable[str]) -> str:
    """Several dice as the piece of one move, such as "s1+s3"."""
    return "+".join(dice)


def parted(piece: str) -> tuple[str, ...]:
    return tuple(piece.split("+"))
