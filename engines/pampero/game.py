"""Pampero as the core sees it."""

from collections.abc import Coroutine
from typing import Any

from engines.core import table as core
from engines.core.chance import Chance
from engines.core.forecast import Forecast, Sheets
from engines.core.game import Game, Outcome
from engines.core.options import GameInfo, Option, Options
from engines.pampero.audit import audit
from engines.pampero.components import Components
from engines.pampero.forecast import forecast
from engines.pampero.rival.strengths import RIVALS
from engines.pampero.rules import bulldozers, scoring, setup
from engines.pampero.rules.steps import STEPS
from engines.pampero.rules.table import Deputy, Table
from engines.pampero.state import RIVAL, State, Step, Strength
from engines.pampero.stocks import stocks
from engines.pampero.view import View, view
from engines.pampero.vocabulary import Stock
from engines.pampero.wording import PamperoWording

OPTIONS = {
    "rival": Option(
        "Solo rival",
        "How well the rival plays. All three follow the same rules as you.",
        default=Strength.REGULAR.value,
        choices=tuple(it.value for it in Strength),
        names=tuple(it.title() for it in Strength),
        player_counts=(1,),
    ),
    "introductory_scoring": Option(
        "Introductory scoring", "Simpler first and second scorings. Best for a first game."
    ),
    "longer_game": Option("Longer game", "Uses the extended time track."),
    "preset_bonuses": Option(
        "Preset tower bonuses", "Lays the tower bonus tiles out the same way every time."
    ),
    "contract_restrictions": Option(
        "Contract restrictions", "A contract cannot go to the left of the tower that unlocks it."
    ),
    "limited_batteries": Option(
        "Limited battery storage",
        "At each year's end, you keep at most one battery for each tower that you have built.",
    ),
    "gentle_discard": Option(
        "Gentler discard",
        "The extra tower bonus tile that you discard must be in line with the two you select.",
        player_counts=(1, 2),
    ),
}

SOLO: dict[Strength, dict[int, Deputy]] = {it: {RIVAL: RIVALS[it].choose} for it in Strength}


class Pampero(Game[State, Components]):
    id = "pampero"
    info = GameInfo("Pampero", (1, 2, 3, 4), OPTIONS)
    state_type = State
    components_type = Components
    wording = PamperoWording
    version = 3

    def set_up(
        self, components: Components, players: int, options: Options, chance: Chance
    ) -> State:
        return setup.lay_out(components, players, options, chance)

    def step(self, table: core.Table[State, Components]) -> Coroutine[None, Any, None]:
        variant = table.state.variant
        return STEPS[table.state.step](Table(table, SOLO[variant.rival] if variant.solo else {}))

    def outcome(self, state: State, components: Components) -> Outcome | None:
        return scoring.outcome(state) if state.step is Step.OVER else None

    def chapter(self, state: State) -> int:
        return state.year

    def scores(self, state: State, components: Components) -> list[dict[str, int]]:
        seated = state.companies[:RIVAL] if state.variant.solo else state.companies
        return [scoring.score_sheet(company, components) for company in seated]

    def automaton_score(self, state: State, components: Components) -> dict[str, int] | None:
        solo = state.variant.solo
        return scoring.score_sheet(state.companies[RIVAL], components) if solo else None

    def forecast(self, state: State, components: Components, seat: int | None) -> Forecast:
        return forecast(self, state, components)

    def stocks(self, state: State, components: Components, seat: int | None) -> Sheets:
        return tuple(stocks(state, components, who) for who in range(len(state.companies)))

    def is_netted(self, stock: str) -> bool:
        return stock == Stock.PRODUCTION

    def carries_on(self, state: State) -> bool:
        """Clearing a site is part of building on it, but the solo rival's choice is its own."""
        found = bulldozers.stranded(state) if state.step is Step.CLEAR_SITE else None
        return found is not None and not (state.variant.solo and found[0] == RIVAL)

    def view(self, state: State, components: Components, seat: int | None) -> View:
        return view(state, components, seat)

    def redeal(
        self, state: State, components: Components, seat: int | None, chance: Chance
    ) -> None:
        """Do nothing: only the draws to come are hidden, and they follow from the new seed."""

    def audit(self, state: State, components: Components) -> list[str]:
        return audit(state, components)

    def migrate(self, version: int, body: dict[str, Any]) -> None:
        if version == 2:
            # The variant has gained the rival's strength, whose default is any earlier game's.
            body.pop("digest", None)


GAME = Pampero()
