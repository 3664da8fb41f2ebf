"""The values of one card or part of a board, each in a field of its own."""
