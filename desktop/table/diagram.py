"""An action drawn over the table: its pieces lit and numbered, with an arrow for each drag."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face, Layout, Piece
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.labels import Pill
from desktop.table.parts.marks import rounded
from desktop.table.parts.panels import Panel
from desktop.table.walkthrough import Step

DIAGRAM = "diagram"
TOP = 900
MARK = "#FFD75E"
VEIL = theme.faint(theme.SHADE, 0.42)
BADGE, ROOM, HEAD, NUDGE, GROUND = 38, 4, 26, 45, 14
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
    """What a later step needs and is not yet in sight, as in a closed drawer, is brought out."""
    diagram, brought_out = _plot(layout, steps)
    if not diagram.marks:
        return layout
    extras = []
    for index, it in enumerate(brought_out):
        id = f"{DIAGRAM} {index}"
        extras.append(Piece(id, it.face, it.at, TOP - 1, it.angle, it.scale, detail=it.detail))
        if it.dial is None:
            # On a ground of its own, so that it is not taken for a part of what lies under it.
            ground = Panel(*it.box.inset(-GROUND).size)
            extras.append(Piece(f"{id} ground", ground, it.at, TOP - 2, covers=True))
            foot = it.at[0], it.box.bottom + GROUND
            extras.append(Piece(f"{id} label", Pill("Comes later"), foot, TOP + 1))
    sheet = Piece(DIAGRAM, diagram, layout.bounds.centre, TOP)
    used = {step.piece.name for step in steps}
    # A card in a fan comes to the top, so that all that is lit of it can be clicked.
    pieces = [
        replace(it, z=it.z + 1) if it.is_tucked and it.name in used else it for it in layout.pieces
    ]
    return replace(layout, pieces=[*pieces, *extras, sheet])


def _plot(layout: Layout, steps: Sequence[Step]) -> tuple[Diagram, list[Piece]]:
    used = [it for step in steps for it in (step.piece, step.target, *step.lights) if it]
    boxes = {it: lying.box for it in used if (lying := _counterpart(layout, it)) is not None}
    brought_out: dict[str, Piece] = {}
    for it in used:
        if it not in boxes:
            if it.id not in brought_out:
                brought_out[it.id] = _clear_of(
                    it, [*boxes.values(), *layout.control_boxes], layout.bounds
                )
            boxes[it] = brought_out[it.id].box

    def place(piece: Piece) -> Box:
        return boxes[piece].inset(-ROOM)

    marks: list[Mark] = []
    for step in steps:
        first, last = step.numbers[0], step.numbers[-1]
        number = f"{first}–{last}" if last > first else str(first)
        source, lights = place(step.piece), tuple(map(place, step.lights))
        if step.target is None:
            marks.append(Mark(number, source, None, lights))
            continue
        target = place(step.target)
        # A sheaf of arrows from one supply would hide the places that it points at.
        is_new = all(mark.source != source for mark in marks)
        marks.append(Mark(number, target, source if is_new else None, lights))
        if step.piece.dial is not None:
            brought_out[f"dial {len(marks)}"] = replace(step.piece, at=target.centre, angle=0)
    return Diagram(tuple(marks), layout.bounds), list(brought_out.values())


def _counterpart(layout: Layout, piece: Piece) -> Piece | None:
    sheets = [sheet for sheet in layout.pieces if sheet.covers]
    in_sight = [
        it
        for it in layout.pieces
        if (it.name == piece.name or it.id == piece.id)
        and not any(s.z > it.z and s.box.holds(it.at) for s in sheets)
    ]
    return max(in_sight, key=lambda it: (it.id == piece.id, it.z), default=None)


def _clear_of(piece: Piece, others: Sequence[Box], bounds: Box) -> Piece:
    """At the nearest place on the table where it hides none of the others."""
    (x, y), size = piece.at, piece.box.inset(-BADGE / 2).size
    across, down = (round(side / NUDGE) for side in bounds.size)
    steps = product(range(-across, across), range(-down, down))
    for dx, dy in sorted(steps, key=lambda step: math.hypot(*step)):
        place = Box.around((x + NUDGE * dx, y + NUDGE * dy), *size)
        if bounds.rect.contains(place.rect) and not any(map(place.overlap, others)):
            return replace(piece, at=place.centre)
    return piece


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
