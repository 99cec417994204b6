"""A table of phrases, searched word by word."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from duellum.language.lexing.values import Need
from duellum.language.lexing.words import Word


class Entry(NamedTuple):
    terminal: str
    value: object
    needs: Need | None = None


class Numbered(NamedTuple):
    """A value that is made from the numbers in its phrase."""

    make: Callable[..., object]


class Phrasebook:
    """A trie of words. One phrase may have several entries: "Waste" is a verb and a zone."""

    __slots__ = ("entries", "following")

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.following: dict[str, Phrasebook] = {}

    def add(self, terminals: str, value: object, pattern: str, needs: Need | None = None) -> None:
        """Add every phrase of a pattern: "a|b" is either, "[a|b]" groups and "{a}" is optional."""
        entries = [Entry(terminal, value, needs) for terminal in terminals.split()]
        for phrase in expand(pattern):
            # People leave out apostrophes.
            for spelling in {phrase.replace("'s", " 's"), phrase.replace("'", "")}:
                self.add_words(spelling.split(), entries)

    def add_words(self, keys: Sequence[str], entries: Sequence[Entry]) -> "Phrasebook":
        book = self
        for key in keys:
            if key not in book.following:
                book.following[key] = Phrasebook()
            book = book.following[key]
        for entry in entries:
            if entry not in book.entries:
                book.entries.append(entry)
        return book

    def match(self, words: Sequence[Word], index: int) -> list[tuple[Entry, int]]:
        """Every phrase that starts at `index`, with the index after it."""
        found: list[tuple[Entry, int]] = []
        self._gather(words, index, (), found)
        return found

    def _gather(
        self,
        words: Sequence[Word],
        index: int,
        numbers: tuple[int, ...],
        found: list[tuple[Entry, int]],
    ) -> None:
        for entry in self.entries:
            if isinstance(entry.value, Numbered):
                entry = Entry(entry.terminal, entry.value.make(*numbers), entry.needs)
            found.append((entry, index))
        if index < len(words):
            word = words[index]
            if word.key in self.following:
                self.following[word.key]._gather(words, index + 1, numbers, found)
            if word.shape in self.following:
                self.following[word.shape]._gather(words, index + 1, numbers + word.numbers, found)

    def find(self, phrase: str, terminals: Sequence[str]) -> list[object]:
        """The values that a phrase has in these classes."""
        book = self
        for key in phrase.replace("'s", " 's").split():
            book = book.following.get(key) or Phrasebook()
        return [entry.value for entry in book.entries if entry.terminal in terminals]

    def with_aliases(self, aliases: Mapping[str, Sequence[str]]) -> "Phrasebook":
        """A copy in which other words may stand for some keys, in every phrase that has them."""
        copy = Phrasebook()
        self._copy_to(copy, aliases)
        return copy

    def _copy_to(self, copy: "Phrasebook", aliases: Mapping[str, Sequence[str]]) -> None:
        copy.add_words((), self.entries)
        for key, rest in self.following.items():
            for keys in filter(None, ((key,), aliases.get(key))):
                rest._copy_to(copy.add_words(keys, ()), aliases)

    def words(self) -> set[str]:
        return set(self.following).union(*(book.words() for book in self.following.values()))


GROUP = re.compile(r"\[([^\[\]{}]*)\]|\{([^\[\]{}]*)\}")


def expand(pattern: str) -> set[str]:
    groups: list[list[str]] = []

    def choices(text: str) -> list[str]:
        phrases = []
        for option in text.split("|"):
            found = [""]
            for index, piece in enumerate(re.split(r"<(\d+)>", option)):
                endings = groups[int(piece)] if index % 2 else [piece]
                found = [start + ending for start in found for ending in endings]
            phrases += found
        return phrases

    def set_aside(group: re.Match[str]) -> str:
        groups.append(choices(group[1] or f"{group[2]}|"))
        return f"<{len(groups) - 1}>"

    while GROUP.search(pattern):
        pattern = GROUP.sub(set_aside, pattern)
    return set(choices(pattern))
