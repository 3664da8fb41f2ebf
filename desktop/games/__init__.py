"""One folder for each game: its box in `cover.py`, its table in `presenter.py`, and `editor/`."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QFont, QPainterPath

from desktop.table.geometry import Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, Fill
from desktop.table.paint.theme import Type

LID = (304, 440)
"""The size of cover art, and the space in which a title is lettered."""
MIDDLE = LID[0] / 2
GILT = ("#FFF6D6", "#F3D78E")


class Cover(NamedTuple):
    """A game's box: all that the library needs, without loading the game's rules or table."""

    id: str
    title: str
    blurb: str
    players: tuple[int, int]
    spine: tuple[str, str]
    """Its colours, from the back of the box to the lid."""
    lettering: Callable[[Canvas], None]
    foreword: str = ""
    """To be read before one's first game."""

    @property
    def art(self) -> str:
        return f"covers/{self.id}"


def letter(
    canvas: Canvas, baseline: Point, text: str, style: Type, fill: Fill = GILT, spacing: float = 0
) -> None:
    """Display type centred on a point of its baseline, raised off the art by a shadow."""
    font = QFont(theme.font(style))
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    outline = QPainterPath()
    outline.addText(0, 0, font, text)
    outline.translate(baseline[0] - outline.boundingRect().center().x(), baseline[1])
    canvas.path(outline.translated(0, style.size / 20), theme.faint(theme.SHADE, 0.4))
    canvas.path(outline, fill)
