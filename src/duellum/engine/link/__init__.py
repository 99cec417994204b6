"""Turns effect trees into programs and powers, once for each card pool."""
