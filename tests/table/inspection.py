"""Finds what cannot be read or reached on a table: text cut or covered, and controls hidden."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from desktop.table.geometry import Box
from desktop.table.paint import art
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import metrics
from desktop.table.view.sprites import render

TOUCH = 1.5
"""By so much two lines may reach into each other before either is harder to read."""
SMALLEST_TYPE = 9
"""Smaller type is allowed only on a piece that hovering shows enlarged."""
OPAQUE = 150
SAMPLE_STEP = 4
MARKERS = (
    *("marker:", "debt marker", "standing marker", "exchange:", "order:", "toll to "),
    *("tower ", "behind tower ", "energy", "pending"),
)
"""The ids of pieces that stand on a space, and hide its figure as they would on a real board."""
SPOTS = list(product((0.5, 0.25, 0.75, 0.1, 0.9), repeat=2))


class Line(NamedTuple):
    text: str
    ink: Box
    is_cut: bool
    size: float


class Reader(Canvas):
    """Notes where text would be written, and draws no pictures."""

    def __init__(self, painter, text_size):
        super().__init__(painter, text_size)
        self.lines = []

    def _write_line(self, baseline, line, setting):
        font, (x, y) = metrics(setting.style), baseline
        ink = QRectF(x, y - font.capHeight(), font.horizontalAdvance(line), font.capHeight())
        if line.strip():
            ink = Box(*self.painter.transform().mapRect(ink).getRect())
            size = setting.style.size * math.sqrt(self.painter.transform().determinant())
            self.lines.append(Line(line, ink, setting.is_cut, size))

    def _picture(self, name, box, tint, mode):
        art.svg(name, tint)  # It must exist.


@lru_cache(maxsize=20_000)
def lines_of(face, text_size=1):
    scrap = QImage(1, 1, QImage.Format.Format_ARGB32)
    with QPainter(scrap) as painter:
        reader = Reader(painter, text_size)
        face.paint(reader)
    return reader.lines


def lines_on(piece, text_size):
    """In the table's units. A lean of a few degrees is ignored."""
    corner, scale = piece.box, piece.scale
    return [
        line._replace(
            ink=Box(*corner.at(x * scale, y * scale), w * scale, h * scale), size=line.size * scale
        )
        for line in lines_of(piece.face, text_size)
        for x, y, w, h in [line.ink]
    ]


@lru_cache(maxsize=4000)
def _image_of(face):
    return render(face, 0.5).toImage()


def _is_opaque_at(piece, point):
    image = _image_of(piece.face)
    x = image.width() / 2 + (point[0] - piece.at[0]) / piece.scale / 2
    y = image.height() / 2 + (point[1] - piece.at[1]) / piece.scale / 2
    return image.valid(int(x), int(y)) and image.pixelColor(int(x), int(y)).alpha() > OPAQUE


def _hidden_share(box, pieces):
    """How much of the box these hide, and which of them hides most."""
    near = [piece for piece in pieces if piece.box.overlap(box)]
    if not near:
        return 0, ""
    across = max(3, min(24, round(box.w / SAMPLE_STEP)))
    points = [
        box.at(box.w * (x + 0.5) / across, box.h * y)
        for x in range(across)
        for y in (0.2, 0.5, 0.8)
    ]
    hiders = [next((it.id for it in near if _is_opaque_at(it, p)), None) for p in points]
    found = [id for id in hiders if id]
    return len(found) / len(points), max(found, key=found.count, default="")


def faults_of(layout, text_size=1, smallest=SMALLEST_TYPE):
    """A sentence for each fault."""
    # The order in which they are drawn.
    pieces = sorted(layout.pieces, key=lambda piece: piece.z)
    controls = {piece.id for piece in layout.controls}
    faults, visible = [], []
    for index, piece in enumerate(pieces):
        lines = lines_on(piece, text_size)
        is_checked = lines or piece.id in controls
        above = (
            [it for it in pieces[index + 1 :] if it.box.overlap(piece.box)] if is_checked else []
        )
        sheets = [it.box.inset(-6) for it in above if it.covers]
        # The log may lie under a bubble until that fades.
        sheets += [it.box for it in above if it.is_fleeting and piece.id.startswith("log")]
        if piece.box.overlap(layout.bounds.inset(-4)) < piece.box.w * piece.box.h - 1:
            faults.append(f"{piece.id} is off the table")
        if piece.is_tucked and piece.detail is None and lines:
            faults.append(f"{piece.id} is tucked away with no detail to read")
        for line in lines:
            if any(sheet.overlap(line.ink) for sheet in sheets):
                continue
            if line.is_cut:
                faults.append(f"{piece.id} cuts {line.text!r}")
            if line.size < smallest and not (piece.detail and piece.detail.face):
                faults.append(f"{piece.id} has {line.text!r} too small to read, at {line.size:.0f}")
            hidden, hider = _hidden_share(line.ink, above)
            is_stood_on = hidden >= 0.9 and len(line.text) <= 3 and hider.startswith(MARKERS)
            if hidden > 0.08 and not (piece.is_tucked or is_stood_on):
                faults.append(f"{hider} covers {line.text!r} on {piece.id}")
            elif hidden <= 0.08:
                visible.append((piece.id, line))
        if piece.id in controls and not any(sheet.holds(piece.at) for sheet in sheets):
            faults += _reach(piece, above, layout)
    return list(dict.fromkeys([*faults, *_overprints(visible)]))


def _overprints(lines):
    """From the top down, so that a line is compared only with those at its height."""
    reaching = []
    for index, (id, line) in sorted(enumerate(lines), key=lambda it: it[1][1].ink.y):
        reaching = [it for it in reaching if it[2].ink.bottom + TOUCH > line.ink.y]
        for pair in reaching:
            (_, first, one), (_, second, other) = sorted((pair, (index, id, line)))
            if one.text != other.text and one.ink.inset(TOUCH).overlap(other.ink):
                yield f"{one.text!r} on {first} overprints {other.text!r} on {second}"
        reaching.append((index, id, line))


def _reach(control, above, layout):
    box = control.box
    for bubble in (it for it in above if it.is_fleeting):
        yield f"{bubble.id} floats over the control {control.id}"
    named = [it.box for it in above if it.name and it.name != control.name]
    spots = [box.at(box.w * x, box.h * y) for x, y in SPOTS]
    is_target_only = all(it.piece != control.name for it in layout.gestures if it.is_open)
    if not is_target_only and all(any(it.holds(spot) for it in named) for spot in spots):
        yield f"the control {control.id} cannot be pointed at"


def bare_share(layout):
    """The share of the table on which nothing lies."""
    scale, bounds = 0.1, layout.bounds
    image = QImage(round(bounds.w * scale), round(bounds.h * scale), QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        for piece in layout.pieces:
            canvas = Canvas(painter)
            with canvas.placed((piece.box.x, piece.box.y), piece.scale):
                piece.face.paint(canvas)
    pixels = product(range(image.width()), range(image.height()))
    bare = sum(image.pixelColor(x, y).alpha() <= OPAQUE for x, y in pixels)
    return bare / (image.width() * image.height())


def hidden_controls(screen, note):
    paper = note.geometry().adjusted(*[note.px(16)] * 2, *[-note.px(16)] * 2)
    return [it for it in screen.on_screen(screen.view.layout_shown.control_boxes) if it & paper]
