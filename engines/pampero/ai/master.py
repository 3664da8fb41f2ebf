"""`master`."""

from engines.ai.master import Learner
from engines.pampero.ai.evaluation import PamperoEvaluation
from engines.pampero.ai.hard import Hard
from engines.pampero.components import Components
from engines.pampero.state import State


class Master(Learner[State, Components], Hard):
    evaluation_type = PamperoEvaluation
