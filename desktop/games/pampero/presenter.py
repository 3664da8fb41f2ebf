"""Pampero's table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from desktop.games.pampero.board import lay_board
from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.faces.board import Site
from desktop.games.pampero.faces.pieces import Backing, Wooden
from desktop.games.pampero.faces.tiles import ContractTile
from desktop.games.pampero.gestures import offer_moves
from desktop.games.pampero.ghosts import lay_pending
from desktop.games.pampero.grid import lay_grid
from desktop.games.pampero.mat import lay_mat
from desktop.games.pampero.prompts import prompt
from desktop.games.pampero.refusals import refusal
from desktop.games.pampero.seats import lay_seats
from desktop.games.pampero.sheets import lay_drawers
from desktop.games.pampero.sketch import DRAWER, PamperoSketch
from desktop.games.pampero.sounds import SOUNDS
from desktop.games.pampero.spotlight import lay_spotlight
from desktop.games.pampero.tracks import lay_tracks
from desktop.table.layout import Gesture, Layout, Ribbon
from desktop.table.parts.sheets import SHEET_Z
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.sight import Sight
from engines.core.seats import Seat
from engines.pampero.components import Components
from engines.pampero.view import Phase, View
from engines.pampero.wording.phrases import PHASES

PARTS = (
    lay_board,
    lay_tracks,
    lay_seats,
    lay_grid,
    lay_mat,
    lay_drawers,
    lay_spotlight,
    lay_pending,
    offer_moves,
)
YEAR = (Phase.ACTIONS, Phase.CONSOLIDATION, Phase.TURN_ORDER, Phase.SCORING)


class PamperoPresenter(Presenter[View, Components]):
    sounds = SOUNDS

    def __init__(self, components: Components, seats: Sequence[Seat]) -> None:
        super().__init__(components, seats)
        self._catalogue = Catalogue(components)

    def layout(self, sight: Sight[View]) -> Layout:
        sketch = PamperoSketch(sight, self._catalogue, self.seats)
        for lay in PARTS:
            lay(sketch)
        sketch.gestures = _within_reach(sketch)
        _back_the_lit(sketch)
        back = "Back to your boards" if sight.seat is not None else "Follow the game"
        sketch.offer_return(back)
        ribbon = self._ribbon(sight.view)
        return sketch.finish(ribbon, prompt=prompt(sketch), refusal=partial(refusal, sketch))

    def gallery(self) -> Iterable[GalleryItem]:
        return self._catalogue.gallery()

    def _ribbon(self, view: View) -> Ribbon:
        phases = [PHASES[phase] for phase in YEAR]
        if view.action_round:
            phases[0] = f"Action {view.action_round} of {self.components.limits.actions}"
        phase = YEAR.index(view.phase) if view.phase in YEAR else None
        return Ribbon("Year", view.state.year, 0, tuple(phases), phase)


def _within_reach(sketch: PamperoSketch) -> list[Gesture]:
    """The gestures for what no drawer hides. A move also lets go of the open drawer."""
    sheet = sketch.sheet
    names = {""} | {
        piece.name
        for piece in sketch.pieces
        if sheet is None or piece.z > SHEET_Z or not sheet.holds(piece.at)
    }
    gestures = [g for g in sketch.gestures if g.piece in names and g.target in names]
    if sketch.sight.draft.get(DRAWER) is None:
        return gestures
    return [replace(g, draft={DRAWER: None}) if g.moves else g for g in gestures]


def _back_the_lit(sketch: PamperoSketch) -> None:
    lit = {it.piece for it in sketch.gestures if it.moves and not it.quiet}
    grid = sketch.regions.grid
    for piece in [piece for piece in sketch.pieces if piece.name and piece.name in lit]:
        if grid.holds(piece.at) or isinstance(piece.face, ContractTile | Site | Wooden):
            backing = Backing(*piece.box.size, piece.face.radius * piece.scale)
            sketch.put(f"behind {piece.id}", backing, piece.at, piece.z - 0.5)


PRESENTER = PamperoPresenter
