"""Finished games and opened records: their frames, and their reviews."""
