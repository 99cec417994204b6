"""Profiles, tables and their games."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(name: str, kind: Any, *constraints: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *constraints, nullable=False, **options)


def _table_id() -> sa.Column[Any]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return _required("table_id", sa.Text, table, primary_key=True)


def upgrade() -> None:
    uptime = op.create_table(
        "uptime",
        _required("id", sa.Integer, primary_key=True, autoincrement=False),
        _required("seconds", sa.Double),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0}])
    op.create_table(
        "profiles",
        _required("id", sa.Text, primary_key=True),
        _required("token_hash", sa.Text, unique=True),
        _required("name", sa.Text),
        _required("created_at", sa.DateTime(timezone=True)),
    )
    op.create_table(
        "card_sets",
        _required("digest", sa.Text, primary_key=True),
        _required("rules", sa.Text),
        _required("cards", sa.JSON),
    )
    op.create_table(
        "tables",
        _required("id", sa.Text, primary_key=True),
        _required("rules", sa.Text),
        _required("turn_seconds", sa.Integer),
        _required("invitation", sa.Text, unique=True),
        _required("watch", sa.Text, unique=True),
        _required("created_at", sa.DateTime(timezone=True)),
    )
    op.create_table(
        "seats",
        _table_id(),
        _required("seat", sa.Integer, primary_key=True),
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), index=True),
        sa.Column("bot", sa.Text),
        sa.Column("bot_seed", sa.Text),
        _required("deck", sa.JSON),
    )
    op.create_table(
        "games",
        _table_id(),
        _required("engine", sa.Text),
        _required("card_set", sa.Text, sa.ForeignKey("card_sets.digest")),
        _required("house", sa.JSON),
        _required("seed", sa.Text),
        _required("opening", sa.JSON),
    )
    op.create_table(
        "moves",
        _table_id(),
        _required("ordinal", sa.Integer, primary_key=True),
        _required("notation", sa.Text),
        sa.Column("chosen_by", sa.Integer),
        _required("events", sa.JSON),
    )
    op.create_table(
        "progress",
        _table_id(),
        _required("revision", sa.Integer),
        _required("number", sa.Integer),
        _required("turn", sa.Integer),
        _required("awaited", sa.Integer),
        _required("is_over", sa.Boolean),
        sa.Column("winner", sa.Integer),
        sa.Column("reason", sa.Text),
        sa.Column("wake_at", sa.Double),
        _required("arrangements", sa.JSON),
        _required("checkpoints", sa.JSON),
        sa.Column("position", sa.JSON),
        _required("changed_at", sa.DateTime(timezone=True)),
    )
