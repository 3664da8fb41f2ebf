"""Medals, as the page and the score sheet draw them."""

from desktop.table.geometry import Point
from desktop.table.paint.canvas import Canvas
from engines.scenarios.par import Medal

MEDALS = (Medal.BRONZE, Medal.SILVER, Medal.GOLD)


def medal_art(medal: Medal) -> str:
    return f"icons/medal_{medal.name.lower()}"


def paint_earned(canvas: Canvas, first: Point, size: float, earned: Medal) -> float:
    """All three in a row, with a ring for each that is still to be won. Gives their right edge."""
    for index, medal in enumerate(MEDALS):
        centre = first[0] + index * (size + 1), first[1]
        canvas.icon(medal_art(medal if medal <= earned else Medal.NONE), centre, size)
    return first[0] + 2.5 * size + 2
