"""The policy of each level."""

from engines.nomad_city.ai.hard import Hard
from engines.nomad_city.ai.master import Master
from engines.nomad_city.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
