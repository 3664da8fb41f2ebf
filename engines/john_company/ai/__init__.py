"""John Company's computer families."""

from engines.ai.baselines import Greedy, Random

POLICIES = {"easy": Random, "normal": Greedy}
