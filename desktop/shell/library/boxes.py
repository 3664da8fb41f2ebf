"""A game's box, standing on the shelf."""

from desktop.games import LID, Cover, letter
from desktop.shell.widgets.scaled_screen import PaintedButton, ScaledScreen
from desktop.shell.widgets.scenery import paint_button
from desktop.table import theme
from desktop.table.canvas import Canvas, gradient
from desktop.table.geometry import Box, Point
from desktop.table.typesetting import text_width

SPINE = 25
FACE = Box(0, 0, *LID)
OUTLINE = [(-SPINE, 8), (0, 0), (FACE.w, 0), (FACE.w, FACE.h), (0, FACE.h), (-SPINE, FACE.h - 11)]
RISE = 20
HALO = 16


def paint_box(canvas: Canvas, cover: Cover) -> None:
    """With the top left corner of its lid at the origin."""
    canvas.shadow(Box(10, 14, FACE.w - 2, FACE.h - 20), 2, theme.Shadow(2, 16, 0.55))
    spine = gradient((-SPINE, 0), (0, 0), cover.spine)
    canvas.polygon([OUTLINE[0], (1, 0), (1, FACE.h), OUTLINE[-1]], spine)
    gilt = theme.faint(theme.BRASS_LIGHT, 0.7)
    canvas.line((1 - SPINE, 33), (-2, 26), gilt, 1.3)
    canvas.line((1 - SPINE, FACE.h - 39), (-2, FACE.h - 30), gilt, 1.3)
    with canvas.placed((-7, FACE.h / 2), angle=-90):
        letter(canvas, (0, 0), cover.title.upper(), theme.serif(14), "#D8FBF4E2", spacing=3)
    canvas.vignette(cover.art, FACE)
    cover.lettering(canvas)
    canvas.box(FACE.inset(9), 2, None, theme.faint(theme.BRASS_LIGHT, 0.55), 1.2)
    sheen = [theme.faint("#FFF8E0", opacity) for opacity in (0.1, 0.02, 0, 0)]
    canvas.box(FACE, 0, gradient((0, 0), FACE.size, sheen), theme.faint("#FFF8E0", 0.14))


def paint_caption(canvas: Canvas, cover: Cover, centre: Point) -> None:
    """What is said of the game on the shelf in front of it."""
    canvas.text(Box.around(centre, 340, 30), cover.blurb, theme.serif(23), theme.CREAM)
    players, style = "{}–{} players".format(*cover.players), theme.sans(18, 600)
    left, y = centre[0] - (text_width(players, style) + 26) / 2, centre[1] + 35
    canvas.icon("icons/person", (left + 9, y), 23)
    canvas.text(Box(left + 26, y - 12, 200, 24), players, style, theme.BRASS_LIGHT, "left")


def paint_footprint(canvas: Canvas, left: float, floor: float, scale: float = 1) -> None:
    shade = Box(left - 18 * scale, floor - 12, (FACE.w + 18) * scale, 14)
    canvas.shadow(shade, 6, theme.Shadow(3, 12, 0.7))


class GameBox(PaintedButton):
    def __init__(self, screen: ScaledScreen, cover: Cover, lid: Point) -> None:
        self._lid = (SPINE + HALO, RISE + HALO)
        room = Box(*lid, self._lid[0] + FACE.w + HALO, self._lid[1] + FACE.h + HALO)
        super().__init__(screen, room.moved(-self._lid[0], -self._lid[1]), RISE)
        self.cover = cover
        self.setAccessibleName(cover.title)
        self.setAccessibleDescription("New game")

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed(self._lid):
            paint_box(canvas, self.cover)
            if not self.lit:
                return
            dusk = tuple(theme.faint(self.cover.spine[0], share) for share in (0, 0.6, 0.92))
            canvas.box(Box(0, FACE.h - 120, FACE.w, 120), 0, dusk)
            paint_button(canvas, Box.around((FACE.w / 2, FACE.h - 41), 176, 46), "New game")
            for width in range(22, 2, -3):
                canvas.polygon(OUTLINE, None, theme.faint(theme.BRASS_LIGHT, 0.045), width)
            canvas.polygon(OUTLINE, None, theme.BRASS_LIGHT, 2.2)
