"""Turns effect trees into programs and abilities, once for each card pool."""
