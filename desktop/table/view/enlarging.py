"""Enlarges a board or a panel by one click or key, and goes back the same way."""

from PySide6.QtCore import QObject, QRect

from desktop.table.geometry import Point
from desktop.table.layout import Layout, Piece
from desktop.table.view.camera import Camera
from desktop.table.view.interaction import DragController
from desktop.table.view.magnifier import Magnifier


class Enlarger(QObject):
    def __init__(self, camera: Camera, controller: DragController) -> None:
        super().__init__(camera)
        self._camera, self._controller = camera, controller
        self._layout: Layout | None = None
        self._pointer: Point | None = None
        self._board: Piece | None = None
        """The one that the button would enlarge, or has."""
        self.button = Magnifier(camera)
        self.button.clicked.connect(self.toggle)
        camera.aimed.connect(self._place_button)

    @property
    def boards(self) -> list[Piece]:
        """Those in sight, in reading order."""
        pieces = self._layout.pieces if self._layout else ()
        found = [it for it in pieces if it.enlarges and it in self._controller.pieces_at(it.at)]
        return sorted(found, key=lambda board: (board.box.x, board.box.y))

    def set_layout(self, layout: Layout) -> None:
        """Follow the board to where it now lies, unless the player is needed elsewhere."""
        before, self._layout = self._layout, layout
        board = self._board and next((it for it in layout.pieces if it.id == self._board.id), None)
        self._board = board
        if self._camera.zoom > 1 and before is not None:
            if layout.bounds != before.bounds and board is not None:
                self._enlarge(board, board.at)
            wanted, seen = _glowing(layout), self._camera.sceneRect()
            is_new = {it.id for it in wanted} != {it.id for it in _glowing(before)}
            if wanted and is_new and not any(seen.contains(*it.at) for it in wanted):
                self._camera.zoom_to_fit()
        self._place_button()

    def point_at(self, point: Point | None) -> None:
        """Follow the pointer. The button stays while it crosses the wood between boards."""
        self._pointer = point
        if self._camera.zoom == 1:
            board = None if point is None else self._board_at(point) or self._board
            if board is not self._board:
                self._board = board
                self._place_button()

    def toggle(self) -> None:
        """Enlarge the board that is pointed at, by mouse or keys, or else the largest."""
        if self._camera.zoom > 1:
            self._camera.zoom_to_fit()
            return
        focused = self._controller.pointed
        board = self._board or (focused and self._board_at(focused.at))
        board = board or max(self.boards, key=lambda it: it.box.w * it.box.h, default=None)
        if board is not None:
            is_by_button = self.button.underMouse()
            self._enlarge(board, board.at if is_by_button else self._pointer or board.at)

    def step(self, by: int) -> None:
        """Enlarge the next board, or the one before."""
        if boards := self.boards:
            start = boards.index(self._board) if self._board in boards else -(by > 0)
            board = boards[(start + by) % len(boards)]
            self._enlarge(board, board.at)

    def _enlarge(self, board: Piece, about: Point) -> None:
        self._board = board
        self._camera.zoom_to(board.box, about)

    def _board_at(self, point: Point) -> Piece | None:
        return next((it for it in self._controller.pieces_at(point) if it.enlarges), None)

    def _place_button(self) -> None:
        camera, board = self._camera, self._board
        room = camera.viewport().rect()
        if camera.zoom > 1:
            enlarged = [] if board is None else [camera.on_screen(board.box)]
            self.button.offer_way_back(room, [enlarged, *self._spared()])
        elif board is not None:
            self.button.offer(camera.on_screen(board.box), room, self._spared())
        else:
            self.button.hide()

    def _spared(self) -> list[list[QRect]]:
        """The controls, and then whatever else lies on a board."""
        if (layout := self._layout) is None:
            return []
        lots = layout.control_boxes, [piece.box for piece in layout.pieces if not piece.enlarges]
        return [[self._camera.on_screen(box) for box in boxes] for boxes in lots]


def _glowing(layout: Layout) -> list[Piece]:
    names = {it.piece for it in layout.gestures if it.moves and not it.quiet}
    return [piece for piece in layout.controls if piece.name in names]
