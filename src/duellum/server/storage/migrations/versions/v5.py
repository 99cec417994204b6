"""A finished game's moves are one compressed value, and a position is stored only now and then."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("games", Column("archive", LargeBinary))
    op.add_column("progress", Column("position_after", Integer))
    op.execute(
        "UPDATE progress SET position_after ="
        " (SELECT count(*) FROM moves WHERE moves.table_id = progress.table_id)"
    )
