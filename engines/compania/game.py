"""Compania as the core sees it."""

from collections.abc import Sequence
from typing import Any

from engines.compania.audit import audit
from engines.compania.components import Components
from engines.compania.forecast import forecast
from engines.compania.layout import CHARACTERS, ENDING_PHASES, MOST_PLAYERS, Phase
from engines.compania.redeal import redeal
from engines.compania.rules import planning, scoring, setup
from engines.compania.rules.steps import STEPS
from engines.compania.state import State, Step, Table
from engines.compania.stocks import stocks
from engines.compania.view import View, view
from engines.compania.vocabulary import Happened
from engines.compania.wording import CompaniaWording
from engines.core.chance import Chance
from engines.core.events import Event, Note
from engines.core.forecast import Forecast, Sheets
from engines.core.game import Game, Outcome
from engines.core.moves import Move
from engines.core.options import GameInfo, Option, Options

CHARACTER_NAMES = {character: f"The {character.title()}" for character in CHARACTERS}
TARGETS = (300, 400, 500, 600)
OPTIONS = {
    "advanced": Option(
        "Advanced rules", "Adds companies, private sponsors, five area tiles and eleven buildings."
    ),
    "open_hands": Option(
        "Open hands",
        "Hands and sponsors lie face up, so the screen is hidden only for planning.",
        player_counts=tuple(range(2, MOST_PLAYERS + 1)),
    ),
    "target": Option(
        "Target",
        "The Kilogold to beat. Automatic is 500, or 600 with the advanced rules. "
        "300 and 400 are our own, for learners.",
        default="auto",
        choices=("auto", *TARGETS),
        names=("Automatic", *map(str, TARGETS)),
        player_counts=(1,),
    ),
    "character": Option(
        "Character",
        "Each has its own way to spend solo points.",
        default="random",
        choices=("random", *CHARACTERS),
        names=("Random", *CHARACTER_NAMES.values()),
        player_counts=(1,),
    ),
}


class Compania(Game[State, Components]):
    id = "compania"
    info = GameInfo("Compania", tuple(range(1, MOST_PLAYERS + 1)), OPTIONS)
    state_type = State
    components_type = Components
    wording = CompaniaWording
    version = 2

    def set_up(
        self, components: Components, players: int, options: Options, chance: Chance
    ) -> State:
        return setup.lay_out(components, players, options, chance)

    async def step(self, table: Table) -> None:
        await STEPS[table.state.step](table)

    def outcome(self, state: State, components: Components) -> Outcome | None:
        return scoring.outcome(state) if state.step is Step.OVER else None

    def chapter(self, state: State) -> int:
        return state.round

    def scores(self, state: State, components: Components) -> list[dict[str, int]]:
        return [scoring.score_sheet(state, seat) for seat in range(len(state.players))]

    def view(self, state: State, components: Components, seat: int | None) -> View:
        return view(state, components, seat)

    def forecast(self, state: State, components: Components, seat: int | None) -> Forecast:
        return forecast(state, components, seat)

    def stocks(self, state: State, components: Components, seat: int | None) -> Sheets:
        return tuple(stocks(state, components, each) for each in range(len(state.players)))

    def carries_on(self, state: State) -> bool:
        if state.step is Step.SCORE:
            # A rival's private sponsor is a secret until the scoring shows it.
            return len(state.players) == 1 or state.open_hands or not state.advanced
        return state.step in (Step.AREA, Step.WIND_DOWN)

    def redeal(
        self, state: State, components: Components, seat: int | None, chance: Chance
    ) -> None:
        redeal(state, components, seat, chance)

    def audit(self, state: State, components: Components) -> list[str]:
        return audit(state, components)

    def sitting(self, state: State) -> str | None:
        if state.step is Step.ROLL and state.solo is None:
            return None
        if state.phase is Phase.PLANNING:
            return f"plan {state.round}"
        if state.open_hands or state.phase in ENDING_PHASES:
            return None
        return "set-up" if state.phase is Phase.SET_UP else f"work {state.round}"

    def has_secrets(self, state: State, seat: int) -> bool:
        player = state.players[seat]
        return not state.open_hands and bool(player.hand or player.sponsor)

    def stage(self, view: View) -> str | None:
        return None if view.solo is None else view.solo.character

    def settled(self, options: Options, stage: str | None) -> Options:
        if stage is None:
            return options
        target = setup.solo_target(self.components, self.info.resolve(options))
        return options | {"target": target, "character": stage}

    def dice_in(self, event: Event) -> Sequence[int]:
        face = (
            event.facts.get("face") if event.kind in (Happened.ROLLED, Happened.REROLLED) else None
        )
        return (face,) if isinstance(face, int) else ()

    def asides(self, table: Table, seat: int) -> Sequence[Move]:
        return planning.rearrangements(table.state, table.components, seat)

    def why_not_aside(self, table: Table, seat: int, move: Move) -> Note | None:
        return planning.why_not_rearrange(table.state, table.components, seat, move)

    async def aside(self, table: Table, seat: int, move: Move) -> None:
        planning.rearrange(table, move)

    def migrate(self, version: int, body: dict[str, Any]) -> None:
        if version == 1:
            # Each ledger has gained fields, whose defaults are right for any earlier game.
            del body["digest"]


GAME = Compania()
