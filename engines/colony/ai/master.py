"""`master`."""

from engines.ai.master import Learner
from engines.colony.ai.evaluation import ColonyEvaluation
from engines.colony.ai.hard import Hard
from engines.colony.components import Components
from engines.colony.state import State


class Master(Learner[State, Components], Hard):
    evaluation_type = ColonyEvaluation
