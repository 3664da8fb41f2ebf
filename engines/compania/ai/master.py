"""`master`."""

from engines.ai.master import Learner
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.hard import Hard
from engines.compania.components import Components
from engines.compania.state import State


class Master(Learner[State, Components], Hard):
    evaluation_type = CompaniaEvaluation
