"""What all bots share: levels, evaluation, look-ahead, hints and reviews."""
