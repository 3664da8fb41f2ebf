"""A game's own page, between the shelf and the table."""
