"""What every part of Pampero's table needs to know: whose boards are shown, and who sits where."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from desktop.games.pampero import places
from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.faces.grid import GridBoard
from desktop.games.pampero.faces.pieces import Wooden
from desktop.games.pampero.places import BULLDOZER
from desktop.games.pampero.regions import PamperoRegions
from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.parts.panels import Head
from desktop.table.parts.sheets import SHEET_Z
from desktop.table.sight import Sight
from desktop.table.sketch import Sketch
from engines.core.events import LogEntry
from engines.core.moves import Move
from engines.core.seats import COLOURS, Seat
from engines.pampero import previews
from engines.pampero.ai.styles import STYLES
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Market
from engines.pampero.game import GAME
from engines.pampero.projection import Projection
from engines.pampero.view import View
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import PamperoWording, describe

DRAWER = "drawer"
"""In the draft: the drawer that the player has opened, or "" for having closed them all."""
PARTICULAR = "particular"
"""In the draft: the player wants to be asked whose tower and which line a contract uses."""

PREVIEW_Z = SHEET_Z + 40
SHAPES: dict[str, tuple[float, float]] = {
    Deed.TOWER: (44, 56),
    Deed.WIND_FARM: (44, 56),
    BULLDOZER: (42, 36),
}


class PamperoSketch(Sketch[View, Components, PamperoRegions]):
    regions_type = PamperoRegions
    styles = STYLES

    def __init__(self, sight: Sight[View], catalogue: Catalogue, seats: Sequence[Seat]) -> None:
        super().__init__(sight, catalogue.box, seats)
        view = sight.view
        self.catalogue = catalogue
        self.state = view.state
        self.side = previews.side(view, catalogue.box)
        self.companies = range(len(view.state.companies))
        self.owner = self.shown if self.visited is None else self.visited
        """The company whose boards and hand are laid out."""
        self.company = view.state.companies[self.owner]
        self.figures = view.figures[self.owner]
        self.mine = self.owner == sight.seat
        self.sheet: Box | None = None
        """What an open drawer covers."""

    @property
    def acting(self) -> int | None:
        return self.view.active

    @cached_property
    def panels(self) -> dict[int, Box]:
        """The place of each other company's panel. The solo rival has one, but no seat."""
        others = (who for who in self.companies if who != self.shown)
        return super().panels or dict(zip(others, self.regions.panels, strict=False))

    @cached_property
    def grid_board(self) -> GridBoard:
        place, figures = self.regions.grid, self.figures
        board = replace(self.catalogue.grid_board, width=place.w, height=place.h)
        return replace(board, level=figures.level, green_columns=figures.green_columns)

    @cached_property
    def plays(self) -> list[previews.Play]:
        """Every card of the viewer's on every open tab, while one is to be chosen."""
        asked = self.mine and self.sight.asks(Prompt.TURN)
        return previews.plays(self.view, self.components, self.owner) if asked else []

    @cached_property
    def proposals(self) -> dict[Move, tuple[Move, ...]]:
        """The usual answers that follow each contract on offer once its card is played."""
        view, components, prompt = self.view, self.components, self.sight.prompt
        if not self.mine or prompt is None:
            return {}
        moves = self.sight.moves_to(Verb.FULFIL)
        return {
            move: previews.proposals(view, components, self.owner, prompt, move) for move in moves
        }

    @cached_property
    def proposed_verbs(self) -> set[str]:
        """Of all the answers that some gesture would give for the player."""
        found = (self.proposals, *(play.proposals for play in self.plays))
        return {move.verb for each in found for moves in each.values() for move in moves}

    @cached_property
    def is_particular(self) -> bool:
        return bool(self.sight.draft.get(PARTICULAR) and self.proposed_verbs)

    @cached_property
    def checks(self) -> dict[str, previews.ContractCheck]:
        """How each contract on offer stands with the company that is shown."""
        return previews.contract_checks(self.view, self.components, self.owner)

    @cached_property
    def wording(self) -> PamperoWording:
        return PamperoWording(self.components, [seat.name for seat in self.seats])

    @cached_property
    def projection(self) -> Projection:
        return Projection(GAME, self.state, self.components)

    def places_named(self, entry: LogEntry) -> Iterable[str]:
        return places.named(self.state, self.components, self.owner, entry)

    def places_changed(self, entry: LogEntry) -> Iterable[str]:
        return places.changed(self.state, self.components, entry)

    def rise(self, tile: str, cell: str = "") -> previews.Rise:
        return previews.rise(self.view, self.components, self.owner, tile, cell)

    @cached_property
    def named(self) -> set[str]:
        """Every piece and place that a move on offer names."""
        return {name for move in self.sight.moves for name in (move.piece, move.target)}

    def head(self, who: int) -> Head:
        if who != self.view.rival:
            return Head.of(self.seats[who])
        tint = theme.SEAT_COLOURS[self.colour(who)]
        strength = self.view.rival_strength
        remark = f"{strength.title()} automaton, a stand-in"
        return Head(self.name(who), remark, self.shield(who), tint, (strength.title(),))

    def name(self, who: int) -> str:
        return describe.RIVAL_NAME if who == self.view.rival else self.seats[who].name

    def colour(self, who: int) -> str:
        """The solo rival takes the first colour that is free."""
        if who == self.view.rival:
            return next(colour for colour in COLOURS if colour != self.seats[0].colour)
        return self.seats[who].colour

    def shield(self, who: int) -> str:
        return f"icons/shield_{self.colour(who)}"

    def owned(self, who: int, thing: str) -> str:
        """The title of something that a company owns."""
        return f"Your {thing}" if who == self.sight.seat else f"{self.name(who)}'s {thing}"

    def own(self, name: str) -> str:
        """What gestures call a piece on the boards, which is nothing if those are a rival's."""
        return name if self.mine else ""

    def wooden(self, shape: str, who: int, emblem: bool = True) -> Wooden:
        return Wooden(*SHAPES[shape], shape, self.colour(who), emblem)

    def on_grid(self, point: Point) -> Point:
        return self.regions.grid.at(*point)

    def cell_at(self, cell: str) -> Point:
        return self.on_grid(self.grid_board.cell(self.components.grid.cells[cell].at))

    def income_at(self, market: Market, column: int) -> Point:
        return self.on_grid(self.grid_board.income(market, column))

    def energy_at(self, amount: int) -> Point:
        return self.on_grid(self.grid_board.energy(amount))
