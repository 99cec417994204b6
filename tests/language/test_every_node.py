"""Every type of node can be read, printed, linked, priced and encoded."""

import math
from dataclasses import is_dataclass, replace
from functools import cache

import pytest

from duellum.bots.appraisal import card_worth
from duellum.cards.card import CardPool
from duellum.content.games import bundled_game
from duellum.effects import tree
from duellum.effects.action import Priced
from duellum.effects.node import Worded, node_types
from duellum.effects.terms import REPLACEABLE, TriggerKind
from duellum.envs.text import text_features
from duellum.language import Lexicon, TextError, canonical_text, compile_text
from duellum.rules.rulebooks import catalog_for
from tests.language.pool import meaning
from tests.support.patterns import WORDED_ACTIONS, sentence
from tests.support.random_cards import OWN_KEYWORDS, random_cards

GAMES = {"parallel": 350, "lanes": 200}
NODES = {
    *node_types(Worded),
    *node_types(Priced),
    *(node for node in vars(tree).values() if is_dataclass(node)),
}


@cache
def generated(name):
    return random_cards(bundled_game(name).vocabulary, seed=1, count=GAMES[name])


def having(kind):
    cards = [card for name in GAMES for card in generated(name)]
    return [part for card in cards for part in tree.walk(card.meaning) if isinstance(part, kind)]


def test_generated_cards_are_read_as_every_node_keyword_and_trigger():
    assert NODES - set(map(type, having(object))) == set()
    assert {has.keyword for has in having(tree.Has)} == {
        keyword for name in GAMES for keyword in bundled_game(name).vocabulary.keywords
    }
    assert {one.trigger.kind for one in having(tree.Triggered)} == set(TriggerKind)
    assert {one.trigger.kind for one in having(tree.Replacement)} == REPLACEABLE


@pytest.mark.parametrize("name", GAMES)
def test_each_prints_as_a_text_that_means_the_same(name):
    vocabulary = bundled_game(name).vocabulary
    lexicon = Lexicon([*generated(name), *OWN_KEYWORDS], vocabulary)
    for card in generated(name):
        text = canonical_text(card, vocabulary)
        assert compile_text(replace(card, text=text), lexicon) == card.meaning, card.text


@pytest.mark.parametrize("name", GAMES)
def test_each_is_linked_priced_and_encoded(name):
    cards = generated(name)
    catalog = catalog_for(bundled_game(name), CardPool(tuple(cards)))
    for card in cards:
        assert catalog.definition(card.name).printed == card
        assert math.isfinite(card_worth(card)), card.text
        assert min(text_features(card.meaning)) >= 0, card.text


def test_every_action_shows_in_an_observation():
    shown = {type(node) for node in having(tree.SimpleAction) if any(node.features().values())}
    assert set(node_types(tree.SimpleAction)) - shown == {tree.Name}  # It only picks a card.


@pytest.mark.parametrize(
    ("node", "say"),
    [pytest.param(node, say, id=say.pattern) for node in WORDED_ACTIONS for say in node.says],
)
def test_every_pattern_is_read_as_its_node(node, say):
    words = {"card": "target Unit", "target": "the enemy", "pile": "a card in your hand"}
    text = sentence(node, say, **words, amount="2", lasting="this turn")
    found = []
    for card_type in ("effect", "spell"):
        try:
            found += tree.walk(meaning(card_type, text))
        except TextError as error:
            found.append(error)
    assert node in map(type, found), found
