"""What lies between the corners, straightened and cut up."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent

from desktop.shell.editor.art.pane import Pane
from desktop.shell.editor.art.perspective import Block, image_of
from desktop.shell.widgets.scaled_screen import PaintedButton
from desktop.table.geometry import Box, Size
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Tick

SKETCH_SIDE = 760
UNSOUND = "Put one handle on each of the four corners."
SEAM, LABEL, TICK = 2.5, 40, Tick(22, 22)


class StraightPane(Pane):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._image: QImage | None = None
        self._size: Size = 1, 1

    @property
    def picture(self) -> Box:
        return self.box.inset(12).fit(self._size)

    def show_block(self, block: Block) -> None:
        self._image = None
        if block.is_sound:
            self._image, self._size = image_of(block.sketched(SKETCH_SIDE)), block.size
        self.update()

    def paint(self, canvas: Canvas) -> None:
        if self._image is None:
            canvas.paragraph(self.box.inset(30), UNSOUND, theme.sans(19), theme.MUTED)
        else:
            self.paint_image(canvas, self._image)

    def paint_image(self, canvas: Canvas, image: QImage) -> None:
        canvas.painter.drawImage(self.picture.rect, image)


class PiecePane(StraightPane):
    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__("The pieces")
        self.take_input(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription("The arrow keys go to a piece, and Space clicks it.")
        self.setMouseTracking(True)
        self._cells: Sequence[Box] = ()
        self._titles: Mapping[int, str] = {}
        self._columns, self._current = 1, 0

    @property
    def boxes(self) -> list[Box]:
        x, y, w, h = self.picture
        return [Box(x + it.x * w, y + it.y * h, it.w * w, it.h * h) for it in self._cells]

    def show_cells(self, cells: Sequence[Box], columns: int, titles: Mapping[int, str]) -> None:
        """`titles` are of the cards to which pieces have been given."""
        self._cells, self._columns, self._titles = cells, columns, titles
        self.update()

    def paint_image(self, canvas: Canvas, image: QImage) -> None:
        for index, box in enumerate(self.boxes):
            piece = box.inset(SEAM)
            with canvas.clipped(piece, 5):
                super().paint_image(canvas, image)
                if index in self._titles:
                    _paint_title(canvas, piece, self._titles[index])
            if index == self._current and (self.hasFocus() or self.underMouse()):
                canvas.box(piece, 5, None, theme.LEGAL, 2.5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self._under(event)) is not None:
            self._current = index
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (index := self._under(event)) is not None
        ):
            self._current = index
            self.clicked.emit(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would take back what the first has given."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self._current < len(self._cells):
            self.clicked.emit(self._current)
        elif event.key() in PaintedButton.ARROWS and self._cells:
            across, down = PaintedButton.ARROWS[Qt.Key(event.key())]
            self._current = (self._current + across + down * self._columns) % len(self._cells)
            self.update()
        else:
            super().keyPressEvent(event)

    def _under(self, event: QMouseEvent) -> int | None:
        at = self.point_of(event)
        return next((index for index, box in enumerate(self.boxes) if box.holds(at)), None)


def _paint_title(canvas: Canvas, piece: Box, title: str) -> None:
    canvas.box(piece, 0, theme.faint(theme.NIGHT, 0.35))
    if piece.h > 1.8 * LABEL and piece.w > 1.8 * LABEL:
        band = piece.rows(..., LABEL)[1]
        canvas.box(band, 0, theme.GO)
        canvas.paragraph(band.inset(3, 1), title, theme.sans(15, 600), theme.CREAM)
    with canvas.placed(piece.at(piece.w - TICK.width - 3, 3)):
        TICK.paint(canvas)
