"""How each of Nomad City's components looks."""
