"""How Colony's pieces look."""
