"""Which decks last: those that hold their own in a field that leans to what wins."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from duellum.cards.card import Deck
from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.games import Pairings, score, shared_cards, win_rate
from duellum.lab.deck_search.space import Array
from duellum.lab.game_runner import GameResult
from duellum.lab.meta.figures import MetaDeck, MetaMatchup

LEAST_LASTING_RATE = 0.45
MOST_SHARED = 2 / 3
_INDIFFERENCE = 0.04  # A deck that wins this much more is played e times as often.
_STEPS = 2_000


class Standings:
    """Of games between decks that all have names of their own."""

    def __init__(self, job: Pairings, results: Sequence[GameResult]) -> None:
        self._scores: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        for result in results:
            a, b = job.decks(result.index)
            self._scores[a.name, b.name].append(score(result))
            self._scores[b.name, a.name].append(1 - score(result))

    def rate(self, decks: Sequence[Deck], rivals: Sequence[Deck]) -> Figure:
        return win_rate([s for a in decks for b in rivals for s in self._scores[a.name, b.name]])

    def matchups(self, decks: Sequence[Deck]) -> tuple[MetaMatchup, ...]:
        return tuple(
            MetaMatchup(a.name, b.name, self.rate([a], [b]), shared_cards(a, b))
            for a, b in combinations(decks, 2)
        )

    def ranking(self, built: Sequence[Deck], given: Sequence[Deck]) -> tuple[MetaDeck, ...]:
        decks = [*built, *given]
        rates = np.array(
            [[0.5 if a is b else self.rate([a], [b]).value for b in decks] for a in decks]
        )
        shares = field_shares(rates)
        strengths = (rates @ shares).round(6)
        lasting: list[Deck] = []
        ranking = []
        for place in np.argsort(-strengths, kind="stable"):
            deck = decks[place]
            lasts = bool(strengths[place] >= LEAST_LASTING_RATE)
            like = [d.name for d in lasting if shared_cards(d, deck) > MOST_SHARED * len(d.cards)]
            if lasts and not like:
                lasting.append(deck)
            against = [self.rate([deck], rivals) for rivals in (built, given)]
            ranking.append(
                MetaDeck(
                    deck.name,
                    deck.paragon,
                    dict(Counter(deck.cards)),
                    built=bool(place < len(built)),
                    share=round(float(shares[place]), 6),
                    against_field=float(strengths[place]),
                    against_built=against[0] if against[0].games else None,
                    against_given=against[1] if against[1].games else None,
                    lasts=lasts and not like,
                    variant_of=like[0] if lasts and like else None,
                )
            )
        return tuple(ranking)


def field_shares(rates: Array) -> Array:
    """A logit equilibrium of a table of win rates. Nash's would swing with the table's noise."""
    shares = np.full(len(rates), 1 / len(rates))
    for step in range(_STEPS):
        response = np.exp(rates @ shares / _INDIFFERENCE)
        shares += (response / response.sum() - shares) / (step + 2)
    return shares
