"""Live games: who sits where, the clock, and what each socket is told."""
