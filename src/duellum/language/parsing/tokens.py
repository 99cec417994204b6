"""Finds the phrases and names that may start at each word of a sentence."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from duellum.cards.card import LEGENDARY, PrintedCard
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Feature, Kind, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.phrasebook import Entry
from duellum.language.lexing.values import Need, Node, Pointer
from duellum.language.lexing.words import MAX_NUMBER, QUOTE, Word, spell, split_words

_JOINING: Final = frozenset({"and", "or", "then"})
_BEFORE_A_NEW_NAME: Final = frozenset({"melee", "ranged"})


class Token(NamedTuple):
    """`liberty` is 1 for a reading that gives way to any plainer one."""

    node: Node
    end: int
    liberty: int = 0
    lacking: Refusal | None = None


def own_names(card: PrintedCard) -> set[tuple[str, ...]]:
    """A card goes by its name, and by what comes before a title: "Ida" for "Ida, the Bold"."""
    keys = tuple(word.key for word in split_words(card.name))
    titles = (index for index, key in enumerate(keys) if index and key in (",", "the"))
    names = {keys, keys[: next(titles, None)]}
    if keys[:1] == ("the",) and len(keys) > 2:
        names.add(keys[1:])
    if card.rarity == LEGENDARY and card.kind is Kind.UNIT and len(keys) == 2:
        names.add(keys[:1])  # A person's first name.
    return names - {()}


def lack(where: Word | Node, need: Need, lexicon: Lexicon) -> Refusal:
    match need:
        case Keyword() if need.common and (why := lexicon.vocabulary.useless.get(need)):
            game = lexicon.vocabulary.game
            return Refusal(where, f"{game} has no {need.name}, since in it {why}")
        case Keyword():
            name = need.name if need.is_named else f'"{need.name}"'
        case Feature():
            name = need.value
        case Zone():
            name = need.name.title()
        case Kind():
            name = f"{need.name.title()}s"
        case _:
            name = f"{need.title()} cards"
    return Refusal(where, f"{lexicon.vocabulary.game} has no {name}")


class Tokens:
    def __init__(
        self, words: Sequence[Word], names: set[tuple[str, ...]], lexicon: Lexicon
    ) -> None:
        self.words = words
        self._own_names = names
        self._lexicon = lexicon
        pairs = enumerate(pairwise(word.key for word in words))
        commas = (i for i, (mark, after) in pairs if mark == "," and after not in _JOINING)
        self._last_comma = max(commas, default=-1)
        self._token_keywords = {
            start: (entry, end)
            for index, word in enumerate(words)
            if word.shape == "#/#"
            for entry, start, end in lexicon.keywords_of_token(words, index + 1)
        }
        self._too_large = [
            i for i, word in enumerate(words) for n in word.numbers if abs(n) > MAX_NUMBER
        ]

    def at(self, index: int) -> list[Token]:
        tokens = [self._token(entry, index, end) for entry, end in self._phrases(index)]
        # The language's own words win over a card that is called "Drain" or "Target".
        if names := list(self._names(index)):
            ends = {token.end for token in tokens}
            tokens += [self._token(entry, index, end, int(end in ends)) for entry, end in names]
        word = self.words[index]
        if index > self._last_comma + 1:
            # People leave out the comma after "when ..." and "if ...".
            tokens.append(Token(Node("PAUSE", word.start, word.start), index, liberty=1))
        return tokens

    def unexpected(self, index: int) -> Refusal:
        """Why no reading gets past a word."""
        for token in self.at(index):
            if token.lacking:
                return token.lacking
        # The first words of a phrase are fine when it is a later one that is misspelt.
        for word in self.words[index : index + 6]:
            if not (word.shape or word.quoted or word.key in self._lexicon.known_words):
                if word.key in self._lexicon.names.following:
                    break
                return Refusal(word, "the card language does not know this word")
        return Refusal(self.words[index], "this word does not fit here")

    def unfinished(self) -> Refusal:
        return Refusal(self.words[-1], "the sentence stops before it is complete")

    def _phrases(self, index: int) -> list[tuple[Entry, int]]:
        word = self.words[index]
        if index in self._too_large:
            raise Refusal(word, f"numbers go up to {MAX_NUMBER}")
        if word.key == QUOTE:
            return [(Entry(terminal, word), index + 1) for terminal in ("QUOTE", "QUOTED_TRAIT")]
        phrases = self._lexicon.phrases.match(self.words, index)
        for large in self._too_large:
            phrases = [(entry, end) for entry, end in phrases if not index < large < end]
        return phrases

    def _names(self, index: int) -> Iterator[tuple[Entry, int]]:
        words = self.words
        for entry, end in self._lexicon.names.match(words, index):
            yield entry, end
            # A title may be closed by a comma: "Ida, the Bold, from your Waste".
            keys = tuple(word.key for word in words[index : end + 1])
            if end < len(words) and keys[-1] == "," and "," in keys[:-1]:
                yield entry, end + 1
        for keys in self._own_names:
            end = index + len(keys)
            if words[index].key == keys[0] and tuple(w.key for w in words[index:end]) == keys:
                yield Entry("PRONOUN", Pointer.THIS), end
                if len(words) > end and words[end].key == "'s":
                    yield Entry("OWNER", Pointer.THIS), end + 1
                elif len(words) > end and words[end].key == "," and "," in keys:
                    yield Entry("PRONOUN", Pointer.THIS), end + 1
        before = words[index - 1] if index else None
        if before and before.key in ("named", "called") and words[index].quoted:
            name = [word for word in words[index].quoted if word.key != "."]
            yield Entry("NAME", spell(name)), index + 1
        elif before and before.key in ("named", "called"):
            yield from self._new_name("NAME", index)
        elif index in self._token_keywords:
            yield self._token_keywords[index]
        elif (before and (before.shape == "#/#" or before.key in _BEFORE_A_NEW_NAME)) or any(
            end == index for _, end in self._token_keywords.values()
        ):
            yield from self._new_name("NEW_NAME", index)

    def _new_name(self, terminal: str, index: int) -> Iterator[tuple[Entry, int]]:
        name, end = self._lexicon.new_name(self.words, index)
        if name:
            yield Entry(terminal, name), end

    def _token(self, entry: Entry, index: int, end: int, liberty: int = 0) -> Token:
        node = Node(entry.terminal, self.words[index].start, self.words[end - 1].end, entry.value)
        if entry.needs is None or self._lexicon.has(entry.needs):
            return Token(node, end, liberty)
        return Token(node, end, liberty, lack(node, entry.needs, self._lexicon))
