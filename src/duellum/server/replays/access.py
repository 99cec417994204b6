"""The only way to a game's secrets: only a finished table or an opened record is read."""

import re
from typing import Final

from duellum.server.errors import NotFoundError
from duellum.server.protocol.requests import CODE_PATTERN
from duellum.server.storage.database import Database
from duellum.server.storage.replays import read_record

NO_SUCH_REPLAY: Final = "There is no such replay. Its game may not be over, or it was deleted."


async def record_text(database: Database, replay_id: str) -> str:
    """The record as JSON. A game in progress gets the same refusal as one that never was."""
    is_code = re.fullmatch(CODE_PATTERN, replay_id)
    text = await database.read(read_record, replay_id) if is_code else None
    if text is None:
        raise NotFoundError(NO_SUCH_REPLAY)
    return text
