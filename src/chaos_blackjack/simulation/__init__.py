"""Playing many rounds or runs, on every core."""
