"""Compania's computer players. They read component values, never names, so any set suits them."""

from engines.compania.ai.hard import Hard
from engines.compania.ai.master import Master
from engines.compania.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
