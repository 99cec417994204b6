"""A profile's own decks: editing, judging, importing and testing them."""
