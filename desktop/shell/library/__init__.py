"""The shelf of games, and the screens of saved games and statistics behind it."""
