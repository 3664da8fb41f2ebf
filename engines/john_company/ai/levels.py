"""The policy of each level."""

from engines.john_company.ai.hard import Hard
from engines.john_company.ai.master import Master
from engines.john_company.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
