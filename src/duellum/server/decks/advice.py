"""The deck search, as background work that finishes a deck or suggests swaps for it."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.build import BuiltDeck, Goal, build_deck
from duellum.lab.deck_search.games import Setting
from duellum.server.protocol.decks import DeckAdvice
from duellum.server.protocol.jobs import Estimate
from duellum.server.workers.jobs import Progress
from duellum.server.workers.searches import with_progress

ADVISING_BOT: Final = "quick"
MOST_SWAPS: Final = 6


def advise(setting: Setting, goal: Goal, seed: int) -> Iterator[Progress]:
    built = yield from with_progress(build_deck(setting, goal, seed), goal.games)
    yield Progress(goal.games, goal.games, _advice(built, setting.bot))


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
