"""What `simulate`, `arena`, `balance` and `compare` do once their arguments are read."""
