"""The rules reader, with its gallery of components."""
