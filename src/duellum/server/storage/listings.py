"""What can be told about tables without opening their games."""

from datetime import UTC, datetime, timedelta
from typing import Any, Final

from sqlalchemy import Connection, Select, exists, select, update

from duellum.server.protocol.lobby import OpenTable
from duellum.server.storage.database import Write
from duellum.server.storage.schema import profiles, progress, seats, tables, uptime
from duellum.server.tables.levels import bot_name
from duellum.server.tables.notices import Standing

_WISH_LIFE: Final = timedelta(hours=1)  # An older wish for a rematch is no news.


def table_by_invitation(connection: Connection, code: str) -> str | None:
    return connection.scalars(select(tables.c.id).where(tables.c.invitation == code)).first()


def table_by_watch_code(connection: Connection, code: str) -> str | None:
    return connection.scalars(select(tables.c.id).where(tables.c.watch == code)).first()


def open_tables_of(connection: Connection, profile_id: str) -> list[OpenTable]:
    """Newest first."""
    query = _tables_of(profile_id).where(~progress.c.is_over)
    return [
        {
            "id": row.id,
            "rules": row.rules,
            "opponent": bot_name(row.bot) if row.bot else row.name,
            "turn": row.turn,
            "your_move": bool(row.awaited >> row.seat & 1),
        }
        for row in connection.execute(query)
    ]


def standings_of(connection: Connection, profile_id: str) -> list[Standing]:
    """At the tables that are open, or have only just ended."""
    is_recent = progress.c.changed_at > datetime.now(UTC) - _WISH_LIFE
    query = _tables_of(profile_id).add_columns(tables.c.turn_seconds, progress.c.arrangements)
    return [
        Standing(
            table=row.id,
            rules=row.rules,
            seat=row.seat,
            opponent=bot_name(row.bot) if row.bot else row.name,
            is_against_bot=row.bot is not None,
            has_clock=row.turn_seconds > 0,
            turn=row.turn,
            is_awaited=bool(row.awaited >> row.seat & 1),
            rematch_wanted_by=row.arrangements.get("rematch_wanted_by", ()),
        )
        for row in connection.execute(query.where(~progress.c.is_over | is_recent))
    ]


def _tables_of(profile_id: str) -> Select[Any]:
    other = seats.alias()
    return (
        select(tables.c.id, tables.c.rules, progress.c.turn, progress.c.awaited, seats.c.seat)
        .add_columns(other.c.bot, profiles.c.name)
        .select_from(seats.join(tables).join(progress))
        .outerjoin(other, (other.c.table_id == tables.c.id) & (other.c.seat != seats.c.seat))
        .outerjoin(profiles, profiles.c.id == other.c.profile_id)
        .where(seats.c.profile_id == profile_id)
        .order_by(tables.c.created_at.desc())
    )


def has_played(connection: Connection, profile_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(seats.c.profile_id == profile_id))))


def read_alarms(connection: Connection) -> dict[str, float]:
    query = select(progress.c.table_id, progress.c.wake_at).where(progress.c.wake_at.is_not(None))
    return {row.table_id: row.wake_at for row in connection.execute(query)}


def read_uptime(connection: Connection) -> float:
    return float(connection.execute(select(uptime.c.seconds)).scalar_one())


def note_uptime(seconds: float) -> Write:
    return lambda connection: connection.execute(update(uptime).values(seconds=seconds))
