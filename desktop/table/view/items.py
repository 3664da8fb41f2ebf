"""One piece in the scene: its face, its glow and its movement."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from desktop.table.layout import Face, Piece
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from desktop.table.view.sprites import PixmapCache, Sprite

EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
BOUNCE = QEasingCurve(QEasingCurve.Type.OutBack)
TUMBLES = 7


class Light(Enum):
    LEGAL = auto()
    FOCUS = auto()
    CHOSEN = auto()
    """Picked up, or under the piece that is."""


@dataclass(frozen=True)
class Glow(Sized):
    corner: float
    light: Light

    @property
    def bleed(self) -> float:
        return 20

    def paint(self, canvas: Canvas) -> None:
        if self.light is Light.CHOSEN:
            canvas.box(self.box, self.corner, theme.faint(theme.LEGAL, 0.16))
            canvas.glow(self.box, self.corner, theme.LEGAL, 17, 3.5)
        elif self.light is Light.FOCUS:
            canvas.glow(self.box.inset(-1), self.corner, theme.BRASS_LIGHT, 11, 4)
        else:
            canvas.glow(self.box, self.corner, theme.LEGAL, 9, 2.5)


class Pose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    opacity: float = 1

    @classmethod
    def of(cls, piece: Piece) -> "Pose":
        return cls(*piece.at, piece.angle, piece.scale)

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


@dataclass
class Tween:
    start: Pose
    end: Pose
    duration: float
    elapsed: float = 0
    """Negative while it waits for its turn."""
    curve: QEasingCurve = field(default_factory=lambda: EASE)
    tumble: bool = False
    swell: bool = False
    then: Callable[[], None] | None = None


class PieceItem(QGraphicsRectItem):
    def __init__(self, piece: Piece, cache: PixmapCache, resolution: float) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.piece = piece
        self.pose = Pose.of(piece)
        self.tween: Tween | None = None
        self.light: Light | None = None
        self.resolution = resolution
        self.is_deferred = False
        """Until the scene has time to render it, it shows a picture that it has, or nothing."""
        self.sprite = Sprite(self, cache)
        self._cache = cache

    def redraw(self, face: Face | None = None) -> None:
        piece = self.piece
        resolution = self.resolution * piece.scale
        if not self.is_deferred:
            self.sprite.show_face(face or piece.face, resolution)
        elif self.sprite.face not in (None, piece.face):
            self.sprite.show_face(None, resolution)
        if self.light is not None:
            glow = Glow(piece.box.w, piece.box.h, piece.face.radius * piece.scale, self.light)
            self.halo.show_face(glow, self.resolution)
            self.halo.setTransform(QTransform.fromScale(1 / piece.scale, 1 / piece.scale))

    @cached_property
    def halo(self) -> Sprite:
        """Made when the piece is first lit, which most never are."""
        return Sprite(self, self._cache)

    def set_light(self, light: Light | None) -> None:
        if light is not self.light:
            self.light = light
            self.halo.setOpacity(light is not None)
            self.redraw()

    def strike(self, pose: Pose) -> None:
        self.pose = pose
        self.setPos(pose.x, pose.y)
        self.setRotation(pose.angle)
        self.setScale(pose.scale)
        self.setOpacity(pose.opacity)

    def advance_by(self, milliseconds: float) -> None:
        tween = self.tween
        if tween is None:
            return
        tween.elapsed += milliseconds
        if tween.elapsed >= tween.duration:
            self.tween = None
            self.strike(tween.end)
            self.setZValue(self.piece.z)
            self.redraw()
            if tween.then is not None:
                tween.then()
            return
        time = max(0, tween.elapsed / tween.duration) if tween.duration else 0
        share = tween.curve.valueForProgress(time)
        pose = tween.start.toward(tween.end, share)
        if tween.tumble:
            self.redraw(self.piece.face.tumbling(int(share * TUMBLES)) if time < 0.8 else None)
            pose = pose._replace(angle=pose.angle - 360 * (1 - share))
        if tween.tumble or tween.swell:
            pose = pose._replace(scale=pose.scale * (1 + 0.3 * math.sin(math.pi * time)))
        self.strike(pose)
