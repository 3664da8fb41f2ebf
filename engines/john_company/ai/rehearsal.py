"""A fork that is played on only as far as a horizon."""

from engines.core.events import note
from engines.core.game import Outcome
from engines.core.position import Position
from engines.john_company.components import Components
from engines.john_company.game import JohnCompany
from engines.john_company.names import Phase
from engines.john_company.state import State, Step

HOUSEHOLD = (Phase.FAMILY, Phase.FIRMS, Phase.HIRING)
"""Phases that one rollout plays through together, since no die is rolled between them."""
ADJOURNED = Outcome((), (), note("adjourned"))


class Rehearsal(JohnCompany):
    """The game, adjourned when the phase or the office is over, before the dice that follow."""

    def __init__(self, state: State) -> None:
        self._stretch = HOUSEHOLD if state.phase in HOUSEHOLD else (state.phase,)
        self._next_offices = [task for task in state.agenda if task.step is Step.OPEN_OFFICE]

    def outcome(self, state: State, components: Components) -> Outcome | None:
        going_on = state.phase in self._stretch and state.task not in self._next_offices
        return None if going_on or state.phase is Phase.FINAL_SCORING else ADJOURNED


def rehearsal_of(position: Position[State, Components]) -> Position[State, Components]:
    game = Rehearsal(position.state)
    return Position(game, position.components, position.checkpoint, position.answers)
