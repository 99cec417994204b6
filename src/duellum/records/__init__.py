"""Game records and stored positions."""
