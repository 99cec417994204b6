"""Two-player card duels: one engine, and the games Parallel and Lanes."""
