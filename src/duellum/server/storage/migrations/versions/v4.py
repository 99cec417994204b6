"""Games and card sets hold their rulebook, a table its maker's house rules, and cards pictures."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, LargeBinary, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("games", Column("rulebook", JSON))
    op.add_column("card_sets", Column("rulebook", JSON))
    op.add_column("tables", Column("own_house", JSON))
    op.create_table(
        "pictures",
        Column("name", Text, primary_key=True),
        Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
        Column("data", LargeBinary, nullable=False),
    )
