"""Effect trees: what a card's text means."""
