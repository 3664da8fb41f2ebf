"""John Company's box."""

from desktop.games import MIDDLE, Cover, letter
from desktop.table import theme
from desktop.table.canvas import Canvas


def _lettering(canvas: Canvas) -> None:
    letter(canvas, (MIDDLE, 58), "JOHN", theme.serif(30), spacing=5)
    for side in (-1, 1):
        canvas.line((MIDDLE + side * 64, 47), (MIDDLE + side * 108, 47), theme.BRASS_LIGHT, 1.3)
    letter(canvas, (MIDDLE, 102), "COMPANY", theme.serif(43))


COVER = Cover(
    id="john_company",
    title="John Company",
    blurb="Trade, power and empire",
    players=(1, 6),
    spine=("#4A1220", "#7C2028"),
    lettering=_lettering,
)
