"""John Company on the shelf and on the table."""
