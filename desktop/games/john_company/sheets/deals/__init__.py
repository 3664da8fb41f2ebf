"""A deal on the table: its Articles, and the paper from which terms are picked."""
