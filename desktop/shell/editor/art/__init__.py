"""Getting the owner's scans and photos into a set."""
