"""The two maps in the editor."""
