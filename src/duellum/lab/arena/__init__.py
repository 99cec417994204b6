"""Which bot is best: a round robin, its standings, and ratings."""
