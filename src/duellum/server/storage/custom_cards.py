"""A profile's own cards, as the cells that were typed. Drafts with faults are among them."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from duellum.server.storage.database import Write
from duellum.server.storage.schema import custom_cards


class StoredCard(NamedTuple):
    id: str
    cells: Mapping[str, str]


def read_custom_cards(connection: Connection, profile_id: str, rules: str) -> list[StoredCard]:
    """In the order of their names."""
    query = select(custom_cards.c.id, custom_cards.c.card).where(
        custom_cards.c.profile_id == profile_id, custom_cards.c.rules == rules
    )
    return in_order([StoredCard(*row) for row in connection.execute(query)])


def in_order(cards: list[StoredCard]) -> list[StoredCard]:
    return sorted(cards, key=lambda card: (card.cells.get("name", "").casefold(), card.id))


def keep_custom_cards(profile_id: str, rules: str, cards: list[StoredCard]) -> Write:
    """Each takes the place of the profile's card with its id, if there is one."""
    shared = {"profile_id": profile_id, "rules": rules, "changed_at": datetime.now(UTC)}
    rows = [shared | {"id": card.id, "card": dict(card.cells)} for card in cards]

    def write(connection: Connection) -> None:
        drop_custom_cards(profile_id, [card.id for card in cards])(connection)
        connection.execute(insert(custom_cards), rows)

    return write


def drop_custom_cards(profile_id: str, ids: list[str]) -> Write:
    change = delete(custom_cards).where(
        custom_cards.c.profile_id == profile_id, custom_cards.c.id.in_(ids)
    )
    return lambda connection: connection.execute(change)


def art_in_use(connection: Connection, profile_id: str) -> set[str]:
    query = select(custom_cards.c.card).where(custom_cards.c.profile_id == profile_id)
    return {cells.get("art", "") for cells in connection.scalars(query)}
