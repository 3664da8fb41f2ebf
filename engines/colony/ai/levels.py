"""The policy of each level."""

from engines.colony.ai.hard import Hard
from engines.colony.ai.master import Master
from engines.colony.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
