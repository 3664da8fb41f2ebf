"""The game's boards as pages of the editor."""

from desktop.games.nomad_city.editor.city import CityBoard
from desktop.games.nomad_city.editor.corporations import CorporationBoards, DepartmentTiles
from desktop.games.nomad_city.editor.map import MapBoard
from desktop.table.editing.board import Board
from engines.nomad_city.components import Components


def boards(components: Components) -> list[Board[Components]]:
    return [
        *(MapBoard(components, name) for name in components.maps),
        CityBoard(components),
        CorporationBoards(components),
        DepartmentTiles(components),
    ]
