"""Profiles: made without sign-up, and known by their token."""

import secrets
import unicodedata
from typing import Final

from duellum.errors import DuellumError
from duellum.server.errors import UnknownProfileError
from duellum.server.identifiers import new_code
from duellum.server.storage.database import Database
from duellum.server.storage.profiles import Profile, add_profile, find_profile

_TOKEN_BYTES: Final = 32
_TRAITS: Final = "Amber Bold Calm Deft Eager Keen Lucky Quiet Swift Wry"
_ANIMALS: Final = "Badger Crane Fox Hare Heron Lynx Moth Otter Wren Yak"
# Unicode counts them as letters and symbols, but they draw nothing.
_BLANKS: Final = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159")
# They would turn round the sentence that a name stands in.
_DIRECTION_MARKS: Final = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


async def create_profile(
    database: Database, name: str | None, token: str | None = None
) -> tuple[Profile, str]:
    """The profile and its token. A token that is known already keeps the profile that it has."""
    if token is not None and (known := await database.read(find_profile, token)):
        return known, token
    name = name or " ".join(secrets.choice(words.split()) for words in (_TRAITS, _ANIMALS))
    profile, token = Profile(new_code(), name), token or secrets.token_urlsafe(_TOKEN_BYTES)
    await database.write(add_profile(profile, token))
    return profile, token


async def identify(database: Database, token: str) -> Profile:
    profile = await database.read(find_profile, token)
    if profile is None:
        raise UnknownProfileError("This server does not know your profile.")
    return profile


def tidy_name(name: str, longest: int) -> str:
    """A name is any one line of text."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= longest:
        raise DuellumError(f"A name has from 1 to {longest} characters.")
    for letter in name:
        is_control = unicodedata.category(letter) == "Cc"
        if is_control or unicodedata.bidirectional(letter) in _DIRECTION_MARKS:
            raise DuellumError("A name cannot hold control characters.")
    if not any(unicodedata.category(each)[0] in "LNPS" for each in set(name) - _BLANKS):
        raise DuellumError("A name needs a character that can be seen.")
    return name
