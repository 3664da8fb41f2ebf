"""The Graphics View kit that draws any game's table. It names no game."""
