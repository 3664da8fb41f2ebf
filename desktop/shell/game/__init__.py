"""The screen on which any game is played: the table and the chrome around it."""
