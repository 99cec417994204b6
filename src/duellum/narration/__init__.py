"""What happens in a game, in a player's words."""
