"""Compiles a card's text, or says where and why it cannot."""

from dataclasses import replace

from duellum.cards.card import PrintedCard
from duellum.effects.tree import CardText
from duellum.language.advice.suggestions import changed_sentences, mend
from duellum.language.errors import Refusal, TextError
from duellum.language.lexing.lexicon import MAX_TEXT_LENGTH, Lexicon
from duellum.language.lexing.own_keywords import at_its_use
from duellum.language.parsing.sentences import LineBreaks
from duellum.language.reading.abilities import TextReader


def compile_text(card: PrintedCard, lexicon: Lexicon) -> CardText:
    """What a card's text means. Raises `TextError` unless every word of it is understood."""
    text = card.text
    if len(text) > MAX_TEXT_LENGTH:
        end = MAX_TEXT_LENGTH + 1
        message = f"a text may have {MAX_TEXT_LENGTH:,} characters, and this has {len(text):,}"
        raise TextError(message, text[end - 20 : end], end - 20, end)
    result = try_text(card, lexicon)
    if isinstance(result, CardText):
        return result

    def attempt(other: str) -> CardText | Refusal:
        return try_text(replace(card, text=other), lexicon)

    mended = mend(card, result, lexicon, attempt)
    suggestion = None if mended is None else changed_sentences(text, mended)
    word = text[result.start : result.end]
    raise TextError(result.message, word, result.start, result.end, suggestion, mended)


def try_text(card: PrintedCard, lexicon: Lexicon) -> CardText | Refusal:
    """The meaning, or the refusal of the attempt that got furthest."""
    refusals = []
    may_break = any(mark in card.text for mark in '\r\n"\u201d')
    for breaks in LineBreaks if may_break else (LineBreaks.NEVER,):
        try:
            return TextReader(card, lexicon, breaks).read()
        except Refusal as refusal:
            refusals.append(at_its_use(refusal, card.text))
    return max(refusals[:2], key=lambda refusal: refusal.start)
