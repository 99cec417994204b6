"""The way back: effect trees to canonical text."""
