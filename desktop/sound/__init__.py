"""Sound, with no Qt: the cues, each game's clips of them, and the process that plays them."""
