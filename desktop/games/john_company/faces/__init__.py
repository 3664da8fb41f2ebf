"""How the pieces of John Company look."""
