"""The main board, with the basic tiles on their spaces."""

from functools import partial

from desktop.games.compania import catalogue
from desktop.games.compania.faces import board as faces
from desktop.games.compania.faces.board import TILE, EmptySpace
from desktop.games.compania.regions import BOARD_HEIGHT, on_space
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Edit, Refused
from desktop.table.geometry import Box, Point
from desktop.table.layout import Piece
from desktop.table.parts.labels import Placeholder
from engines.compania.components import Components
from engines.compania.layout import BASIC_SPACES, SPACES
from engines.core.components import Place

BOARD = Box(0, 0, 1256, BOARD_HEIGHT)
"""So large that its tiles are of their own size."""
FANNED = 22
"""How far each further tile on one space is shifted, so that all of them can be seen."""


class MainBoard(Board[Components]):
    title = "Board"
    places = ()
    size = BOARD.size
    hint = (
        "Drag a tile onto another space to swap the two. "
        "To bring in another tile, give it a space on the Tiles page."
    )

    def lay(self, drawing: Drawing) -> None:
        drawing.lay("board", faces.Board(*BOARD.size), BOARD, -10)
        for space in SPACES:
            place = _place_of(space)
            if space not in BASIC_SPACES:
                drawing.fit(f"space {space}", EmptySpace(*TILE.size, space), place)
            elif not (tiles := self.components.tiles_on(space)):
                drawing.fit(f"space {space}", Placeholder(*TILE.size, f"No tile on {space}"), place)
            else:
                for layer, key in enumerate(tiles):
                    self._lay_tile(drawing, key, space, layer)

    def _lay_tile(self, drawing: Drawing, key: str, space: str, layer: int) -> None:
        face, _ = catalogue.tile(self.components, key, space)
        piece = Piece(f"tile:{key}", face, TILE.moved(0, FANNED * layer).centre, 1 + layer)
        moved = partial(self._move, key, space)
        drawing.show(("tiles", key), piece.placed(on_space(BOARD, space)), moved=moved)

    def _move(self, key: str, origin: str, to: Point) -> Edit:
        """A tile that is pushed aside has not been put right, so its new space is a stand-in."""
        space = next((it for it in BASIC_SPACES if _place_of(it).inset(-6).holds(to)), None)
        if space is None:
            raise Refused("Drop a basic tile on one of the spaces A to F.")
        others = self.components.tiles_on(space) if space != origin else []
        displaced = tuple(("tiles", other, "space") for other in others)
        changes: dict[Place, str] = dict.fromkeys(displaced, origin)
        changes["tiles", key, "space"] = space
        return Edit(changes, select=("tiles", key), guesses=displaced)


def _place_of(space: str) -> Box:
    return on_space(BOARD, space).box(TILE)
