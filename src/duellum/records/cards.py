"""The cards of a stored game: a sheet's rows, each with what its text meant when it was played."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Final

from duellum.cards.card import CardPool, PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.tree import CardText
from duellum.errors import SheetError
from duellum.records.meanings import read_meaning, write_meaning
from duellum.records.released_readings import as_released
from duellum.sheets.reading import Entry, card_to_row, entries_from_rows

UNREADABLE: Final = "(This text can no longer be read, and does nothing.)"


def stored_cards(pool: CardPool) -> list[dict[str, str | int]]:
    meanings = zip(pool.rows, _meanings(pool), strict=True)
    return [card_to_row(card) | {"meaning": meaning} for card, meaning in meanings]


def pool_from_stored(
    rows: Sequence[Mapping[str, object]], vocabulary: Vocabulary, place: str
) -> CardPool:
    """A row with no meaning is from the first release. Raises SheetError."""
    entries = entries_from_rows(rows, vocabulary, place)
    meanings = [row.get("meaning") for row in rows]
    entries = list(map(_with_meaning, entries, meanings))
    if problems := [problem for entry in entries for problem in entry.problems]:
        raise SheetError(problems)
    cards = [entry.card for entry in entries if entry.card]
    if None in meanings:
        released = _read_as_released(cards, vocabulary)
        cards = [released[i] if meanings[i] is None else card for i, card in enumerate(cards)]
    return CardPool(cards)


@lru_cache(maxsize=8)
def _meanings(pool: CardPool) -> list[str]:
    return [write_meaning(card.meaning) for card in pool.rows]


def _with_meaning(entry: Entry, stored: object) -> Entry:
    if stored is None or entry.card is None:
        return entry
    try:
        return replace(entry, card=replace(entry.card, meaning=read_meaning(str(stored))))
    except ValueError as error:
        return replace(entry, causes=(*entry.causes, f"Its meaning is damaged: {error}."))


def _read_as_released(cards: list[PrintedCard], vocabulary: Vocabulary) -> list[PrintedCard]:
    """A text that is refused even so leaves a card that says so, and the game still opens."""
    # Importing the grammar takes a moment, which a newer record need not spend.
    from duellum.language import Lexicon, TextError, compile_text

    reworded = [replace(card, text=as_released(card.text)) for card in cards]
    lexicon = Lexicon(reworded, vocabulary)
    read = []
    for card, wording in zip(cards, reworded, strict=True):
        read.append(replace(card, text=f"{UNREADABLE} {card.text}", meaning=CardText()))
        # A rewording cannot see the card's type, and may not suit it.
        for text in (wording, card):
            with suppress(TextError):
                read[-1] = replace(card, meaning=compile_text(text, lexicon))
                break
    return read
