"""Colony as the core sees it."""

from collections.abc import Sequence

from engines.colony.audit import audit
from engines.colony.components import Components
from engines.colony.forecast import forecast, stocks
from engines.colony.layout import FIRST_GAME, MOST_PLAYERS, READY_MADE_SETS
from engines.colony.rematch import rematch_options
from engines.colony.rolls import faces_rolled
from engines.colony.rules import cleanup, scoring, setup, trade
from engines.colony.rules.steps import STEPS
from engines.colony.state import Phase, State, Table
from engines.colony.view import View, view
from engines.colony.vocabulary import Stock
from engines.colony.wording import ColonyWording
from engines.core.chance import Chance
from engines.core.events import Event
from engines.core.forecast import Forecast, Sheets
from engines.core.game import Game, Outcome
from engines.core.moves import Move
from engines.core.options import GameInfo, Option, Options

OPTIONS = {
    "cards": Option(
        "Variable cards",
        "The seven stacks beside the basic cards. In the starter set, Construction and Upgrade "
        "start upgraded. A free pick is made by the first seat.",
        default=FIRST_GAME,
        choices=(*READY_MADE_SETS, setup.ONE_OF_EACH, setup.FREE_PICK),
        names=(
            "Starter set",
            "Non-Confrontational",
            "All Out Conflict",
            "Mass Production",
            "One of each type, at random",
            "Free pick of seven",
        ),
    ),
    "stacks": Option(
        "Stacks",
        "Seven variable cards, such as pirate,tweaker,... They take the place of the option cards.",
        default="",
        choices=(),
    ),
    "swaps": Option(
        "Swaps",
        "The seats that each swap one stack before play, in order, such as 2,0.",
        default="",
        choices=(),
    ),
}


class Colony(Game[State, Components]):
    id = "colony"
    info = GameInfo("Colony", tuple(range(1, MOST_PLAYERS + 1)), OPTIONS)
    state_type = State
    components_type = Components
    wording = ColonyWording
    version = 2

    def set_up(
        self, components: Components, players: int, options: Options, chance: Chance
    ) -> State:
        return setup.lay_out(components, players, options, chance)

    async def step(self, table: Table) -> None:
        await STEPS[table.state.phase](table)

    def outcome(self, state: State, components: Components) -> Outcome | None:
        return None if state.ending is None else cleanup.outcome(state, state.ending)

    def chapter(self, state: State) -> int:
        return state.round

    def scores(self, state: State, components: Components) -> list[dict[str, int]]:
        return [scoring.score_sheet(it.cards, it.stockpiled, components) for it in state.players]

    def forecast(self, state: State, components: Components, seat: int | None) -> Forecast:
        return forecast(state, components)

    def stocks(self, state: State, components: Components, seat: int | None) -> Sheets:
        return tuple(stocks(player, components) for player in state.players)

    def is_netted(self, key: str) -> bool:
        """A die that an exchange gives and a build then takes is neither a cost nor a gain."""
        return key.startswith(Stock.DIE)

    def carries_on(self, state: State) -> bool:
        return state.phase is Phase.CLEANUP

    def view(self, state: State, components: Components, seat: int | None) -> View:
        return view(state, components)

    def redeal(
        self, state: State, components: Components, seat: int | None, chance: Chance
    ) -> None:
        """Do nothing: only the rolls to come are unknown, and the core renews those."""

    def audit(self, state: State, components: Components) -> list[str]:
        return audit(state, components)

    def asides(self, table: Table, seat: int) -> Sequence[Move]:
        return trade.muting_moves(table.state, table.components, seat)

    async def aside(self, table: Table, seat: int, move: Move) -> None:
        trade.set_muted(table, seat, move)

    def dice_in(self, event: Event) -> Sequence[int]:
        return faces_rolled(event)

    def rematch(self, view: View) -> Options | None:
        return rematch_options(view)


GAME = Colony()
