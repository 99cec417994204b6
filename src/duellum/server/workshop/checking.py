"""All that the editor shows about a card as it is typed. This runs in a worker."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Final, NamedTuple

from duellum.cards.card import CardPool, PrintedCard
from duellum.language import Lexicon, TextError, canonical_text, compile_text
from duellum.language.advice.completions import Usage, complete
from duellum.server.cards.card_set import Setup, collect
from duellum.server.protocol.workshop import Span, TextCheck, TextFault
from duellum.sheets.collection import Cells
from duellum.sheets.columns import MAX_CELL_LENGTH, read_card
from duellum.sheets.export import tidy_cells
from duellum.sheets.reading import notes_on

COMPLETIONS_OFFERED: Final = 8


class Neighbour(NamedTuple):
    """Another of the profile's cards."""

    cells: Cells
    is_in_play: bool


def check_card(
    base: CardPool, setup: Setup, others: list[Neighbour], typed: Cells | None, before: str | None
) -> TextCheck:
    """With no cells, what deleting the card does. `before` is the text as far as the caret."""
    rows = [other.cells for other in others] + ([] if typed is None else [tidy_cells(typed)])
    collection = collect(base, setup, rows)
    broken = [
        own.card
        for other, own in zip(others, collection.own, strict=False)
        if other.is_in_play and not own.ok and own.card
    ]
    answer: TextCheck = {
        "problems": [],
        "fault": None,
        "canonical": None,
        "notes": [],
        "breaks": [card.name for card in broken],
        "completions": [],
    }
    if typed is None:
        return answer
    own = collection.own[-1]
    answer["problems"] = list(own.problems)
    vocabulary = setup.rules.vocabulary
    # Its text can be judged before it has a name.
    card = own.card or read_card({**rows[-1], "name": "Unnamed"}, vocabulary)[0]
    if card is None:
        return answer
    lexicon = Lexicon([*collection.pool.rows, *broken, card], vocabulary)
    try:
        read = replace(card, meaning=compile_text(card, lexicon))
    except TextError as error:
        answer["fault"] = _fault(error, card, typed.get("text", ""))
    else:
        answer["canonical"], answer["notes"] = canonical_text(read, vocabulary), notes_on(read)
    if own.text_problem and not answer["fault"]:
        answer["problems"].append(own.text_problem)
    if before is not None and len(before) <= MAX_CELL_LENGTH:
        found = islice(complete(before, card, lexicon, _usage(base)), COMPLETIONS_OFFERED)
        answer["completions"] = [
            {"text": each.text, **_span(before, each.start, len(before))} for each in found
        ]
    return answer


def _fault(error: TextError, card: PrintedCard, typed: str) -> TextFault:
    # The card's text is tidied, and the editor underlines what was typed.
    shift = typed.find(card.text)
    start, end = (error.start + shift, error.end + shift) if shift >= 0 else _seek(typed, error)
    wording, mended = error.suggestion, error.mended
    return {
        **_span(typed, start, end),
        "message": f"{error.message[0].upper()}{error.message[1:]}.",
        "suggestion": {"wording": wording, "text": mended} if wording and mended else None,
        "example": None,
    }


def _seek(typed: str, error: TextError) -> tuple[int, int]:
    """Tidying only ever shortens a text, so the word is at its place or later."""
    start = typed.find(error.word, error.start)
    return (start, start + len(error.word)) if start >= 0 else (error.start, error.end)


def _span(text: str, start: int, end: int) -> Span:
    """In the units that JavaScript counts."""

    def units(index: int) -> int:
        return len(text[:index].encode("utf-16-le")) // 2

    return {"start": units(start), "end": units(end)}


@lru_cache(maxsize=4)
def _usage(base: CardPool) -> Usage:
    return Usage(base)
