"""Fits each game's evaluation and tunes its bots, by self-play. The app does not need it."""
