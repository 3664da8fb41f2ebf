"""Nomad City's computer players. They read component values, never names, so any set suits them."""
