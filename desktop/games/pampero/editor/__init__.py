"""The game's boards as pages of the editor."""

from desktop.table.editing.board import Board
from engines.pampero.components import Components


def boards(components: Components) -> list[Board[Components]]:
    return []
