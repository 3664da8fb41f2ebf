"""How moves spell the things on the table that have no id in the component set."""

from engines.compania.components import Level

CUBE = "cube"
"""The deciding player's investment cube."""


def slot(tile: str, level: Level) -> str:
    """The id of an ability's placement area, which is the target of the move."""
    return f"{tile}:{level}"


def read_slot(target: str) -> tuple[str, Level]:
    tile, _, level = target.partition(":")
    return tile, Level(level)
