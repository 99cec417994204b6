"""Card sets hold their meanings, and positions are in version 2.

No table changes, and older rows are read as they are. The new number keeps an older server away
from rows that it would misread.
"""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
