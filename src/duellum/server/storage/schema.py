"""The database's tables as they are today. A change here needs a migration.

Decks, cards, moves, events and positions are JSON in the forms of the game record.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _table_id() -> Column[Any]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _owned(name: str, *columns: Column[Any]) -> Table:
    """Of things that a profile keeps for one game."""
    return Table(
        name,
        metadata,
        Column("id", Text, primary_key=True),
        Column("profile_id", Text, ForeignKey("profiles.id"), nullable=False, index=True),
        Column("rules", Text, nullable=False),
        *columns,
        Column("changed_at", DateTime(timezone=True), nullable=False),
    )


# One row: how long servers have run on this database. Clocks go by it, so downtime costs nothing.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

decks = _owned("decks", Column("deck", JSON, nullable=False))

custom_cards = _owned("custom_cards", Column("card", JSON, nullable=False))

uploads = _owned(
    "uploads", Column("summary", JSON, nullable=False), Column("record", Text, nullable=False)
)

card_sets = Table(
    "card_sets",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("cards", JSON, nullable=False),
    Column("rulebook", JSON),  # Null for the first version of a bundled game.
)

pictures = Table(
    "pictures",
    metadata,
    Column("name", Text, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("turn_seconds", Integer, nullable=False),
    Column("invitation", Text, nullable=False, unique=True),
    Column("watch", Text, nullable=False, unique=True),
    Column("custom_cards", JSON(none_as_null=True)),  # The rows that its maker brought.
    Column("own_house", JSON),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id"), index=True),
    Column("bot", Text),
    Column("bot_seed", Text),
    Column("deck", JSON, nullable=False),
)

# Written when both seats are taken.
games = Table(
    "games",
    metadata,
    _table_id(),
    Column("engine", Text, nullable=False),
    Column("card_set", Text, ForeignKey("card_sets.digest"), nullable=False),
    Column("house", JSON, nullable=False),
    Column("seed", Text, nullable=False),
    Column("opening", JSON, nullable=False),
    # If it is played on from a record: its seed, first, decks and notes, and a count of moves.
    Column("origin", JSON(none_as_null=True)),
    Column("rulebook", JSON),
    # Once it is over, its rows of `moves` and its position are here instead: JSON, through zlib.
    Column("archive", LargeBinary),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("ordinal", Integer, primary_key=True),
    Column("notation", Text, nullable=False),
    Column("chosen_by", Integer),  # Null if the server made it for a player.
    Column("events", JSON, nullable=False),
)

# Written with every change.
progress = Table(
    "progress",
    metadata,
    _table_id(),
    Column("revision", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("awaited", Integer, nullable=False),  # A bit for each seat that has something to decide.
    Column("is_over", Boolean, nullable=False),
    Column("winner", Integer),
    Column("reason", Text),
    Column("wake_at", Double),  # The uptime at which the server has something to do here.
    Column("arrangements", JSON, nullable=False),  # The clock, and what players have asked for.
    Column("checkpoints", JSON, nullable=False),
    Column("position", JSON(none_as_null=True)),  # For a game whose moves no longer replay.
    Column("position_after", Integer),  # How many moves led to it.
    Column("changed_at", DateTime(timezone=True), nullable=False),
)
