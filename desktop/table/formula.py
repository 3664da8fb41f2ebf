"""Sentences made of icons, such as "nut, gem, arrow, coin of 12"."""

from typing import NamedTuple, TypeAlias

from desktop.table import theme
from desktop.table.canvas import Align, Canvas, text_width
from desktop.table.geometry import Box


class Icon(NamedTuple):
    art: str
    text: str = ""
    """Written on it, as a sum is on a coin."""
    width: float = 1
    """The share of its square that the picture fills."""


Formula: TypeAlias = tuple[Icon | str, ...]

GAP = 0.06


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
            canvas.text(cell, token.text, theme.sans(figure, 700))
        else:
            canvas.text(cell.inset(-1, 0), token, _lettering(size), colour)
        x = cell.right + size * GAP
