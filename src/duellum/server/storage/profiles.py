"""Profiles. The secret token is the profile's only key, and only its hash is stored."""

import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from duellum.server.storage.database import Write
from duellum.server.storage.schema import profiles


class Profile(NamedTuple):
    id: str
    name: str


def add_profile(profile: Profile, token: str) -> Write:
    row = {**profile._asdict(), "token_hash": _hashed(token), "created_at": datetime.now(UTC)}
    return lambda connection: connection.execute(insert(profiles), row)


def rename_profile(profile: Profile) -> Write:
    change = update(profiles).where(profiles.c.id == profile.id).values(name=profile.name)
    return lambda connection: connection.execute(change)


def find_profile(connection: Connection, token: str) -> Profile | None:
    query = select(profiles.c.id, profiles.c.name).where(profiles.c.token_hash == _hashed(token))
    row = connection.execute(query).first()
    return None if row is None else Profile(*row)


def _hashed(token: str) -> str:
    """A token is long and random, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()
