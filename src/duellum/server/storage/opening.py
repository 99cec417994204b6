"""Reach a database, claim it for this server, and bring its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError

from duellum.server.errors import StorageError
from duellum.server.protocol.encoding import encode

_FORMS: Final = "Write sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
_IN_USE: Final = "another Duellum server is using it. Stop that one, or choose another database."
_ADVISORY_LOCK: Final = int.from_bytes(b"duellum")
_LOCK_WAIT_SECONDS: Final = 1  # A server that has just been killed may not have let go yet.


@contextmanager
def opened(address: str) -> Iterator[Engine]:
    """The one connection that may write. Raises StorageError if the database cannot be used."""
    url = _read_url(address)
    with ExitStack() as stack:
        try:
            engine = engine_for(address, pool_size=1, max_overflow=0)
            stack.callback(engine.dispose)
            if engine.name == "sqlite":
                stack.enter_context(_claim_file(engine))
            else:
                event.listen(engine, "connect", partial(_claim_session, url))
            _migrate(engine)
        except ImportError:
            raise StorageError('PostgreSQL needs a driver: pip install "psycopg[binary]"') from None
        except (DBAPIError, sqlite3.Error, OSError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise StorageError(f"{_place(url)}: it cannot be opened: {cause}") from None
        yield engine


def engine_for(address: str, **pooling: int) -> Engine:
    url = _read_url(address)
    if url.drivername != "sqlite":
        return create_engine(
            url.update_query_dict({"connect_timeout": "10", **url.query}),
            json_serializer=encode,
            hide_parameters=True,
            pool_pre_ping=True,
            **pooling,
        )
    engine = create_engine(url, json_serializer=encode, hide_parameters=True, **pooling)
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _read_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise StorageError(f"The database's address is not a URL. {_FORMS}") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise StorageError(f"Games cannot be stored in {backend}. {_FORMS}")
    if not url.database or url.database == ":memory:":
        raise StorageError(f"A database in memory would lose its games. {_FORMS}")
    return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))


def _place(url: URL) -> str:
    if url.drivername == "sqlite":
        return f"The database {url.database}"
    return f"The database {url.set(drivername='postgresql', query={})}"  # With no password.


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Without fullfsync, macOS leaves a commit in the drive's cache.
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "fullfsync = ON",
        "foreign_keys = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def _claim_file(engine: Engine) -> Iterator[None]:
    """SQLite's lock on an empty file works on every system, and ends with the process."""
    file = Path(str(engine.url.database))
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)  # It holds every game's hidden cards.
    lock = sqlite3.connect(f"{file}-lock", _LOCK_WAIT_SECONDS, check_same_thread=False)
    with closing(lock):
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StorageError(f"{_place(engine.url)}: {_IN_USE}") from None
        yield


def _claim_session(url: URL, connection: DBAPIConnection, _record: object) -> None:
    """The lock ends with the session, as when PostgreSQL restarts, so each new one takes it."""
    from psycopg.errors import LockNotAvailable

    try:
        with closing(connection.cursor()) as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = '{_LOCK_WAIT_SECONDS}s'")
            cursor.execute(f"SELECT pg_advisory_lock({_ADVISORY_LOCK})")
    except LockNotAvailable:
        connection.close()
        raise StorageError(f"{_place(url)}: {_IN_USE}") from None
    connection.commit()


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "duellum.server.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")  # Its driver begins none for a change of schema.
        if not set(MigrationContext.configure(connection).get_current_heads()) <= known:
            raise StorageError(
                f"{_place(engine.url)}: a newer release of Duellum wrote it. Upgrade to open it."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
