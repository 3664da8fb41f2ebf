"""What all bots share: levels, look-ahead and the arena."""
