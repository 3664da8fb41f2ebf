"""Rules of thumb that play a company: the solo rival, and the ground that the bots build on.

They read component values, never names, so any set suits them. They use no chance, so a position
always gets the same move.
"""
