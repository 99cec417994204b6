"""The part of a lexicon that can bear on a text. While that stays the same, so does the meaning."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from duellum.effects.tree import HasSubtype
from duellum.language.lexing.inflection import singular
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.phrasebook import Phrasebook
from duellum.language.lexing.values import Noun
from duellum.language.lexing.words import split_words

Reach = frozenset[Hashable]


def reach_of(text: str, lexicon: Lexicon) -> Reach:
    """Every name that is made of the text's words, in any order, and what it stands for."""
    return frozenset(_facts(lexicon.names, (), _keys(text), lexicon))


@lru_cache(maxsize=4096)
def _keys(text: str) -> frozenset[str]:
    keys = {word.key for word in split_words(text)}
    return frozenset(keys | {singular(key) for key in keys})


def _facts(
    book: Phrasebook, phrase: tuple[str, ...], keys: frozenset[str], lexicon: Lexicon
) -> Iterator[Hashable]:
    for entry in book.entries:
        yield phrase, entry
        if isinstance(noun := entry.value, Noun):
            yield lexicon.find(noun.card)
            if isinstance(noun.test, HasSubtype):
                yield phrase, lexicon.kinds_of(noun.test.subtype)
    for key in book.following.keys() & keys:
        yield from _facts(book.following[key], (*phrase, key), keys, lexicon)
