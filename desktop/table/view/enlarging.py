"""Enlarges a board or a panel by one click or key, and goes back the same way."""

from PySide6.QtCore import QObject, QPointF, QTimer

from desktop.table.geometry import Point
from desktop.table.layout import Layout, Piece
from desktop.table.view.camera import Camera
from desktop.table.view.interaction import DragController
from desktop.table.view.magnifier import Magnifier

EDGE = 0.08
"""The share of the view's height, along each side, in which the pointer scrolls a large board."""
SCROLL_STEP, SCROLL_FRAME = 10, 16


class Enlarger(QObject):
    def __init__(self, camera: Camera, controller: DragController) -> None:
        super().__init__(camera)
        self._camera, self._controller = camera, controller
        self._layout: Layout | None = None
        self._pointer: Point | None = None
        self._board: Piece | None = None
        """The one that the button would enlarge, or has."""
        self._scrolling = QTimer(self, interval=SCROLL_FRAME)
        self._scrolling.timeout.connect(self._scroll)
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
            wanted, seen = _glowing(layout), self._camera.in_sight
            is_new = {it.id for it in wanted} != {it.id for it in _glowing(before)}
            playable = {it.piece for it in layout.gestures if it.moves}
            in_sight = any(seen.holds(it.at) for it in layout.controls if it.name in playable)
            if wanted and is_new and not in_sight:
                self._camera.zoom_to_fit()
        self._place_button()

    def point_at(self, point: Point | None) -> None:
        """Follow the pointer. The button stays while it crosses the wood between boards."""
        self._pointer = point
        if self._camera.zoom > 1:
            if not self._scrolling.isActive():
                self._scrolling.start()
            return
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
        self._board, self._pointer = board, None
        # A sheet is read from its title down.
        self._camera.zoom_to(board.box, board.box.at(0, 0) if board.covers else about)

    def _board_at(self, point: Point) -> Piece | None:
        return next((it for it in self._controller.pieces_at(point) if it.enlarges), None)

    def _place_button(self) -> None:
        camera, board, layout = self._camera, self._board, self._layout
        if camera.zoom > 1 or board is None or layout is None:
            self.button.hide()
            return
        controls = [camera.on_screen(box) for box in layout.control_boxes]
        told = [camera.on_screen(it.box) for it in layout.pieces if it.detail and not it.enlarges]
        self.button.offer(camera.on_screen(board.box), camera.viewport().rect(), controls, told)

    def _scroll(self) -> None:
        """Bring in more of a board that runs on past the edge at which the pointer rests."""
        camera, board, pointer = self._camera, self._board, self._pointer
        if camera.zoom == 1 or board is None or pointer is None:
            self._scrolling.stop()
            return
        seen, whole = camera.in_sight, board.box.inset(-8)
        scale, inner = camera.fit * camera.zoom, seen.inset(seen.h * EDGE)
        dx = _way(pointer[0], (inner.x, inner.right), (seen.x - whole.x, whole.right - seen.right))
        dy = _way(
            pointer[1], (inner.y, inner.bottom), (seen.y - whole.y, whole.bottom - seen.bottom)
        )
        self._pointer = pointer[0] + dx, pointer[1] + dy
        if dx or dy:
            camera.pan_by(QPointF(-dx, -dy) * scale)
        if camera.in_sight == seen:
            self._scrolling.stop()


def _way(pointer: float, inner: tuple[float, float], unseen: tuple[float, float]) -> float:
    """How far to scroll along one axis, given how much of the board is unseen at either end."""
    if pointer < inner[0] and unseen[0] > SCROLL_STEP:
        return -SCROLL_STEP
    return SCROLL_STEP if pointer > inner[1] and unseen[1] > SCROLL_STEP else 0


def _glowing(layout: Layout) -> list[Piece]:
    names = {it.piece for it in layout.gestures if it.moves and not it.quiet}
    return [piece for piece in layout.controls if piece.name in names]
