"""Formulas whose terms tell the editor which value each shows."""

from desktop.games.compania.formulas import Terms, whole
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Align, Canvas
from desktop.table.paint.formula import GAP, formula_width, paint_formula


def paint_terms(
    canvas: Canvas,
    box: Box,
    terms: Terms,
    size: float,
    colour: str = theme.INK,
    align: Align = "centre",
) -> None:
    if not (formula := whole(terms)):
        return
    paint_formula(canvas, box, formula, size, colour, align)
    size *= min(1, box.w / formula_width(formula, size))
    x = (
        box.x
        + (box.w - formula_width(formula, size)) * {"left": 0, "centre": 0.5, "right": 1}[align]
    )
    for path, tokens in terms:
        width = formula_width(tokens, size)
        if path and tokens:
            canvas.mark(box._replace(x=x, w=width), *path)
        x += width + size * GAP
