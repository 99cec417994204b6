import itertools
import random

import pytest

from tests.support.hosted import Host


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    seeds = itertools.count(0xD0E11_0000_0000_0001)
    monkeypatch.setattr("duellum.server.tables.factory.new_seed", lambda: next(seeds))


@pytest.fixture
def chance():
    return random.Random(1)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(params=["sqlite_url", "postgres_url"])
def database_url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_host(sqlite_url):
    hosts = []

    def start(database_url=sqlite_url, **settings):
        hosts.append(Host(database_url, **settings))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture
def host(new_host):
    return new_host()


@pytest.fixture
def any_host(database_url, new_host):
    """On each kind of database."""
    return new_host(database_url)
