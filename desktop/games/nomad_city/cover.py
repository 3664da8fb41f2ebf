"""Nomad City's box."""

from desktop.games import MIDDLE, Cover, letter
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas


def _lettering(canvas: Canvas) -> None:
    letter(canvas, (MIDDLE, 78), "NOMAD", theme.sans(50, 700), ("#FFF6E8", "#FBE2CC"), spacing=5)
    letter(canvas, (MIDDLE, 113), "CITY", theme.sans(26), "#8EF0F0", spacing=15)
    for side in (-1, 1):
        canvas.line((MIDDLE + side * 68, 104), (MIDDLE + side * 110, 104), "#F08A3C", 2)


COVER = Cover(
    id="nomad_city",
    title="Nomad City",
    blurb="Cities on the move",
    players=(2, 4),
    spine=("#25224F", "#3C3A78"),
    lettering=_lettering,
)
