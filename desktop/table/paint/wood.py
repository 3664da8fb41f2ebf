"""The walnut on which everything lies."""

from random import Random

from PySide6.QtGui import QPainterPath

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, halo

PLANK = 135


def paint_wood(canvas: Canvas, box: Box) -> None:
    grain = Random(7)
    with canvas.clipped(box):
        for top in range(int(box.y), int(box.bottom), PLANK):
            tone = theme.mix(*theme.WALNUT, grain.random())
            canvas.box(Box(box.x, top, box.w, PLANK + 1), 0, (tone, theme.darker(tone, 0.08)))
            for _ in range(12):
                y = top + grain.uniform(4, PLANK - 4)
                streak = QPainterPath()
                streak.moveTo(box.x, y)
                sway = [y + grain.uniform(-14, 14) for _ in range(3)]
                third = box.w / 3
                streak.cubicTo(
                    box.x + third, sway[0], box.right - third, sway[1], box.right, sway[2]
                )
                colour = grain.choice((theme.SHADE, theme.SHADE, theme.BRASS))
                canvas.path(streak, None, theme.faint(colour, grain.uniform(0.03, 0.09)))
            canvas.line((box.x, top), (box.right, top), theme.faint(theme.SHADE, 0.25), 1.5)
        dusk = [theme.faint(theme.SHADE, opacity) for opacity in (0, 0.1, 0.5)]
        canvas.box(box, 0, halo(box.centre, box.w * 0.62, dusk))
