"""The Crown, which plays a family of its own by the Crown Handbook when one or two people play.

This package has what the rules consult: its answers, cubes and favors. `crown_steps` has the
procedures by which it takes its own turns.
"""
