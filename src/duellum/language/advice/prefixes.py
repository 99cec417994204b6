"""Whether the grammar can still make a sentence of an unfinished text, and with which words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from duellum.cards.card import PrintedCard
from duellum.language.errors import Refusal
from duellum.language.lexing.idioms import IDIOMS, plain_words
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.phrasebook import Phrasebook
from duellum.language.lexing.values import Need
from duellum.language.lexing.words import QUOTE, Word, read_words, split_words
from duellum.language.parsing.parser import expected_terminals
from duellum.language.parsing.sentences import LineBreaks, split_sentences
from duellum.language.parsing.tokens import Tokens, own_names

_NEXT_WORD: Final = " Next"  # It stands in for what follows, to find the sentence that holds it.


class Prefix:
    """The last sentence of a text. Only its shape is judged: its sense needs the whole of it."""

    def __init__(self, text: str, card: PrintedCard, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        try:
            self.words = open_sentence(text, lexicon)
            self._expected = expected_terminals(Tokens(self.words, own_names(card), lexicon))
        except Refusal:
            self.words, self._expected = (), [set()]
        else:
            self._expected[0].add("HEADER")

    @property
    def is_viable(self) -> bool:
        return bool(self._expected[-1]) or any(
            self.next_keys(self._lexicon.names, self._lexicon.phrases)
        )

    def next_keys(self, *books: Phrasebook) -> Iterator[str]:
        """The keys and shapes of the words that begin or carry on a phrase that fits."""
        for start, terminals in enumerate(self._expected):
            for book in _after(books if terminals else (), self.words[start:]):
                for key, rest in book.following.items():
                    if any(
                        terminal in terminals and (need is None or self._lexicon.has(need))
                        for terminal, need in _classes(rest)
                    ):
                        yield key


def open_sentence(text: str, lexicon: Lexicon) -> tuple[Word, ...]:
    """The words so far of the sentence that the next word would join. Raises Refusal."""
    quotes = [word for word in split_words(text) if word.key == QUOTE]
    if len(quotes) % 2:
        text = text[quotes[-1].end :]
    words = lexicon.in_own_words(read_words(text + _NEXT_WORD, lexicon.reminders))
    words = plain_words(words, IDIOMS, lambda _: None)
    sentence = split_sentences(words, LineBreaks.BEFORE_A_CAPITAL, lexicon)[-1]
    while sentence.options:
        sentence = sentence.options[-1][-1]
    return sentence.words[:-1]


def _after(books: Sequence[Phrasebook], words: Sequence[Word]) -> Sequence[Phrasebook]:
    for word in words:
        keys = (word.key, word.shape)
        books = [book.following[key] for book in books for key in keys if key in book.following]
    return books


@lru_cache(maxsize=4096)
def _classes(book: Phrasebook) -> frozenset[tuple[str, Need | None]]:
    """Of the phrases that end here or further on."""
    found: set[tuple[str, Need | None]] = set()
    waiting = [book]
    while waiting:
        book = waiting.pop()
        found.update((entry.terminal, entry.needs) for entry in book.entries)
        waiting += book.following.values()
    return frozenset(found)
