"""The part of the owner's photo that the selected thing covers, so that it can be read."""

from typing import cast

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.shell.widgets.style import scale_of
from desktop.table.editing.drawing import Drawing
from desktop.table.geometry import Box
from desktop.table.layout import Piece
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.backdrop import Backdrop

HEIGHT = 116
LEAST_SEEN = 70
"""Of the board's height, in its units."""


class Lens(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Your photo at this place")
        self._shown: tuple[Piece, Box] | None = None

    def follow(self, drawing: Drawing) -> None:
        photos = (it for it in drawing.pieces if isinstance(it.face, Backdrop) and it.face.photo)
        is_wide = any(it.area or it.line for it in drawing.holding)
        things = [] if is_wide else [it.box for it in drawing.holding[-1:]]
        under = ((it, box) for it in photos for box in things if it.box.holds(box.centre))
        self._shown = next(under, None)
        self.setVisible(self._shown is not None)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(HEIGHT * scale_of(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (piece, thing), room = self._shown, Box.of(self.rect())
        zoom = min(room.h / max(LEAST_SEEN, thing.h + 20), room.w / (thing.w + 20))
        x, y = (
            seen - (at - edge) * zoom
            for seen, at, edge in zip(room.centre, thing.centre, piece.box[:2], strict=True)
        )
        with QPainter(self) as painter, (canvas := Canvas(painter)).clipped(room, 8):
            canvas.box(room, 0, theme.WELL)
            with canvas.placed((x, y), zoom * piece.scale):
                face = cast(Backdrop, piece.face)
                face.paint_photo(canvas, face.photo_box)
