"""What a position is worth to each family, and to the Company."""
