"""A game's box, standing on the shelf."""

from desktop.games import LID, Cover, letter
from desktop.shell.widgets.scaled_screen import PaintedButton, ScaledScreen
from desktop.shell.widgets.scenery import paint_button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from desktop.table.paint.typesetting import text_width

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


def paint_caption(canvas: Canvas, cover: Cover, line: Box) -> None:
    """What is said of the game on the shelf in front of it: on this line and the next."""
    canvas.text(line, cover.blurb, theme.serif(min(23, line.w / 13)), theme.CREAM)
    centre = line.centre
    players, style = "{}–{} players".format(*cover.players), theme.sans(18, 600)
    left, y = centre[0] - (text_width(players, style) + 26) / 2, centre[1] + 32
    canvas.icon("icons/person", (left + 9, y), 23)
    canvas.text(Box(left + 26, y - 12, 200, 24), players, style, theme.BRASS_LIGHT, "left")


def standing(middle: float, floor: float, scale: float) -> Box:
    """The lid of a box that stands, spine and all, with its middle at that point of a shelf."""
    left = middle - (FACE.w - SPINE) * scale / 2
    return Box(left, floor - FACE.h * scale, FACE.w * scale, FACE.h * scale)


def paint_footprint(canvas: Canvas, lid: Box) -> None:
    spine = 18 * lid.w / FACE.w
    shade = Box(lid.x - spine, lid.bottom - 12, lid.w + spine, 14)
    canvas.shadow(shade, 6, theme.Shadow(3, 12, 0.7))


class GameBox(PaintedButton):
    def __init__(self, screen: ScaledScreen, cover: Cover) -> None:
        super().__init__(screen, RISE)
        self.cover = cover
        self._lid = FACE
        """Within the button, which also holds the spine, the halo and room to rise."""
        self.setAccessibleName(cover.title)
        self.setAccessibleDescription("Its lessons, challenges and rivals")

    def stand(self, lid: Box) -> None:
        scale = lid.w / FACE.w
        halo = HALO * min(scale, 1)
        left, top = SPINE * scale + halo, RISE + halo
        self._lid = lid._replace(x=left, y=top)
        around = Box(lid.x - left, lid.y - top, left + lid.w + halo, top + lid.h + halo)
        self._screen.place(self, around)

    def paint(self, canvas: Canvas) -> None:
        lid, scale = self._lid, self._lid.w / FACE.w
        with canvas.placed((lid.x, lid.y), scale):
            paint_box(canvas, self.cover)
            if not self.lit:
                return
            dusk = tuple(theme.faint(self.cover.spine[0], share) for share in (0, 0.6, 0.92))
            canvas.box(Box(0, FACE.h - 120, FACE.w, 120), 0, dusk)
            for width in range(22, 2, -3):
                canvas.polygon(OUTLINE, None, theme.faint(theme.BRASS_LIGHT, 0.045), width)
            canvas.polygon(OUTLINE, None, theme.BRASS_LIGHT, 2.2)
        foot = lid.centre[0], lid.bottom - 23 - 18 * scale
        paint_button(canvas, Box.around(foot, min(176, lid.w - 32), 46), "Open")
