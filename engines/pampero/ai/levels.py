"""The policy of each level."""

from engines.pampero.ai.hard import Hard
from engines.pampero.ai.master import Master
from engines.pampero.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
