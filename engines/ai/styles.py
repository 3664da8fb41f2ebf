"""Styles: ways to play that a seat of any level can have.

A game describes each action by its traits, such as "it builds an attack card". A leaning is what a
seat adds to an action's value for each unit of one trait, in the game's points.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TypeAlias

from engines.core.errors import SetupError

Traits: TypeAlias = Mapping[str, float]
Leanings: TypeAlias = Mapping[str, float]


@dataclass(frozen=True)
class Style:
    id: str
    """Stored in saves, so it never changes."""
    name: str
    habit: str
    """A sentence on what can be seen of it from across the table."""
    leanings: Leanings = field(default_factory=dict)

    def forced(self, factor: float) -> "Style":
        """The style with its leanings so many times as strong."""
        return replace(self, leanings={name: factor * it for name, it in self.leanings.items()})


PLAIN = Style("plain", "Plain", "Leans no way, and takes what seems best.")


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
