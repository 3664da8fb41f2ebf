"""The parameters of the computer players' managers."""

from engines.pampero.rival.params import Params
from engines.pampero.rival.strengths import NOVICE, VETERAN

BEGINNER = NOVICE
EXPERT = Params(later=0.8, far_tab=6.0)
"""For `normal` and `hard`: the regular rival's, with an eye for zone C."""
MASTER = VETERAN
