"""Round robins of short games."""

from duellum.api.library import bundled_decks, load_pool
from duellum.lab.arena.round_robin import RoundRobin


def round_robin(*bots, **options):
    decks = tuple(bundled_decks("lanes").values())
    return RoundRobin("lanes", {"health": 10}, load_pool("lanes"), decks, bots, seed=1, **options)
