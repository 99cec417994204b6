"""Moves as text that reads back as the same move."""
