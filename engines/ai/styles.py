"""How styles work, and which seat gets which.

A game describes each action by its traits, such as "it builds an attack card". A leaning is what a
seat adds to an action's value for each unit of one trait, in the game's points.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TypeAlias

from msgspec.structs import replace

from engines.ai.levels import LEVEL
from engines.core.chance import Chance
from engines.core.errors import SetupError
from engines.core.seats import Seat
from engines.core.styles import PLAIN, Style

Traits: TypeAlias = Mapping[str, float]
Leanings: TypeAlias = Mapping[str, float]

DEALING = 1 << 62
"""The place in a seed's stream from which styles are dealt, far beyond any game's dice."""


def bonus(leanings: Leanings, traits: Traits) -> float:
    return sum(size * leanings.get(trait, 0) for trait, size in traits.items())


def combined(first: Leanings, second: Leanings) -> Leanings:
    return {trait: first.get(trait, 0) + second.get(trait, 0) for trait in {**first, **second}}


def styles_of(game: str) -> dict[str, Style]:
    """A game's styles by id, the plain one first."""
    return {it.id: it for it in (PLAIN, *import_module(f"engines.{game}.ai.styles").STYLES)}


def find_style(game: str, style: str) -> Style:
    styles = styles_of(game)
    if style not in styles:
        raise SetupError(f"There is no style {style!r}; choose from {', '.join(styles)}.")
    return styles[style]


def deal_styles(game: str, seats: Sequence[Seat], seed: int) -> tuple[Seat, ...]:
    """Give a style to each computer seat that has none. None repeats while another is unused."""
    chance, dealt = Chance(seed, DEALING), list(seats)
    for number, seat in enumerate(seats):
        if not (seat.is_human or seat.style) and LEVEL[seat.player].has_styles:
            taken = [it.style for it in dealt]
            uses = {it: taken.count(it) for it in styles_of(game) if it != PLAIN.id}
            rarest = [it for it in uses if uses[it] == min(uses.values())]
            dealt[number] = replace(seat, style=chance.pick(rarest))
    return tuple(dealt)
