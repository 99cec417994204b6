"""The games and cards that the server offers."""
