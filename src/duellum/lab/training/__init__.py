"""Teach `quick` and `master` a pool of cards, by self-play."""
