"""Cuts words into sentences and headers, and gathers the options of a choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from duellum.language.errors import Refusal
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.values import Node
from duellum.language.lexing.words import BULLET, MAX_NUMBER, Gap, Word
from duellum.language.parsing.tokens import lack


class LineBreaks(Enum):
    """Whether a line break with no full stop ends a sentence. Only the sense can tell."""

    BEFORE_A_CAPITAL = auto()
    NEVER = auto()
    ALWAYS = auto()


@dataclass(frozen=True)
class Sentence:
    """`opener` is the bullet or the semicolon before it, if there is one."""

    words: tuple[Word, ...]
    headers: tuple[Node, ...] = ()
    opener: str = ""
    gap: Gap = Gap.SPACE
    options: tuple[tuple["Sentence", ...], ...] = ()


def split_sentences(words: Sequence[Word], breaks: LineBreaks, lexicon: Lexicon) -> list[Sentence]:
    pieces = list(_pieces(words, breaks, lexicon))
    sentences = []
    while pieces:
        sentence = pieces.pop(0)
        if _ends_with_choice(sentence.words, lexicon):
            sentence = replace(sentence, options=_take_options(pieces))
        sentences.append(sentence)
    return sentences


def _pieces(words: Sequence[Word], breaks: LineBreaks, lexicon: Lexicon) -> Iterator[Sentence]:
    index = 0
    while index < len(words):
        opener, gap = "", Gap.SPACE
        headers = []
        while index < len(words) and words[index].key in (".", "!", ";", ":", "-", BULLET):
            if words[index].key in (";", BULLET):
                opener, gap = words[index].key, words[index].gap
            index += 1
        gap = max(gap, words[index].gap) if index < len(words) else gap
        while header := _header(words, index, lexicon):
            headers.append(header[0])
            index = header[1]
        end = _end(words, index, breaks, lexicon)
        if headers or end > index:
            yield Sentence(tuple(words[index:end]), tuple(headers), opener, gap)
        index = end


def _header(words: Sequence[Word], index: int, lexicon: Lexicon) -> tuple[Node, int] | None:
    for entry, end in lexicon.phrases.match(words, index):
        if entry.terminal == "HEADER":
            node = Node("HEADER", words[index].start, words[end - 1].end, entry.value)
            if entry.needs and not lexicon.has(entry.needs):
                raise lack(node, entry.needs, lexicon)
            if isinstance(entry.value, int) and entry.value > MAX_NUMBER:
                raise Refusal(node, f"numbers go up to {MAX_NUMBER}")
            return node, end
    return None


def _end(words: Sequence[Word], start: int, breaks: LineBreaks, lexicon: Lexicon) -> int:
    index = start
    while index < len(words):
        word = words[index]
        if word.key in (".", "!", ";", BULLET):
            break
        if word.key in (":", "-") and _ends_with_choice(words[start:index], lexicon):
            break
        if word.key == ":" and _labels_a_trigger(words, start, index, lexicon):
            break
        if index > start and _follows_a_bare_keyword(words, start, index, lexicon):
            break
        if index > start and _breaks_before(words, index, breaks, lexicon):
            break
        # A name may hold full stops of its own.
        if names := lexicon.names.match(words, index):
            ends = [end for _, end in names if any(w.key in ".!" for w in words[index:end])]
            index = max(ends, default=index + 1)
        else:
            index += 1
    return index


def _labels_a_trigger(words: Sequence[Word], start: int, colon: int, lexicon: Lexicon) -> bool:
    """In "Defender: When this blocks, ...", the card has both the keyword and the trigger."""
    book = lexicon.phrases
    before = {entry.terminal for entry, end in book.match(words, start) if end == colon}
    after = {entry.terminal for entry, _ in book.match(words, colon + 1)}
    return "KEYWORD" in before and bool(after & {"WHEN", "TURN_TIME"})


def _follows_a_bare_keyword(
    words: Sequence[Word], start: int, index: int, lexicon: Lexicon
) -> bool:
    """In "Taunt Costs 1 less", the capital stands for the line break that was lost."""
    if index > start + 3 or not words[index].text.istitle():
        return False
    book = lexicon.phrases
    is_keyword = any(e.terminal == "TRAIT" and end == index for e, end in book.match(words, start))
    after = {entry.terminal for entry, _ in book.match(words, index)}
    is_name = bool(lexicon.names.match(words, index))
    return is_keyword and not is_name and "NOUN" not in after and bool(after)


def _breaks_before(words: Sequence[Word], index: int, breaks: LineBreaks, lexicon: Lexicon) -> bool:
    word, before = words[index], words[index - 1]
    stops_in_quotes = bool(before.quoted) and before.quoted[-1].key == "."
    if not (word.gap or stops_in_quotes) or before.key == ",":
        return False
    if breaks is LineBreaks.BEFORE_A_CAPITAL:
        return word.text[0].isupper() or _header(words, index, lexicon) is not None
    return breaks is LineBreaks.ALWAYS or _header(words, index, lexicon) is not None


def _ends_with_choice(words: Sequence[Word], lexicon: Lexicon) -> bool:
    return any(
        entry.terminal == "CHOOSE" and end == len(words)
        for start in range(max(0, len(words) - 6), len(words))
        for entry, end in lexicon.phrases.match(words, start)
    )


def _take_options(pieces: list[Sentence]) -> tuple[tuple[Sentence, ...], ...]:
    """Take the options: one for each bullet, or those parted by semicolons or "or"."""
    options: list[list[Sentence]] = []
    bulleted = bool(pieces) and pieces[0].opener == BULLET
    while pieces and pieces[0].words and not pieces[0].headers:
        piece = pieces[0]
        says_or = piece.words[0].key == "or" and len(piece.words) > 1
        if says_or:
            piece = replace(piece, words=piece.words[1:])
        if piece.opener or says_or or not options:
            options.append([piece])
        elif not piece.gap if bulleted else len(options) == 1:
            options[-1].append(piece)
        else:
            break
        pieces.pop(0)
    return tuple(tuple(option) for option in options)
