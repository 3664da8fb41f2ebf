"""Compares each layout with what it shows, and animates the difference."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from PySide6.QtCore import QElapsedTimer, QObject, QRectF, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from desktop.table.geometry import Point
from desktop.table.layout import Piece
from desktop.table.paint.theme import Motion, Timing
from desktop.table.parts.faces import Outline
from desktop.table.parts.marks import Spotlight
from desktop.table.view.items import BOUNCE, Light, PieceItem, Pose, Tween
from desktop.table.view.sprites import PixmapCache

FRAME = 16
PULSE_FRAME = 80
SHARPEN_SECONDS = 0.008
RENDER_SECONDS = 0.03
"""What a new layout may spend on rendering at once. The rest follows a little at a time."""
LONGEST_STAGGER = 6
IN_FLIGHT = 1000
LIFTED = 2000


class TableScene(QGraphicsScene):
    def __init__(self, motion: Motion, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.motion = motion
        # PySide deletes an item that Python does not hold, so every one is in one of these.
        self.pieces: dict[str, PieceItem] = {}
        self._previews: dict[Piece, PieceItem] = {}
        self._leaving: list[PieceItem] = []
        self._spotlight: PieceItem | None = None
        self._cache = PixmapCache()
        self._resolution = 1.0
        self._lifted: PieceItem | None = None
        self._blurred: list[PieceItem] = []
        self._clock = QElapsedTimer()
        self._ticker = QTimer(self, interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        self._pulser = QTimer(self, interval=PULSE_FRAME)
        self._pulser.timeout.connect(self._pulse)
        self._sharpener = QTimer(self, singleShot=True, interval=0)
        self._sharpener.timeout.connect(self._sharpen_some)

    def show_pieces(self, pieces: Sequence[Piece], animate: bool = True) -> int:
        """Make the scene match. Says how many milliseconds that takes; 0 if nothing changed."""
        wanted = {piece.id: piece for piece in pieces}
        if len(wanted) < len(pieces):
            raise ValueError(f"ids repeat: {[p.id for p in pieces if wanted[p.id] is not p]}")
        if not self.pieces:
            # The first layout has all its items to make, which is enough for one turn.
            self.pieces = {piece.id: self._add(piece, is_late=True) for piece in pieces}
            return 0
        gone: dict[str, list[PieceItem]] = defaultdict(list)
        for piece_id in [piece_id for piece_id in self.pieces if piece_id not in wanted]:
            item = self.pieces.pop(piece_id)
            gone[item.piece.kind].append(item)
        durations: list[float] = []
        travellers, deadline = 0, time.perf_counter() + RENDER_SECONDS
        for piece in pieces:
            kept = self.pieces.get(piece.id)
            if kept is None and piece.kind and gone[piece.kind]:
                kept = gone[piece.kind].pop()
            if kept is not None and kept.piece == piece:
                continue
            if kept is not None:
                # Qt forgets where it was if the view is painted before this returns to the loop.
                self.update(kept.mapRectToScene(kept.childrenBoundingRect()))
            is_late = time.perf_counter() > deadline
            item = self.pieces[piece.id] = kept or self._add(piece, is_late)
            item.resolution = self._resolution
            if piece.is_still:
                # It may take the place of a piece that is still on its way.
                item.piece, item.tween = piece, None
                item.setZValue(piece.z)
                item.redraw()
                item.strike(Pose.of(piece))
                continue
            if (
                kept
                and is_late
                and (piece.face, piece.scale) != (kept.piece.face, kept.piece.scale)
            ):
                self._defer(item)
            tween = self._change(item, piece) if kept else self._arrival(piece)
            if (
                tween is not None
                and tween.start[:2] != tween.end[:2]
                and (piece.home or piece.kind)
            ):
                tween.elapsed = -self.motion.duration(Timing.STAGGER) * travellers
                travellers = min(travellers + 1, LONGEST_STAGGER)
            durations.append(self._run(item, tween))
        for item in chain.from_iterable(gone.values()):
            if item.piece.is_still:
                self.removeItem(item)
            else:
                durations.append(self._dismiss(item))
        if not animate:
            self._finish_moving()
        return max(1, round(max(durations))) if durations and animate else 0

    def would_roll(self, pieces: Iterable[Piece]) -> bool:
        shown = {(item.piece.id, item.piece.roll) for item in self.pieces.values()}
        return any(piece.roll and (piece.id, piece.roll) not in shown for piece in pieces)

    def show_previews(self, pieces: Iterable[Piece]) -> None:
        wanted = list(pieces)
        if self._lifted is not None:
            home = self._lifted.piece
            outline = Outline(*home.box.size, home.face.radius * home.scale)
            wanted.append(Piece("home", outline, home.at, home.z - 0.1, home.angle))
        for piece in [piece for piece in self._previews if piece not in wanted]:
            self.removeItem(self._previews.pop(piece))
        for piece in wanted:
            if piece not in self._previews:
                self._previews[piece] = self._add(piece)

    def show_spotlight(self, face: Spotlight | None) -> None:
        last = self._spotlight
        if face != (last and last.piece.face):
            if last is not None:
                self.removeItem(last)
            self._spotlight = None
            if face is not None:
                self._spotlight = self._add(Piece("spotlight", face, face.box.centre, LIFTED))

    def light(self, lights: Mapping[str, Light]) -> None:
        """Light the pieces with these ids, and no others."""
        for piece_id, item in self.pieces.items():
            item.set_light(lights.get(piece_id))
        if Light.LEGAL in lights.values() and self.motion.speed and not self.motion.reduced:
            if not self._pulser.isActive():
                self._pulser.start()
        else:
            self._pulser.stop()

    def carry(self, piece_id: str, to: Point) -> None:
        """Hold a piece above the table."""
        item = self._lifted = self.pieces[piece_id]
        small = max(item.piece.box.size) < 100
        item.tween = None
        item.setZValue(LIFTED)
        scale = item.piece.carried or item.piece.scale * (1.35 if small else 1.05)
        item.strike(Pose(*to, 14 if small else 4, scale))

    def put_down(self) -> None:
        """Let the carried piece slide to where the layout has it."""
        item, self._lifted = self._lifted, None
        if item is not None and self.pieces.get(item.piece.id) is item:
            duration = self.motion.duration(Timing.SLIDE_HOME)
            self._run(item, Tween(item.pose, Pose.of(item.piece), duration, curve=BOUNCE))

    def set_resolution(self, resolution: float, visible: QRectF) -> None:
        """Re-render what is in sight for this many device pixels a unit, a little at a time."""
        self._resolution = resolution
        self._blurred = [
            item
            for item in self.pieces.values()
            if item.is_deferred
            or item.sprite.is_outdated
            or (item.resolution != resolution and visible.intersects(item.piece.box.rect))
        ]
        self._sharpener.start()

    def set_text_size(self, factor: float) -> None:
        if factor != self._cache.text_size:
            self._cache.text_size = factor
            self._blurred = list(self.pieces.values())
            self._sharpener.start()

    def settle(self) -> None:
        """Finish every movement and all rendering now."""
        self._finish_moving()
        while self._blurred:
            self._sharpen_some()

    def _finish_moving(self) -> None:
        for item in [*self.pieces.values(), *self._leaving]:
            item.advance_by(math.inf)

    def _defer(self, item: PieceItem) -> None:
        item.is_deferred = True
        self._blurred.append(item)
        self._sharpener.start()

    def _add(self, piece: Piece, is_late: bool = False) -> PieceItem:
        item = PieceItem(piece, self._cache, self._resolution)
        if is_late:
            self._defer(item)
        item.strike(Pose.of(piece))
        item.setZValue(piece.z)
        item.redraw()
        self.addItem(item)
        return item

    def _arrival(self, piece: Piece) -> Tween:
        end = Pose.of(piece)
        if piece.home is None or self.motion.reduced:
            start, timing = end._replace(opacity=0), Timing.FADE
        else:
            start, timing = Pose(*piece.home, 0, piece.scale * 0.6, 0.2), Timing.MOVE
        tumble = bool(piece.roll) and not self.motion.reduced
        return Tween(
            start, end, self.motion.duration(Timing.ROLL if tumble else timing), tumble=tumble
        )

    def _change(self, item: PieceItem, piece: Piece) -> Tween | None:
        old, item.piece = item.piece, piece
        item.redraw()
        end = Pose.of(piece)
        if item is self._lifted:
            return None
        if not self.motion.reduced:
            if piece.roll not in (0, old.roll):
                return Tween(item.pose, end, self.motion.duration(Timing.ROLL), tumble=True)
            if piece.pops and piece.face != old.face:
                return Tween(item.pose, end, self.motion.duration(Timing.FLIP), swell=True)
        if end == Pose.of(old):
            item.setZValue(piece.z)
            return None
        start = end._replace(opacity=0) if self.motion.reduced else item.pose
        return Tween(start, end, self.motion.duration(Timing.MOVE))

    def _dismiss(self, item: PieceItem) -> float:
        def remove() -> None:
            self._leaving.remove(item)
            self.removeItem(item)

        item.set_light(None)
        self._leaving.append(item)
        home = None if self.motion.reduced else item.piece.home
        end = Pose(*home, 0, item.pose.scale * 0.6, 0) if home else item.pose._replace(opacity=0)
        duration = self.motion.duration(Timing.MOVE if home else Timing.FADE)
        return self._run(item, Tween(item.pose, end, duration, then=remove))

    def _run(self, item: PieceItem, tween: Tween | None) -> float:
        if tween is None:
            return 0
        item.tween = tween
        if math.dist(tween.start[:2], tween.end[:2]) > max(item.piece.box.size):
            item.setZValue(IN_FLIGHT + item.piece.z)
        item.advance_by(0)
        if item.tween is not None and not self._ticker.isActive():
            self._clock.start()
            self._ticker.start()
        return tween.duration - tween.elapsed

    def _tick(self) -> None:
        elapsed = self._clock.restart()
        moving = [item for item in (*self.pieces.values(), *self._leaving) if item.tween]
        for item in moving:
            item.advance_by(elapsed)
        if not moving:
            self._ticker.stop()

    def _pulse(self) -> None:
        opacity = 0.8 + 0.2 * math.sin(time.monotonic() * 1000 / Timing.PULSE * math.tau)
        for item in self.pieces.values():
            if item.light is Light.LEGAL:
                item.halo.setOpacity(opacity)

    def _sharpen_some(self) -> None:
        is_missing = any(item.is_deferred for item in self._blurred)
        deadline = time.perf_counter() + (RENDER_SECONDS if is_missing else SHARPEN_SECONDS)
        # The largest first: a map takes a turn to itself, and should not come at the end of one.
        self._blurred.sort(key=lambda item: math.prod(item.piece.box.size))
        while self._blurred and time.perf_counter() < deadline:
            item = self._blurred.pop()
            item.resolution, item.is_deferred = self._resolution, False
            item.redraw()
        if self._blurred:
            # Started anew, so that whatever has come due meanwhile goes first.
            self._sharpener.start()
