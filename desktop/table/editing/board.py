"""One of a game's boards, as a page of the editor."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Tool
from desktop.table.geometry import Size
from engines.core.components import Place

C = TypeVar("C")


class Board(ABC, Generic[C]):
    """Like a presenter it keeps nothing: it is made anew for each state of the set.

    Its set may be half made. Each value is of the right kind, but an id may name nothing and a
    table may be empty.
    """

    title: str
    places: tuple[Place, ...]
    """The parts of the set that it shows. They get no page of their own."""
    size: Size
    """In the units of the table, so that its text is of the usual size."""
    hint: str = "Click a value to change it."
    backdrop: str = ""
    """The `board` of the `Backdrop` that it lays, which the owner's photo may take the place of."""
    plays_on_photo: bool = False
    """Whether the table lays that `Backdrop` too, with everything placed as it is here."""

    def __init__(self, components: C) -> None:
        self.components = components

    @abstractmethod
    def lay(self, drawing: Drawing) -> None: ...

    def tools(self, selected: Place) -> Sequence[Tool]:
        return ()

    def commands(self) -> Sequence[Command]:
        return ()

    def flaws(self) -> Iterable[str]:
        """What would be hidden or misleading on the table. Each begins with its dotted place."""
        return ()
