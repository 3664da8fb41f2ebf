"""The game's boards as pages of the editor."""

from desktop.games.pampero.editor.bonuses import BonusPage
from desktop.games.pampero.editor.grid.page import GridPage
from desktop.games.pampero.editor.map.page import TITLES, MapPage
from desktop.games.pampero.editor.mat import MatPage
from desktop.games.pampero.editor.solar import SolarPage
from desktop.table.editing.board import Board
from engines.pampero.components import Components


def boards(components: Components) -> list[Board[Components]]:
    maps = (MapPage(components, side) for side in TITLES)
    return [*maps, *(page(components) for page in (MatPage, GridPage, BonusPage, SolarPage))]
