"""What every game shares: decisions, chance, events, components and saves. It names no game."""
