"""Choosing a deal's binding term among the moves of the decision at hand."""

from collections.abc import Sequence

from desktop.games.john_company.rows import in_list
from desktop.games.john_company.sheets.parts import section
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from engines.core.moves import Move
from engines.john_company.state import Deal

MOST_CHIPS = 27
COLUMNS = 3


def lay_terms(sketch: CompanySketch, deal: Deal, place: Box) -> None:
    room = section(sketch, place, f"{sketch.name(deal.decider)} must")
    groups = _grouped(sketch.moves)
    for index, (moves, spot) in enumerate(in_list(groups, room, 54, COLUMNS)):
        text = sketch.words.any_of(deal.at_hand, moves)
        sketch.button(f"option {index}", spot, text, moves, quiet=False)


def _grouped(moves: Sequence[Move]) -> list[list[Move]]:
    """Group moves as finely as will fit: alone, or with all amounts, targets or pieces."""
    groups: dict[object, list[Move]] = {}
    for parts in (4, 3, 2, 1):
        groups = {}
        for move in moves:
            key = (move.verb, move.piece, move.target, move.amount)[:parts]
            groups.setdefault(key, []).append(move)
        if len(groups) <= MOST_CHIPS:
            break
    return list(groups.values())
