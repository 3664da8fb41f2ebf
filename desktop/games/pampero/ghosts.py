"""What a move would do, shown before it is made."""

from desktop.games.pampero.board import building_at, bulldozer_at
from desktop.games.pampero.faces.grid import EnergyMarker, IncomeMarker
from desktop.games.pampero.grid import ON_GRID
from desktop.games.pampero.places import BULLDOZER
from desktop.games.pampero.sketch import PREVIEW_Z, PamperoSketch
from desktop.table.layout import Piece
from desktop.table.parts.faces import Ghost
from engines.core.moves import Move
from engines.pampero.effects import Deed, Market
from engines.pampero.previews import Play
from engines.pampero.vocabulary import Prompt, Verb


def lay_pending(sketch: PamperoSketch) -> None:
    """Keep what was chosen in sight while the way to pay for it is asked."""
    action = sketch.state.action
    paying = sketch.sight.asks(
        Prompt.SPARE_NETWORK, Prompt.PRICE, Prompt.CONTRACT_COST, Prompt.NETWORK
    )
    if paying and sketch.mine and action and (deed := action.deed):
        waiting = deed.piece in sketch.state.contracts.values()
        if waiting or (deed.verb == Verb.BUILD and sketch.sight.asks(Prompt.PRICE)):
            ghost = of_deed(sketch, deed)[0]
            sketch.put("pending", ghost.face, ghost.at, 4, scale=ghost.scale)


def of_deed(sketch: PamperoSketch, move: Move) -> tuple[Piece, ...]:
    if move.verb == Verb.BUILD:
        face = Ghost(sketch.wooden(Deed(move.piece), sketch.owner))
        ghost = Piece("ghost", face, building_at(sketch, move.target), PREVIEW_Z)
        return (ghost.placed(sketch.regions.on_map),)
    tile = Ghost(sketch.catalogue.contracts[move.piece][0])
    columns = sketch.rise(move.piece, move.target).columns
    return (
        Piece("ghost", tile, sketch.cell_at(move.target), PREVIEW_Z, scale=ON_GRID),
        *(of_income(sketch, market, column) for market, column in columns.items()),
    )


def of_income(sketch: PamperoSketch, market: Market, column: int) -> Piece:
    marker = Ghost(IncomeMarker(market, sketch.colour(sketch.owner)))
    return Piece(f"ghost {market}", marker, sketch.income_at(market, column), PREVIEW_Z)


def of_bulldozer(sketch: PamperoSketch, who: int, place: str) -> Piece:
    face, at = Ghost(sketch.wooden(BULLDOZER, who)), bulldozer_at(sketch, who, place)
    return Piece("ghost", face, at, PREVIEW_Z).placed(sketch.regions.on_map)


def of_play(sketch: PamperoSketch, play: Play) -> tuple[Piece, ...]:
    if not play.energy:
        return ()
    energy = min(sketch.company.energy + play.energy, sketch.components.limits.energy)
    marker = Ghost(EnergyMarker(energy, sketch.colour(sketch.owner)))
    return (Piece("ghost energy", marker, sketch.energy_at(energy), PREVIEW_Z),)
