"""Colony on the shelf and on the table."""
