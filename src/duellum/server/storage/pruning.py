"""Deleting old finished games."""

from collections.abc import Collection
from datetime import datetime
from typing import Final

from sqlalchemy import Connection, delete, select

from duellum.server.storage.database import Write
from duellum.server.storage.schema import card_sets, games, progress, tables

_AT_ONCE: Final = 100  # Moves wait behind each write.


def finished_before(connection: Connection, moment: datetime) -> list[str]:
    """Some of their ids."""
    query = select(progress.c.table_id).where(progress.c.is_over, progress.c.changed_at < moment)
    return list(connection.scalars(query.limit(_AT_ONCE)))


def drop_games(table_ids: list[str], kept_digests: Collection[str]) -> Write:
    """With the card sets that only they used."""

    def write(connection: Connection) -> None:
        used = select(games.c.card_set).where(games.c.table_id.in_(table_ids))
        digests = set(connection.scalars(used)).difference(kept_digests)
        connection.execute(delete(tables).where(tables.c.id.in_(table_ids)))
        is_used = select(games).where(games.c.card_set == card_sets.c.digest).exists()
        connection.execute(delete(card_sets).where(card_sets.c.digest.in_(digests), ~is_used))

    return write
