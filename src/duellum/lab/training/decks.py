"""The decks of self-play: starter, random and strong ones, with the cards that are new to study."""

from dataclasses import replace
from random import Random
from statistics import pstdev
from typing import Final

from duellum.api.library import check_deck, starter_decks
from duellum.bots.learned.network import Network
from duellum.bots.learned.traits import identity_of
from duellum.bots.learned.vectors import pool_vectors
from duellum.cards.card import CardPool, Deck
from duellum.engine.card_def import CardDef
from duellum.engine.catalog import Catalog
from duellum.engine.parts import Rulebook
from duellum.lab.deck_builder import DeckBuilder
from duellum.rules.rulebooks import catalog_for

_STARTERS: Final = 0.5  # Of decks. The rest are random, and some of those are then made strong.
_STRONG: Final = 0.3
_VARIED: Final = 0.3  # Starter decks with other cards in them, so that none is known by its deck.
_WITH_NEW_CARDS: Final = 0.8
_MOST_REPLACED: Final = 1 / 3
_BOLDNESS: Final = 0.7  # The noise in a strong deck's picks, against the spread of cards' worth.


def unstudied(network: Network | None, catalog: Catalog) -> frozenset[str]:
    """The keys of the cards, Paragons too, that are new to a network that knows some others."""
    cards = [catalog.definition(card.name) for card in catalog.pool if not card.is_token]
    new = {card.key for card in cards if network and identity_of(card) not in network.cards}
    return frozenset(new if len(new) < len(cards) else ())


class TrainingDecks:
    def __init__(
        self, rules: Rulebook, pool: CardPool, network: Network, new_cards: frozenset[str]
    ) -> None:
        game, house = rules.game, rules.numbers
        self._rules = rules
        self._catalog = catalog_for(game, pool)
        self._builder = DeckBuilder(game, pool, house)
        checked = (check_deck(game, deck, pool, house) for deck in starter_decks(game, pool, house))
        self._starters = [deck for deck, problems in checked if not problems]
        self._cards = [handle.card.definition for handle in self._catalog.collectible]
        self._new = [card for card in self._cards if card.key in new_cards]
        vectors = pool_vectors(network, self._catalog).cards
        self._worth = {card.key: vectors[card.key].in_deck_list for card in self._cards}
        self._noise = _BOLDNESS * pstdev(self._worth.values())

    def pick(self, chance: Random) -> Deck:
        if self._starters and chance.random() < _STARTERS:
            deck = chance.choice(self._starters)
            if chance.random() < _VARIED:
                deck = self._with_some_of(self._cards, deck, chance)
        else:
            deck = self._builder.build(chance)
            if chance.random() < _STRONG:
                worth = {key: chance.gauss(mean, self._noise) for key, mean in self._worth.items()}
                best = sorted(self._cards, key=lambda card: -worth[card.key])
                deck = self._replacing(deck, best, len(deck.cards), chance)
        if self._new and chance.random() < _WITH_NEW_CARDS:
            deck = self._with_some_of(self._new, deck, chance)
        return deck

    def _with_some_of(self, cards: list[CardDef], deck: Deck, chance: Random) -> Deck:
        count = round(len(deck.cards) * _MOST_REPLACED)
        return self._replacing(deck, chance.sample(cards, len(cards)), count, chance)

    def _replacing(self, deck: Deck, cards: list[CardDef], count: int, chance: Random) -> Deck:
        """With up to `count` random cards replaced by the first of these that it may hold."""
        paragon = self._catalog.pool.find(deck.paragon or "")
        names = chance.sample(deck.cards, len(deck.cards))
        place = 0
        for card in cards:
            room = self._rules.decks.copies_allowed(card.printed, paragon) - names.count(card.name)
            copies = max(min(room, count - place), 0)
            names[place : place + copies] = [card.name] * copies
            place += copies
            if place == count:
                break
        return replace(deck, cards=tuple(names))
