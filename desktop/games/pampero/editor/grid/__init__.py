"""The grid board in the editor."""
