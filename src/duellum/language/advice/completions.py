"""What may be typed next. The grammar says what fits, and a set's texts say what is likeliest."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from duellum.cards.card import PrintedCard, name_key
from duellum.effects.tree import HasSubtype
from duellum.language.advice.prefixes import Prefix
from duellum.language.lexing.inflection import plural
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.phrasebook import Phrasebook
from duellum.language.lexing.values import Noun
from duellum.language.lexing.words import split_words

TYPED_WORD: Final = re.compile('[^\\s.,;"\u201c\u201d\u2022]+')

_CONTEXT: Final = 3
_LONGEST_NAME: Final = 6
_SAMPLE_NUMBERS: Final = frozenset({"1", "1/1", "+1/+1", "-1/-1"})
# The language forgives these, but nobody should be offered them.
_MISSPELT: Final = frozenset(
    {"controled", "costed", "equiped", "geted", "payed", "readyed", "spended", "stealed", "s"}
    | {"arent", "doesnt", "dont", "enemys", "isnt", "youve", "didnt", "hasnt", "havent"}
)

_Context = tuple[str, ...]


class Completion(NamedTuple):
    """`text` takes the place of all that was typed from `start` on."""

    start: int
    text: str


class Usage:
    """How a set's texts spell their words, and which they use after which."""

    def __init__(self, cards: Iterable[PrintedCard]) -> None:
        self._after: defaultdict[_Context, Counter[str]] = defaultdict(Counter)
        spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for card in cards:
            for match in TYPED_WORD.finditer(card.text):
                word, before = match[0], card.text[: match.start()]
                for context in _contexts(before, card):
                    self._after[context][word.casefold()] += 1
                # A capital that opens a sentence says nothing of the word itself.
                opens = re.search(r'(\A|[.:"\u2022\n])\s*\Z', before)
                spellings[word.casefold()][word.lower() if opens else word] += 1 if opens else 1000
        self.spellings = {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
        self._used = {word.key for spelling in self.spellings for word in split_words(spelling)}

    def words(self, lexicon: Lexicon) -> list[str]:
        """Those of the set as it spells them, and the rest of the language."""
        unused = {key for key in lexicon.known_words - self._used - _MISSPELT if key[0].isalpha()}
        others = {key: key for key in sorted(unused | _SAMPLE_NUMBERS)}
        return list((self.spellings | others).values())

    def seen_after(self, before: str, card: PrintedCard, names: Iterable[str]) -> list[str]:
        seen = self._after.get(_contexts(before, card)[1], Counter())
        return [name for name in names if seen[name.casefold().split()[0]]]

    def ranked(self, words: Iterable[str], before: str, card: PrintedCard) -> list[str]:
        """The likeliest first, by the longest run of words that tells them apart."""
        counts = [self._after.get(context, Counter()) for context in _contexts(before, card)]

        def rank(word: str) -> tuple[list[int], int, str]:
            first = word.casefold().split()[0]
            return [-count[first] for count in counts], len(word), word

        return sorted(words, key=rank)


def complete(typed: str, card: PrintedCard, lexicon: Lexicon, usage: Usage) -> Iterator[Completion]:
    """Ways to finish the last word of what is typed, or to add one, the likeliest first."""
    starts = [match.start() for match in TYPED_WORD.finditer(typed)]
    is_begun = bool(TYPED_WORD.match(typed[-1:]))
    if not is_begun and typed[-1:] not in ("", " ", "\n", '"', "\u201c"):
        return
    start = starts.pop() if is_begun else len(typed)
    names = set(_names(lexicon.names))

    def fitting(start: int, texts: Iterable[str]) -> Iterator[Completion]:
        for text in usage.ranked(texts, typed[:start], card):
            if Prefix(typed[:start] + text, card, lexicon).is_viable:
                yield Completion(start, text)

    for earlier in starts[-_LONGEST_NAME:]:
        yield from fitting(earlier, _beginning_with(typed[earlier:], names))
    prefix = Prefix(typed[:start], card, lexicon)
    keys = set(prefix.next_keys(lexicon.phrases))
    if not prefix.words or prefix.words[-1].key not in ("ability", "activate"):
        keys.discard("(")  # The sets use a bracket only for a cost, and elsewhere it is a reminder.
    words = {
        word if prefix.words else word[0].upper() + word[1:]
        for word in _beginning_with(typed[start:], usage.words(lexicon))
        if any({first.key, first.shape} & keys for first in split_words(word)[:1])
    }
    if prefix.is_viable:
        # Before their first letter, names are too many to be of help.
        likely = names if is_begun else usage.seen_after(typed, card, names)
        words.update(_beginning_with(typed[start:], likely))
    yield from fitting(start, words)


def _beginning_with(typed: str, texts: Iterable[str]) -> list[str]:
    begun = name_key(typed) + " " * typed.endswith(" ")
    return [text for text in texts if name_key(text).startswith(begun)]


def _names(book: Phrasebook) -> Iterator[str]:
    """Of cards, tokens and subtypes. Only the last two are often wanted in the plural."""
    for entry in book.entries:
        if isinstance(noun := entry.value, Noun):
            if isinstance(noun.test, HasSubtype):
                yield plural(noun.test.subtype) if noun.plural else noun.test.subtype
            else:
                yield noun.card
    for rest in book.following.values():
        yield from _names(rest)


def _contexts(before: str, card: PrintedCard) -> list[_Context]:
    """The longest first. A text begins as those of its card's type do."""
    keys = [card.type, *(word.shape or word.key for word in split_words(before[-80:]))]
    return [tuple(keys[-size:]) for size in range(_CONTEXT, 0, -1)] + [()]
