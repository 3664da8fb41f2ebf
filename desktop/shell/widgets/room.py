"""The space that a screen has, in the units in which it is drawn."""

from typing import NamedTuple

from desktop.shell.widgets.style import LEAST_ROOM, USUAL_ROOM
from desktop.table.geometry import Box


class Room(NamedTuple):
    """The window's size divided by its scale. It is never less than `LEAST_ROOM`."""

    width: float
    height: float

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def header(self) -> Box:
        """The strip for the sign and the top buttons."""
        margin = self.across(36, 74)
        return Box(margin, 0, self.width - 2 * margin, self.down(104, 160))

    @property
    def body(self) -> Box:
        """All that is under the header and within the margins."""
        header = self.header
        return header._replace(y=header.bottom, h=self.height - header.h - self.down(18, 48))

    def across(self, tight: float, usual: float) -> float:
        """A length that shrinks from `usual` to `tight` as the room narrows."""
        return _between(tight, usual, self.width, LEAST_ROOM[0], USUAL_ROOM[0])

    def down(self, tight: float, usual: float) -> float:
        """A length that shrinks from `usual` to `tight` as the room gets lower."""
        return _between(tight, usual, self.height, LEAST_ROOM[1], USUAL_ROOM[1])


def _between(tight: float, usual: float, length: float, least: float, most: float) -> float:
    return tight + (usual - tight) * min(1, (length - least) / (most - least))
