"""Decks built against each other, and what their games show."""
