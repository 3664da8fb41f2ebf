"""The table as a widget: it turns mouse, trackpad and keys into gestures, zooms and pans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from desktop.table.geometry import Box, Point
from desktop.table.layout import Layout, Piece
from desktop.table.paint.theme import Motion, Timing
from desktop.table.parts.marks import Spotlight
from desktop.table.view.camera import Camera
from desktop.table.view.enlarging import Enlarger
from desktop.table.view.interaction import DragController
from desktop.table.view.loupe import Loupe
from desktop.table.view.scene import TableScene
from desktop.table.view.wheel import NotchCounter, Scroll

DRAG_START = 4
PAN_STEP = 80
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass
class Press:
    start: QPointF
    last: QPointF
    piece: Piece | None
    button: Qt.MouseButton
    grip: Point
    """Where on the table it began, which scrolling does not change."""
    moved: bool = False


class TableView(Camera):
    def __init__(self, motion: Motion, parent: QWidget) -> None:
        super().__init__(TableScene(motion), parent)
        self.table.setParent(self)
        self.controller = DragController(self.table, self)
        # Beside the view and not in it, so that it rises above notes and hints.
        self.loupe = Loupe(parent)
        self.enlarger = Enlarger(self, self.controller)
        self.layout_shown: Layout | None = None
        self._press: Press | None = None
        self._notches = NotchCounter()
        self._is_panning = False
        """A die that a pan brings under the pointer must not be turned by the rest of it."""
        self._studied: Piece | None = None
        self._named: tuple[str, ...] = ()
        """The places that a line of the log, outside the table, is pointing out."""
        self._studying = QTimer(self, singleShot=True, interval=Timing.DETAIL_DELAY)
        self._studying.timeout.connect(self._show_detail)
        self.aimed.connect(self._follow_camera)
        self._faded: set[str] = set()
        self._fading = QTimer(self, singleShot=True, interval=Timing.FLEETING)
        self._fading.timeout.connect(self._fade)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Table")

    @property
    def reading_scale(self) -> float:
        """For what floats over the table, which stays legible however small the table is."""
        return max(0.8, self.fit) * self.text_size

    def show_layout(self, layout: Layout, animate: bool = True) -> int:
        """Says how many milliseconds the change takes to play out."""
        before, self.layout_shown = self._fleeting, layout
        self._faded &= self._fleeting
        if self._fleeting - before:
            self._fading.start()
        self.set_bounds(layout.bounds)
        if self._stills:
            # The stills show the last layout, which may hold another seat's secrets.
            self.sharpen()
        duration = self.table.show_pieces(self._unfaded, animate)
        self.controller.set_layout(layout)
        self.enlarger.set_layout(layout)
        if self._studied is not None and self._studied not in layout.pieces:
            self._study(None)
        self._spotlight()
        return duration

    def point_out(self, names: Iterable[str]) -> None:
        """Light the pieces or regions with these names, until others or none are given."""
        self._named = tuple(names)
        self._spotlight()

    def measure_room(self) -> None:
        """Wait for the button to come up, so that nothing shifts under a drag."""
        if self._press is None:
            super().measure_room()
        else:
            self._resizing.start()

    def beside_pointed(self) -> QPoint:
        """Where a menu about what was just clicked or dropped on belongs."""
        piece = self.controller.pointed
        return self.on_screen(piece.box).center() if piece else self.rect().center()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._study(None)
        self.enlarger.point_at(None)
        if event.button() == Qt.MouseButton.RightButton:
            self._press = None
            self.controller.let_go()
            return
        piece = None
        if event.button() == Qt.MouseButton.LeftButton:
            piece = self.controller.find(self.on_table(event.position()))
        at = event.position()
        self._press = Press(at, at, piece, event.button(), self.on_table(at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position, press = event.position(), self._press
        if press is None:
            self._hover(position)
            return
        starting = not press.moved
        if starting and (position - press.start).manhattanLength() < DRAG_START:
            return
        piece = press.piece
        if (
            piece is not None
            and self.controller.can_drag(piece)
            and (starting or self.controller.dragging)
        ):
            self._carry(press, position)
        elif piece is not None and starting and self.zoom == 1:
            # Nothing to carry and nowhere to pan: it is a click with an unsteady hand.
            return
        else:
            self.pan_by(position - press.last)
        press.moved, press.last = True, position

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        self.loupe.dismiss()
        if press is None:
            return
        if self.controller.dragging:
            self.controller.drop()
        elif not press.moved and press.button == Qt.MouseButton.LeftButton:
            stayed = self.controller.find(self.on_table(event.position())) == press.piece
            # Dragging off a piece that cannot be used asks why not; off one that can, it cancels.
            if stayed or (press.piece is not None and not self.controller.can_use(press.piece)):
                self.controller.click(press.piece)

    def scroll_by(self, scroll: Scroll, about: QPointF) -> None:
        """Turn the die that is held or under the pointer, or else move the camera."""
        self._is_panning &= scroll.by_fingers and not scroll.is_first
        die = self.controller.held or self.controller.find(self.on_table(about))
        is_for_camera = self._is_panning or scroll.with_control or scroll.is_sideways
        if die is None or die.dial is None or is_for_camera:
            self._is_panning = not scroll.zooms
            self._study(None)
            super().scroll_by(scroll, about)
        elif notches := self._notches.count(scroll):
            self.controller.turn_by(die, 1 if notches > 0 else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, controller = event.key(), self.controller
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.pan_by(QPointF(*ARROWS[key]) * -PAN_STEP)
        elif key in ARROWS:
            controller.step(*ARROWS[key])
            if controller.pointed is not None:
                self.bring_into_view(controller.pointed.box)
            self._study(None if controller.held else controller.pointed)
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._study(None)
            if not controller.dragging:
                controller.click(controller.pointed)
        elif key == Qt.Key.Key_Escape:
            event.setAccepted(self._escape())
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9 and (piece := controller.dial()) is not None:
            controller.turn_to(piece, key - Qt.Key.Key_0)
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.loupe.dismiss()
        super().focusOutEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self.controller.dragging:
            self._study(None)
            self.controller.point_at(None)
        return super().viewportEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.enlarger.point_at(None)
        super().leaveEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._study(None)

    @property
    def _fleeting(self) -> set[str]:
        return {piece.id for piece in self._pieces if piece.is_fleeting}

    @property
    def _unfaded(self) -> Sequence[Piece]:
        return [it for it in self._pieces if it.id not in self._faded]

    @property
    def _pieces(self) -> Sequence[Piece]:
        return self.layout_shown.pieces if self.layout_shown else ()

    def _escape(self) -> bool:
        """Undo the innermost thing that is open. Says if there was one."""
        controller = self.controller
        back = self.layout_shown and self.layout_shown.way_back
        if self.zoom > 1 and not controller.held:
            self.zoom_to_fit()
        elif controller.held or (controller.pointed and back is None):
            self._study(None)
            controller.let_go()
            controller.point_at(None)
        elif back is not None:
            controller.chose.emit([back])
        else:
            return False
        return True

    def _carry(self, press: Press, position: QPointF) -> None:
        assert press.piece is not None
        (x, y), (x0, y0), (left, top) = self.on_table(position), press.grip, press.piece.at
        if self.zoom > 1:
            self.enlarger.point_at((x, y))
        self.controller.drag(press.piece, (left + x - x0, top + y - y0), (x, y))

    def _follow_camera(self) -> None:
        """Keep a carried piece under the pointer while the table moves."""
        self._study(None)
        if self._press is not None and self.controller.dragging:
            self._carry(self._press, self._press.last)

    def _fade(self, under: Point | None = None) -> None:
        """Let the fleeting pieces go: all of them, or those at a point."""
        going = {
            it.id
            for it in self._unfaded
            if it.is_fleeting and (under is None or it.box.holds(under))
        }
        if going:
            self._faded |= going
            self.table.show_pieces(self._unfaded)

    def _hover(self, position: QPointF) -> None:
        point = self.on_table(position)
        if self._fading.isActive():
            self._fade(under=point)
        self.enlarger.point_at(point)
        piece = self.controller.find(point)
        self.controller.point_at(piece)
        usable = piece is not None and self.controller.can_use(piece)
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if usable else shapes.ArrowCursor)
        told = (
            piece for piece in self.controller.pieces_at(point) if piece.detail or piece.points_to
        )
        piece = None if self.controller.held else next(told, None)
        # An enlarged panel can be read as it is.
        self._study(None if piece and piece.enlarges and self.zoom > 1 else piece)

    def _study(self, piece: Piece | None) -> None:
        if piece is None or piece != self._studied:
            self._studied = piece
            self.loupe.dismiss()
            self._spotlight()
            self._studying.start()

    def _spotlight(self, words: Piece | None = None) -> tuple[Box, ...]:
        """Light what these words name, or else what the log does, and give the places."""
        if (layout := self.layout_shown) is None:
            return ()
        found = map(layout.place_of, self._named if words is None else words.points_to)
        places = tuple(box.inset(-6) for box in found if box is not None)
        spared: tuple[Box, ...] = () if words is None else (words.box,)
        self.table.show_spotlight(
            Spotlight(*layout.bounds.size, places, spared) if places else None
        )
        return places

    def _show_detail(self) -> None:
        piece = self._studied
        wanted = self._spotlight(piece) or self.controller.boxes_in_play()
        lit = [self.on_screen(box).translated(self.pos()) for box in wanted]
        if piece is not None and piece.detail is not None:
            beside = self.on_screen(piece.box).translated(self.pos())
            self.loupe.show_detail(piece.detail, beside, self.geometry(), self.reading_scale, lit)
