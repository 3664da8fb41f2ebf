"""The game's boards as pages of the editor."""

from desktop.games.john_company.editor.india import IndiaBoard
from desktop.games.john_company.editor.london import LondonBoard
from desktop.games.john_company.editor.parliament import ParliamentBoard
from desktop.table.editing.board import Board
from engines.john_company.components import Components


def boards(components: Components) -> list[Board[Components]]:
    return [IndiaBoard(components), LondonBoard(components), ParliamentBoard(components)]
