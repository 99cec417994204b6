"""`make test` runs each test once: on the compiled wheel, which is what ships, unless it is marked.

The `source` tests run while the wheel is being compiled.
"""

from pathlib import Path

import pytest

from tests.support.needs import lacking
from tests.support.postgres import find_programs, running_postgres

TESTS = Path(__file__).parent
# These test code that is the same in both builds.
SOURCE_FOLDERS = {"decks", "files", "language", "narration", "notation", "sheets"}


def pytest_itemcollected(item):
    is_marked = any(item.get_closest_marker(name) for name in ("wheel", "both_builds"))
    if not is_marked and any(item.path.is_relative_to(TESTS / name) for name in SOURCE_FOLDERS):
        item.add_marker("source")


@pytest.fixture(scope="session")
def postgres():
    programs = find_programs()
    if programs is None:
        lacking("PostgreSQL", "`apt install postgresql`, or put its initdb on the PATH")
    with running_postgres(programs) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database on a real server, as `postgresql://...`."""
    return postgres.new_database()
