"""The games on the shelf, from left to right. A table is imported when it is first needed."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from desktop.games import Cover
from engines.core.seats import HUMAN, seats_for

if TYPE_CHECKING:
    from desktop.table.editing.board import Board
    from desktop.table.presenter import GalleryItem, Presenter

SHELF = [
    "compania",
    "colony",
    "nomad_city",
    "pampero",
    "john_company",
]


@cache
def covers() -> dict[str, Cover]:
    return {game_id: import_module(f"desktop.games.{game_id}.cover").COVER for game_id in SHELF}


def presenter_for(game_id: str) -> "type[Presenter[Any, Any]]":
    presenter: type[Presenter[Any, Any]] = import_module(
        f"desktop.games.{game_id}.presenter"
    ).PRESENTER
    return presenter


def gallery_of(components: Any) -> "list[GalleryItem]":
    """A set's cards and tiles, outside any game."""
    return list(presenter_for(components.game)(components, seats_for([HUMAN])).gallery())


def boards_of(components: Any) -> "list[Board[Any]]":
    """The pages on which the editor shows the set's boards."""
    return list(import_module(f"desktop.games.{components.game}.editor").boards(components))
