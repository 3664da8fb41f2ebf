"""The commands of `boardroom`. `describe` gives a parser its arguments and what to `run`."""
