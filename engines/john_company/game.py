"""John Company as the core sees it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from engines.core.chance import Chance
from engines.core.events import Event, Note
from engines.core.forecast import Forecast, Sheets
from engines.core.game import Game, Outcome
from engines.core.moves import Move
from engines.core.options import GameInfo, Option, Options
from engines.core.table import Question
from engines.john_company.audit import audit
from engines.john_company.common.holdings import is_over, knows
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import Level
from engines.john_company.foresight import reach, stocks
from engines.john_company.foresight.forecast import forecast
from engines.john_company.names import SCENARIOS, Phase
from engines.john_company.redeal import redeal
from engines.john_company.rules import scoring, setup, steps
from engines.john_company.rules.deals import asides
from engines.john_company.state import State, Step, Table
from engines.john_company.view import View, view
from engines.john_company.vocabulary import Verb
from engines.john_company.wording import JohnCompanyWording

PLAYER_COUNTS = (1, 2, 3, 4, 5, 6)
LEVEL_NAMES = {level.value: level.title() for level in Level}
OPTIONS = {
    "draft": Option("Draft", "Families draft their setup cards instead of being dealt them."),
    "scenario": Option(
        "Scenario",
        "1710 is the one to learn with. Parliament may end the Company's monopoly in 1758 and in "
        "the long game, and 1813 starts with private firms.",
        default=SCENARIOS[0],
        choices=SCENARIOS,
        names=(
            "1710: Early Company",
            "1758: Company Under Siege",
            "1813: Post Monopoly",
            "Long 1710",
        ),
    ),
    "difficulty": Option(
        "The Crown",
        "Easy lets you cash promise cards for cubes. On Hard the Crown starts with most of the "
        "cubes, and on Expert with three more setup cards as well.",
        default=Level.NORMAL.value,
        choices=tuple(LEVEL_NAMES),
        names=tuple(LEVEL_NAMES.values()),
        player_counts=(1, 2),
    ),
}
INFO = GameInfo("John Company", PLAYER_COUNTS, OPTIONS)
"""The modes on offer. To withhold one, drop its player count or option: the rules have defaults."""


class JohnCompany(Game[State, Components]):
    id = "john_company"
    info = INFO
    version = 4
    state_type = State
    components_type = Components
    wording = JohnCompanyWording

    def set_up(
        self, components: Components, players: int, options: Options, chance: Chance
    ) -> State:
        return setup.lay_out(components, players, options, chance)

    def step(self, table: Table) -> Coroutine[None, Any, None]:
        return steps.step(table)

    def outcome(self, state: State, components: Components) -> Outcome | None:
        is_over = not state.agenda and state.phase is Phase.GAME_OVER
        return scoring.outcome(state, components) if is_over else None

    def chapter(self, state: State) -> int:
        return state.turn

    def scores(self, state: State, components: Components) -> list[dict[str, int]]:
        return [scoring.score_sheet(state, components, seat) for seat in range(state.seats)]

    def automaton_score(self, state: State, components: Components) -> dict[str, int] | None:
        return scoring.score_sheet(state, components, state.seats) if state.crown else None

    def forecast(self, state: State, components: Components, seat: int | None) -> Forecast:
        return forecast(state, components, seat)

    def stocks(self, state: State, components: Components, seat: int | None) -> Sheets:
        return stocks.stocks(state, components, seat)

    def is_netted(self, stock: str) -> bool:
        return stock in stocks.NETTED

    def carries_on(self, state: State) -> bool:
        return reach.carries_on(state)

    def assent(self, state: State, question: Question) -> Move | None:
        return reach.assent(state, question)

    def view(self, state: State, components: Components, seat: int | None) -> View:
        return view(state, components, seat)

    def redeal(
        self, state: State, components: Components, seat: int | None, chance: Chance
    ) -> None:
        redeal(state, components, seat, chance)

    def audit(self, state: State, components: Components) -> list[str]:
        return audit(state, components)

    def sitting(self, state: State) -> str | None:
        if state.task.step is Step.STRATEGIES:
            return f"strategy {state.turn}"
        return f"draft {len(state.families[0].setup_cards)}" if state.draft else None

    def has_secrets(self, state: State, seat: int) -> bool:
        firm = state.firms.get(seat)
        cards = (it for it in state.secrets if not knows(state, it, None))
        has_strategy = firm is not None and bool(firm.strategy) and not firm.revealed
        return has_strategy or any(knows(state, card, seat) for card in cards)

    def is_secret(self, state: State, move: Move) -> bool:
        # Final Scoring turns every card up.
        return move.verb == Verb.PLAY and not is_over(state)

    def dice_in(self, event: Event) -> Sequence[int]:
        faces = event.facts.get("faces", (event.facts.get("face"),))
        return [it for it in faces if isinstance(it, int)] if isinstance(faces, tuple) else ()

    def asides(self, table: Table, seat: int) -> Sequence[Move]:
        return asides.offered(table, seat)

    def why_not_aside(self, table: Table, seat: int, move: Move) -> Note | None:
        return asides.why_not(table, seat, move)

    async def aside(self, table: Table, seat: int, move: Move) -> None:
        await asides.carry_out(table, seat, move)


GAME = JohnCompany()
