"""Nomad City's computer players. They read component values, never names, so any set suits them."""

from engines.nomad_city.ai.hard import Hard
from engines.nomad_city.ai.master import Master
from engines.nomad_city.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal, "hard": Hard, "master": Master}
