"""Reads the keywords that a sheet defines: as abilities, as actions, or as headings."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from duellum.effects import tree
from duellum.effects.terms import Kind
from duellum.language.errors import Refusal, Span
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.own_keywords import MAX_DEPTH, Definition, Usage, standing_for
from duellum.language.lexing.words import Gap, Word, read_words, split_words

MAX_WORDS: Final = 2000
_HOLDERS: Final = (Kind.UNIT, Kind.ARTIFACT, Kind.RELIC, Kind.UPGRADE)
_GOVERNING: Final = frozenset({"if", "may", "unless", "otherwise", "instead", "choose"})

Read: TypeAlias = Callable[[Sequence[Word], Kind], tree.CardText]


class OwnKeywords:
    """`read` gives the meaning of some words on a card of some kind."""

    def __init__(self, lexicon: Lexicon, read: Read) -> None:
        self._lexicon = lexicon
        self._read = read
        self._words_left = MAX_WORDS

    def check(self, definition: Definition) -> Usage:
        """How the keyword can be used. Raises the Refusal of the try that got furthest."""
        words = self._words(definition, 2)
        if not words:
            raise Refusal(Word("", "", 0, 0), "a keyword needs a text that says what it does")
        if definition.name in self._lexicon.circular:
            limit = f"a keyword cannot use itself, nor others more than {MAX_DEPTH - 1} deep"
            raise Refusal(words[0], limit)
        if definition.is_heading:
            endings = ("this has +1/+1", "you draw a card")
            tries = [(Usage.HEADING, _headed(words, _added(end, words[-1]))) for end in endings]
        else:
            played = [*_added("on play :", words[0]), *words]
            tries = [(Usage.ABILITY, words), (Usage.ACTIONS, played)]
        refusals = []
        for usage, text in tries:
            for kind in filter(self._lexicon.has, _HOLDERS):
                try:
                    self._read(text, kind)
                except Refusal as refusal:
                    refusals.append(refusal)
                else:
                    return usage
        raise max(refusals, key=lambda refusal: refusal.start)

    def usage(self, definition: Definition, use: Span) -> Usage:
        known = self._lexicon.usages
        if definition.name not in known:
            try:
                known[definition.name] = self.check(definition)
            except Refusal:
                known[definition.name] = None
        if (usage := known[definition.name]) is None:
            raise Refusal(use, f"the row that defines {definition.name} is refused")
        return usage

    def words_for(self, definition: Definition, number: int, use: Span) -> list[Word]:
        self.usage(definition, use)
        if definition.letter and not number:
            raise Refusal(use, f"{definition.name} needs a number, 1 or more")
        words = self._words(definition, number)
        self._words_left -= len(words)
        if self._words_left < 0:
            raise Refusal(use, f"a text's keywords may stand for {MAX_WORDS:,} words in all")
        return standing_for(use, words)

    def spelt_out(self, words: Sequence[Word]) -> list[Word]:
        """With headings and actions replaced by what they stand for. Abilities keep their name."""
        done: list[Word] = []
        index = 0
        while index < len(words):
            use = words[index]
            definition, end = self._lexicon.keyword_at(words, index)
            if definition is None or self.usage(definition, use) is Usage.ABILITY:
                done += words[index:end]
                index = end
                continue
            number = 0
            if definition.letter and end < len(words) and words[end].shape == "#":
                number, end = words[end].numbers[0], end + 1
            meaning = self.spelt_out(self.words_for(definition, number, use))
            following = words[end].key if end < len(words) else "."
            if not definition.is_heading:
                stands_alone = (not done or done[-1].key in ".:" or use.gap) and following == "."
                meaning = _as_actions(meaning, use, bool(stands_alone))
            elif following in (":", "-"):
                meaning, end = _headed(meaning, []), end + 1
            else:
                raise Refusal(use, f'this heads an ability: write "{definition.name}: ..."')
            done += [meaning[0]._replace(gap=use.gap), *meaning[1:]]
            index = end
        return done

    def _words(self, definition: Definition, number: int) -> list[Word]:
        return read_words(definition.text_with(number), self._lexicon.reminders)


def _added(text: str, beside: Word) -> list[Word]:
    return [word._replace(start=beside.start, end=beside.end) for word in split_words(text)]


def _headed(heading: list[Word], rest: list[Word]) -> list[Word]:
    pause = [] if heading[-1].key in ",:" else _added(",", heading[-1])
    return [*heading, *pause, *rest]


def _as_actions(words: list[Word], use: Word, stands_alone: bool) -> list[Word]:
    """Inside a sentence, a definition's sentences become one, so that "if" governs them all."""
    words = words[:-1] if words[-1].key == "." else words
    stops = [index for index, word in enumerate(words) if word.key == "."]
    if stands_alone or not stops:
        return words
    if any(word.key in _GOVERNING for word in words[: stops[-1]]):
        raise Refusal(use, "this keyword has several sentences, so it needs a sentence of its own")
    return [
        part._replace(gap=Gap.SPACE)
        for word in words
        for part in (_added(", then", word) if word.key == "." else [word])
    ]
