"""Printed cards, pools and decks, and the words that a game gives them."""
