"""The deck that a request names, and whether it may be played at a table."""

from typing import Final, NamedTuple

from duellum.cards.card import CardPool, Deck, name_key
from duellum.content.rulebook import title_of
from duellum.errors import DeckError, DuellumError
from duellum.rules.deck_rules import deck_breaches
from duellum.server.cards.card_set import CardSet, Setup
from duellum.server.errors import NotFoundError
from duellum.server.identifiers import Rows
from duellum.server.storage.database import Database
from duellum.server.storage.decks import read_deck
from duellum.sheets.reading import card_to_row
from duellum.suggest import quoted

SAVED: Final = "saved:"


class Choice(NamedTuple):
    deck: Deck
    is_saved: bool


async def choose(name: str, profile_id: str, card_set: CardSet, database: Database) -> Choice:
    """A starter deck by its name, or one of the profile's own as "saved:ID"."""
    if not name.startswith(SAVED):
        return Choice(card_set.deck(name), is_saved=False)
    deck_id = name.removeprefix(SAVED)
    found = await database.read(read_deck, profile_id, deck_id) if name.isprintable() else None
    if found is None:
        raise NotFoundError("You have no such deck. It may have been deleted.")
    rules, deck = found
    if rules != card_set.rules:
        raise DuellumError(f"{quoted(deck.name)} is a deck for {title_of(rules)}.")
    return Choice(deck, is_saved=True)


def rows_in(deck: Deck, rows: Rows) -> Rows:
    """Those of the cards that the deck holds."""
    held = {name_key(name) for name in (*deck.cards, deck.paragon or "")}
    return [row for row in rows if name_key(str(row["name"])) in held]


def check(deck: Deck, card_set: CardSet, own_rows: Rows) -> None:
    [problems] = problems_of(card_set.pool, card_set.setup, own_rows, [deck])
    if problems:
        raise DeckError([f"{quoted(deck.name)} cannot be played here.", *problems])


def problems_of(pool: CardPool, setup: Setup, own_rows: Rows, decks: list[Deck]) -> list[list[str]]:
    """For each deck, with the table's pool. `own_rows` are the custom cards of the decks' owner."""
    missing = [
        row
        for row in own_rows
        if (card := pool.find(str(row["name"]))) is None or card_to_row(card) != row
    ]
    return [
        [
            f"{row['name']} is a card from your workshop, and this table does not have it."
            for row in rows_in(deck, missing)
        ]
        or [breach.message for breach in deck_breaches(setup.rules, setup.house, deck, pool)]
        for deck in decks
    ]
