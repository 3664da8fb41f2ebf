"""The game's boards as pages of the editor."""

from desktop.table.editing.board import Board
from engines.nomad_city.components import Components


def boards(components: Components) -> list[Board[Components]]:
    return []
