"""Game state and its resolution. No I/O, no clock, and no game's name."""
