"""Fits the weights of each game's evaluation by self-play. The app does not need it."""
