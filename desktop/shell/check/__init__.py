"""The check of a component set: it is played by the bots, hinted and drawn."""
