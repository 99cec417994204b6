"""A table's game, read as a game record."""

import zlib
from typing import Any, Final, NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, select

from duellum.narration import forfeits, lineups
from duellum.records.schema import FORMAT, VERSION, StoredPosition
from duellum.server.storage.card_sets import card_rows
from duellum.server.storage.schema import games, moves, profiles, progress, seats, tables
from duellum.server.tables.history import Entry
from duellum.server.tables.hosted_game import forfeit_of
from duellum.server.tables.levels import bot_name

_UNNAMED: Final = ("Player 1", "Player 2")  # Older tables did not keep who played before them.


class GameRows(NamedTuple):
    fields: dict[str, Any]
    """Of its StoredGame."""
    choosers: list[int | None]
    """Who chose each move."""
    position: StoredPosition


def read_game(connection: Connection, table_id: str) -> GameRows:
    """The game must have begun."""
    entries = read_moves(connection, table_id)  # First, since they may be archived meanwhile.
    query = select(tables.join(progress).join(games)).where(tables.c.id == table_id)
    row = connection.execute(query).mappings().one()
    query = select(seats, profiles.c.name).outerjoin(profiles).where(seats.c.table_id == table_id)
    players = connection.execute(query.order_by(seats.c.seat)).all()
    position, position_after = row["position"], row["position_after"]
    if row["archive"] is not None:
        archive = from_json(zlib.decompress(row["archive"]))
        entries = [Entry(*each) for each in archive["moves"]]
        position, position_after = archive["position"], len(entries)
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
        "position": None,
    }
    if forfeit := stored_forfeit(row["arrangements"]):
        fields["notes"][forfeits.NOTE] = forfeit.value
    if origin := row["origin"]:
        fields |= {key: origin[key] for key in ("seed", "first", "decks")}
        unnamed = lineups.taken_over({}, _UNNAMED, origin["moves"])
        fields["notes"] |= origin.get("notes", unnamed)
    choosers = [entry.chosen_by for entry in entries]
    return GameRows(fields, choosers, StoredPosition.of(position_after, position))


def stored_forfeit(arrangements: dict[str, Any]) -> forfeits.Forfeit | None:
    return forfeit_of(arrangements["clock"]["strikes"], arrangements.get("is_called_off", False))


def read_moves(connection: Connection, table_id: str) -> list[Entry]:
    query = select(*moves.c[Entry._fields]).where(moves.c.table_id == table_id)
    return [Entry(*row) for row in connection.execute(query.order_by(moves.c.ordinal))]


def _for_the_record(deck: dict[str, Any]) -> dict[str, Any]:
    """Both players can read it, and what one calls a saved deck is private."""
    name = "" if deck.get("saved") else deck["name"]
    return {"name": name, "paragon": deck["paragon"], "cards": deck["cards"]}
