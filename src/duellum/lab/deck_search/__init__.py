"""The search for strong decks."""
