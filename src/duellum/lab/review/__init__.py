"""Game review: winning chances, costly moves, and what the expert would have played."""
