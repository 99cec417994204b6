import pytest

from tests.support.needs import lacking
from tests.support.postgres import find_programs, running_postgres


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
