"""The make-up of the bundled Parallel set. What holds of both sets is in test_sets.py."""

from collections import Counter

import pytest

from duellum.api.library import bundled_decks, load_pool
from duellum.cards.card import RARITIES
from duellum.effects.terms import TriggerKind, Zone
from duellum.effects.tree import (
    Activated,
    Assault,
    CopyOf,
    Damage,
    GainHealth,
    Has,
    SheetCard,
    Token,
    walk,
)
from duellum.rules import keywords

PARALLELS = ("augencore", "earthen", "kathari", "marcolian", "shroud")
POOL = load_pool("parallel")
CARDS = [card for card in POOL if not card.is_token]
NODES = [node for card in POOL for node in walk(card.meaning)]


def cards_of(faction):
    return [card for card in CARDS if card.faction == faction]


def uses(card, feature):
    """Whether the card's meaning holds a term, or a node of a class."""
    return any(feature in (node, type(node)) for node in walk(card.meaning))


def test_the_parallels_have_equal_shares_of_186_cards():
    shares = Counter(card.faction for card in CARDS)
    assert shares == {"universal": 36, **dict.fromkeys(PARALLELS, 30)}


@pytest.mark.parametrize("parallel", PARALLELS)
def test_each_parallel_has_three_paragons_and_one_is_a_passive_only(parallel):
    paragons = [card for card in cards_of(parallel) if card.is_paragon]
    assert Counter(card.health > 0 for card in paragons) == {True: 2, False: 1}
    assert all(card.meaning.passive for card in paragons)


@pytest.mark.parametrize("faction", [*PARALLELS, "universal"])
def test_each_faction_has_every_type_rarity_and_cost(faction):
    cards = [card for card in cards_of(faction) if not card.is_paragon]
    assert {card.type for card in cards} == {"unit", "effect", "relic", "upgrade"}
    assert {card.rarity for card in cards} == set(RARITIES) - {"prime", "token"}
    assert {card.cost for card in cards} == set(range(1, 9))


def test_paragons_alone_are_prime():
    assert all(card.is_paragon == (card.rarity == "prime") for card in CARDS)


def test_every_keyword_is_used():
    assert {node.keyword for node in NODES if isinstance(node, Has)} >= {
        keywords.DEFENDER,
        keywords.EVASIVE,
        keywords.BATTLE_READY,
        keywords.ARMED,
        keywords.PACIFIST,
        keywords.SHIELDED,
        keywords.INVULNERABLE,
        keywords.DECAY,
        keywords.SALVAGE,
    }
    assert any(isinstance(node, Activated) for node in NODES)
    for header in ("Muster:", "Assault:", "Aftermath:", "Retaliate:"):
        assert any(header in card.text for card in CARDS), header


@pytest.mark.parametrize(
    ("parallel", "feature"),
    [
        ("augencore", keywords.SALVAGE),
        ("augencore", keywords.SHIELDED),
        ("earthen", GainHealth),
        ("earthen", keywords.DEFENDER),
        ("earthen", keywords.PACIFIST),
        ("earthen", keywords.DECAY),
        ("kathari", CopyOf),
        ("kathari", Zone.DISCARD),
        ("marcolian", Assault),
        ("marcolian", Damage),
        ("shroud", Zone.SINGULARITY),
        ("shroud", TriggerKind.IS_PLAYED),
    ],
)
def test_each_parallel_leads_in_its_themes(parallel, feature):
    users = Counter(card.faction for card in CARDS if uses(card, feature))
    assert users.pop(parallel) > max(users.values(), default=0)


@pytest.mark.parametrize("faction", [*PARALLELS, "universal"])
def test_each_faction_has_cards_that_use_the_bank(faction):
    assert any(uses(card, Zone.BANK) for card in cards_of(faction))


def test_every_token_made_has_a_row_and_every_row_is_made():
    made = {node.name for node in NODES if isinstance(node, SheetCard | Token)}
    assert made == {card.name for card in POOL if card.is_token}


def test_texts_are_short_and_few_are_empty():
    assert sum(not card.text for card in CARDS) <= 3
    assert [card.name for card in CARDS if len(card.text) > 120 and not card.is_paragon] == []


def test_each_parallel_has_one_starter_deck():
    factions = [POOL.find(deck.paragon).faction for deck in bundled_decks("parallel").values()]
    assert sorted(factions) == list(PARALLELS)


def test_the_default_deck_holds_what_the_tutorial_teaches():
    deck = next(iter(bundled_decks("parallel").values()))
    cards = [POOL.find(name) for name in deck.cards]
    assert {card.type for card in cards} >= {"unit", "effect", "upgrade"}
    for keyword in ("Defender", "Battle Ready"):
        assert any(card.type == "unit" and card.text.startswith(keyword) for card in cards)
    assert POOL.find(deck.paragon).health
