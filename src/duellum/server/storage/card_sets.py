"""Each card pool that a game was played with, stored once under its digest."""

from sqlalchemy import Connection, insert, select

from duellum.cards.card import CardPool
from duellum.records.cards import stored_cards
from duellum.server.identifiers import Rows, digest_of
from duellum.server.storage.schema import card_sets


def keep_card_set(connection: Connection, rules: str, pool: CardPool) -> None:
    digest = digest_of(rules, pool)
    if not connection.scalar(select(card_sets.c.digest).where(card_sets.c.digest == digest)):
        rows = stored_cards(pool)
        connection.execute(insert(card_sets), {"digest": digest, "rules": rules, "cards": rows})


def card_rows(connection: Connection, digest: str) -> Rows:
    query = select(card_sets.c.cards).where(card_sets.c.digest == digest)
    rows: Rows = connection.execute(query).scalar_one()
    return rows


def read_card_set(connection: Connection, digest: str) -> tuple[str, Rows] | None:
    """The game that it is for, and its cards."""
    row = connection.execute(select(card_sets).where(card_sets.c.digest == digest)).first()
    return None if row is None else (row.rules, row.cards)
