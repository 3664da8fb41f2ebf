"""John Company as the core sees it."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.events import Event, Note
from engines.core.game import Game, Outcome
from engines.core.moves import Move
from engines.core.options import GameInfo, Option, Options
from engines.john_company.audit import audit
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.redeal import redeal
from engines.john_company.rules import asides, scoring, setup, turn
from engines.john_company.state import State, Table
from engines.john_company.view import View, view
from engines.john_company.wording import JohnCompanyWording

OPTIONS = {
    "draft": Option("Draft", "Families draft their setup cards instead of being dealt them."),
}


class JohnCompany(Game[State, Components]):
    id = "john_company"
    info = GameInfo("John Company", (3, 4, 5, 6), OPTIONS)
    state_type = State
    components_type = Components
    wording = JohnCompanyWording

    def set_up(
        self, components: Components, players: int, options: Options, chance: Chance
    ) -> State:
        return setup.lay_out(components, players, options, chance)

    async def step(self, table: Table) -> None:
        await turn.step(table)

    def outcome(self, state: State, components: Components) -> Outcome | None:
        return scoring.outcome(state, components) if state.phase is Phase.GAME_OVER else None

    def chapter(self, state: State) -> int:
        return state.turn

    def scores(self, state: State, components: Components) -> list[dict[str, int]]:
        return [scoring.score_sheet(state, components, seat) for seat in range(state.seats)]

    def view(self, state: State, components: Components, seat: int | None) -> View:
        return view(state, components, seat)

    def redeal(
        self, state: State, components: Components, seat: int | None, chance: Chance
    ) -> None:
        redeal(state, components, seat, chance)

    def audit(self, state: State, components: Components) -> list[str]:
        return audit(state, components)

    def sitting(self, state: State) -> str | None:
        return f"draft {len(state.draft[0].cards)}" if state.draft else None

    def dice_in(self, event: Event) -> Sequence[int]:
        faces = event.facts.get("faces", (event.facts.get("face"),))
        return [it for it in faces if isinstance(it, int)] if isinstance(faces, tuple) else ()

    def asides(self, table: Table, seat: int) -> Sequence[Move]:
        return asides.offered(table, seat)

    def why_not_aside(self, table: Table, seat: int, move: Move) -> Note | None:
        return asides.why_not(table.state, seat, move)

    async def aside(self, table: Table, seat: int, move: Move) -> None:
        await asides.carry_out(table, seat, move)


GAME = JohnCompany()
