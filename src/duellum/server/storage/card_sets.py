"""Each card pool that a game was played with, stored once under its digest."""

from sqlalchemy import Connection, insert, select

from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.content.stored import game_from_stored, stored_rulebook
from duellum.records.cards import stored_cards
from duellum.server.identifiers import Rows, digest_of
from duellum.server.storage.schema import card_sets


def keep_card_set(connection: Connection, game: GameDef, pool: CardPool) -> None:
    digest = digest_of(game, pool)
    if not connection.scalar(select(card_sets.c.digest).where(card_sets.c.digest == digest)):
        row = {"digest": digest, "rules": game.name, "rulebook": stored_rulebook(game)}
        connection.execute(insert(card_sets), row | {"cards": stored_cards(pool)})


def card_rows(connection: Connection, digest: str) -> Rows:
    query = select(card_sets.c.cards).where(card_sets.c.digest == digest)
    rows: Rows = connection.execute(query).scalar_one()
    return rows


def read_card_set(connection: Connection, digest: str) -> tuple[GameDef, Rows] | None:
    """The game that it is for, and its cards."""
    row = connection.execute(select(card_sets).where(card_sets.c.digest == digest)).first()
    return None if row is None else (game_from_stored(row.rules, row.rulebook), row.cards)
