"""A profile's decks, legal or not. Cards go by name, so a deck outlives changes to them."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from duellum.cards.card import Deck
from duellum.server.storage.database import Write
from duellum.server.storage.schema import decks


class SavedDeck(NamedTuple):
    id: str
    rules: str
    deck: Deck


def add_deck(profile_id: str, saved: SavedDeck) -> Write:
    row = {"id": saved.id, "profile_id": profile_id, "rules": saved.rules, **_contents(saved.deck)}
    return lambda connection: connection.execute(insert(decks), row)


def change_deck(profile_id: str, saved: SavedDeck) -> Write:
    change = update(decks).where(_own(profile_id, saved.id)).values(_contents(saved.deck))
    return lambda connection: connection.execute(change)


def delete_deck(profile_id: str, deck_id: str) -> Write:
    return lambda connection: connection.execute(delete(decks).where(_own(profile_id, deck_id)))


def read_deck(connection: Connection, profile_id: str, deck_id: str) -> tuple[str, Deck] | None:
    """Its game, and the deck. Another profile's is not found."""
    row = connection.execute(select(decks).where(_own(profile_id, deck_id))).first()
    return None if row is None else (row.rules, _deck(row))


def read_decks(connection: Connection, profile_id: str) -> list[SavedDeck]:
    """The latest changed first."""
    query = select(decks).where(decks.c.profile_id == profile_id)
    rows = connection.execute(query.order_by(decks.c.changed_at.desc(), decks.c.id))
    return [SavedDeck(row.id, row.rules, _deck(row)) for row in rows]


def count_decks(connection: Connection, profile_id: str) -> int:
    query = select(func.count()).where(decks.c.profile_id == profile_id)
    return connection.execute(query).scalar_one()


def _own(profile_id: str, deck_id: str) -> ColumnElement[bool]:
    return (decks.c.id == deck_id) & (decks.c.profile_id == profile_id)


def _contents(deck: Deck) -> dict[str, Any]:
    stored = {"name": deck.name, "plan": deck.plan, "paragon": deck.paragon, "cards": deck.cards}
    return {"deck": stored, "changed_at": datetime.now(UTC)}


def _deck(row: Row[Any]) -> Deck:
    return Deck(tuple(row.deck["cards"]), row.deck["paragon"], row.deck["name"], row.deck["plan"])
