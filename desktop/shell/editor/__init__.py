"""The editor of component sets."""
