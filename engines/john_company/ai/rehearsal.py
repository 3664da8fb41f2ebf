"""A fork that is played on only as far as a horizon."""

from engines.core.events import note
from engines.core.game import Outcome
from engines.core.position import Position
from engines.john_company.components import Components
from engines.john_company.game import JohnCompany
from engines.john_company.names import Phase
from engines.john_company.state import State

STRETCHES = (
    (Phase.FAMILY, Phase.FIRMS, Phase.HIRING),
    (Phase.COMPANY_OPERATION, Phase.BONUSES),
)
"""Phases that are looked through together. Any other is a stretch by itself."""
ADJOURNED = Outcome((), (), note("adjourned"))


class Rehearsal(JohnCompany):
    """The game, adjourned as soon as a stretch of it is over and before the next one's dice."""

    def __init__(self, phase: Phase) -> None:
        self._stretch = next((it for it in STRETCHES if phase in it), (phase,))

    def outcome(self, state: State, components: Components) -> Outcome | None:
        if state.phase in self._stretch or state.phase is Phase.FINAL_SCORING:
            return None
        return ADJOURNED


def rehearsal_of(position: Position[State, Components]) -> Position[State, Components]:
    game = Rehearsal(position.state.phase)
    return Position(game, position.components, position.checkpoint, position.answers)
