"""Gathers all that a game's texts may say: the language's phrases, in the game's own words too."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from duellum.cards.vocabulary import Vocabulary
from duellum.effects.keyword import Keyword
from duellum.language.lexing.inflection import plural
from duellum.language.lexing.patterns import Frame, add_patterns, worded_nodes
from duellum.language.lexing.phrasebook import Phrasebook
from duellum.language.lexing.phrases import core_phrases
from duellum.language.lexing.words import split_words

Adder: TypeAlias = Callable[[Phrasebook], None]
_Alias: TypeAlias = tuple[str, tuple[str, ...]]

_ADDERS: Final[list[Adder]] = []
# The words that the phrases have already, beside the keys that they stand for.
_STANDARD: Final = {("discard", "pile"), ("on", "play"), ("on", "death"), ("ability",)}


class Dictionary(NamedTuple):
    phrases: Phrasebook
    words: frozenset[str]
    frames: Mapping[str, Sequence[Frame]]
    """By the lemma of their verb."""


def adds_phrases(add: Adder) -> Adder:
    """Lets a topic add to the phrases of the language."""
    _ADDERS.append(add)
    return add


def dictionary_of(vocabulary: Vocabulary) -> Dictionary:
    return _dictionary(vocabulary.known_keywords, tuple(_aliases(vocabulary)))


def _aliases(vocabulary: Vocabulary) -> Iterator[_Alias]:
    words = vocabulary.words
    nouns = {"unit": words.unit, "effect": words.effect, "waste": words.discard}
    nouns |= {"paragon": words.paragon}
    own = {
        **nouns,
        **{f"{key}s": plural(word) for key, word in nouns.items() if word != "discard pile"},
        **{"energy": words.energy, "field": words.board, "activate": words.activate},
        **{"muster": words.on_play, "aftermath": words.on_death},
        **{"health": words.health, "faction": words.faction},
    }
    for key, word in own.items():
        keys = tuple(part.key for part in split_words(word))
        if keys != (key,) and keys not in _STANDARD:
            yield key, keys


@lru_cache(maxsize=16)
def _dictionary(keywords: tuple[Keyword, ...], aliases: tuple[_Alias, ...]) -> Dictionary:
    book = core_phrases(keywords)
    for add in _ADDERS:
        add(book)
    frames = defaultdict(list)
    for frame in add_patterns(book, worded_nodes()):
        for lemma in frame.lemmas:
            frames[lemma].append(frame)
    if aliases:
        book = book.with_aliases(dict(aliases))
    return Dictionary(book, frozenset(book.words()), dict(frames))
