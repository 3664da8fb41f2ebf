"""A drawing as a widget: it turns mouse and keys into selections, drags and a tool's clicks."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from desktop.shell.editor import overlay
from desktop.shell.editor.overlay import Overlay
from desktop.table.editing.drawing import Drawing, Handle
from desktop.table.editing.tools import Click, Edit, Refused, Tool
from desktop.table.geometry import Box, Point, clamp
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.view.camera import Camera
from desktop.table.view.scene import TableScene
from desktop.table.view.table_view import ARROWS, DRAG_START
from engines.core.components import Place

SNAP = 11
"""In pixels."""
NUDGE = 3


@dataclass
class _Press:
    start: QPointF
    last: QPointF
    at: Point
    handle: Handle | None
    """What a drag from here would carry."""
    pans: bool
    is_drag: bool = False


class DrawingView(Camera):
    picked = Signal(object)
    """With the place that was clicked, which is empty for the bare board."""
    stepped = Signal(object)
    opened = Signal()
    made = Signal(object)
    """With an `Edit`."""
    refused = Signal(str)
    typed = Signal(str)
    """With a letter or a digit, or with nothing for Escape."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__(TableScene(theme.Motion(speed=0)))
        self.table.setParent(self)
        self.drawing = drawing
        self.tool: Tool | None = None
        self.clicks: list[Click] = []
        self._flawed: Collection[Place] = ()
        self._press: _Press | None = None
        self._pointer: Point | None = None
        self._chosen: Handle | None = None
        """Of the selected place's handles, the one that was clicked."""
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setAccessibleName("Drawing")

    @property
    def selection(self) -> list[Handle]:
        """The handles of the selected place, or of the nearest that holds it."""
        around = self.drawing.holding
        return [it for it in around if it.place == around[0].place]

    def show_drawing(self, drawing: Drawing, bounds: Box, flawed: Collection[Place]) -> None:
        self.drawing, self._flawed = drawing, flawed
        self.set_bounds(bounds)
        self.table.show_pieces(drawing.pieces, animate=False)
        self.table.settle()
        self.viewport().update()

    def take_tool(self, tool: Tool | None) -> None:
        if (tool and tool.label) != (self.tool and self.tool.label):
            self.clicks = []
        self.tool = tool
        self.viewport().update()

    @property
    def removable(self) -> Handle | None:
        around = sorted(
            self.drawing.holding, key=lambda it: (-len(it.place), not self._is_chosen(it))
        )
        return next((it for it in around if it.removed), None)

    def remove(self) -> None:
        if (handle := self.removable) is not None and (removed := handle.removed) is not None:
            said = f"Removed{f': {handle.title}' if handle.title else ' it'}. Undo brings it back."
            self.attempt(lambda: (edit := removed())._replace(remark=edit.remark or said))

    def attempt(self, act: Callable[[], Edit | None]) -> None:
        try:
            edit = act()
        except Refused as refusal:
            del self.clicks[-1:]
            self.refused.emit(str(refusal))
        else:
            if edit is not None:
                self.clicks = []
                self.made.emit(edit)
        self.viewport().update()

    def handle_at(self, point: Point) -> Handle | None:
        meant = self.drawing.handles if self.tool is None else self._targets
        return next((it for it in self.drawing.handles_at(point) if it in meant), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        position, at = event.position(), self.on_table(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            self._back_out()
            return
        found = self.drawing.handles_at(at) if self.tool is None else []
        carried = next((it for it in found if it.moved), None)
        self._press = _Press(
            position, position, at, carried, event.button() != Qt.MouseButton.LeftButton
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool is not None and self.tool.finish is not None:
            self._finish()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position, press = event.position(), self._press
        self._pointer = self.on_table(position)
        if press is None:
            handle = self.handle_at(self._pointer)
            shapes = Qt.CursorShape
            usual = shapes.CrossCursor if self.tool else shapes.ArrowCursor
            self.viewport().setCursor(
                shapes.PointingHandCursor if handle and not handle.area else usual
            )
            self.setToolTip(handle.title.replace("<", "‹") if handle and not self.tool else "")
        elif press.is_drag or (position - press.start).manhattanLength() >= 2 * DRAG_START:
            self._drag(press, position)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        self._pointer = at = self.on_table(event.position())
        if press is None or press.pans:
            return
        if press.is_drag and press.handle is not None:
            self.table.put_down()
            self._move(press.handle, self._carried_to(press, press.handle))
        elif self.tool is not None:
            self._click(self.tool, at)
        elif not press.is_drag:
            self._chosen = self.handle_at(at)
            self.picked.emit(self._chosen.place if self._chosen else ())

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if key == Qt.Key.Key_Escape:
            self._back_out()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self._finish if self.clicks else self.opened.emit)()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            if self.clicks:
                self.clicks.pop()
            else:
                self.remove()
        elif key in ARROWS:
            (self._nudge if modifiers else self._step)(*ARROWS[key])
        elif event.text().isalnum():
            self.typed.emit(event.text().upper())
        else:
            event.ignore()
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        pen = Overlay(Canvas(painter), self._pixel)
        flawed = [it for it in self.drawing.handles if it.place in self._flawed]
        for handles, stroke in (
            (self._targets, overlay.TARGET),
            (flawed, overlay.FLAWED),
            (self.drawing.holding[len(self.selection) :], overlay.HOLDING),
        ):
            for handle in (it for it in handles if not it.area):
                pen.ring(handle, stroke)
        for handle in self.selection:
            pen.ring(handle, overlay.SELECTED)
        if self._pointer is None:
            return
        if (press := self._press) and press.is_drag and press.handle:
            carried = Box.around(self._carried_to(press, press.handle), *press.handle.box.size)
            pen.ring(Handle((), carried), overlay.POINTED)
        elif pointed := self.handle_at(self._pointer):
            pen.ring(pointed, overlay.POINTED)
        if self.tool is not None:
            coming = self._snapped(self.tool, self._pointer)
            has_room = not any(it.box.holds(coming) for it in self.selection if it.moved)
            pen.tool(self.tool, [*(click.at for click in self.clicks), coming], has_room)

    @property
    def _pixel(self) -> float:
        return 1 / (self.fit * self.zoom)

    @property
    def _targets(self) -> list[Handle]:
        tables = self.tool.on if self.tool else ()
        return [handle for table in tables for handle in self.drawing.entries_of(table)]

    def _is_chosen(self, handle: Handle) -> bool:
        chosen = self._chosen
        return chosen is not None and (chosen.place, chosen.box) == (handle.place, handle.box)

    def _drag(self, press: _Press, position: QPointF) -> None:
        is_starting, press.is_drag = not press.is_drag, True
        if press.handle is not None and not press.pans:
            if press.handle.piece:
                self.table.carry(press.handle.piece, self._carried_to(press, press.handle))
        elif is_starting and self.tool and not press.pans and self.handle_at(press.at):
            # Dragging from one thing to another is the same as clicking both.
            self._click(self.tool, press.at)
            self._press = press if self.clicks else None
        elif press.pans or (is_starting and self.zoom > 1):
            press.pans = True
            self.pan_by(position - press.last)
        press.last = position

    def _carried_to(self, press: _Press, handle: Handle) -> Point:
        (x, y), (x0, y0), (left, top) = self._pointer or press.at, press.at, handle.box.centre
        bounds = self.bounds
        return clamp(left + x - x0, 0, bounds.w - 1), clamp(top + y - y0, 0, bounds.h - 1)

    def _click(self, tool: Tool, at: Point) -> None:
        handle = self.handle_at(at)
        if (tool.on and handle is None) or not self.bounds.holds(at):
            self.refused.emit(tool.hint)
            return
        is_thing = handle is not None and not (handle.area or handle.line)
        point = handle.box.centre if handle and is_thing else self._snapped(tool, at)
        self.clicks.append(Click(point, handle.place if handle else ()))
        self.attempt(partial(tool.act, tuple(self.clicks)))

    def _snapped(self, tool: Tool, at: Point) -> Point:
        first = [click.at for click in self.clicks[:1] if tool.finish]
        nearest = min((*first, *tool.snaps), key=partial(math.dist, at), default=at)
        return nearest if math.dist(at, nearest) < SNAP * self._pixel else at

    def _finish(self) -> None:
        if self.tool is not None and self.tool.finish is not None and self.clicks:
            clicks = tuple(self.clicks)
            # A refusal takes the last click back, and here there was none.
            self.clicks.append(clicks[-1])
            self.attempt(partial(self.tool.finish, clicks))

    def _back_out(self) -> None:
        if self._press is not None:
            self._press = None
            self.table.put_down()
        elif self.clicks:
            self.clicks = []
        elif self.tool is None and self.zoom > 1:
            self.zoom_to_fit()
        else:
            self.typed.emit("")
        self.viewport().update()

    def _nudge(self, dx: int, dy: int) -> None:
        for handle in sorted(self.selection, key=self._is_chosen)[-1:]:
            x, y = handle.box.centre
            self._move(handle, (x + dx * NUDGE, y + dy * NUDGE))

    def _move(self, handle: Handle, to: Point) -> None:
        """What has been moved is selected, so that it can be moved again."""
        if (moved := handle.moved) is not None:
            self.attempt(lambda: (edit := moved(to))._replace(select=edit.select or handle.place))

    def _step(self, dx: int, dy: int) -> None:
        """Select the nearest thing in that direction."""
        here = sorted(self.selection, key=self._is_chosen)[-1:]
        x0, y0 = here[0].box.centre if here else (0, 0)

        def distance(handle: Handle) -> tuple[bool, float]:
            x, y = handle.box.centre[0] - x0, handle.box.centre[1] - y0
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            return ahead < 1, abs(ahead) + 2 * aside

        others = [it for it in self.drawing.handles if it not in self.selection]
        if others:
            self._chosen = min(others, key=distance)
            self.bring_into_view(self._chosen.box)
            self.stepped.emit(self._chosen.place)
