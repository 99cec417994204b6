"""The rulebooks, composed from parts."""
