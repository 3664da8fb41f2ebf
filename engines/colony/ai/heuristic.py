"""What `hard` would do without looking ahead: `normal`'s policy with tuned parameters."""

from engines.ai.styles import Leanings
from engines.colony.ai.appraisal import Appraiser
from engines.colony.ai.foresight import collector
from engines.colony.ai.params import TunedParams, shipped
from engines.colony.ai.policy import Normal
from engines.colony.components import Components
from engines.colony.state import State


class HeuristicPolicy(Normal):
    def __init__(self, tuned: TunedParams | None = None) -> None:
        self.tuned = tuned or shipped()
        self.params = self.tuned.params

    def appraiser(self, state: State, box: Components, seat: int, leanings: Leanings) -> Appraiser:
        return collector(state, box, seat, self.tuned, leanings)
