"""The coach's advice on paper, for the hint card and the review."""
