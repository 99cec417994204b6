from collections import Counter
from random import Random
from statistics import mean

import pytest

from duellum.api.library import load_pool
from duellum.cards.card import CardPool
from duellum.content.games import bundled_game
from duellum.effects.terms import Kind
from duellum.errors import DeckError
from duellum.lab.deck_builder import DeckBuilder
from duellum.rules.deck_rules import deck_breaches
from duellum.rules.house import house_rules

BOTH = pytest.mark.parametrize("rules", ["parallel", "lanes"])


@BOTH
@pytest.mark.parametrize(
    "house", [{}, {"deck_size": 11}, {"max_copies": 1}, {"deck_size": 200, "max_copies": 9}]
)
def test_decks_are_legal(rules, house):
    pool, chance = load_pool(rules), Random(1)
    builder = DeckBuilder(bundled_game(rules), pool, house)
    for _ in range(10):
        assert (
            deck_breaches(
                bundled_game(rules),
                house_rules(bundled_game(rules), house),
                builder.build(chance),
                pool,
            )
            == []
        )


@BOTH
def test_decks_are_sensible_and_cover_the_pool_about_evenly(rules):
    pool, chance = load_pool(rules), Random(1)
    builder = DeckBuilder(bundled_game(rules), pool)
    decks = [builder.build(chance) for _ in range(600)]
    for deck in decks[:100]:
        cards = [pool.find(name) for name in deck.cards]
        assert mean(card.kind is Kind.UNIT for card in cards) >= 0.4
        assert mean(card.cost <= 2 for card in cards) >= 0.25
        assert mean(card.cost >= 5 for card in cards) <= 0.4
        if deck.paragon:
            assert mean(card.faction == pool.find(deck.paragon).faction for card in cards) >= 0.4
    counts = Counter(name for deck in decks for name in set(deck.cards))
    assert set(counts) == {c.name for c in pool if not c.is_token and not c.is_paragon}
    assert max(counts.values()) < 3 * min(counts.values())


@BOTH
def test_a_deck_can_be_made_to_hold_any_card(rules):
    pool, chance = load_pool(rules), Random(1)
    builder = DeckBuilder(bundled_game(rules), pool)
    for card in pool:
        if card.is_token:
            with pytest.raises(DeckError, match="No legal deck can hold"):
                builder.build(chance, card.name)
            continue
        deck = builder.build(chance, card.name.upper())
        assert card.name in (deck.paragon, *deck.cards)
        assert (
            deck_breaches(bundled_game(rules), house_rules(bundled_game(rules), {}), deck, pool)
            == []
        )


def test_what_cannot_be_built_is_refused():
    pool = load_pool("lanes")
    with pytest.raises(DeckError, match="no card called"):
        DeckBuilder(bundled_game("lanes"), pool).build(Random(1), "Nothing Like It")
    with pytest.raises(DeckError, match="a deck of only 6 cards"):
        DeckBuilder(
            bundled_game("lanes"), CardPool([card for card in pool if not card.is_token][:3])
        )
