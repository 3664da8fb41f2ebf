"""The game's boards as pages of the editor."""

from desktop.games.compania.editor.main_board import MainBoard
from desktop.games.compania.editor.saboteurs import Saboteurs
from desktop.table.editing.board import Board
from engines.compania.components import Components


def boards(components: Components) -> list[Board[Components]]:
    return [MainBoard(components), Saboteurs(components)]
