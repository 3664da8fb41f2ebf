"""Hints and reviews: what `master` would do, how the chances stand, and the facts behind both."""
