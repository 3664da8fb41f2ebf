"""What the app keeps on disk: saves, results and the player's own component sets."""
