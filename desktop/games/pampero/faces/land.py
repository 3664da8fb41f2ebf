"""The shape of the map: the sectors' outlines, and the land that is drawn from them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

from desktop.games.pampero.faces.pieces import ZONE_COLOURS
from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from engines.pampero.effects import Zone
from engines.pampero.maps import Side

Outline: TypeAlias = tuple[Point, ...]

SEA = ("#4DA6C4", "#2A7FB8", "#1A5A9C")
SURF = "#C8F2EE"
LAND = {
    Zone.A: ("#C3DB92", "#96BF70"),
    Zone.B: ("#F4DC95", "#E0B57F"),
    Zone.C: ("#EFBDB3", "#DFA29F"),
}


def _outline(corners: str) -> Outline:
    numbers = list(map(float, corners.split()))
    return tuple(list(pairwise(numbers))[::2])


URUGUAY = {
    "A1": _outline(
        "172 36 165 61 131 91 142 129 127 210 102 249 111 272 170 282 300 278 356 258 410 214 "
        "417 182 419 137 319 38 289 20 254 22 235 50 197 51"
    ),
    "A2": _outline(
        "111 272 104 302 84 315 82 411 93 492 85 515 59 523 55 571 134 552 182 564 226 546 "
        "262 552 298 520 340 524 384 502 436 498 498 478 526 456 506 420 470 404 444 372 404 350 "
        "356 258 300 278 170 282"
    ),
    "A3": _outline(
        "356 258 404 350 444 372 470 404 506 420 526 456 548 424 586 416 612 392 624 346 648 318 "
        "654 281 636 246 595 240 569 216 535 210 518 177 483 145 439 182 417 182 410 214"
    ),
    "B1": _outline(
        "55 571 46 593 47 640 82 698 134 744 240 743 258 756 280 700 312 672 420 640 516 658 "
        "524 614 516 566 486 520 436 498 384 502 340 524 298 520 262 552 226 546 182 564 134 552"
    ),
    "B2": _outline(
        "538 814 580 827 700 777 757 733 821 622 798 611 798 566 806 525 863 454 786 404 766 352 "
        "654 281 648 318 624 346 612 392 586 416 548 424 526 456 498 478 436 498 486 520 516 566 "
        "524 614 516 658 542 690 548 740"
    ),
    "C": _outline(
        "258 756 293 784 342 797 364 817 394 822 468 797 538 814 548 740 542 690 516 658 420 640 "
        "312 672 280 700"
    ),
}
"""The sectors as `assets/pampero/map.svg` draws them."""


def outlines_of(side: Side, zones: Mapping[str, Zone]) -> dict[str, Outline]:
    """Of the sectors that have one."""
    outlines = URUGUAY if side.outlines is None else side.outlines
    return {key: it for key, it in outlines.items() if key in zones and len(it) > 2}


def paint_land(canvas: Canvas, box: Box, sectors: Sequence[tuple[Zone, Outline]]) -> None:
    canvas.box(box, 0, gradient((box.x, box.y), (box.right, box.bottom), SEA))
    for width, opacity in ((62, 0.06), (40, 0.08), (20, 0.14)):
        for _, outline in sectors:
            canvas.polygon(outline, None, theme.faint(SURF, opacity), width)
    for _, outline in sectors:
        canvas.polygon([(x, y + 5) for x, y in outline], theme.faint(theme.SHADE, 0.3))
    for zone, outline in sectors:
        canvas.polygon(outline, LAND[zone])
    paint_borders(canvas, sectors)


def paint_borders(canvas: Canvas, sectors: Sequence[tuple[Zone, Outline]]) -> None:
    for _, outline in sectors:
        canvas.polygon(outline, None, theme.faint(theme.CREAM, 0.85), 5)
    for zone, outline in sectors:
        canvas.polygon(outline, None, ZONE_COLOURS[zone], 2)
