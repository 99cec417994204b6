"""Scenarios: a position, some moves, and what must then be true."""
