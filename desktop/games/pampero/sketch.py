"""What every part of Pampero's table needs to know: whose boards are shown, and who sits where."""

from collections.abc import Sequence
from functools import cached_property

from desktop.games.pampero import regions
from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.faces.pieces import Wooden
from desktop.table.geometry import Box, Point
from desktop.table.presenter import Sketch
from desktop.table.sight import Sight
from engines.core.moves import Move
from engines.core.seats import COLOURS, Seat
from engines.pampero import previews
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Market
from engines.pampero.view import View
from engines.pampero.vocabulary import Prompt, Verb
from engines.pampero.wording import describe

VISITED = "visited"
"""In the draft: the rival whose boards are being looked at."""
DRAWER = "drawer"
"""In the draft: the drawer that the player has opened, or "" for having closed them all."""
PARTICULAR = "particular"
"""In the draft: the player wants to be asked whose tower and which line a contract uses."""

BULLDOZER = "bulldozer"
SHAPES: dict[str, tuple[float, float]] = {
    Deed.TOWER: (44, 56),
    Deed.WIND_FARM: (44, 56),
    BULLDOZER: (42, 36),
}


class PamperoSketch(Sketch[View, Components]):
    def __init__(self, sight: Sight[View], catalogue: Catalogue, seats: Sequence[Seat]) -> None:
        super().__init__(sight, catalogue.box, seats)
        view = sight.view
        self.catalogue = catalogue
        self.state = view.state
        self.side = previews.side(view, catalogue.box)
        self.companies = range(len(view.state.companies))
        self.host = (view.active or 0) if sight.seat is None else sight.seat
        """The company with no panel among the rivals: the viewer's, or else whichever acts."""
        visited = sight.draft.get(VISITED)
        self.shown: int = self.host if visited is None else visited
        """The company whose boards and hand lie on the right."""
        self.company = view.state.companies[self.shown]
        self.figures = view.figures[self.shown]
        self.mine = self.shown == sight.seat
        self.sheet: Box | None = None
        """What an open drawer covers."""

    @cached_property
    def panels(self) -> dict[int, Box]:
        rivals = [who for who in self.companies if who != self.host]
        places = len(rivals) + (self.view.rival is not None)
        return {who: regions.share(regions.RIVALS, i, places, 10) for i, who in enumerate(rivals)}

    @cached_property
    def plays(self) -> list[previews.Play]:
        """Every card of the viewer's on every open tab, while one is to be chosen."""
        asked = self.mine and self.sight.asks(Prompt.TURN)
        return previews.plays(self.view, self.components, self.shown) if asked else []

    @cached_property
    def proposals(self) -> dict[Move, tuple[Move, ...]]:
        """The usual answers that follow each contract on offer once its card is played."""
        view, components, prompt = self.view, self.components, self.sight.prompt
        if not self.mine or prompt is None:
            return {}
        moves = self.sight.moves_to(Verb.FULFIL)
        return {
            move: previews.proposals(view, components, self.shown, prompt, move) for move in moves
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
        return previews.contract_checks(self.view, self.components, self.shown)

    def rise(self, tile: str, cell: str = "") -> previews.Rise:
        return previews.rise(self.view, self.components, self.shown, tile, cell)

    @cached_property
    def named(self) -> set[str]:
        """Every piece and place that a move on offer names."""
        return {name for move in self.sight.moves for name in (move.piece, move.target)}

    @property
    def map_note(self) -> str:
        small = self.side is self.components.small_side
        return self.catalogue.notes["small_side" if small else "large_side"]

    def name(self, who: int) -> str:
        return describe.RIVAL_NAME if who == self.view.rival else self.seats[who].name

    def colour(self, who: int) -> str:
        """The solo rival takes the first colour that is free."""
        if who == self.view.rival:
            return next(colour for colour in COLOURS if colour != self.seats[0].colour)
        return self.seats[who].colour

    def whose(self, who: int) -> str:
        return "Your" if who == self.sight.seat else f"{self.name(who)}'s"

    def own(self, name: str) -> str:
        """What gestures call a piece on the boards, which is nothing if those are a rival's."""
        return name if self.mine else ""

    def wooden(self, shape: str, who: int, emblem: bool = True) -> Wooden:
        return Wooden(*SHAPES[shape], shape, self.colour(who), emblem)

    def home_of(self, who: int | None) -> Point | None:
        """Where a company's pieces come from and go to, if its boards are not on the table."""
        if who is None or who == self.shown:
            return None
        return self.panels.get(who, regions.RIVALS).centre

    def on_grid(self, point: Point) -> Point:
        return regions.GRID.at(*point)

    def cell_at(self, cell: str) -> Point:
        return self.on_grid(self.catalogue.grid_board.cell(self.components.grid.cells[cell].at))

    def income_at(self, market: Market, column: int) -> Point:
        return self.on_grid(self.catalogue.grid_board.income(market, column))
