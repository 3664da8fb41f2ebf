"""What `hard` would do without looking ahead: `normal`'s policy with tuned parameters."""

from engines.colony.ai.foresight import collector_outlook
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import TunedParams, shipped
from engines.colony.ai.policy import Normal
from engines.colony.components import Components
from engines.colony.state import State
from engines.core.position import Position


class HeuristicPolicy(Normal):
    def __init__(self, tuned: TunedParams | None = None) -> None:
        self.tuned = tuned or shipped()

    def outlook(self, at: Position[State, Components], seat: int) -> Outlook:
        return collector_outlook(at.state, at.components, seat, self.tuned)
