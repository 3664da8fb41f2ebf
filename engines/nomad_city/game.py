"""Nomad City as the core sees it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from engines.core.chance import Chance
from engines.core.forecast import Forecast, Sheets
from engines.core.game import Game, Outcome
from engines.core.moves import Move
from engines.core.options import GameInfo, Option, Options
from engines.nomad_city.audit import audit
from engines.nomad_city.components import Components
from engines.nomad_city.forecast import forecast
from engines.nomad_city.redeal import redeal
from engines.nomad_city.rules import journeys, scoring, setup, steps
from engines.nomad_city.state import State, Step, Table
from engines.nomad_city.stocks import NETTED, stocks
from engines.nomad_city.validation import PLAYER_COUNTS
from engines.nomad_city.view import View, view
from engines.nomad_city.vocabulary import Remark, Verb
from engines.nomad_city.wording import NomadCityWording

OPTIONS = {
    "corporations": Option(
        "Corporation Module",
        "Adds corporations, with which cards let you advance for rewards and trigger effects. "
        "It also adds Operators, highways, two Characters and six more City Styles.",
    ),
}


class NomadCity(Game[State, Components]):
    id = "nomad_city"
    info = GameInfo("Nomad City: The Founders", PLAYER_COUNTS, OPTIONS)
    state_type = State
    components_type = Components
    wording = NomadCityWording
    version = 3

    def set_up(
        self, components: Components, players: int, options: Options, chance: Chance
    ) -> State:
        return setup.lay_out(components, players, bool(options["corporations"]), chance)

    def step(self, table: Table) -> Coroutine[None, Any, None]:
        return steps.step(table)

    def outcome(self, state: State, components: Components) -> Outcome | None:
        return scoring.outcome(state) if state.step is Step.OVER else None

    def chapter(self, state: State) -> int:
        return state.round

    def scores(self, state: State, components: Components) -> list[dict[str, int]]:
        return scoring.score_sheets(state, components)

    def forecast(self, state: State, components: Components, seat: int | None) -> Forecast:
        return forecast(state, components)

    def stocks(self, state: State, components: Components, seat: int | None) -> Sheets:
        return stocks(state, components)

    def is_netted(self, stock: str) -> bool:
        return stock.startswith(NETTED)

    def hides_outcome(self, state: State, move: Move) -> bool:
        return move.verb == Verb.REVEAL

    def view(self, state: State, components: Components, seat: int | None) -> View:
        return view(state, components, seat)

    def redeal(
        self, state: State, components: Components, seat: int | None, chance: Chance
    ) -> None:
        redeal(state, components, seat, chance)

    def audit(self, state: State, components: Components) -> list[str]:
        return audit(state, components)

    def asides(self, table: Table, seat: int) -> Sequence[Move]:
        return journeys.standing_orders(table.state, seat)

    async def aside(self, table: Table, seat: int, move: Move) -> None:
        always = table.state.players[seat].always_asked = move == journeys.ASK_ALWAYS
        table.foretell(Remark.ALWAYS_ASKED if always else Remark.ASKED_IF_NEEDED)

    def sitting(self, state: State) -> str | None:
        """A key for a choice among secret cards. At other times the table shows their backs."""
        player = state.players[state.asked]
        if not player.offer and state.step not in (Step.TRIM, Step.SELECT):
            return None
        # The levels tell one Operator Dispatch from the next in the same round.
        return f"round {state.round}, {state.step}, {sum(player.levels.values())} levels"

    def has_secrets(self, state: State, seat: int) -> bool:
        return state.module or state.players[seat].cards.face_down is not None


GAME = NomadCity()
