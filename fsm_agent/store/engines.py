"""The making and checking of SQLAlchemy engines, from the URL or engine that a user passes."""

import os
import re
import sqlite3
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import SingletonThreadPool, StaticPool

from fsm_agent.errors import InvalidInput, needs_extra

# A write waits this many seconds for another's lock.
LOCK_WAIT = 15

_OLDEST_SQLITE = (3, 35)  # This is the first version with RETURNING.
# This matches libpq's way to name several servers, which SQLAlchemy does not read.
_HOST_LIST = re.compile(r"(postgres[\w+]*://(?:[^/?]*@)?)([^/?@]*,[^/?@]*)([/?].*)?")
_EXAMPLES = "such as sqlite:///agents.db or postgresql://user:password@host/name"
_POSTGRES_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
    "client_encoding": "utf8",
}
# Hosting providers add these for other clients, and libpq refuses them.
_FOREIGN_OPTIONS = (
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "prepared_statement_cache_size",
    "schema",
    "statement_cache_size",
    "supa",
)
# This translates asyncpg's and Node's ways to ask for TLS into libpq's.
_SSL_MODES: dict[Any, str] = {"true": "require", "no-verify": "require", "false": "disable"}


def open_engine(target: object) -> tuple[Engine, bool]:
    """Return the engine, and whether it was made here."""
    if isinstance(target, Engine):
        _check(target)
        return target, False
    if isinstance(engine := getattr(target, "sync_engine", None), Engine):
        # The store is synchronous. It opens connections of its own to the database of an async engine.
        if in_memory(engine.url):
            raise InvalidInput("an async engine in memory cannot be shared; use a file, or pass 'sqlite://'")
        return _create(engine.url).execution_options(**schema_option(engine)), True
    if not isinstance(target, str | URL):
        raise InvalidInput(f"expected an engine or a database URL {_EXAMPLES}, not {type(target).__name__}")
    try:
        url = _parse(target.strip()) if isinstance(target, str) else target
    except (ArgumentError, ValueError):
        # The text is not repeated, since it may hold a password.
        raise InvalidInput(f"that is not a database URL; expected one {_EXAMPLES}") from None
    return _create(url), True


def _parse(text: str) -> URL:
    found = _HOST_LIST.fullmatch(text)
    if not found or ("@" not in found[1] and "@" in (found[3] or "")):  # That comma is in a password.
        return make_url(text)
    servers = [make_url(f"postgresql://{each}") for each in found[2].split(",")]
    query = {"host": ",".join(unquote(each.host or "") for each in servers)}
    url = make_url(found[1] + (found[3] or ""))
    if "," not in str(usual := url.query.get("port", 5432)):
        query["port"] = ",".join(str(each.port or usual) for each in servers)
    return url.update_query_dict(query)


def in_memory(url: URL) -> bool:
    return url.get_backend_name() == "sqlite" and (
        url.database in (None, "", ":memory:", "file::memory:") or url.query.get("mode") == "memory"
    )


def schema_option(engine: Engine) -> dict[str, Any]:
    """Return the engine's schema map as an option. Even None is given, to override a session's own map."""
    return {"schema_translate_map": engine.get_execution_options().get("schema_translate_map")}


def _check(engine: Engine) -> None:
    if (engine.name, engine.driver) not in {
        ("sqlite", "pysqlite"),
        ("postgresql", "psycopg"),
        ("postgresql", "psycopg2"),
    } or engine.dialect.is_async:
        raise InvalidInput(f"{engine.name}+{engine.driver} is not supported; pass a URL {_EXAMPLES}")
    if engine.name == "sqlite":
        _check_sqlite(engine.dialect.loaded_dbapi)
    shared = isinstance(engine.pool, StaticPool)
    if isinstance(engine.pool, SingletonThreadPool) or (in_memory(engine.url) and not shared):
        raise InvalidInput(
            "this engine gives each thread an empty database of its own; pass the URL 'sqlite://', or create "
            "the engine with poolclass=StaticPool and connect_args={'check_same_thread': False}"
        )
    if shared and not in_memory(engine.url):
        raise InvalidInput(
            "with StaticPool one thread would end another's transaction; use the default pool, or a URL"
        )


def _check_sqlite(driver: Any) -> None:
    if driver.sqlite_version_info < _OLDEST_SQLITE:
        found, needed = (".".join(map(str, each)) for each in (driver.sqlite_version_info, _OLDEST_SQLITE))
        raise InvalidInput(
            f"this Python has SQLite {found}, and fsm-agent needs {needed} or later; "
            "use a Python with a newer SQLite, or PostgreSQL"
        )


def _create(url: URL) -> Engine:
    backend = url.get_backend_name()
    if backend == "sqlite":
        _check_sqlite(sqlite3)
        url = url.set(drivername="sqlite")
        options: dict[str, Any] = {"check_same_thread": False}
        if "timeout" not in url.query:
            options["timeout"] = LOCK_WAIT
        return create_engine(url, connect_args=options, **{"poolclass": StaticPool} if in_memory(url) else {})
    if backend not in ("postgres", "postgresql"):
        raise InvalidInput(f"{backend} is not supported; use SQLite or PostgreSQL, with a URL {_EXAMPLES}")
    schema = url.query.get("schema")
    with needs_extra("postgres", "PostgreSQL"):
        return create_engine(
            _for_psycopg(url),
            pool_size=10,
            execution_options={"schema_translate_map": {None: schema}} if schema else {},
        )


def _for_psycopg(url: URL) -> URL:
    query = _POSTGRES_DEFAULTS | dict(url.difference_update_query(_FOREIGN_OPTIONS).query)
    ssl = query.pop("ssl", None)
    if mode := query.get("sslmode", ssl):
        query["sslmode"] = _SSL_MODES.get(mode, mode)
    if url.host:
        # SQLAlchemy ends a password at its first @, and the rest would show as the host in every error.
        rest, at, host = url.host.rpartition("@")
        url = url.set(password=f"{url.password}@{unquote(rest)}" if at else None, host=host)
    if _names_several_servers(url) and not os.environ.get("PGTARGETSESSIONATTRS"):
        # libpq takes the first server that answers, which after a failover may be a standby.
        query.setdefault("target_session_attrs", "read-write")
    return url.set(drivername="postgresql+psycopg", query=query)


def _names_several_servers(url: URL) -> bool:
    hosts = url.query.get("host") or url.host or os.environ.get("PGHOST", "")
    addresses = url.query.get("hostaddr") or os.environ.get("PGHOSTADDR", "")
    return any("," in (each if isinstance(each, str) else ",".join(each)) for each in (hosts, addresses))


def prepare_sqlite(connection: sqlite3.Connection) -> None:
    """Make commits durable, and let readers and the writer work at the same time."""
    deadline = time.monotonic() + LOCK_WAIT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_READONLY:  # Such a file can be read as it is.
                break
            # The busy timeout does not cover this switch, which processes that open a new file race for.
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = FULL")


def without_sync(connection: Any, write: Callable[[], None]) -> bool:
    """Make one SQLite statement with no transaction around it and no sync. Return False if the file is busy.

    In WAL mode a power cut may then lose this write, and cannot harm any other.
    """
    (patience,), level = connection.execute("PRAGMA busy_timeout").fetchone(), connection.isolation_level
    try:
        connection.isolation_level = None
        connection.execute("PRAGMA busy_timeout = 20").fetchall()
        connection.execute("PRAGMA synchronous = NORMAL")
        write()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    finally:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute(f"PRAGMA busy_timeout = {patience}").fetchall()
        connection.isolation_level = level
    return True


def erase_free_space(connection: Any) -> None:
    """Rebuild an SQLite file and empty its log, which leaves no copy of what was deleted or overwritten.

    `secure_delete` would not do, since it leaves what was freed before it was set.
    """
    (patience,), level = connection.execute("PRAGMA busy_timeout").fetchone(), connection.isolation_level
    try:
        connection.isolation_level = None
        connection.execute("VACUUM")
        # A checkpoint keeps writers out while it waits for readers, so it waits briefly and often.
        connection.execute("PRAGMA busy_timeout = 100").fetchall()
        deadline = time.monotonic() + LOCK_WAIT
        while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() > deadline:
                raise sqlite3.OperationalError("an open transaction keeps old text in the log; end it first")
            time.sleep(0.1)
    finally:
        connection.execute(f"PRAGMA busy_timeout = {patience}").fetchall()
        connection.isolation_level = level


def prepare_postgres(connection: Any) -> None:
    # Behind a pooler the next transaction may get another server connection, without our prepared statements.
    if hasattr(connection, "prepare_threshold") and behind_pooler(connection):
        connection.prepare_threshold = None


def behind_pooler(connection: Any) -> bool:
    """Return whether a pooler is in between. It announces a process id that differs from the server's."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        return bool(cursor.fetchone()[0] != connection.info.backend_pid)
