"""Games played on by managers alone, straight on a state and with no checkpoints."""

from collections.abc import Mapping
from contextlib import suppress

from engines.ai.policy import DecisionContext
from engines.core import table as core
from engines.core.chance import Chance
from engines.core.events import Event
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.game import GAME
from engines.pampero.rules import actions, year
from engines.pampero.rules.steps import STEPS
from engines.pampero.rules.table import Deputy, Table
from engines.pampero.state import State, Step

RETRIEVALS_A_YEAR = 0.4


class Playout:
    def __init__(
        self,
        state: State,
        box: Components,
        chance: Chance,
        managers: Mapping[int, Deputy],
        events: list[Event] | None = None,
    ) -> None:
        """Play on from a `state` between two steps, with a manager for every company."""
        self.state = state
        table = core.Table(GAME, box, state, chance)
        table.events = events
        self.table = Table(table, managers)

    def step(self) -> None:
        with suppress(StopIteration):
            STEPS[self.state.step](self.table).send(None)
            raise RuntimeError("a company has no manager")

    def finish(self) -> State:
        while self.state.step is not Step.OVER:
            self.step()
        return self.state

    def step_alone(self, who: int) -> None:
        """Play a step in which the other companies pass, though their discs keep the usual pace."""
        state = self.state
        if state.step is not Step.ACT or state.active == who:
            self.step()
            return
        retrievals = state.companies[state.active].time - (state.year - 1)
        if retrievals < int(state.year * RETRIEVALS_A_YEAR):
            year.advance_time(self.table, state.active)
        actions.end_turn(self.table)

    def finish_alone(self, who: int) -> State:
        while self.state.step is not Step.OVER:
            self.step_alone(who)
        return self.state


def forecast(context: DecisionContext[State, Components], move: Move, manager: Deputy) -> float:
    """The seat's final lead if it makes this move, and the manager all its later ones."""
    position, box = context.position.branch(), context.position.components
    start = position.checkpoint
    position.play(move)
    while position.checkpoint is start and (question := position.question) is not None:
        position.play(manager(position.state, box, question.seat, question.prompt, question.moves))
    state = GAME.state_decoder.decode(position.checkpoint.state)
    managers = dict.fromkeys(range(len(state.companies)), manager)
    playout = Playout(state, box, position.checkpoint.chance.copy(), managers)
    money = [company.money for company in playout.finish_alone(context.seat).companies]
    return money.pop(context.seat) - sum(money) / len(money)
