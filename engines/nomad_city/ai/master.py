"""`master`."""

from engines.ai.master import Learner
from engines.nomad_city.ai.evaluation import NomadCityEvaluation
from engines.nomad_city.ai.hard import Hard
from engines.nomad_city.components import Components
from engines.nomad_city.state import State


class Master(Learner[State, Components], Hard):
    evaluation_type = NomadCityEvaluation
