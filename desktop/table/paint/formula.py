"""Sentences made of icons, such as "nut, gem, arrow, coin of 12"."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Align, Canvas
from desktop.table.paint.typesetting import text_width


class Icon(NamedTuple):
    art: str
    text: str = ""
    """Written on it, as a sum is on a coin."""
    width: float = 1
    """The share of its square that the picture fills."""


Formula: TypeAlias = tuple[Icon | str, ...]

GAP = 0.06
WORTH_FOLDING = 0.86
"""One row is kept while it is at least this share of the size that two would have."""


def _lettering(size: float) -> theme.Type:
    return theme.sans(size * 0.68, 700)


def formula_width(formula: Formula, size: float) -> float:
    widths = [
        size * token.width if isinstance(token, Icon) else text_width(token, _lettering(size))
        for token in formula
    ]
    return sum(widths) + size * GAP * (len(formula) - 1)


def paint_formula(
    canvas: Canvas,
    box: Box,
    formula: Formula,
    size: float = 30,
    colour: str = theme.INK,
    align: Align = "centre",
) -> None:
    """One row of icons `size` high, or smaller if the box is too narrow."""
    if not formula:
        return
    size *= min(1, box.w / formula_width(formula, size))
    spare = box.w - formula_width(formula, size)
    x = box.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
    for token in formula:
        cell = Box(x, box.y, formula_width((token,), size), box.h)
        if isinstance(token, Icon):
            canvas.icon(token.art, cell.centre, size)
            figure = size * (0.6 if len(token.text) < 3 else 0.46)
            canvas.text(
                Box.around(cell.centre, size * 1.1, figure), token.text, theme.sans(figure, 700)
            )
        else:
            canvas.text(
                Box.around(cell.centre, cell.w + 2, size * 0.7), token, _lettering(size), colour
            )
        x = cell.right + size * GAP


def paint_folded(
    canvas: Canvas,
    box: Box,
    parts: Sequence[Formula],
    size: float = 30,
    colour: str = theme.INK,
) -> None:
    """One row, or two where one would shrink it too far. It breaks only between its parts."""

    def joined(parts: Sequence[Formula]) -> Formula:
        return tuple(token for part in parts for token in part)

    def size_in(rows: Sequence[Formula]) -> float:
        widest = max(formula_width(row, size) for row in rows)
        return min(size, size * box.w / max(1, widest), box.h / len(rows) + 2)

    whole = joined(parts)
    folds = [(joined(parts[:at]), joined(parts[at:])) for at in range(1, len(parts))]
    rows = min(folds, key=lambda rows: max(formula_width(r, size) for r in rows), default=None)
    if rows is None or size_in(rows) * WORTH_FOLDING <= size_in([whole]):
        paint_formula(canvas, box, whole, size, colour)
        return
    size = size_in(rows)
    lines = Box.around(box.centre, box.w, 2 * size - 2).rows(..., ...)
    for row, line in zip(rows, lines, strict=True):
        paint_formula(canvas, line, row, size, colour)
