"""The pictures that players have uploaded for their cards."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select

from duellum.files.pictures import Picture
from duellum.server.storage.database import Write
from duellum.server.storage.schema import pictures


def read_uploaded(connection: Connection, name: str) -> bytes | None:
    query = select(pictures.c.data).where(pictures.c.name == name).limit(1)
    data: bytes | None = connection.scalar(query)
    return data


def uploaded_by(connection: Connection, profile_id: str) -> set[str]:
    return set(
        connection.scalars(select(pictures.c.name).where(pictures.c.profile_id == profile_id))
    )


def keep_picture(profile_id: str, picture: Picture, dropping: Collection[str]) -> Write:
    def write(connection: Connection) -> None:
        gone = pictures.c.name.in_([picture.name, *dropping])
        connection.execute(delete(pictures).where(pictures.c.profile_id == profile_id, gone))
        connection.execute(insert(pictures), {"profile_id": profile_id, **picture._asdict()})

    return write
