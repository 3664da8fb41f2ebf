"""The sheets that open over the map."""
