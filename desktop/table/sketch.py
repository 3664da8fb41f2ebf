"""A layout in the making, which each part of a game's table adds to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Generic, TypeVar, Unpack

from desktop.table.geometry import Box, Placement, Point
from desktop.table.layout import (
    Detail,
    Face,
    Gesture,
    GestureOptions,
    Layout,
    LayoutOptions,
    Piece,
    PieceOptions,
    Ribbon,
)
from desktop.table.paint import theme
from desktop.table.parts.faces import Zone
from desktop.table.parts.marks import Changed
from desktop.table.regions import Regions
from desktop.table.sight import Sight
from engines.core.events import LogEntry
from engines.core.moves import Move
from engines.core.seats import Seat
from engines.core.styles import Style

V = TypeVar("V")
C = TypeVar("C")
R = TypeVar("R", bound=Regions)

VISITED = "visited"
"""In the draft: the rival whose things are laid out in place of the shown seat's."""


class Pieces:
    """Pieces that are being laid, for the table or for the editor."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []

    def put(
        self, id: str, face: Face, at: Point, z: float = 0, **how: Unpack[PieceOptions]
    ) -> None:
        self.pieces.append(Piece(id, face, at, z, **how))

    def lay(
        self, id: str, face: Face, place: Box, z: float = 0, **how: Unpack[PieceOptions]
    ) -> None:
        """Put a face in the middle of a place."""
        self.put(id, face, place.centre, z, **how)

    def fit(
        self, id: str, face: Face, place: Box, z: float = 0, **how: Unpack[PieceOptions]
    ) -> None:
        """Put a face in the middle of a place, scaled to be as large as fits there."""
        how["scale"] = place.fit(face.size).w / face.size[0]
        self.lay(id, face, place, z, **how)


class Sketch(Pieces, Generic[V, C, R]):
    regions_type: type[R]
    styles: Sequence[Style] = ()

    def __init__(self, sight: Sight[V], components: C, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.sight = sight
        self.view = sight.view
        self.components = components
        self.seats = seats
        self.gestures: list[Gesture] = []

    @cached_property
    def regions(self) -> R:
        return self.regions_type.of(Box(0, 0, *self.sight.room), len(self.seats))

    @property
    def acting(self) -> int | None:
        """The seat whose turn it is, by the game's view."""
        return self.sight.deciding

    @cached_property
    def shown(self) -> int:
        """The seat whose mat is shown: the viewer's, or for a spectator that of whoever acts."""
        return (self.acting or 0) if self.sight.seat is None else self.sight.seat

    @cached_property
    def panels(self) -> dict[int, Box]:
        """The place of each rival's panel, clockwise from the shown seat."""
        count = len(self.seats)
        rivals = ((self.shown + step) % count for step in range(1, count))
        return dict(zip(rivals, self.regions.panels, strict=False))

    @cached_property
    def visited(self) -> int | None:
        seat: int | None = self.sight.draft.get(VISITED)
        return seat if seat in self.panels else None

    def introduced(self, who: int, detail: Detail) -> Detail:
        """The detail of a seat's panel, which begins with how a computer seat plays."""
        if who >= len(self.seats) or (seat := self.seats[who]).is_human:
            return detail
        style = next((it for it in self.styles if it.id == seat.style), None)
        line = f"The computer, at the {seat.player.title()} level."
        if style is not None:
            line = f"{style.name}, at the {seat.player.title()} level. {style.habit}"
        return replace(detail, text=f"{line}\n{detail.text}".strip())

    def home_of(self, seat: int) -> Point:
        """Where a seat's pieces come from, and go back to."""
        return self.panels.get(seat, self.regions.mat).centre

    def mark_board(self, id: str, place: Box) -> None:
        """Let the player enlarge a part of the table that no one piece lies under."""
        self.lay(id, Zone(*place.size), place, -20, enlarges=True)

    @contextmanager
    def placed(self, placement: Placement) -> Iterator[None]:
        """Lay pieces and previews in a board's own units. A `home` stays in the table's."""
        pieces, gestures = len(self.pieces), len(self.gestures)
        yield
        self.pieces[pieces:] = (piece.placed(placement) for piece in self.pieces[pieces:])
        self.gestures[gestures:] = (
            replace(it, preview=tuple(piece.placed(placement) for piece in it.preview))
            for it in self.gestures[gestures:]
        )

    def offer(self, move: Move, label: str = "", **how: Unpack[GestureOptions]) -> None:
        """A gesture for a move, which says why not if the move is not on offer."""
        self.gestures.append(self.sight.gesture(move, label, **how))

    def play(self, *moves: Move, label: str = "", **how: Unpack[GestureOptions]) -> None:
        """A gesture that plays several moves in a row, of which the first is on offer."""
        self.gestures.append(Gesture(label or self.sight.label(moves[0]), moves, **how))

    def set_draft(
        self, label: str, changes: Mapping[str, object], **how: Unpack[GestureOptions]
    ) -> None:
        """A gesture that sets something up, and plays nothing yet."""
        how["draft"] = changes
        self.gestures.append(Gesture(label, **how))

    def refuse(self, piece: str, reason: str, target: str = "") -> None:
        self.gestures.append(Gesture("", piece=piece, target=target, refusal=reason))

    def offer_visit(self, piece: str, seat: int, there: str, back: str) -> None:
        """Let a click lay out a rival's things, and another put them away again."""
        label, visited = (back, None) if seat == self.visited else (there, seat)
        self.set_draft(label, {VISITED: visited}, piece=piece, quiet=True)

    def offer_return(self, label: str) -> None:
        """A button that puts a rival's things away, while they are laid out."""
        if self.visited is not None:
            self.offer_way_back(label, {VISITED: None})

    def offer_way_back(self, label: str, changes: Mapping[str, object]) -> None:
        """The main button while the player looks at something else, so that it plays no move."""
        self.set_draft(label, changes, primary=True, goes_back=True)

    def offer_cancel(self, changes: Mapping[str, object], remark: str = "") -> None:
        """A button that drops a half-made choice."""
        self.set_draft("Cancel", changes, remark=remark, goes_back=True)

    def offer_look(
        self, piece: str, seats: Iterable[int], draft: Mapping[str, object] | None = None
    ) -> bool:
        """Let a click on a secret ask for the screen, for those who know it. Says if any can."""
        askers = [seat for seat in seats if seat in self.sight.may_look]
        for seat in askers:
            label = f"Let {self.seats[seat].name} look, while the others look away"
            self.gestures.append(
                Gesture(label, piece=piece, draft=draft or {}, look=seat, quiet=True)
            )
        return bool(askers)

    def offer_the_rest(self) -> None:
        """Offer what is left: by a drag if a move names two pieces, a click if one, or a button."""
        names = {piece.name for piece in self.pieces if piece.name}
        covered = {gesture.moves for gesture in self.gestures}
        for move in self.sight.moves:
            if (move,) not in covered:
                piece, target, *_ = [*(n for n in (move.piece, move.target) if n in names), "", ""]
                self.offer(move, piece=piece, target=target)

    def places_named(self, entry: LogEntry) -> Iterable[str]:
        """The names or ids of the pieces and regions that a line of the log speaks of."""
        for fact in entry.facts.values():
            facts = fact if isinstance(fact, tuple) else (fact,)
            yield from (it for it in facts if isinstance(it, str) and it)

    def places_changed(self, entry: LogEntry) -> Iterable[str]:
        """The pieces to mark for one of the deeds in a rival's recap."""
        return self.places_named(entry)

    def finish(self, ribbon: Ribbon, **how: Unpack[LayoutOptions]) -> Layout:
        regions = self.regions
        self._mark_changes()
        if any(it.primary and it.goes_back for it in self.gestures):
            # Escape leaves the look before it drops anything that was begun.
            self.gestures = [
                it if it.piece or (it.primary and it.goes_back) else _plain(it)
                for it in self.gestures
            ]
        return Layout(
            ribbon,
            regions.table,
            self.pieces,
            self.gestures,
            regions=regions.named,
            places_named=self.places_named,
            **how,
        )

    def _mark_changes(self) -> None:
        """Ring what the rivals have changed since the viewer last acted."""
        changers = {
            name: actor
            for actor, recap in reversed(list(self.sight.recaps.items()))
            if recap.is_news
            for entry in recap.entries
            for name in self.places_changed(entry)
        }
        if not changers:
            return
        pieces = {name: piece for piece in self.pieces for name in (piece.id, piece.name)}
        for name, actor in changers.items():
            if (piece := pieces.get(name)) is not None:
                is_seat = actor < len(self.seats)
                colour = theme.SEAT_COLOURS[self.seats[actor].colour] if is_seat else theme.INK
                ring = Changed(*piece.box.size, piece.face.radius * piece.scale, colour)
                at, z = piece.at, piece.z + 0.4
                self.put(f"changed {name}", ring, at, z, angle=piece.angle, is_still=True)


def _plain(button: Gesture) -> Gesture:
    return replace(button, primary=False, goes_back=False)
