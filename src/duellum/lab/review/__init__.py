"""Game review: winning chances, costly moves, and what the master would have played."""
