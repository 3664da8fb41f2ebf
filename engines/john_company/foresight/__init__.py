"""What the game would score if it ended now, and what a preview counts and says."""
