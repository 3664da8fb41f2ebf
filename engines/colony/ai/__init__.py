"""Colony's computer players."""

from engines.ai.baselines import Greedy

POLICIES = {"easy": Greedy, "normal": Greedy}
