"""What a family may do out of turn: negotiate, call in promises and play blackmail."""
