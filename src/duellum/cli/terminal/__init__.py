"""Play in a terminal. Whatever is drawn is drawn from a View, so it cannot show a secret."""
