"""Sentences made from the nodes' own patterns, so that a new node is tested unasked."""

from typing import get_type_hints

from duellum.effects.node import node_types
from duellum.effects.terms import Duration, Kind
from duellum.effects.tree import Action
from duellum.language.lexing.patterns import GENERIC_WORDS, SLOT, first_spelling

WORDED_ACTIONS = [node for node in node_types(Action) if node.says]


def sentence(node, say, *, card, target, pile, amount, lasting):
    """The pattern as it is printed, with these words in its slots."""

    def fill(slot):
        want = say.wants.get(slot[1])
        if want is None:
            return lasting if get_type_hints(node)[slot[1]] is Duration else amount
        return pile if want.piles else target if Kind.PLAYER in want.kinds else card

    return SLOT.sub(fill, first_spelling(say.pattern, GENERIC_WORDS, many=False))
