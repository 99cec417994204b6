"""The deck search, as background work that finishes a deck or suggests swaps for it."""

from collections import Counter
from collections.abc import Iterator
from time import monotonic
from typing import Final

from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.build import BuiltDeck, Goal, build_deck
from duellum.lab.deck_search.games import Setting
from duellum.lab.rounds import run_here
from duellum.server.protocol.decks import DeckAdvice
from duellum.server.protocol.jobs import Estimate
from duellum.server.workers.jobs import Progress

MOST_SWAPS: Final = 6
_NEWS_SECONDS: Final = 0.25


def advise(setting: Setting, goal: Goal, seed: int) -> Iterator[Progress]:
    steps, told_at = run_here(build_deck(setting, goal, seed)), 0.0
    try:
        while True:
            played = next(steps)
            if monotonic() - told_at > _NEWS_SECONDS:
                yield Progress(played, goal.games, None)
                told_at = monotonic()
    except StopIteration as stop:
        yield Progress(goal.games, goal.games, _advice(stop.value, setting.bot))


def _advice(built: BuiltDeck, bot: str) -> DeckAdvice:
    return {
        "bot": bot,
        "paragon": built.deck.paragon,
        "cards": dict(Counter(built.deck.cards)),
        "swaps": [{"remove": s.remove, "add": s.add, "copies": s.copies} for s in built.swaps],
        "games": built.rate.games,
        "rate": _estimate(built.rate),
        "gain": None if built.gain is None else _estimate(built.gain),
    }


def _estimate(figure: Figure) -> Estimate:
    return {"value": figure.value, "low": figure.low, "high": figure.high}
