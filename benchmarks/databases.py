"""Throwaway databases, equally durable for everyone. Each kind's `database()` gives an empty one's URL."""

import sqlite3
import tempfile
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from tests.support.servers import postgres_server

_SQLITE = "sqlite:///"
_FULL_SYNC = 2


def is_sqlite(url):
    return url.startswith(_SQLITE)


def path_of(url):
    return url.removeprefix(_SQLITE)


def connect(url):
    """The bare driver's connection, to use in a `with`."""
    if is_sqlite(url):
        return closing(sqlite3.connect(path_of(url), check_same_thread=False))
    import psycopg

    return closing(psycopg.connect(url))


def scalar(url, query):
    with connect(url) as connection:
        return connection.execute(query).fetchone()[0]


def stored_bytes(url):
    """Tables and indexes as they lie on disk, with no log and nothing compacted."""
    if is_sqlite(url):
        assert not scalar(url, "PRAGMA wal_checkpoint(TRUNCATE)"), "the checkpoint was blocked"
        return Path(path_of(url)).stat().st_size
    return int(scalar(url, "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"))


class SQLite:
    @contextmanager
    def database(self):
        with tempfile.TemporaryDirectory(prefix="fsm-agent-") as folder:
            url = f"{_SQLITE}{folder}/bench.db"
            # The file keeps its mode and full sync is the default, so both hold for a peer's own connections.
            assert scalar(url, "PRAGMA journal_mode = WAL") == "wal"
            assert scalar(url, "PRAGMA synchronous") == _FULL_SYNC
            yield url


KINDS = {
    "sqlite": lambda: nullcontext(SQLite()),
    "postgres": lambda: postgres_server(fsync="on", synchronous_commit="on", max_wal_size="4GB"),
}
