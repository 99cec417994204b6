"""The records that profiles have opened."""

import asyncio

from duellum.server.errors import LimitError, NotFoundError
from duellum.server.identifiers import new_code
from duellum.server.protocol.replays import OpenedRecord
from duellum.server.replays import tasks
from duellum.server.replays.access import NO_SUCH_REPLAY
from duellum.server.settings import Limits
from duellum.server.storage.database import Database
from duellum.server.storage.replays import add_upload, drop_upload, uploads_of
from duellum.server.workers.pool import TaskPool


class Uploads:
    def __init__(self, database: Database, parsers: TaskPool, limits: Limits) -> None:
        self._database = database
        self._parsers = parsers
        self._limits = limits
        self._adding = asyncio.Lock()  # Two requests at once must not both take the last place.

    async def of(self, profile_id: str) -> list[OpenedRecord]:
        return await self._database.read(uploads_of, profile_id)

    async def add(self, profile_id: str, data: bytes) -> str:
        """Its id. A record that the profile has opened before keeps the one it has."""
        limits = self._limits
        upload = await self._parsers.run(tasks.read_upload, data, limits.replay_bytes)
        async with self._adding:
            held = await self.of(profile_id)
            for each in held:
                if each["digest"] == upload.summary["digest"]:
                    return each["id"]
            if len(held) >= limits.records_per_profile:
                raise LimitError(
                    f"You have {len(held)} records open, which is the limit. Delete one first."
                )
            upload_id = new_code()
            await self._database.write(add_upload(upload_id, profile_id, *upload))
        return upload_id

    async def delete(self, profile_id: str, upload_id: str) -> None:
        if all(each["id"] != upload_id for each in await self.of(profile_id)):
            raise NotFoundError(NO_SUCH_REPLAY)
        await self._database.write(drop_upload(upload_id))
