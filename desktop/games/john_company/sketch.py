"""What every part of John Company's table needs: the families' looks, and which sheet is open."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Unpack

from desktop.games.john_company import catalogue, places
from desktop.games.john_company.board.atlas import Atlas
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import Livery, piece_art
from desktop.games.john_company.regions import TRAY, CompanyRegions
from desktop.table.geometry import Box, Placement, Size
from desktop.table.layout import Detail, PieceOptions
from desktop.table.paint import theme
from desktop.table.paint.canvas import Align
from desktop.table.paint.theme import Type
from desktop.table.parts.labels import SMALL, Button, Paragraph, Tone
from desktop.table.parts.sheets import SHEET_Z
from desktop.table.sight import Sight
from desktop.table.sketch import Sketch
from engines.core.events import LogEntry
from engines.core.moves import Move
from engines.core.seats import Seat
from engines.core.wording import capitalised
from engines.john_company import ids
from engines.john_company.ai.styles import STYLES
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.crown_steps.previews import Cubes, cubes_for
from engines.john_company.names import Phase
from engines.john_company.state import Deal, Step
from engines.john_company.view import View
from engines.john_company.vocabulary import Happened, Prompt
from engines.john_company.wording import JohnCompanyWording
from engines.john_company.wording.crown import opening

OPEN = "open"
"""In the draft: the sheet that was asked for, and the one that was due at the time."""
ASKER = "asker"
"""In the draft: for whom a sheet shows favors, when several people share the screen."""
MAP, PARLIAMENT, SEASON, SETUP = "map", "parliament", "season", "setup"
FAVORS, FIRMS, CLIMATES, LEDGER = "favors", "firms", "climates", "ledger"
ON_THE_MAP = (
    Prompt.ACCUSE,
    Prompt.SCANDAL,
    Prompt.LEAD_ELEPHANT,
    Prompt.REQUISITION_SHIPS,
    Prompt.REQUISITION_TROOPS,
)
CONTROL_Z = 4
"""Of buttons, cards and writing, which lie on mats and under marks."""
OF_FIRMS = (Step.INVEST, Step.CROWN_INVESTS, Step.FIRM_EXPENSES, Step.FIRM_DIVIDENDS)


class CompanySketch(Sketch[View, Components, CompanyRegions]):
    regions_type = CompanyRegions
    styles = STYLES

    def __init__(self, sight: Sight[View], components: Components, seats: Sequence[Seat]) -> None:
        super().__init__(sight, components, seats)
        self.board = sight.view.board
        self.atlas = Atlas(components)
        self.families = range(len(self.board.families))
        self.humans = [index for index, seat in enumerate(seats) if seat.is_human]
        self.words = JohnCompanyWording(components, [seat.name for seat in seats])
        self.moves = [move for move in sight.moves if move.aside_of is None]
        """The answers to the open question."""
        self.asides = [move for move in sight.moves if move.aside_of is not None]
        self.own_moves = [move for move in sight.moves if move.aside_of in (None, sight.seat)]
        """The answers, and the asides of the family that is asked."""
        self.route: Sequence[str] = ()
        """The orders of the Trade that is being weighed."""
        self.gain = 0
        """What the Balance would gain by the check that is being weighed."""
        self.staked: Move | None = None
        """The sum that is chosen in the tray, if any sum there would be the main button's."""
        self.tray = Box(0, 0, *TRAY)
        """In its own units."""
        self.latest = sight.event or (sight.log[-1] if sight.log else None)

    @cached_property
    def panels(self) -> dict[int, Box]:
        """Every family's, in the order of their seats, which ends with the Crown."""
        seating = self.board.seating
        first = next((at + 1 for at, it in enumerate(seating) if self.is_crown(it)), 0)
        return dict(zip(seating[first:] + seating[:first], self.regions.panels, strict=True))

    @property
    def laid_tray(self) -> Box | None:
        return next((it.box for it in self.pieces if it.id == "tray"), None)

    @contextmanager
    def scaled(self, place: Box, size: Size) -> Iterator[Box]:
        """Lay a part that is drawn for `size`: magnified if there is room, and then stretched."""
        scale = max(1, min(place.w / size[0], place.h / size[1]))
        with self.placed(Placement((place.x, place.y), scale)):
            yield Box(0, 0, place.w / scale, place.h / scale)

    @contextmanager
    def on_sheet(self, z: float = SHEET_Z) -> Iterator[None]:
        """Lift what is laid onto the sheet, or onto a paper that lies above it."""
        first = len(self.pieces)
        yield
        lifted = (replace(it, z=it.z + z * (it.z < SHEET_Z)) for it in self.pieces[first:])
        self.pieces[first:] = lifted

    def band(self, top: float, height: float) -> Box:
        """The tray's whole width from so far down, both stretched as the tray is."""
        room, stretch = self.tray.inset(20, 16), self.tray.h / TRAY[1]
        return room._replace(y=room.y + top * stretch, h=height * stretch)

    def name(self, family: int) -> str:
        return opening(self.words.name(family))

    def is_crown(self, family: int) -> bool:
        return family == len(self.seats)

    def actor(self, entry: LogEntry) -> int | None:
        return len(self.seats) if entry.facts.get("crown") else entry.seat

    def places_named(self, entry: LogEntry) -> Iterable[str]:
        return self._uncovered(places.named(entry))

    def places_changed(self, entry: LogEntry) -> Iterable[str]:
        return self._uncovered(places.changed(entry))

    def _uncovered(self, names: Iterable[str]) -> list[str]:
        covered = () if self.sheet == MAP else places.ON_THE_CHART
        return [name for name in names if ids.kind_of(name) not in covered]

    def cubes_for(self, move: Move) -> Cubes | None:
        seat, prompt = self.sight.seat, self.sight.prompt
        if seat is None or prompt is None:
            return None
        return cubes_for(self.board, self.components, seat, prompt, move)

    def tagged(self, text: str, move: Move) -> str:
        """Words of our own for a move, with the cubes that hang on it."""
        return text + self.words.tagged(self.cubes_for(move))

    def find(self, name: str) -> Box | None:
        """The place of a piece that has been laid, by its name."""
        return next((it.box for it in self.pieces if it.name == name), None) if name else None

    def look(self, family: int) -> str:
        return self.seats[family].colour if family < len(self.seats) else "crown"

    def livery(self, family: int) -> Livery:
        look = self.look(family)
        return Livery(
            theme.SEAT_COLOURS.get(look, style.RED), theme.ink_on(look), self.emblem(family)
        )

    def emblem(self, family: int) -> str:
        return piece_art(f"member_{self.look(family)}")

    def cameo(self, family: int) -> str:
        return piece_art(f"cameo_{self.look(family)}")

    def about(self, piece: str, text: str = "") -> Detail:
        return Detail(capitalised(self.words.thing(piece)), text)

    def card(
        self,
        id: str,
        about: Detail,
        place: Box,
        size: Size | None = None,
        **how: Unpack[PieceOptions],
    ) -> None:
        """Fit the face of a detail into a place, redrawn at `size` if one is given."""
        face = about.face if size is None else catalogue.resized(about, size)
        assert face is not None
        how["detail"] = about
        self.fit(id, face, place, CONTROL_Z, **how)

    def write(
        self,
        id: str,
        place: Box,
        text: str,
        colour: str = theme.CREAM,
        type: Type = SMALL,
        align: Align = "centre",
    ) -> None:
        self.lay(id, Paragraph(*place.size, text, type, colour, align), place, CONTROL_Z)

    def answers(self, *verbs: str) -> list[Move]:
        """The answers with these verbs. A term's or a plan's moves are not made on the board."""
        if self.sight.asks(Prompt.TERM, Prompt.ANNOUNCE):
            return []
        return [move for move in self.moves if move.verb in verbs]

    def button(
        self,
        id: str,
        box: Box,
        text: str,
        moves: Sequence[Move] = (),
        *,
        art: str = "",
        figure: str = "",
        tone: Tone = style.IVORY,
        quiet: bool = True,
        detail: Detail | None = None,
    ) -> None:
        """A click on it makes the move, or asks which of them."""
        face = Button(*box.size, text, art, figure, tone)
        self.lay(id, face, box, CONTROL_Z, name=id, detail=detail)
        for move in moves:
            self.offer(move, piece=id, quiet=quiet)

    def offer_sheet(self, sheet: str, label: str, piece: str, quiet: bool = True) -> None:
        self.set_draft(label, self.opening(sheet), piece=piece, quiet=quiet)

    def opening(self, sheet: str) -> dict[str, object]:
        """The change to the draft that opens a sheet, or closes it if it is open."""
        if sheet == self.sheet:
            sheet = MAP if sheet == self.due else self.due
        return {OPEN: None if sheet == self.due else (sheet, self.due)}

    @property
    def _is_at_war(self) -> bool:
        """Whether the invasions that follow a vote are being played out."""
        if self.sight.event is None or self.board.bill is None:
            return False
        turns = (Happened.INVADERS_SIGHTED, Happened.LAW_SELECTED, Happened.PHASE_BEGAN)
        last = next((it.kind for it in reversed(self.sight.log) if it.kind in turns), None)
        return last == Happened.INVADERS_SIGHTED

    @cached_property
    def deal(self) -> Deal | None:
        """The open deal, if a person is party to it. Not a computer's draft, nor its bid."""
        deal = self.board.deal
        if deal is None or self.moves:
            return deal
        is_unsent = not deal.offers or self.sight.shows(Happened.BID_MADE)
        parties = {deal.author} if is_unsent else {*deal.gives}
        return deal if parties & {*self.humans} else None

    @cached_property
    def due(self) -> str:
        """The sheet that the business at hand belongs on."""
        board = self.board
        if self.sight.asks(Prompt.DRAFT, CrownPrompt.KEEP_FROM_CROWN, CrownPrompt.GIVE_TO_CROWN):
            return SETUP
        if self.sight.asks(*ON_THE_MAP) or self._is_at_war:
            return MAP
        if board.bill is not None or self.sight.asks(Prompt.BEND_AN_EAR):
            return PARLIAMENT
        if board.task.step in OF_FIRMS and (board.firms or self.sight.prompt is not None):
            return FIRMS
        choosing = board.task.step in (Step.RETIRE, Step.RANK_RETIREMENTS, Step.PICK_CARD)
        return SEASON if board.phase is Phase.LONDON_SEASON and choosing else MAP

    @cached_property
    def sheet(self) -> str:
        """The open sheet. The draft takes the place of any that was opened before."""
        sheet, due_then = self.sight.draft.get(OPEN) or (self.due, self.due)
        stands = due_then == self.due or (sheet != MAP and self.due != SETUP)
        return str(sheet) if stands else self.due
