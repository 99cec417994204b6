"""Bundled card sheets and decks: data only."""
