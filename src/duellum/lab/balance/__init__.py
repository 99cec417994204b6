"""Whether decks and cards are fair: the games, their tally, and what it shows."""
