"""What a move would do, shown before it is made."""

from desktop.games.pampero import formulas, regions
from desktop.games.pampero.board import building_at, bulldozer_at
from desktop.games.pampero.faces.grid import EnergyMarker, IncomeMarker
from desktop.games.pampero.faces.mat import Quote
from desktop.games.pampero.faces.pieces import Ghost
from desktop.games.pampero.grid import ON_GRID
from desktop.games.pampero.sketch import BULLDOZER, PamperoSketch
from desktop.table.formula import Formula, Icon
from desktop.table.layout import Piece
from engines.core.moves import Move
from engines.pampero.effects import Cost, Deed, Market
from engines.pampero.previews import Play
from engines.pampero.vocabulary import Prompt, Verb

Z = regions.PREVIEW_Z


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
        face = Ghost(sketch.wooden(Deed(move.piece), sketch.shown))
        return (Piece("ghost", face, building_at(sketch, move.target), Z),)
    tile = Ghost(sketch.catalogue.contracts[move.piece][0])
    columns = sketch.rise(move.piece, move.target).columns
    return (
        Piece("ghost", tile, sketch.cell_at(move.target), Z, scale=ON_GRID),
        *(of_income(sketch, market, column) for market, column in columns.items()),
    )


def of_income(sketch: PamperoSketch, market: Market, column: int) -> Piece:
    marker = Ghost(IncomeMarker(market, sketch.colour(sketch.shown)))
    return Piece(f"ghost {market}", marker, sketch.income_at(market, column), Z)


def of_bulldozer(sketch: PamperoSketch, who: int, place: str) -> Piece:
    return Piece("ghost", Ghost(sketch.wooden(BULLDOZER, who)), bulldozer_at(sketch, who, place), Z)


def of_play(sketch: PamperoSketch, play: Play) -> tuple[Piece, ...]:
    card = sketch.components.action_cards[play.card]
    rows: list[tuple[str, Formula]] = [
        ("Pay", formulas.costs(play.prices) if play.prices else ("nothing",))
    ]
    if play.prices:
        payees = (_payee(sketch, payee) for payee in play.payees or (None,))
        rows.append(("To", formulas.either(payees)))
    if gains := formulas.flat(formulas.goods(Cost(play.benefit, play.energy))):
        windy = play.energy and len(card.deeds) > 1 and not card.energy
        rows.append(("Gain", (*gains, " with", formulas.WIND_FARM) if windy else gains))
    if then := formulas.flat(formulas.effect(card.then)):
        rows.append(("Then", then))
    title = card.name if play.zone is None else f"{card.name}, in zone {play.zone}"
    quote = Quote(regions.HAND.w - 40, 56 + 36 * len(rows), title, tuple(rows))
    at = regions.HAND.at(40 + quote.width / 2, quote.height / 2)
    pieces = [Piece("quote", quote, at, Z)]
    if play.energy:
        energy = min(sketch.company.energy + play.energy, sketch.components.limits.energy)
        marker = Ghost(EnergyMarker(energy, sketch.colour(sketch.shown)))
        at = sketch.on_grid(sketch.catalogue.grid_board.energy(energy))
        pieces.append(Piece("ghost energy", marker, at, Z))
    return tuple(pieces)


def _payee(sketch: PamperoSketch, payee: int | None) -> Formula:
    if payee is None:
        return ("the bank",)
    return Icon(f"icons/shield_{sketch.colour(payee)}"), sketch.name(payee)
