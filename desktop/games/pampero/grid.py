"""The grid board: income tracks, towers, transformers, network lines and energy."""

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.grid import Cell, EnergyMarker, IncomeMarker, LoanSlot
from desktop.games.pampero.faces.pieces import MAGENTA, WHITE
from desktop.games.pampero.sketch import PamperoSketch
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import Picture, Zone, dimmed
from desktop.table.parts.labels import Pill, Tone
from desktop.table.sketch import Pieces
from engines.core.components import Key
from engines.pampero import boards
from engines.pampero.effects import NOTHING, Deed
from engines.pampero.wording import describe

ON_GRID = 0.87
"""The scale of a contract tile there."""


def cell_face(cell: boards.Cell, unlocked: bool) -> Cell:
    return Cell(formulas.flat(formulas.effect(cell.bonus)), unlocked)


def toll_face(network: boards.Network) -> Pill:
    return Pill(formulas.costs([network.cost]), Tone(WHITE, MAGENTA, theme.INK))


def lay_star(pieces: Pieces, key: str, at: Point) -> None:
    """On the corner of the marked cell that lies there."""
    corner = Box.around(at, 48, 34).at(48, 0)
    pieces.put(f"mark {key}", Picture(15, 15, formulas.MARK.art), corner, 4)


def _note(sketch: PamperoSketch, *path: Key) -> str:
    return describe.footnote(sketch.components.grid, *path)


def lay_grid(sketch: PamperoSketch) -> None:
    sketch.lay("grid", sketch.grid_board, sketch.regions.grid, 1, enlarges=True)
    for lay in _lay_incomes, _lay_loans, _lay_towers, _lay_cells, _lay_networks:
        lay(sketch)
    energy = sketch.company.energy
    text = "Wind farms give it and contracts use it. Towers up to this column make batteries."
    marker, at = EnergyMarker(energy, sketch.colour(sketch.owner)), sketch.energy_at(energy)
    sketch.put("energy", marker, at, 3, detail=Detail(f"{energy} energy", text))


def _lay_incomes(sketch: PamperoSketch) -> None:
    grid, figures = sketch.components.grid, sketch.figures
    limit = f"It can reach ${grid.incomes[figures.income_limit]} with the towers now built."
    for market, column in sketch.company.income.items():
        flipped = market in sketch.company.flipped
        text = "Face down: a specialist has taken it in this scoring." if flipped else limit
        levels = grid.bands[column], figures.level
        note = max(_note(sketch, "towers", level - 1, "incomes") for level in levels)
        sketch.put(
            f"income {market}",
            dimmed(IncomeMarker(market, sketch.colour(sketch.owner)), flipped),
            sketch.income_at(market, column),
            3,
            name=sketch.own(market),
            detail=Detail(f"{market.title()} income: ${figures.incomes[market]}", text, None, note),
        )
    for index, chain in grid.printed_chains.items():
        note = _note(sketch, "chains", index)
        text = f"When {chain.track} income gets here, {chain.advances} income advances too."
        at = sketch.income_at(chain.track, chain.column)
        sketch.put(f"chain {index}", Zone(40, 21), at, 2, detail=Detail("Chain", text, None, note))
    for column in figures.green_columns:
        note = _note(sketch, "green_columns", grid.green_columns.index(column))
        at = sketch.on_grid((sketch.grid_board.columns[column], 15))
        detail = Detail("Specialist", "The first marker to get here brings one.", None, note)
        sketch.put(f"green {column}", Zone(28, 28), at, 2, detail=detail)


def _lay_loans(sketch: PamperoSketch) -> None:
    components, figures = sketch.components, sketch.figures
    for slot, level in components.grid.loans.items():
        text = f"Locked until tower {level} is built."
        if slot in sketch.company.loans:
            text = f"Taken. All this company's loans will cost ${figures.debt} at the end."
        elif slot in figures.open_loans:
            text = (
                f"Pays the zone value and ${figures.open_loans[slot]} for the best income in "
                f"this band. It costs ${figures.next_repayment} at the end of the game."
            )
        sketch.put(
            f"slot {slot}",
            LoanSlot(slot in sketch.company.loans),
            sketch.on_grid(sketch.grid_board.loan(level)),
            2,
            name=sketch.own(slot),
            pops=True,
            detail=Detail(
                "Venture capital", text, None, _note(sketch, "towers", level - 1, "loan")
            ),
        )


def _lay_towers(sketch: PamperoSketch) -> None:
    who, built = sketch.owner, sketch.figures.level
    for level, tower in enumerate(sketch.components.grid.towers, 1):
        space = sketch.grid_board.tower_space(level).moved(*sketch.regions.grid[:2])
        title = f"Tower {level}{', built' * (level <= built)}"
        detail = Detail(title, describe.tower(tower), None, _note(sketch, "towers", level - 1))
        sketch.lay(f"tower space {level}", Zone(*space.size), space, 2, detail=detail)
        if level > built:
            sketch.put(
                f"{Deed.TOWER} {who} {level - 1}",
                sketch.wooden(Deed.TOWER, who, emblem=False),
                space.at(18, space.h / 2),
                3,
                scale=0.8,
                name=sketch.own(Deed.TOWER) if level == built + 1 else "",
            )


def _lay_cells(sketch: PamperoSketch) -> None:
    who = sketch.owner
    for key, cell in sketch.components.grid.cells.items():
        at, tile = sketch.cell_at(key), sketch.company.grid.get(key)
        if cell.marked:
            lay_star(sketch, key, at)
        if tile is not None:
            face, detail = sketch.catalogue.contracts[tile]
            name = sketch.own(key)
            sketch.put(f"contract {tile}", face, at, 3, scale=ON_GRID, name=name, detail=detail)
            continue
        unlocked = cell.column <= sketch.figures.level
        text = describe.sentences(
            "a contract may take its place" * (key in sketch.figures.open_cells),
            f"locked until tower {cell.column} is built" * (not unlocked),
            "not yet connected" * (unlocked and key not in sketch.figures.open_cells),
            f"with a contract here, {describe.effect(cell.bonus)}" * (cell.bonus != NOTHING),
            "one scoring tile counts contracts on spaces with a red star" * cell.marked,
        )
        sketch.put(
            f"transformer {who} {key}",
            cell_face(cell, unlocked),
            at,
            2,
            name=sketch.own(key),
            kind=f"transformer {who}",
            detail=Detail(
                f"Transformer, column {cell.column}", text, None, _note(sketch, "cells", key)
            ),
        )


def _clear_of_bonuses(sketch: PamperoSketch, at: Point, size: Size) -> Point:
    """The point, lowered until something of this size there hides no bonus of a space above."""
    x, y = at
    for key, cell in sketch.components.grid.cells.items():
        if cell.bonus != NOTHING and key not in sketch.company.grid:
            label = Cell.label.moved(*Box.around(sketch.cell_at(key), *Cell.size)[:2])
            if label.centre[1] < at[1] and label.overlap(Box.around(at, *size)):
                y = max(y, label.bottom + size[1] / 2)
    return x, y


def _lay_networks(sketch: PamperoSketch) -> None:
    for key, network in sketch.components.grid.networks.items():
        at = sketch.on_grid(sketch.grid_board.cell(network.at))
        if key in sketch.company.networks:
            tile, detail = Picture(26, 26, formulas.NETWORK.art), Detail("Network line", "Paid.")
            at = _clear_of_bonuses(sketch, at, tile.size)
            sketch.put(f"tile {key}", tile, at, 5, detail=detail)
        else:
            text = (
                f"The first contract connected by it pays {describe.goods(network.cost)}. You may "
                "pay even where a free line leads there too, since some scorings count paid lines."
            )
            toll = toll_face(network)
            at = _clear_of_bonuses(sketch, at, toll.size)
            detail = Detail("Network line", text, None, _note(sketch, "networks", key))
            sketch.put(f"toll {key}", toll, at, 5, name=sketch.own(key), detail=detail)
