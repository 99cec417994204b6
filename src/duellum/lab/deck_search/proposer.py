"""Which decks to try next, by Thompson sampling, and which is best on the evidence so far."""

from collections.abc import Sequence

import numpy as np

from duellum.cards.card import Deck
from duellum.lab.deck_search.model import StrengthModel, Values
from duellum.lab.deck_search.space import Array, DeckSpace, Limits, Niche

_CURVE_MEMORY = 0.8


class Proposer:
    """Adding up cards' values is right only near the decks that were played.

    So each round's decks keep close to the mana curve of the last, which moves a little at a time.
    """

    def __init__(
        self, space: DeckSpace, model: StrengthModel, niches: Sequence[Niche], limits: Limits
    ) -> None:
        self._space = space
        self._model = model
        self._niches = niches
        self._limits = limits
        start = space.counts(limits.start)[None]
        self._first_curve = space.curve(start) if limits.start else space.usual_curve()
        self._curve = self._first_curve

    def trials(
        self, count: int, chance: np.random.Generator, bonus: Array | float = 0
    ) -> list[Deck]:
        """Each is the best deck by one plausible opinion. A bonus adds to the cards' values."""
        values = self._model.sample(count, chance)
        counts, decks = self._best_for(values._replace(cards=values.cards + bonus))
        drift = self._space.curve(counts) - self._first_curve
        self._curve = self._first_curve + _CURVE_MEMORY * drift
        return decks

    def best(self) -> Deck:
        return self._best_for(self._model.best_guess())[1][0]

    def _best_for(self, values: Values) -> tuple[Array, list[Deck]]:
        space = self._space
        paragons = [card.name for card in space.paragons]
        built: dict[str | None, Array] = {}  # A faction's Paragons have the same cards to pick.
        strengths = []
        for niche in self._niches:
            if niche.faction not in built:
                worth = values.cards + values.home * space.own_cards(niche) * space.mixes_factions
                built[niche.faction] = space.compose(worth, niche, self._curve, self._limits)
            counts = built[niche.faction]
            strength = (counts * (values.cards + values.home * space.at_home(counts))).sum(axis=1)
            if niche.paragon is not None:
                strength += values.paragons[:, paragons.index(niche.paragon)]
            strengths.append(strength.round(6))
        niches = [self._niches[place] for place in np.argmax(strengths, axis=0)]
        rows = np.array([built[niche.faction][row] for row, niche in enumerate(niches)])
        return rows, [space.deck(row, niche) for row, niche in zip(rows, niches, strict=True)]
