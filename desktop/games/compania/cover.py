"""Compania's box."""

from desktop.games import MIDDLE, Cover, letter
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas


def _lettering(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.line((MIDDLE + side * 18, 32), (MIDDLE + side * 90, 32), theme.BRASS_LIGHT, 1.3)
    canvas.icon("compania/icons/control_gear", (MIDDLE, 32), 22)
    letter(canvas, (MIDDLE, 86), "Compania", theme.serif(53))


COVER = Cover(
    id="compania",
    title="Compania",
    blurb="Airship-age companies",
    players=(1, 6),
    spine=("#123A52", "#1E6477"),
    lettering=_lettering,
)
