"""A table's game, read as a game record."""

from typing import Any

from sqlalchemy import Connection, select

from duellum.records.schema import FORMAT, VERSION, StoredPosition
from duellum.server.storage.card_sets import card_rows
from duellum.server.storage.schema import games, moves, profiles, progress, seats, tables
from duellum.server.tables.sitting import bot_name


def read_game(connection: Connection, table_id: str) -> tuple[dict[str, Any], list[int | None]]:
    """The fields of its StoredGame, and who chose each move. The game must have begun."""
    query = select(tables.join(progress).join(games)).where(tables.c.id == table_id)
    row = connection.execute(query).mappings().one()
    query = select(seats, profiles.c.name).outerjoin(profiles).where(seats.c.table_id == table_id)
    players = connection.execute(query.order_by(seats.c.seat)).all()
    query = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.ordinal)
    entries = connection.execute(query).all()
    fields = {
        "format": FORMAT,
        "version": VERSION,  # Cards and positions of an older one say so themselves.
        "engine": row["engine"],
        "rules": row["rules"],
        "rulebook": row["rulebook"],
        "house": row["house"],
        "players": [bot_name(player.bot) if player.bot else player.name for player in players],
        "notes": {},
        "outcome": {"winner": row["winner"], "reason": row["reason"]} if row["is_over"] else None,
        "seed": row["seed"],
        "first": None,
        "decks": [_for_the_record(player.deck) for player in players],
        "cards": card_rows(connection, row["card_set"]),
        "moves": [entry.notation for entry in entries],
        "events": [row["opening"], *(entry.events for entry in entries)],
        "checkpoints": row["checkpoints"],
        "position": StoredPosition.of(len(entries), row["position"]),
    }
    if origin := row["origin"]:
        fields |= {key: origin[key] for key in ("seed", "first", "decks")}
    return fields, [entry.chosen_by for entry in entries]


def _for_the_record(deck: dict[str, Any]) -> dict[str, Any]:
    """Both players can read it, and what one calls a saved deck is private."""
    name = "" if deck.get("saved") else deck["name"]
    return {"name": name, "paragon": deck["paragon"], "cards": deck["cards"]}
