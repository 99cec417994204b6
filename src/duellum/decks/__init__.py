"""Deck lists, as text, spreadsheets and codes."""
