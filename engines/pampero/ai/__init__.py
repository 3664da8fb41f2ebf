"""Pampero's computer players. They read component values, never names, so any set suits them."""

from engines.pampero.ai.policy import Easy, Normal

POLICIES = {"easy": Easy, "normal": Normal}
