"""Finished games, and the records that profiles have opened."""

from datetime import UTC, datetime
from typing import Any, cast

from sqlalchemy import Connection, case, delete, func, insert, select

from duellum.server.protocol.encoding import encode
from duellum.server.protocol.replays import FinishedGame, OpenedRecord, Tally
from duellum.server.storage.database import Write
from duellum.server.storage.schema import games, profiles, progress, seats, tables, uploads
from duellum.server.storage.stored_games import read_game, stored_forfeit
from duellum.server.tables.levels import bot_name


def read_record(connection: Connection, replay_id: str) -> str | None:
    """As JSON. A game in progress is not found."""
    if connection.scalar(select(progress.c.is_over).where(progress.c.table_id == replay_id)):
        return encode(read_game(connection, replay_id).fields)
    text: str | None = connection.scalar(select(uploads.c.record).where(uploads.c.id == replay_id))
    return text


def finished_games(
    connection: Connection, profile_id: str, skip: int, count: int
) -> tuple[list[FinishedGame], int]:
    """Some of them, the newest first, and how many there are in all."""
    own = seats.join(tables).join(progress)
    is_listed = (seats.c.profile_id == profile_id) & progress.c.is_over
    other = seats.alias()
    query = (
        select(tables.c.id, tables.c.rules, seats.c.seat, seats.c.deck, other.c.bot)
        .add_columns(profiles.c.name, *progress.c["turn", "winner", "reason", "changed_at"])
        .add_columns(progress.c.arrangements, games.c.origin.is_not(None).label("played_on"))
        .select_from(own.join(games))
        .join(other, (other.c.table_id == tables.c.id) & (other.c.seat != seats.c.seat))
        .outerjoin(profiles, profiles.c.id == other.c.profile_id)
        .where(is_listed)
        .order_by(progress.c.changed_at.desc(), tables.c.id)
    )
    listed: list[FinishedGame] = [
        {
            "id": row.id,
            "rules": row.rules,
            "seat": row.seat,
            "opponent": bot_name(row.bot) if row.bot else row.name,
            "deck": row.deck["name"],
            "played_on": row.played_on,
            "outcome": {"winner": row.winner, "reason": row.reason},
            "forfeit": stored_forfeit(row.arrangements),
            "turns": row.turn,
            "date": _in_utc(row.changed_at),
        }
        for row in connection.execute(query.offset(skip).limit(count))
    ]
    total = connection.execute(select(func.count()).select_from(own).where(is_listed))
    return listed, total.scalar_one()


def tallies_of(connection: Connection, profile_id: str) -> list[Tally]:
    """Against each bot in each game. One that was played on from a record is no fair test."""
    other = seats.alias()
    winner, seat = progress.c.winner, seats.c.seat
    results = {"wins": winner == seat, "losses": winner != seat, "draws": winner.is_(None)}
    query = (
        select(tables.c.rules, other.c.bot)
        .add_columns(*(func.count(case((test, 1))).label(key) for key, test in results.items()))
        .select_from(seats.join(tables).join(progress).join(games))
        .join(other, (other.c.table_id == tables.c.id) & other.c.bot.is_not(None))
        .where(seats.c.profile_id == profile_id, progress.c.is_over, games.c.origin.is_(None))
        .group_by(tables.c.rules, other.c.bot)
    )
    return [cast(Tally, dict(row)) for row in connection.execute(query).mappings()]


def uploads_of(connection: Connection, profile_id: str) -> list[OpenedRecord]:
    """Newest first."""
    query = (
        select(*uploads.c["id", "rules", "summary", "changed_at"])
        .where(uploads.c.profile_id == profile_id)
        .order_by(uploads.c.changed_at.desc())
    )
    return [
        row.summary | {"id": row.id, "rules": row.rules, "date": _in_utc(row.changed_at)}
        for row in connection.execute(query)
    ]


def add_upload(
    upload_id: str, profile_id: str, rules: str, summary: dict[str, Any], record: str
) -> Write:
    row = {
        "id": upload_id,
        "profile_id": profile_id,
        "rules": rules,
        "summary": summary,
        "record": record,
        "changed_at": datetime.now(UTC),
    }
    return lambda connection: connection.execute(insert(uploads), row)


def drop_upload(upload_id: str) -> Write:
    return lambda connection: connection.execute(delete(uploads).where(uploads.c.id == upload_id))


def _in_utc(moment: datetime) -> str:
    """SQLite forgets the time zone, which was UTC."""
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat()
