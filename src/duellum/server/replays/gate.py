"""The one gate to a game's secrets: only a finished table or an opened record passes it."""

import re
from typing import Final

from duellum.server.hall import Hall
from duellum.server.messages import CODE_PATTERN
from duellum.server.refusals import NotFoundError
from duellum.server.storage.replays import read_record

NO_SUCH_REPLAY: Final = "There is no such replay. Its game may not be over, or it was deleted."


async def record_text(hall: Hall, replay_id: str) -> str:
    """The record as JSON. A game in progress gets the same refusal as one that never was."""
    is_code = re.fullmatch(CODE_PATTERN, replay_id)
    text = await hall.database.read(read_record, replay_id) if is_code else None
    if text is None:
        raise NotFoundError(NO_SUCH_REPLAY)
    return text
