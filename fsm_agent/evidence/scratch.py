"""What a check must remember of every record and kept seal. It is kept on disk, so memory stays constant."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from fsm_agent.errors import StoreUnavailable

SCHEMA = """
CREATE TABLE seen (pk, body_digest, digest);
CREATE TABLE strays (pk, seal, digest, body);
CREATE TABLE missing (pk, seal, digest);
CREATE INDEX missing_pk ON missing (pk);
CREATE INDEX missing_digest ON missing (digest);
CREATE TABLE contents (tenant, run_id, pk, has_content);
CREATE TABLE kept (number, text, PRIMARY KEY (number, text)) WITHOUT ROWID;
"""
_MISSING = """
SELECT pk, seal,
    (SELECT pk FROM seen WHERE digest = missing.digest),
    EXISTS (SELECT 1 FROM seen WHERE pk = missing.pk AND digest NOT IN (SELECT digest FROM missing)),
    (SELECT body FROM strays WHERE pk = missing.pk)
FROM missing
"""
_INSERTED = """
SELECT pk, seal, body FROM strays
WHERE pk NOT IN (SELECT pk FROM missing) AND digest NOT IN (SELECT digest FROM missing)
"""
_DUPLICATES = "SELECT min(pk), max(pk), count(*) FROM seen GROUP BY body_digest HAVING count(*) > 1"
# Clean-up during an export erases only records that come later in it, so the order tells the two apart.
_PARTLY_ERASED = """
SELECT tenant, run_id, pk FROM contents WHERE rowid IN (
    SELECT min(CASE WHEN NOT has_content THEN rowid END) AS erased FROM contents
    GROUP BY tenant, run_id HAVING erased < max(CASE WHEN has_content THEN rowid END)
)
"""


@contextmanager
def temporary_database(schema: str) -> Iterator[sqlite3.Connection]:
    """Yield an SQLite database whose file goes when it is closed."""
    try:
        # An iterator that holds the database may be handed from thread to thread.
        with closing(sqlite3.connect("", check_same_thread=False)) as db:
            db.executescript(f"PRAGMA temp_store = FILE; PRAGMA journal_mode = OFF; {schema}")
            yield db
    except sqlite3.OperationalError as error:
        raise StoreUnavailable(f"cannot use a temporary file: {error}; set TMPDIR") from error


class Missing(NamedTuple):
    """An entry of a seal whose record is not in its place."""

    pk: int
    seal: int
    moved_to: int | None  # The same record is stored under this pk, or under another seal.
    is_replaced: bool  # Its pk has a record that was not sealed there.
    body: str | None


class Scratch:
    """The notes of one check, in a temporary database with `SCHEMA`. They never hold a record's content."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def keep(self, number: int, text: str) -> bool:
        """Note a kept seal. Return False if it is a repeat."""
        return self._db.execute("INSERT OR IGNORE INTO kept VALUES (?, ?)", (number, text)).rowcount > 0

    def kept(self, number: int) -> list[str]:
        return [text for (text,) in self._db.execute("SELECT text FROM kept WHERE number = ?", (number,))]

    def last_kept(self) -> int:
        return int(self._db.execute("SELECT max(number) FROM kept").fetchone()[0] or 0)

    def add_records(self, records: Iterable[tuple[int, str, str]]) -> None:
        """Note each record's pk, its body's digest and its own."""
        self._db.executemany("INSERT INTO seen VALUES (?, substr(?, 1, 32), ?)", records)

    def add_stray(self, pk: int, seal: int, digest: str, body: str) -> None:
        """Note a record that names a seal which does not list it as it is."""
        self._db.execute("INSERT INTO strays VALUES (?, ?, ?, ?)", (pk, seal, digest, body))

    def add_missing(self, entries: Iterable[tuple[int, int, str]]) -> None:
        self._db.executemany("INSERT INTO missing VALUES (?, ?, ?)", entries)

    def add_contents(self, records: Iterable[tuple[str | None, str, int, bool]]) -> None:
        """Note each record's tenant, run and pk, and whether it has content."""
        self._db.executemany("INSERT INTO contents VALUES (?, ?, ?, ?)", records)

    def partly_erased(self) -> Iterator[tuple[str | None, str, int]]:
        """Yield the tenant, run and pk of each run's first erased record, if a later one has content."""
        return self._db.execute(_PARTLY_ERASED)

    def missing(self) -> Iterator[Missing]:
        if self._db.execute("SELECT 1 FROM missing").fetchone():
            for table, column in ("seen", "pk"), ("seen", "digest"), ("strays", "pk"):
                self._db.execute(f"CREATE INDEX {table}_{column} ON {table} ({column})")
            yield from map(Missing._make, self._db.execute(_MISSING))

    def inserted(self) -> Iterator[tuple[int, int, str]]:
        """Yield the pk, seal and body of each stray that no missing entry accounts for."""
        return self._db.execute(_INSERTED)

    def duplicates(self) -> Iterator[tuple[int, int, int]]:
        """Yield the first pk, the last pk and the count of each body that is stored more than once."""
        return self._db.execute(_DUPLICATES)
