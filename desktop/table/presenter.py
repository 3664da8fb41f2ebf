"""What a game gives the table: a seat's view in, a layout out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from desktop.sound.cues import IN_EVERY_GAME, Cue
from desktop.table.layout import Detail, Layout
from desktop.table.sight import Sight
from engines.core.components import Sourced
from engines.core.seats import Seat
from engines.core.wording import stand_in_footnote

V = TypeVar("V")
C = TypeVar("C")
Sounds: TypeAlias = Mapping[Cue, Collection[str]]


def stand_in_note(*components: Sourced) -> str:
    """The footnote that tells our values from the printed ones."""
    fields = dict.fromkeys(name for component in components for name in component.stand_ins())
    return stand_in_footnote(name.replace("_", " ") for name in fields)


class GalleryItem(NamedTuple):
    """One card or tile of the box."""

    place: str
    """Where the component set has it, such as `buildings.toy_shop`."""
    detail: Detail


class Presenter(ABC, Generic[V, C]):
    """It keeps nothing between calls, so play, undo, load and replay all look alike."""

    has_stops: ClassVar[bool] = False
    """Whether rivals show their plans, so that the player has a choice of `Stops`."""
    sounds: ClassVar[Sounds] = {}
    """The kinds of event at which each cue is heard. A kind is public, so no sound is a secret."""

    def __init__(self, components: C, seats: Sequence[Seat]) -> None:
        self.components = components
        self.seats = seats

    @classmethod
    def all_cues(cls) -> frozenset[Cue]:
        return IN_EVERY_GAME.union(cls.sounds)

    @abstractmethod
    def layout(self, sight: Sight[V]) -> Layout: ...

    def is_affected(self, sight: Sight[V]) -> bool | None:
        """Whether the plan at which the seat is asked touches its interests. None at no stop.

        A stop that the player does not want is answered with `PASS`.
        """
        return None

    def gallery(self) -> Iterable[GalleryItem]:
        """Every card and tile, for the rules, the editor's preview and the player's own art."""
        return ()
