"""Moving a database to the newest keys while it is in use.

The guards go up first, so that no more content is stored plain or under an older data key. One pass over the
rows then leaves none. Only after that does the keyring say so, and a repeat therefore takes up where a crash
left off. No transaction here waits for a row, so none can be in a deadlock.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select, tuple_, update

from fsm_agent.crypto.encryption import MARK, Keyring
from fsm_agent.errors import DamagedData, MissingKey, RunBusy, SchemaVersionError, StoreUnavailable
from fsm_agent.store import database as databases
from fsm_agent.store import encrypted, encryption, faults, guards, keyring, plain_digests, sql
from fsm_agent.store.database import Database
from fsm_agent.store.encrypted import Encrypted
from fsm_agent.store.sql import Statement, Transaction

BATCH_ROWS = 200
BATCH_BYTES = 2**20
PATIENCE = 60.0  # The guards wait this many seconds for long transactions, and for drivers that have no key.
_RETRY_DELAY = 0.2


class Progress(NamedTuple):
    done: int
    total: int


class Rekey:
    """One run of `db rekey`."""

    def __init__(self, database: Database) -> None:
        if not database.user_keys:
            raise MissingKey("rekey needs the keys to encrypt with; pass encryption_keys", keyring.ARGUMENT)
        self._database, self._user_keys = database, database.user_keys
        self.rewritten = 0
        self._damaged: dict[str, DamagedData] = {}

    def steps(self, *, new_data_key: bool, vacuum: bool) -> Iterator[Progress]:
        """Do the work, and yield the progress after each short step."""
        database = self._database
        if not database.keyring:
            encryption.create_keyring(database, self._user_keys, may_change_schema=False)
        keys = database.write(lambda tx: self._save(tx, self._lock(tx)))  # The newest user's key wraps it.
        if new_data_key:
            keys = self._raise_guards(new_data_key=True)
            time.sleep(databases.KEYRING_MAX_AGE)  # After this, each process's next transaction has that key.
        database.use_keyring(keys)
        while not (keys.fully_encrypted and len(keys.data_keys) == 1):
            keys = self._raise_guards(new_data_key=False)
            yield from self._one_pass(keys)
            if vacuum:
                database.erase_free_space()
            database.use_keyring(keys := self._finish(keys.prefix))
            for first in self._damaged.values():
                raise DamagedData(
                    f"all is rewritten but for {len(self._damaged)} damaged values, so the older data keys "
                    f"stay until those are restored or removed. The first: {first}"
                )

    def _one_pass(self, keys: Keyring) -> Iterator[Progress]:
        database = self._database
        total = sum(self._count(each, keys.prefix) for each in encrypted.COLUMNS)
        work = [self._rewrite(each, keys.prefix) for each in encrypted.COLUMNS]
        if not keys.fully_encrypted:
            total += database.read(plain_digests.count)
            work.append(plain_digests.convert(database))
        for done in accumulate(chain(*work), initial=0):
            yield Progress(min(done, total), total)
        yield Progress(total, total)  # Workers have rewritten or removed the others.

    def _lock(self, tx: Transaction) -> Keyring:
        if not (found := keyring.load(tx, self._user_keys, lock=True)):
            raise keyring.lost()
        return found

    def _save(self, tx: Transaction, keys: Keyring) -> Keyring:
        keyring.save(tx, keys)
        return self._lock(tx)

    def _raise_guards(self, *, new_data_key: bool) -> Keyring:
        """Have the database admit only the newest data key, or with `new_data_key` add one and admit any."""
        give_up = time.monotonic() + PATIENCE
        while True:
            try:
                self._database.read(self._require_no_driver_without_key)
                with self._database.connection(write=True) as (connection, tx):
                    guards.lock_out_writers(connection)
                    self._require_no_driver_without_key(tx)
                    keys = self._lock(tx)
                    if new_data_key:
                        keys = self._save(tx, keys.with_new_data_key())
                    guards.install(connection, MARK if new_data_key else keys.prefix)
                self._database.use_keyring(keys)
                return keys
            except (RunBusy, StoreUnavailable) as error:
                if faults.sqlstate(error.__cause__ or error) == faults.NOT_PERMITTED:
                    raise SchemaVersionError(
                        "this role may not put triggers on the fsm-agent tables; rekey as their owner"
                    ) from error
                if time.monotonic() > give_up:
                    raise
                time.sleep(_RETRY_DELAY)

    def _require_no_driver_without_key(self, tx: Transaction) -> None:
        encryption.require_no_driver_without_key(tx, sql.current_time(tx, self._database.now()))

    def _count(self, column: Encrypted[Any], prefix: str) -> int:
        query = select(func.count()).select_from(column.table).where(_is_stale(column, prefix))
        return int(self._database.read(lambda tx: tx.rows(query))[0][0])

    def _rewrite(self, column: Encrypted[Any], prefix: str) -> Iterator[int]:
        """Rewrite the column's stale values, and yield how many each transaction has rewritten."""
        rows = _Rows(column, prefix)
        for batch in rows.batches(self._database):
            while batch:
                began = time.monotonic()
                done, batch = self._database.write(lambda tx: rows.rewrite(tx, batch, self._damaged))  # noqa: B023
                self.rewritten += done
                if batch:  # Others have these rows locked.
                    time.sleep(_RETRY_DELAY / 10)
                elif not self._database.postgres:  # Other processes only poll for SQLite's one lock.
                    time.sleep(time.monotonic() - began)
                yield done

    def _finish(self, prefix: str) -> Keyring:
        """Note that all content is encrypted, and drop the data keys that nothing uses any more."""

        def finish(tx: Transaction) -> Keyring:
            keys = replace(self._lock(tx), fully_encrypted=True)
            if keys.prefix == prefix and not self._damaged:  # Another rekey may have added a key.
                keys = replace(keys, data_keys={prefix: keys.data_keys[prefix]})
            return self._save(tx, keys)

        return self._database.write(finish)


def _is_stale(column: Encrypted[Any], prefix: str) -> Any:
    """Return the SQL condition that a value is content, and is not encrypted with this data key."""
    value, wanted = column.column, prefix.encode() if column.is_binary else prefix
    start = func.substr(value, 1, len(prefix), type_=value.type)
    has_content = value.is_not(None) if column.blank is None else value != column.blank
    return has_content & start.is_distinct_from(wanted)


class _Rows:
    """The rows of one column that are not encrypted with one data key, each known by its primary key."""

    def __init__(self, column: Encrypted[Any], prefix: str) -> None:
        self._column, self._stale = column, _is_stale(column, prefix)
        self._key = list(column.table.primary_key.columns)
        this = [each == bindparam(f"key_{number}") for number, each in enumerate(self._key)]
        self._write = Statement(
            lambda _: update(column.table).where(*this).values({column.column: bindparam("stored")})
        )

    def batches(self, database: Database) -> Iterator[list[tuple[Any, ...]]]:
        """Yield the rows' keys, as many at a time as make a short transaction."""
        sized = select(func.length(self._column.column), *self._key).where(self._stale)
        query = first = sized.order_by(*self._key).limit(BATCH_ROWS)
        while found := database.read(lambda tx: tx.rows(query)):  # noqa: B023
            batch: list[tuple[Any, ...]] = []
            room = BATCH_BYTES
            for size, *key in found:
                batch.append(tuple(key))
                if (room := room - size) <= 0:
                    break
            query = first.where(tuple_(*self._key) > tuple_(*batch[-1]))
            yield batch

    def rewrite(
        self, tx: Transaction, batch: Sequence[tuple[Any, ...]], damaged: dict[str, DamagedData]
    ) -> tuple[int, list[tuple[Any, ...]]]:
        """Rewrite the rows that are free. Return their number, and the keys of those that are locked."""
        column, size = self._column, len(self._key)
        among = tuple_(*self._key).between(tuple_(*batch[0]), tuple_(*batch[-1]))
        stale = select(*self._key).where(among, self._stale).order_by(*self._key)
        free = stale.add_columns(*column.with_row).with_for_update(skip_locked=True, key_share=True)
        done, seen = 0, set()
        for found in tx.rows(free):
            key, (stored, *row) = tuple(found[:size]), found[size:]
            seen.add(key)
            try:
                plain = column.decrypt(tx, stored, *row)
            except DamagedData as error:
                damaged[f"{column.name} {key}"] = error
                continue
            this = {f"key_{number}": each for number, each in enumerate(key)}
            tx.run(self._write, this | {"stored": column.encrypt(tx, plain, *row)})
            done += 1
        return done, [key for key in map(tuple, tx.rows(stale)) if key not in seen] if tx.postgres else []
