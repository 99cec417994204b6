import asyncio

from sqlalchemy import event

from duellum.server.errors import StorageError
from duellum.server.storage.database import Database
from duellum.server.storage.profiles import Profile, add_profile, find_profile


def test_writes_share_a_commit_and_a_bad_one_fails_alone(database_url):
    async def scenario():
        database, commits = Database(database_url), []
        event.listen(database.writer, "commit", commits.append)

        def add(*names):
            return database.write(*(add_profile(Profile(name, name), name) for name in names))

        await asyncio.gather(add("a"), add("b"), add("c"))
        assert len(commits) == 1
        results = await asyncio.gather(add("d"), add("e", "a"), add("f"), return_exceptions=True)
        assert [isinstance(result, StorageError) for result in results] == [False, True, False]
        assert [bool(await database.read(find_profile, name)) for name in "def"] == [
            True,
            False,
            True,
        ]
        await database.close()

    asyncio.run(scenario())
