"""An action drawn over the table: its pieces lit and numbered, with an arrow for each drag."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face, Layout, Piece
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.marks import rounded
from desktop.table.walkthrough import Step

DIAGRAM = "diagram"
TOP = 900
MARK = "#FFD75E"
VEIL = theme.faint(theme.SHADE, 0.42)
BADGE, ROOM, HEAD = 38, 4, 26
SMALL = 56
"""A number would hide much of a piece below this size."""
BEND, SAMPLES = 0.16, 48


class Mark(NamedTuple):
    number: str
    place: Box
    source: Box | None
    lights: tuple[Box, ...]

    @property
    def boxes(self) -> tuple[Box, ...]:
        return (self.place, *([self.source] if self.source else []), *self.lights)

    @property
    def trail(self) -> list[Point]:
        """A bowed line from the edge of the source to well inside the place."""
        if self.source is None:
            return []
        (x0, y0), (x1, y1) = self.source.centre, self.place.centre
        bend = BEND if x1 > x0 else -BEND
        dx, dy = (y1 - y0) * bend, (x0 - x1) * bend
        points = [
            (x0 + (x1 - x0) * t + 4 * t * (1 - t) * dx, y0 + (y1 - y0) * t + 4 * t * (1 - t) * dy)
            for t in (index / SAMPLES for index in range(SAMPLES + 1))
        ]
        heart = self.place.inset(min(self.place.size) / 4)
        return [p for p in points if not (self.source.holds(p) or heart.holds(p))]


@dataclass(frozen=True)
class Diagram(Face):
    marks: tuple[Mark, ...]
    bounds: Box

    @property
    def size(self) -> Size:
        return self.bounds.size

    def paint(self, canvas: Canvas) -> None:
        veil = rounded(self.box.inset(-self.bleed))
        for box in {box for mark in self.marks for box in mark.boxes}:
            veil -= rounded(box)
        canvas.path(veil, VEIL)
        for box in {box for mark in self.marks for box in mark.lights}:
            canvas.box(box, 12, None, MARK, 2.5, dashed=True)
        for box in {box for mark in self.marks for box in (mark.place, mark.source) if box}:
            canvas.box(box, 12, None, theme.INK, 7)
            canvas.glow(box, 12, MARK, 12, 4)
        for mark in self.marks:
            _paint_arrow(canvas, mark.trail)
        taken: list[Box] = []
        for mark in self.marks:
            for box in (mark.place, *(box for box in mark.lights if min(box.size) >= SMALL)):
                # Well inside, or on a grid it would seem to number a neighbour.
                corner = box.inset(-BADGE / 4 if min(box.size) < SMALL else BADGE / 3)
                at = max(BADGE / 2, corner.x), max(BADGE / 2, corner.y)
                badge = _badge(at, mark.number, BADGE)
                while any(badge.inset(3).rect.intersects(other.rect) for other in taken):
                    badge = badge.moved(6, 0)
                taken.append(badge)
                paint_number(canvas, badge.centre, mark.number, BADGE)


def paint_number(canvas: Canvas, centre: Point, number: str, size: float) -> None:
    badge = _badge(centre, number, size)
    canvas.box(badge, size / 2, (theme.BRASS_LIGHT, MARK), theme.INK, size / 15)
    canvas.text(badge, number, theme.sans(size * 0.6, 700))


def draw_over(layout: Layout, steps: Sequence[Step]) -> Layout:
    """A step whose pieces are not yet in sight, as in a closed drawer, waits for its turn."""
    diagram, dice = _plot(layout, steps)
    if not diagram.marks:
        return layout
    extras = [
        Piece(f"{DIAGRAM} {index}", it.face, it.at, TOP - 1, scale=it.scale, detail=it.detail)
        for index, it in enumerate(dice)
    ]
    sheet = Piece(DIAGRAM, diagram, layout.bounds.centre, TOP)
    used = {step.piece.name for step in steps}
    # A card in a fan comes to the top, so that all that is lit of it can be clicked.
    pieces = [
        replace(it, z=it.z + 1) if it.is_tucked and it.name in used else it for it in layout.pieces
    ]
    return replace(layout, pieces=[*pieces, *extras, sheet])


def _plot(layout: Layout, steps: Sequence[Step]) -> tuple[Diagram, list[Piece]]:
    """The marks, and each die that is turned, as it will lie on its place."""

    def place(piece: Piece | None) -> Box | None:
        lying = piece and _counterpart(layout, piece)
        return lying.box.inset(-ROOM) if lying else None

    marks, dice = list[Mark](), list[Piece]()
    for step in steps:
        first, last = step.numbers[0], step.numbers[-1]
        number = f"{first}–{last}" if last > first else str(first)
        source, target = place(step.piece), place(step.target)
        lights = tuple(filter(None, map(place, step.lights)))
        if target is not None:
            # A sheaf of arrows from one supply would hide the places that it points at.
            is_new = all(mark.source != source for mark in marks)
            marks.append(Mark(number, target, source if is_new else None, lights))
            if step.piece.dial is not None:
                dice.append(replace(step.piece, at=target.centre))
        elif source is not None:
            marks.append(Mark(number, source, None, lights))
    return Diagram(tuple(marks), layout.bounds), dice


def _counterpart(layout: Layout, piece: Piece) -> Piece | None:
    sheets = [sheet for sheet in layout.pieces if sheet.covers]
    in_sight = [
        it
        for it in layout.pieces
        if (it.name == piece.name or it.id == piece.id)
        and not any(s.z > it.z and s.box.holds(it.at) for s in sheets)
    ]
    return max(in_sight, key=lambda it: (it.id == piece.id, it.z), default=None)


def _badge(centre: Point, number: str, size: float) -> Box:
    width = text_width(number, theme.sans(size * 0.6, 700)) + size * 0.4
    return Box.around(centre, max(size, width), size)


def _paint_arrow(canvas: Canvas, trail: Sequence[Point]) -> None:
    if len(trail) < 2:
        return
    tip = trail[-1]
    shaft = [point for point in trail if math.dist(point, tip) > HEAD * 0.8] or [trail[0]]
    angle = math.atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0])

    def behind(length: float, turn: float) -> Point:
        return tip[0] - length * math.cos(angle + turn), tip[1] - length * math.sin(angle + turn)

    path = QPainterPath(QPointF(*shaft[0]))
    for point in (*shaft[1:], behind(HEAD * 0.7, 0)):
        path.lineTo(*point)
    head = [tip, behind(HEAD, 0.5), behind(HEAD, -0.5)]
    canvas.path(path, None, theme.INK, 11)
    canvas.polygon(head, MARK, theme.INK, 3)
    canvas.path(path, None, MARK, 6)
