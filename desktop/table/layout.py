"""Plain descriptions of a table: what lies on it, and what the player may do with it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypedDict

from desktop.table.geometry import Box, Placement, Point, Size
from desktop.table.paint.canvas import Canvas
from engines.core.events import LogEntry
from engines.core.moves import Move


class Face(ABC):
    """How a piece looks. Make it a frozen dataclass: equal faces share one rendered pixmap."""

    @property
    @abstractmethod
    def size(self) -> Size: ...

    @property
    def radius(self) -> float:
        """Of the corners, for the glow around it."""
        return 10

    @property
    def bleed(self) -> float:
        """How far its shadow may reach outside it."""
        return 14

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw into `box`."""

    def paint_state(self, canvas: Canvas) -> None:  # noqa: B027
        """Draw what it tells of the game in play over the owner's scan, which stands for it."""

    def tumbling(self, moment: int) -> "Face":
        """What it shows in passing while it is rolled."""
        return self


@dataclass(frozen=True)
class Detail:
    """What hovering over a piece tells."""

    title: str
    text: str = ""
    face: Face | None = None
    """Shown enlarged."""
    footnote: str = ""
    place: str = ""
    """Its `GalleryItem.place`, for a card whose title another may share."""


@dataclass(frozen=True)
class Piece:
    id: str
    """Stays the same while the piece moves. Never say with it what a face-down piece is."""
    face: Face
    at: Point
    """Its centre."""
    z: float = 0
    angle: float = 0
    scale: float = 1
    name: str = ""
    """What gestures call it. Pieces that are interchangeable share a name."""
    kind: str = ""
    """A piece that appears takes the place of one of its kind that has just gone."""
    home: Point | None = None
    """Where it comes from when it appears, and where it goes when it leaves."""
    detail: Detail | None = None
    dial: int | None = None
    """Its value, if wheel, digits and clicks can turn it."""
    roll: int = 0
    """It tumbles whenever this changes to something other than 0."""
    pops: bool = False
    """It swells for a moment when its face changes."""
    covers: bool = False
    """Nothing under it can be pointed at, as under a sheet."""
    carried: float | None = None
    """Its scale while it is dragged, if it would otherwise hide where it is going."""
    enlarges: bool = False
    """It is a board or a panel, which one click or key brings closer."""
    is_tucked: bool = False
    """It lies partly under others on purpose, as in a fan, and its `detail` shows it whole."""
    is_fleeting: bool = False
    """It fades after a while, or when the pointer reaches it, as a speech bubble does.

    One that has faded stays away for as long as it keeps its id.
    """
    is_still: bool = False
    """It comes, moves and goes at once, and so never holds up play."""
    points_to: tuple[str, ...] = ()
    """The places that its words name, which light up while the pointer is on it."""

    @cached_property
    def box(self) -> Box:
        width, height = self.face.size
        return Box.around(self.at, width * self.scale, height * self.scale)

    def placed(self, placement: Placement) -> "Piece":
        """The piece on the table, given where it lies on a board."""
        at, scale = placement.point(self.at), self.scale * placement.scale
        return replace(
            self, at=at, scale=scale, carried=self.carried and self.carried * placement.scale
        )


class PieceOptions(TypedDict, total=False):
    """The optional fields of a `Piece`."""

    angle: float
    scale: float
    name: str
    kind: str
    home: Point | None
    detail: Detail | None
    dial: int | None
    roll: int
    pops: bool
    covers: bool
    carried: float | None
    enlarges: bool
    is_tucked: bool
    is_fleeting: bool
    is_still: bool
    points_to: tuple[str, ...]


@dataclass(frozen=True)
class Gesture:
    """Something the player can do: a drag (`piece` and `target`), a click (`piece` alone), a turn
    of a dial (`piece` and `dial`), or else a button."""

    label: str
    moves: tuple[Move, ...] = ()
    piece: str = ""
    target: str = ""
    dial: int | None = None
    draft: Mapping[str, object] = field(default_factory=dict)
    """Changes to `Sight.draft`."""
    leads_to: tuple[Move, ...] = ()
    """The moves to preview, where it only begins them or sets them up."""
    remark: str = ""
    """What it is for, if it has no moves to preview."""
    look: int | None = None
    """The seat for which it asks for the screen."""
    refusal: str = ""
    """Set on a gesture that is listed only so that trying it says why not."""
    warning: str = ""
    """Asked before it is carried out. Such a gesture is never the main button."""
    preview: tuple[Piece, ...] = ()
    """Shown while the player is about to make it."""
    lights: tuple[str, ...] = ()
    """Further pieces that light up meanwhile."""
    prospects: tuple[str, ...] = ()
    """Pieces that it would open the way to. They light up too, but a hint leaves them out."""
    quiet: bool = False
    """A second way to do something, which need not glow."""
    primary: bool = False
    """The main button."""
    goes_back: bool = False
    """It closes something, or drops a half-made choice, and so Escape makes it too."""

    @property
    def is_open(self) -> bool:
        return bool(self.moves or self.draft or self.look is not None)


class GestureOptions(TypedDict, total=False):
    """The fields of a `Gesture` that say how it is made and shown."""

    piece: str
    target: str
    dial: int | None
    draft: Mapping[str, object]
    leads_to: tuple[Move, ...]
    remark: str
    warning: str
    preview: tuple[Piece, ...]
    lights: tuple[str, ...]
    prospects: tuple[str, ...]
    quiet: bool
    primary: bool
    goes_back: bool


class Ribbon(NamedTuple):
    """Where the game stands."""

    unit: str
    current: int
    total: int
    """0 when the game has no set length."""
    phases: tuple[str, ...]
    phase: int | None


@dataclass(frozen=True)
class Layout:
    ribbon: Ribbon
    bounds: Box
    pieces: Sequence[Piece]
    gestures: Sequence[Gesture] = ()
    prompt: str = ""
    """In place of the engine's."""
    refusal: Callable[[str, str], str] = lambda piece, target: ""
    """Why a piece cannot be dropped on a target, or used at all if the target is empty."""
    private_from: float = 0
    """The curtain hangs from this height down."""
    beat: int | None = None
    """Milliseconds until the next event, which may begin while pieces still move."""
    holds: bool = False
    """The computer seats wait, so that somebody at the screen may interrupt."""
    look_drafts: Mapping[int, Mapping[str, object]] = field(default_factory=dict)
    """For a seat whose secrets lie on a sheet, the change to the draft that opens it."""
    regions: Mapping[str, Box] = field(default_factory=dict)
    """Its named parts, for tips to point at."""
    places_named: Callable[[LogEntry], Iterable[str]] = lambda entry: ()
    automatic: tuple[Move, ...] = ()
    """Moves that involve no choice, which the table plays by itself if the player wishes."""

    @cached_property
    def controls(self) -> list[Piece]:
        """The pieces with which something can be done now, or on which something can be dropped."""
        names = {name for it in self.gestures if it.is_open for name in (it.piece, it.target)}
        return [piece for piece in self.pieces if piece.name and piece.name in names]

    @property
    def way_back(self) -> Gesture | None:
        """What Escape does. A sheet's own Close comes before a button."""
        ways = (it for it in self.gestures if it.goes_back and it.is_open)
        return max(ways, key=lambda it: bool(it.piece), default=None)

    @property
    def control_boxes(self) -> list[Box]:
        """What nothing may float over. A panel that can be clicked anywhere is not among them."""
        return [piece.box for piece in self.controls if not piece.enlarges]

    def place_of(self, name: str) -> Box | None:
        """Where the topmost piece with this name or id lies, or else the region."""
        found = (piece.box for piece in reversed(self.pieces) if name in (piece.name, piece.id))
        return next(found, self.regions.get(name))


class LayoutOptions(TypedDict, total=False):
    """The fields of a `Layout` that a game may set."""

    prompt: str
    refusal: Callable[[str, str], str]
    private_from: float
    beat: int | None
    holds: bool
    look_drafts: Mapping[int, Mapping[str, object]]
    automatic: tuple[Move, ...]
