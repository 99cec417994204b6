"""A profile's own decks, cards and records."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _owned(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), nullable=False, index=True),
        sa.Column("rules", sa.Text, nullable=False),
        *columns,
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )


def upgrade() -> None:
    _owned("decks", sa.Column("deck", sa.JSON, nullable=False))
    _owned("custom_cards", sa.Column("card", sa.JSON, nullable=False))
    _owned(
        "uploads",
        sa.Column("summary", sa.JSON, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.add_column("tables", sa.Column("custom_cards", sa.JSON))
    op.add_column("games", sa.Column("origin", sa.JSON))
