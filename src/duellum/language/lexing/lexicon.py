"""The names that a pool's texts may use: cards, subtypes, factions and described tokens."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Final

from duellum.cards.card import PrintedCard, name_key
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Feature, Kind, Zone
from duellum.effects.tree import Has, HasFaction, HasName, HasOwnKeyword, HasSubtype, OwnKeyword
from duellum.language.lexing.borrowed import NOUNS
from duellum.language.lexing.dictionary import dictionary_of
from duellum.language.lexing.idioms import in_place_of
from duellum.language.lexing.inflection import LINKING_WORDS, plural, singular
from duellum.language.lexing.own_keywords import Definition, Usage, too_deep
from duellum.language.lexing.phrasebook import Entry, Numbered, Phrasebook
from duellum.language.lexing.values import Mark, Need, Noun
from duellum.language.lexing.words import TIMED_REMINDERS, Word, near_words, spell, split_words

MAX_TEXT_LENGTH: Final = 1000

_MAY_MAKE: Final = re.compile(r"(?<![+\-\d])\d+ ?/|\bequal\b", re.IGNORECASE)
_MAX_NAME_WORDS: Final = 16
_UNIT: Final = frozenset({Kind.UNIT})
_STANDARD_SUBTYPES: Final = ("Vehicle", "Clone")
_ENDS_A_NAME: Final = frozenset(
    {"with", "without", "and", "or", "to", "on", "onto", "into", "for", "from", "that", "if"}
    | {"unless", "when", "while", "then", "instead", "until", "named", "called", "equal", "this"}
    | {"unit", "units", "token", "tokens", "twice", "once", "each", "under", "a", "per", "you"}
    | {"copy", "copies", "melee", "ranged"}
)
_STARTS_A_PLACE: Final = frozenset({"your", "their", "its", "the", "each", "a", "play", "both"})


class Lexicon:
    """Built once for a pool, from cards whose `meaning` may still be empty."""

    def __init__(self, cards: Iterable[PrintedCard], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.phrases, self.known_words, self.frames = dictionary_of(vocabulary)
        self.names = Phrasebook()
        rows = {name_key(card.name): card for card in cards}
        self._cards = {key: card for key, card in rows.items() if not card.is_keyword}
        self._add_keywords([Definition.of(row) for row in rows.values() if row.is_keyword])
        self._subtypes: dict[str, tuple[str, frozenset[Kind]]] = {}
        for card in self._cards.values():
            for subtype in card.subtypes:
                self._note_subtype(subtype, card.kind)
        for subtype in _STANDARD_SUBTYPES:
            self._subtypes.setdefault(name_key(subtype), (subtype, _UNIT))
        for subtype, _ in self._subtypes.values():
            self._add_subtype(subtype)
        for card in self._cards.values():
            self._add_card(card)
        self._add_factions()
        self._listed = set(self.names.following)
        # A token's name ends where the names above say, so these come last.
        for name in sorted({name for card in self._cards.values() for name in self._made(card)}):
            if not self.find(name) and name_key(name) not in self._subtypes:
                self._note_subtype(name, Kind.UNIT)
                self._add_subtype(name, of_token=True)

    def find(self, name: str) -> PrintedCard | None:
        return self._cards.get(name_key(name))

    def keyword_at(self, words: Sequence[Word], index: int) -> tuple[Definition | None, int]:
        """The sheet's own keyword that starts here, if no longer name does, and the index after."""
        matches = self.names.match(words, index) if self.definitions else []
        ends = {end: e.value for e, end in matches if e.terminal == "DEFINITION"}
        end = max((end for e, end in matches if e.terminal in ("DEFINITION", "NOUN")), default=0)
        definition = ends.get(end)
        return definition if isinstance(definition, Definition) else None, max(end, index + 1)

    def in_own_words(self, words: Sequence[Word]) -> list[Word]:
        """With the nouns of other games put into the language's, except where they are names."""
        plain: list[Word] = []
        name_ends = 0
        for index, word in enumerate(words):
            is_token = index > 0 and words[index - 1].shape == "#/#" and word.text[0].isupper()
            if word.text[0].isupper() or word.key in self._listed:
                name_ends = max([name_ends, *(end for _, end in self.names.match(words, index))])
            borrowed = word.key in NOUNS and index >= name_ends and not is_token
            plain += in_place_of([word], NOUNS[word.key]) if borrowed else [word]
        return plain

    def keywords_of_token(self, words: Sequence[Word], start: int) -> list[tuple[Entry, int, int]]:
        """Those in "a 2/2 Taunt Snake", each with where it starts and ends."""
        found: list[tuple[Entry, int, int]] = []
        while start < len(words):
            if words[start].key in ("melee", "ranged"):
                start += 1
                continue
            matches = [*self.phrases.match(words, start), *self.names.match(words, start)]
            entry, end = max(
                (each for each in matches if each[0].terminal in ("TRAIT", "NOUN")),
                key=lambda each: (each[1], each[0].terminal == "TRAIT"),
                default=(None, 0),
            )
            if not (entry and entry.terminal == "TRAIT" and self._describes(entry, words, end)):
                break
            found.append((entry._replace(terminal="TOKEN_NOUN"), start, end))
            start = end
        return found

    def _describes(self, keyword: Entry, words: Sequence[Word], end: int) -> bool:
        """Otherwise the keyword is the token's name, or part of it."""
        if isinstance(keyword.value, Has):
            has = keyword.value
            if (
                has.keyword.verb
                or not self.has(has.keyword)
                or has.keyword.numbered != bool(has.level)
            ):
                return False
        is_noun = end < len(words) and words[end].key in ("unit", "units", "token", "tokens")
        return is_noun or bool(self.new_name(words, end)[0])

    def knows(self, name: str) -> bool:
        """Whether a sheet row or a described token has this name."""
        return name_key(name) in self._cards or name_key(name) in self._subtypes

    def kinds_of(self, subtype: str) -> frozenset[Kind]:
        """The kinds of card that have a subtype."""
        return self._subtypes[name_key(subtype)][1]

    def has(self, need: Need) -> bool:
        vocabulary = self.vocabulary
        match need:
            case Keyword():
                return need in vocabulary.keywords
            case Zone():
                return need in vocabulary.zones
            case Feature():
                return need in vocabulary.features
            case Kind():
                return need is Kind.PLAYER or need in vocabulary.types.values()
        return need in vocabulary.types

    def token_name(self, written: str, many: bool) -> str:
        """A described token's name: singular, and spelt as its sheet row if it has one."""
        if written.isupper():
            written = written.lower()
        row = self.find(written)
        if many and not (row and row.is_token and not self.find(singular(written))):
            written = singular(written)
        if row := self.find(written):
            return row.name
        if not written.islower():
            return written[0].upper() + written[1:]
        first, *rest = written.split(" ")
        words = [word if word in LINKING_WORDS else _capitalise(word) for word in rest]
        return " ".join([_capitalise(first), *words])

    def new_name(self, words: Sequence[Word], start: int) -> tuple[str, int]:
        """The name that a text gives to a token at `start`, and the index after it."""
        end = start
        while end < min(len(words), start + _MAX_NAME_WORDS) and _continues(
            words, start, end, self.phrases
        ):
            end += 1
        while end > start and words[end - 1].key in LINKING_WORDS:
            end -= 1
        for entry, stop in self.names.match(words, start):
            if stop >= end and isinstance(entry.value, Noun) and entry.value.card:
                name = entry.value.card
                return plural(name) if entry.value.plural else name, stop
        return spell(words[start:end]), end

    def _made(self, card: PrintedCard) -> Iterable[str]:
        if not _MAY_MAKE.search(card.text) or len(card.text) > MAX_TEXT_LENGTH:
            return
        words = split_words(card.text)
        for index, word in enumerate(words):
            if word.key == "a" and (name := self._with_varying_stats(words, index + 1)):
                yield self.token_name(name, many=False)
            if word.shape != "#/#":
                continue
            keywords = self.keywords_of_token(words, index + 1)
            start = keywords[-1][2] if keywords else index + 1
            while start < len(words) and words[start].key in ("melee", "ranged"):
                start += 1
            name, end = self.new_name(words, start)
            many = index > 0 and words[index - 1].key not in ("a", "1")
            after = [word.key for word in words[end : end + 2]]
            # A new subtype comes before "named", or after the name.
            is_subtype = after[:1] in (["named"], ["called"])
            subtype = name and (
                self.token_name(name, many) if is_subtype else self._subtype_at(words, end)
            )
            if subtype and not self.knows(subtype):
                self._note_subtype(subtype, Kind.UNIT)
                self._add_subtype(subtype)
            for offset, key in enumerate(after):
                if key in ("named", "called"):
                    name, many = self.new_name(words, end + offset + 1)[0], False
            if name and name not in NOUNS:
                yield self.token_name(name, many)

    def _with_varying_stats(self, words: Sequence[Word], start: int) -> str | None:
        """The name in "a Spore with Attack and Health equal to ..."."""
        if start == len(words) or words[start].key in self.phrases.following:
            return None
        name, end = self.new_name(words, start)
        if end == len(words) or words[end].key != "with":
            return None
        rest = takewhile(lambda index: words[index].key != ".", range(end, len(words)))
        later = (entry for index in rest for entry, _ in self.phrases.match(words, index))
        return name if any(e.terminal == "VARYING" for e in later) else None

    def _subtype_at(self, words: Sequence[Word], index: int) -> str | None:
        """The last word of "a 1/1 Spare Hand robot", if it can only be a noun."""
        if index == len(words) or not words[index].text.isalpha() or words[index].gap:
            return None
        key = words[index].key
        closes = index + 1 == len(words) or words[index + 1].key in (".", ",", "with", "and", "or")
        if not closes or key.endswith(("ly", "ed", "ing")) or key in self.known_words:
            return None
        is_slip = len(key) > 3 and near_words(key, self.known_words)
        return None if is_slip else singular(key).title()

    def _note_subtype(self, subtype: str, kind: Kind) -> None:
        spelling = subtype.title() if subtype.islower() else subtype
        spelling, kinds = self._subtypes.get(name_key(subtype), (spelling, frozenset()))
        self._subtypes[name_key(subtype)] = spelling, kinds | {kind}

    def _add_subtype(self, subtype: str, of_token: bool = False) -> None:
        test = HasSubtype(subtype)
        kinds = _UNIT if Kind.UNIT in self.kinds_of(subtype) else self.kinds_of(subtype)
        row = self.find(subtype)
        self._add_noun(subtype, Noun(kinds, test=test, card=row.name if row else ""))
        self._add(subtype, Entry("ADJECTIVE", Mark(test=test)), Entry("QUALITY", Mark(test=test)))
        if not of_token:
            self._add(subtype, Entry("TOKEN_NOUN", test))
            self._add(plural(subtype), Entry("TOKEN_NOUN", test))

    def _add_card(self, card: PrintedCard) -> None:
        if name_key(card.name) not in self._subtypes:
            noun = Noun(frozenset({card.kind}), test=HasName(card.name), card=card.name)
            self._add_noun(card.name, noun)

    def _add_keywords(self, definitions: list[Definition]) -> None:
        self.definitions = {each.name: each for each in definitions}
        self.circular = {each.name for each in definitions if too_deep(each, definitions)}
        self.usages: dict[str, Usage | None] = {}
        """How each can be used, once the reader has found out. None if it is refused."""
        known = (each for each in self.vocabulary.known_keywords if each.is_named)
        self.reminders = TIMED_REMINDERS | {
            split_words(name)[-1].key: reminder
            for name, reminder in (
                *((each.name, each.reminder) for each in known),
                *((each.name, each.text) for each in definitions),
            )
        }
        for each in definitions:
            mark = Mark(test=HasOwnKeyword(each.name))
            self._add(each.name, Entry("DEFINITION", each), Entry("ADJECTIVE", mark))
            for terminal in ("KEYWORD", "TRAIT"):
                self._add(each.name, Entry(terminal, OwnKeyword(each.name)))
                if each.letter:
                    numbered = Numbered(partial(OwnKeyword, each.name))
                    self.names.add_words([*each.keys, "#"], [Entry(terminal, numbered)])

    def _add_factions(self) -> None:
        named = {card.faction for card in self._cards.values()} | set(self.vocabulary.factions)
        for faction in sorted(named):
            mark = Mark(test=HasFaction(faction))
            needs = Feature.FACTIONS
            self._add(faction, Entry("ADJECTIVE", mark, needs), Entry("QUALITY", mark, needs))

    def _add_noun(self, name: str, noun: Noun) -> None:
        self._add(name, Entry("NOUN", noun))
        many = Noun(noun.kinds, True, noun.test, card=noun.card)
        self._add(plural(name), Entry("NOUN", many))

    def _add(self, name: str, *entries: Entry) -> None:
        keys = [word.key for word in split_words(name)]
        if 0 < len(keys) <= _MAX_NAME_WORDS:
            self.names.add_words(keys, entries)


def _capitalise(word: str) -> str:
    return word[:1].upper() + word[1:]


def _continues(words: Sequence[Word], start: int, index: int, phrases: Phrasebook) -> bool:
    word = words[index]
    if word.key == "'s":
        return index > start
    if word.key in _ENDS_A_NAME or word.shape or not word.key[0].isalnum():
        return False
    if index == start:
        return word.key not in LINKING_WORDS
    if word.key in ("in", "at"):
        return index + 1 < len(words) and words[index + 1].key not in _STARTS_A_PLACE
    if word.gap and word.key in phrases.following:
        return False
    # In "a 1/1 Drone quickly", the capitals show where the name ends.
    return word.key in LINKING_WORDS or word.text[0].isupper() or words[start].text.islower()
