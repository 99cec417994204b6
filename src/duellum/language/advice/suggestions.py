"""Mends a refused text, where that cannot change what its writer meant."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Final, TypeAlias

from duellum.cards.card import PrintedCard
from duellum.effects.tree import CardText
from duellum.language.errors import Refusal
from duellum.language.lexing.borrowed import NOUNS
from duellum.language.lexing.lexicon import MAX_TEXT_LENGTH, Lexicon
from duellum.language.lexing.words import NUMBER_WORDS, SYNONYMS, near_words

Attempt: TypeAlias = Callable[[str], CardText | Refusal]

_MAX_REPAIRS: Final = 3
_SHORT_TEXT: Final = 150  # Each try compiles the whole text, so long ones get fewer.
_LONG_WORD: Final = 7  # In a shorter word, one changed letter is as likely to be another word.
_SENTENCE_END: Final = re.compile(r"[.\n]|$")
_OFTEN_LEFT_OUT: Final = ("to", "and")


def mend(card: PrintedCard, refusal: Refusal, lexicon: Lexicon, attempt: Attempt) -> str | None:
    """Mend the text a word at a time, for as long as that gets further."""
    text = card.text
    for _ in range(_MAX_REPAIRS):
        mends = (
            (text[:start] + repair + text[end:], start + len(repair), start < end)
            for start, end, repair in _repairs(text, refusal, card, lexicon)
        )
        tried = [
            (attempt(mended), mended, end, replaces)
            for mended, end, replaces in mends
            if mended != text and len(mended) <= MAX_TEXT_LENGTH
        ]
        accepted = {result: mended for result, mended, *_ in tried if isinstance(result, CardText)}
        if accepted:
            # With two meanings to choose from, either would be a guess.
            return accepted.popitem()[1] if len(accepted) == 1 else None
        further = [
            (mended, result)
            for result, mended, end, replaces in tried
            if isinstance(result, Refusal) and replaces and result.start > end
        ]
        if len(further) != 1:
            return None
        text, refusal = further[0]
    return None


def changed_sentences(text: str, mended: str) -> str:
    changes = [
        op for op in SequenceMatcher(None, text, mended, False).get_opcodes() if op[0] != "equal"
    ]
    start, end = changes[0][3], changes[-1][4]
    return mended[slice(*_sentence_around(mended, start, end))].strip()


def _sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    opening = max(text.rfind(mark, 0, start) for mark in ".\n")
    closing = _SENTENCE_END.search(text, max(start, end - 1))
    assert closing
    return len(text) - len(text[opening + 1 :].lstrip()), closing.end()


def _repairs(
    text: str, refusal: Refusal, card: PrintedCard, lexicon: Lexicon
) -> Iterator[tuple[int, int, str]]:
    """Replacements for a stretch of the text. None adds or drops a word with a meaning."""
    words = lexicon.vocabulary.words
    start, end = refusal.start, refusal.end
    word = text[start:end]
    key = word.casefold()
    if key.isalpha() and key not in lexicon.known_words:
        known = {*lexicon.known_words, *SYNONYMS, *NOUNS, *NUMBER_WORDS, *lexicon.names.following}
        for near in near_words(key, known):
            if _is_a_slip(key, near):
                yield start, end, near.capitalize() if word[0].isupper() else near
    if refusal.message.startswith("this card is not"):
        own = words.unit if card.is_paragon or card.type in lexicon.vocabulary.rows else card.type
        yield start, end, f"this {own}" if word[0].islower() else f"This {own}"
    sentence, _ = _sentence_around(text, start, end)
    if refusal.message.startswith("say when this happens"):
        yield sentence, sentence, f"{words.on_play}: "
    if text[:start].casefold().endswith(f" {key} "):
        yield start - 1, end, ""
    if key in lexicon.known_words and len(text) <= _SHORT_TEXT:
        gaps = (gap.end() for gap in re.finditer(" ", text) if gap.end() > sentence)
        for gap in sorted(gaps, key=lambda gap: abs(gap - start))[:3]:
            for missing in _OFTEN_LEFT_OUT:
                yield gap, gap, f"{missing} "


def _is_a_slip(written: str, known: str) -> bool:
    """Letters swapped, left out or doubled. "Mill" for "Kill" is none of these."""
    if written[0] != known[0] or len(known) < 4:
        return sorted(written) == sorted(known)
    return len(written) >= _LONG_WORD or len(written) < len(known) or set(written) == set(known)
