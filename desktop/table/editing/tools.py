"""The ways to change a board by hand. None of them changes anything: each gives an `Edit`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from desktop.table.geometry import Point
from desktop.table.layout import Face
from engines.core.components import Place


class Edit(NamedTuple):
    """One step that Undo takes back."""

    changes: Mapping[Place, Any]
    """None takes a value away, and the position after a list's last adds to it."""
    select: Place = ()
    remark: str = ""
    guesses: tuple[Place, ...] = ()
    """The new values that the owner has not given, and which are therefore stand-ins."""
    confirms: tuple[Place, ...] = ()
    """The values that the gesture shows to be as printed, even where it does not change them."""

    def joined(self, other: "Edit") -> "Edit":
        """Both as one step, with this one's selection and remark."""
        return self._replace(
            changes={**self.changes, **other.changes},
            guesses=self.guesses + other.guesses,
            confirms=self.confirms + other.confirms,
        )


class Refused(Exception):
    """A gesture that makes no sense where it was made. Its text says what to do instead."""


class Click(NamedTuple):
    at: Point
    place: Place = ()
    """What was clicked, for a tool that works `on` things."""


@dataclass(frozen=True)
class Tool:
    """A way of clicking on the board, which stays in hand until another is taken."""

    label: str
    key: str
    """The letter that takes it up."""
    hint: str
    """What to click, in a sentence."""
    act: Callable[[Sequence[Click]], Edit | None]
    """Called with the clicks so far. None asks for another."""
    face: Face | None = None
    """What it lays down, which follows the pointer."""
    on: tuple[Place, ...] = ()
    """The tables whose entries it is clicked on. They light up, and other clicks are refused."""
    finish: Callable[[Sequence[Click]], Edit] | None = None
    """For a tool that takes any number of clicks: what Enter or a double click makes of them."""
    snaps: Sequence[Point] = ()
    """A click near one of these points, or near its own first click, lands exactly on it."""


class Command(NamedTuple):
    """A button that changes the board at once."""

    label: str
    hint: str
    act: Callable[[], Edit]
