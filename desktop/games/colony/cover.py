"""Colony's box."""

from desktop.games import MIDDLE, Cover, letter
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas


def _lettering(canvas: Canvas) -> None:
    letter(canvas, (MIDDLE, 88), "COLONY", theme.sans(56, 700), spacing=1.5)
    tape = Box.around((MIDDLE, 105), 228, 8)
    with canvas.clipped(tape):
        canvas.box(tape, 0, theme.faint("#231A22", 0.6))
        for x in range(int(tape.x) - 4, int(tape.right), 18):
            top, bottom = tape.y, tape.bottom
            canvas.polygon([(x + 7, top), (x + 16, top), (x + 9, bottom), (x, bottom)], "#F0A838")


COVER = Cover(
    id="colony",
    title="Colony",
    blurb="Rebuild with dice",
    players=(1, 4),
    spine=("#54282A", "#8A3A22"),
    lettering=_lettering,
)
