"""`master`."""

from engines.ai.master import Learner
from engines.john_company.ai.evaluation import JohnCompanyEvaluation
from engines.john_company.ai.hard import Hard
from engines.john_company.components import Components
from engines.john_company.state import State


class Master(Learner[State, Components], Hard):
    evaluation_type = JohnCompanyEvaluation
