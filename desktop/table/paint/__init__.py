"""How things are drawn: the house style, art, text and formulas."""
