"""A photo on which four corners are put."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from desktop.shell.editor.art.pane import Pane
from desktop.shell.editor.art.perspective import Block, Photo, image_of
from desktop.shell.widgets.scaled_screen import PaintedButton
from desktop.table.geometry import Box, Point, clamp
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

HANDLE, REACH = 11, 22
LOUPE, MAGNIFICATION = 150, 4
STEP, LONG_STEP = 0.002, 0.02


class CornerPane(Pane):
    """A click brings the nearest corner that is not yet placed, so four clicks place all four."""

    moved = Signal()

    def __init__(self, photo: Photo) -> None:
        super().__init__("The photo and its corners")
        self.take_input(Qt.CursorShape.CrossCursor)
        self.setAccessibleDescription("The arrow keys move a corner, and Space takes the next.")
        self.block = Block(photo)
        self._image = image_of(photo.preview)
        self._cells: Sequence[Box] = ()
        self._unplaced = {0, 1, 2, 3}
        self._current = 0
        self._grip: Point | None = None
        """While a corner is dragged, the way from the pointer to it."""

    @property
    def picture(self) -> Box:
        return self.box.inset(HANDLE + 5).fit(self.block.photo.full.size)

    def spot_of(self, point: Point) -> Point:
        picture = self.picture
        return picture.at(point[0] * picture.w, point[1] * picture.h)

    def show_cells(self, cells: Sequence[Box]) -> None:
        self._cells = cells
        self.update()

    def turn(self) -> None:
        self.block = self.block.turned()
        self._image = image_of(self.block.photo.preview)
        self.moved.emit()

    def paint(self, canvas: Canvas) -> None:
        canvas.painter.drawImage(self.picture.rect, self._image)
        for cell in self._cells:
            self._paint_outline(canvas, self.block.outline_of(cell), theme.LEGAL)
        colour = theme.BRASS_LIGHT if self.block.is_sound else theme.REFUSED
        self._paint_outline(canvas, self.block.corners, colour)
        for index, point in enumerate(self.block.points):
            is_current = self.hasFocus() and index == self._current
            ring = theme.LEGAL if is_current else theme.BRASS_LIGHT
            canvas.disc(self.spot_of(point), HANDLE, None, theme.NIGHT, 6)
            canvas.disc(self.spot_of(point), HANDLE, theme.faint(ring, 0.25), ring, 3)
        if self._grip is not None:
            self._paint_loupe(canvas)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        at = self.point_of(event)
        spots = [self.spot_of(point) for point in self.block.points]
        under = [index for index, spot in enumerate(spots) if math.dist(at, spot) <= REACH]
        choice = under or self._unplaced or range(4)
        self._current = min(choice, key=lambda index: math.dist(at, spots[index]))
        (x, y), is_held = spots[self._current], under and self._current not in self._unplaced
        self._grip = (x - at[0], y - at[1]) if is_held else (0, 0)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            (x, y), (dx, dy), picture = self.point_of(event), self._grip, self.picture
            self._put((x + dx - picture.x) / picture.w, (y + dy - picture.y) / picture.h)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._current = (self._current + 1) % 4
            self.update()
        elif event.key() in PaintedButton.ARROWS:
            step = LONG_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else STEP
            across, down = PaintedButton.ARROWS[Qt.Key(event.key())]
            x, y = self.block.points[self._current]
            self._put(x + across * step, y + down * step)
        else:
            super().keyPressEvent(event)

    def _put(self, x: float, y: float) -> None:
        self._unplaced.discard(self._current)
        self.block = self.block.with_point(self._current, (clamp(x, 0, 1), clamp(y, 0, 1)))
        self.update()
        self.moved.emit()

    def _paint_outline(self, canvas: Canvas, points: Sequence[Point], colour: str) -> None:
        spots = [self.spot_of(point) for point in points]
        canvas.polygon(spots, None, theme.faint(theme.NIGHT, 0.6), 3.5)
        canvas.polygon(spots, None, colour, 1.6)

    def _paint_loupe(self, canvas: Canvas) -> None:
        """The corner enlarged, where the pointer does not hide it."""
        (x, y), room = self.spot_of(self.block.points[self._current]), self.box
        aside = (
            LOUPE * 0.7 * (1 if at < mid else -1)
            for at, mid in zip((x, y), room.centre, strict=True)
        )
        lens = Box.around((x, y), LOUPE).moved(*aside)
        across, down = lens.centre
        origin = across - x * MAGNIFICATION, down - y * MAGNIFICATION
        canvas.disc(lens.centre, LOUPE / 2, theme.WELL)
        with canvas.clipped(lens, LOUPE / 2), canvas.placed(origin, MAGNIFICATION):
            canvas.painter.drawImage(self.picture.rect, self._image)
        canvas.line((across, lens.y), (across, lens.bottom), theme.LEGAL)
        canvas.line((lens.x, down), (lens.right, down), theme.LEGAL)
        canvas.disc(lens.centre, LOUPE / 2, None, theme.BRASS_LIGHT, 3)
