from dataclasses import is_dataclass

from duellum.effects import tree
from duellum.effects.terms import REPLACEABLE, TriggerKind
from duellum.rules.keywords import KEYWORDS
from tests.support.random_cards import random_cards
from tests.support.vocabularies import LANES, PARALLEL


def test_generated_cards_use_every_keyword_moment_and_node():
    cards = [*random_cards(PARALLEL, seed=1, count=350), *random_cards(LANES, seed=1, count=130)]
    parts = [part for card in cards for part in tree.walk(card.meaning)]

    def having(kind):
        return [part for part in parts if isinstance(part, kind)]

    assert {has.keyword for has in having(tree.Has)} == set(KEYWORDS.values())
    assert {one.trigger.kind for one in having(tree.Triggered)} == set(TriggerKind)
    assert {one.trigger.kind for one in having(tree.Replacement)} == REPLACEABLE
    nodes = {node for node in vars(tree).values() if is_dataclass(node)}
    assert nodes - set(map(type, parts)) == set()
