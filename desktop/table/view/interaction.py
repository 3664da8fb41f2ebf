"""What the player points at and holds, and which gestures that means.

Drag and drop, click then click, and the keyboard all come down to the same few calls here.
"""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from desktop.table.geometry import Box, Point
from desktop.table.layout import Gesture, Layout, Piece
from desktop.table.view.items import Light
from desktop.table.view.scene import TableScene


class DragController(QObject):
    chose = Signal(list)
    """The gestures that fit what was done: one, or several for the player to pick from."""
    refused = Signal(object)
    """The sentence. As a `str`, Qt would copy a `Reason` and drop its kind."""
    aimed = Signal(list)
    """The gestures that letting go or clicking would make now."""

    def __init__(self, scene: TableScene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._scene = scene
        self._layout: Layout | None = None
        self._pieces: dict[str, Piece] = {}
        """Topmost first."""
        self._gestures: dict[str, list[Gesture]] = {}
        self._held = ""
        self._pointed = ""
        self._ghosts: tuple[Piece, ...] = ()
        self._elsewhere = Gesture("")
        self.dragging = False

    @property
    def held(self) -> Piece | None:
        return self._pieces.get(self._held)

    @property
    def pointed(self) -> Piece | None:
        return self._pieces.get(self._pointed)

    def set_layout(self, layout: Layout) -> None:
        self._layout = layout
        stacked = sorted(layout.pieces, key=lambda piece: piece.z)[::-1]
        self._pieces = {piece.id: piece for piece in stacked}
        self._gestures = {}
        for gesture in layout.gestures:
            self._gestures.setdefault(gesture.piece, []).append(gesture)
        if not self._drags(self.held):
            self.let_go()
        self._show()

    def pieces_at(self, point: Point) -> list[Piece]:
        """Topmost first, down to the first that covers the rest."""
        found = []
        for piece in self._pieces.values():
            if piece.box.holds(point):
                found.append(piece)
                if piece.covers:
                    break
        return found

    def find(self, point: Point) -> Piece | None:
        """What a click here means: a target of the held piece, or else the top named thing."""
        named = [piece for piece in self.pieces_at(point) if piece.name]
        if self.held in named[:1]:
            return self.held
        targets = {gesture.target for gesture in self._drags(self.held)}
        return next((p for p in named if p.name in targets), named[0] if named else None)

    def point_at(self, piece: Piece | None) -> None:
        if self._pointed != (piece.id if piece else ""):
            self._pointed = piece.id if piece else ""
            self._show()

    def point_elsewhere(self, gesture: Gesture | None) -> None:
        """Show the lights and ghosts of a gesture that is pointed at off the table."""
        if (gesture := gesture or Gesture("")) != self._elsewhere:
            self._elsewhere = gesture
            self._show()

    def boxes_in_play(self) -> list[Box]:
        """The lit pieces and the ghosts of the coming move, which nothing should hide."""
        lit = [item.piece for item in self._scene.pieces.values() if item.light is not None]
        return [piece.box for piece in (*lit, *self._ghosts) if not piece.enlarges]

    def can_drag(self, piece: Piece) -> bool:
        return bool(self._drags(piece))

    def can_use(self, piece: Piece) -> bool:
        return bool(_open(self._of(piece)) or _open(self._between(self.held, piece)))

    def drag(self, piece: Piece, to: Point, pointer: Point) -> None:
        """Carry the piece. The target under the pointer wins, else the one that it covers most."""
        to = pointer if piece.carried else to
        if not self.dragging:
            self.dragging, self._held, self._pointed = True, piece.id, ""
            self._scene.carry(piece.id, to)
            self._show()
        self._scene.carry(piece.id, to)
        wanted = {gesture.target for gesture in self._drags(piece)}
        under = [p for p in self.pieces_at(pointer) if p.name and p.id != piece.id]
        carried = Box.around(to, *piece.box.size)
        touched = [p for p in self._pieces.values() if p.name in wanted and p.box.overlap(carried)]
        touched.sort(key=lambda target: -target.box.overlap(carried))
        under.sort(key=lambda target: target.name not in wanted)
        self.point_at(next(iter(under or touched), None))

    def drop(self) -> None:
        held, target = self.held, self.pointed
        self.let_go()
        if held is not None and target is not None and target.name != held.name:
            self._act(self._between(held, target), held.name, target.name)

    def click(self, piece: Piece | None) -> None:
        held = self.held
        if piece is None:
            self.let_go()
        elif held is not None and piece.id == held.id:
            if not self.turn_by(piece, 1, wrap=True):
                self.let_go()
        elif held is not None and (self._between(held, piece) or not _open(self._of(piece))):
            self.let_go()
            self._act(self._between(held, piece), held.name, piece.name)
        elif self._clicks(piece) or not _open(self._of(piece)):
            self.let_go()
            self._act(self._clicks(piece), piece.name, "")
        else:
            self._held = piece.id
            self._show()

    def let_go(self) -> None:
        self._held, self.dragging = "", False
        self._scene.put_down()
        self._show()

    def dial(self) -> Piece | None:
        """The piece that a typed digit turns: the one held, pointed at, or else topmost."""
        candidates = (self.held, self.pointed, *self._pieces.values())
        return next((piece for piece in candidates if piece and piece.dial is not None), None)

    def turn_to(self, piece: Piece, value: int) -> None:
        fitting = [gesture for gesture in self._of(piece) if gesture.dial == value]
        if fitting:
            self._act(fitting, piece.name, "")

    def turn_by(self, piece: Piece, step: int, wrap: bool = False) -> bool:
        """Turn a dial to its next value, and say whether the piece has one to turn."""
        values = sorted(
            {g.dial for g in _open(self._of(piece)) if g.dial is not None}, key=step.__mul__
        )
        if piece.dial is None or not any(g.dial is not None for g in self._of(piece)):
            return False
        onward = [value for value in values if (value - piece.dial) * step > 0]
        choices = onward or (values if wrap else [])
        self.turn_to(piece, choices[0] if choices else piece.dial + step)
        return True

    def step(self, dx: int, dy: int) -> None:
        """Point at the nearest usable piece in that direction, for the arrow keys."""
        held, start = self.held, self.pointed
        if held is None:
            names = {name for name, found in self._gestures.items() if _loud(found)}
            names |= {name for name, found in self._gestures.items() if _looks(found)}
        else:
            names = {gesture.target for gesture in _loud(self._drags(held))}
        usable = [piece for piece in self._pieces.values() if piece.name and piece.name in names]
        if start is None or start not in usable:
            self.point_at(min(usable, key=lambda piece: piece.at, default=None))
            return

        def distance(piece: Piece) -> tuple[bool, float]:
            x, y = piece.at[0] - start.at[0], piece.at[1] - start.at[1]
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            return ahead < 1, ahead + 2 * aside

        self.point_at(min((p for p in usable if p is not start), key=distance, default=start))

    def _of(self, piece: Piece | None) -> list[Gesture]:
        return self._gestures.get(piece.name, []) if piece is not None and piece.name else []

    def _drags(self, piece: Piece | None) -> list[Gesture]:
        return [gesture for gesture in self._of(piece) if gesture.target]

    def _clicks(self, piece: Piece | None) -> list[Gesture]:
        return [g for g in self._of(piece) if not g.target and g.dial is None]

    def _between(self, piece: Piece | None, target: Piece | None) -> list[Gesture]:
        return [g for g in self._drags(piece) if target is not None and g.target == target.name]

    def _act(self, gestures: list[Gesture], piece: str, target: str) -> None:
        if _open(gestures):
            self.chose.emit(_open(gestures))
        elif reason := self._refusal(gestures, piece, target):
            self.refused.emit(reason)

    def _refusal(self, gestures: list[Gesture], piece: str, target: str) -> str:
        if gestures:
            return gestures[0].refusal
        reason = self._layout.refusal(piece, target) if self._layout else ""
        return reason or (
            "That cannot go there. Pick it up to light the places where it can." if target else ""
        )

    def _show(self) -> None:
        held, pointed = self.held, self.pointed
        if held is None:
            lit = {name: Light.LEGAL for name, found in self._gestures.items() if _loud(found)}
            coming = _open(self._clicks(pointed))
        else:
            lit = {gesture.target: Light.LEGAL for gesture in _loud(self._drags(held))}
            coming = _open(self._between(held, pointed))
        shown = coming[0] if coming else self._elsewhere
        lit |= dict.fromkeys((*shown.lights, *shown.prospects), Light.CHOSEN)
        lit.pop("", None)
        lights = {piece.id: lit[piece.name] for piece in self._pieces.values() if piece.name in lit}
        if pointed is not None and (coming or (held is None and _open(self._of(pointed)))):
            lights[pointed.id] = Light.CHOSEN if held else Light.FOCUS
        if held is not None and not self.dragging:
            lights[held.id] = Light.CHOSEN
        self._scene.light(lights)
        self._ghosts = shown.preview
        self._scene.show_previews(shown.preview)
        closed = [] if held else [it for it in self._clicks(pointed) if it.leads_to]
        self.aimed.emit(coming or closed)


def _open(gestures: Iterable[Gesture]) -> list[Gesture]:
    return [it for it in gestures if it.is_open]


def _looks(gestures: Iterable[Gesture]) -> list[Gesture]:
    return [gesture for gesture in gestures if gesture.look is not None]


def _loud(gestures: Iterable[Gesture]) -> list[Gesture]:
    return [gesture for gesture in _open(gestures) if not gesture.quiet]
