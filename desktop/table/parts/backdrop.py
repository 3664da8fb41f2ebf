"""A printed board, for which its owner's photo may stand."""

from dataclasses import dataclass, field

from desktop.table.geometry import Box
from desktop.table.paint import photos, theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized


@dataclass(frozen=True)
class Backdrop(Sized):
    board: str = field(default="", kw_only=True)
    """The name under which a set's `pictures` hold its photo."""
    photo: bytes = field(default=b"", kw_only=True, repr=False)
    """Put in after the layout is made. `paint` then leaves out our scenery."""

    def paint_photo(self, canvas: Canvas, box: Box, radius: float = 0) -> None:
        """The whole photo in its own proportions, so that nothing on it is cut or stretched."""
        with canvas.clipped(box, radius):
            canvas.box(box, 0, theme.WELL)
            photos.paint_photo(canvas, self.photo, box.fit(photos.size_of(self.photo)))

    @property
    def photo_box(self) -> Box:
        """The part of it that the photo fills."""
        return self.box

    def paint(self, canvas: Canvas) -> None:
        self.paint_photo(canvas, self.photo_box, self.radius)
