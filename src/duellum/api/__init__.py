"""The public face: games, views and records."""
