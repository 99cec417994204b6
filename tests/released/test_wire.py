"""The routes and socket messages give all that the first release's did."""

import json
import lzma

import pytest

from duellum.server.settings import BUILT_CLIENT
from tests.released.seeded import RELEASE
from tests.released.shapes import differences, missing
from tests.released.wire import transcript

RELEASED = json.loads(lzma.decompress((RELEASE / "wire.json.xz").read_bytes()))
# Sentences for people, and what is made anew each time.
FREE = r"\.(log|text|texts|card_set|watch|seconds_left)|\]\[\d+\]\.reason"


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return transcript(tmp_path_factory.mktemp("wire"))


def test_every_field_is_still_there_with_its_type(today):
    gone = missing(RELEASED["shapes"], today["shapes"])
    if not (BUILT_CLIENT / "icons.json").is_file():  # The icons come with the client.
        gone = [field for field in gone if ".icon[]" not in field]
    assert not gone, "\n".join(gone)


def test_the_stored_games_are_played_on_with_the_same_messages(today):
    changed = list(differences(RELEASED["values"], dict(today["values"]), FREE))
    assert not changed, "\n".join(changed[:20])
