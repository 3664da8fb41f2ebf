"""The policy of each level."""

from engines.compania.ai.hard import Hard
from engines.compania.ai.master import Master
from engines.compania.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
