"""Connections and transactions. A database's error leaves here as `StoreUnavailable` or `StoreRefused`."""

import os
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, exc
from sqlalchemy.pool import PoolProxiedConnection, QueuePool

from fsm_agent.crypto.encryption import Key, Keyring
from fsm_agent.errors import FsmAgentError, StoreUnavailable
from fsm_agent.store import engines, faults, keyring
from fsm_agent.store.sql import Compiler, Cursors, OnCursor, Params, Statement, Transaction, Writes

T = TypeVar("T")
Clock = Callable[[], datetime]

KEYRING_MAX_AGE = 2.0  # After this many seconds, the next transaction reads the keyring again.

_CURSORS = "fsm_agent.cursors"
_BRIEF = "; SET LOCAL lock_timeout = 50"
_READ_ONLY = "25006"  # A server that a failover has demoted answers a write with this SQLSTATE.


class Disconnected(StoreUnavailable):
    """The connection broke. A new one may well work."""


class OldDataKey(StoreUnavailable):
    """`db rekey` has replaced the data key of a write. The next transaction has the new key."""


class MaybeCommitted(StoreUnavailable):
    """The connection broke during a commit, and there is no new one to ask what became of it."""


class _Borrowed:
    """A connection that is lent to SQLAlchemy. Ending its transaction is left to the lender."""

    def __init__(self, pooled: PoolProxiedConnection) -> None:
        self._pooled = pooled

    def __getattr__(self, name: str) -> Any:
        return (lambda: None) if name in ("commit", "rollback", "close") else getattr(self._pooled, name)


class _TimedLock:
    """A lock between this process's threads that raises `StoreUnavailable` rather than wait for ever."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, threading.RLock()

    def __enter__(self) -> None:
        if not self._lock.acquire(timeout=engines.LOCK_WAIT):
            raise _unavailable(self._engine, "database is locked by another thread of this process")

    def __exit__(self, *_: object) -> None:
        self._lock.release()


class Database:
    """Runs reads and transactions on an engine, and tries once more if the connection breaks."""

    def __init__(self, target: object, *, lease: float = 30, clock: Clock | None = None) -> None:
        self.engine, self._owned = engines.open_engine(target)
        self.postgres = self.engine.name == "postgresql"
        self.in_memory = engines.in_memory(self.engine.url)
        self.clock = clock
        self._compiler = Compiler(self.engine)
        self._errors = (self.engine.dialect.loaded_dbapi.Error, exc.DBAPIError, exc.TimeoutError)
        self._closed = False
        self.keyring: Keyring | None = None  # This is None unless encryption is on.
        self.user_keys: tuple[Key, ...] = ()
        self._keyring_expires = 0.0
        # A process that freezes while it has a run locked loses the lock about when it loses the lease.
        self.limits = (
            f"SET LOCAL idle_in_transaction_session_timeout = {min(int(max(lease, 2) * 1000), 2**31 - 1)}; "
            f"SET LOCAL lock_timeout = {engines.LOCK_WAIT * 1000}"
        )
        pool = self.engine.pool
        # One kind of work may take this many connections, so that some are left for leases.
        self.share = max(1, pool.size() - 2) if self.postgres and isinstance(pool, QueuePool) else 3
        # One connection is kept for writing: a trip to the pool costs as much as a commit's SQL.
        self._keeps = self._owned and not self.in_memory
        self._kept: list[PoolProxiedConnection] = []
        self._make_locks()
        _OPEN.add(self)

    def _make_locks(self) -> None:
        # SQLite has one writer at a time. Threads queue here, since its own busy handler sleeps in steps.
        lock = nullcontext if self.postgres else partial(_TimedLock, self.engine)
        self._writing: AbstractContextManager[object] = lock()
        self._reading = self._writing if self.in_memory else lock()
        self._unsynced = self._writing if self.in_memory else lock()
        self._in_transaction = False  # This is tracked only for SQLite, which has one writer.

    def now(self) -> float | None:
        """Return the time, or None where the database server's clock is to be used."""
        if self.clock:
            return self.clock().timestamp()
        return None if self.postgres else time.time()

    def use_keyring(self, found: Keyring | None) -> None:
        """Encrypt and decrypt with a keyring that has just been read."""
        self.keyring, self._keyring_expires = found, time.monotonic() + KEYRING_MAX_AGE

    def give_keyring(self, tx: Transaction) -> None:
        """Give a new transaction the keyring, which it keeps to its end."""
        if known := self.keyring:
            if time.monotonic() >= self._keyring_expires:
                self.use_keyring(keyring.refreshed(tx, known))
        elif self.user_keys and (found := keyring.load(tx, self.user_keys)):  # Encryption has been turned on.
            self.use_keyring(found)
        tx.keyring, tx.user_keys = self.keyring, self.user_keys

    def refused_by_guard(self) -> FsmAgentError:
        """Return the error for a write that was not encrypted with the database's newest data key."""
        if not self.user_keys:
            return keyring.no_keys()
        self._keyring_expires = 0
        return _unavailable(
            self.engine, "it got a new data key during this transaction; try again", OldDataKey
        )

    def read(self, work: Callable[[Transaction], T], tenant: str = "") -> T:
        def attempt() -> T:
            with self._reading, self._cursor() as (_, tx):
                tx.tenant = tenant
                return work(tx)

        try:
            return attempt()
        except Disconnected:
            return attempt()

    def read_snapshot(self, work: Callable[[Transaction], T]) -> T:
        """Do as `read`, but let all of the statements see the database at one instant. It takes no lock."""
        repeatable = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {self.limits}"

        def in_snapshot(tx: Any) -> T:
            tx.cursor.execute(repeatable if self.postgres else "BEGIN")
            try:
                return work(tx)
            finally:
                with suppress(*self._errors):
                    tx.cursor.execute("ROLLBACK")

        return self.read(in_snapshot)

    def write(
        self,
        work: Callable[[Transaction], T],
        was_committed: Callable[[Transaction, T], bool] | None = None,
        *,
        tenant: str = "",
        brief: bool = False,
    ) -> T:
        """Run `work` in a transaction, and commit it.

        If the connection breaks during the commit, `was_committed` finds out whether it went through.

        With `brief`, `work` raises `Locked` rather than wait for another transaction's row. It times out
        quickly on a row that it cannot see to be locked, because that row's insertion has yet to commit.
        """
        committing: list[T] = []

        def attempt() -> T:
            with (
                self._writing,
                self._cursor(self._keeps) as (_, tx),
                self._transaction(tx, self.limits + _BRIEF * brief),
            ):
                tx.tenant = tenant
                if committing and was_committed and was_committed(tx, committing[0]):
                    return committing[0]
                committing.clear()
                tx.waits = not (
                    brief and self.postgres
                )  # `was_committed` had to wait for the broken transaction.
                committing.append(work(tx))
                return committing[0]

        try:
            return attempt()
        except (Disconnected, OldDataKey):
            try:
                return attempt()
            except StoreUnavailable as error:
                if not committing:
                    raise
                raise MaybeCommitted(
                    f"{error}. The connection broke during a commit, which may have gone through: "
                    "read the run, or repeat the command under the same idempotency key"
                ) from error

    def write_at_once(self, parts: Writes) -> bool:
        """Run one PostgreSQL statement as a transaction of its own. Return whether it gave a row."""
        with self._cursor(self._keeps) as (_, tx):
            return tx.run_merged(parts) > 0

    def write_unsynced(self, statement: Statement, params: Params) -> bool:
        """Write what may be lost, in one statement that commits by itself. Return False if SQLite is busy.

        It does not queue with this process's commits, and holds no lock of the database while Python runs.
        """
        with self._unsynced, self._cursor() as (pooled, tx):
            if not self.postgres:
                return engines.without_sync(pooled.dbapi_connection, lambda: tx.run(statement, params))
            tx.run(statement, params)
            return True

    def erase_free_space(self) -> None:
        """Leave no copy of old rows in an SQLite file. Writers wait meanwhile."""
        if not (self.postgres or self.in_memory):
            with self._writing, self._cursor() as (pooled, _):
                engines.erase_free_space(pooled.dbapi_connection)

    @contextmanager
    def connection(self, *, write: bool) -> Iterator[tuple[Connection, OnCursor]]:
        """Yield a SQLAlchemy connection, for DDL or a tool's own writes. `write` opens a transaction."""
        with self._writing if write else self._reading, self._cursor() as (pooled, tx):
            connection = Connection(self.engine, _Borrowed(pooled))  # type: ignore[arg-type]
            # SQLAlchemy begins first, since an application's "begin" hook may open the transaction itself.
            with connection.begin(), self._transaction(tx, "") if write else nullcontext():
                yield connection, tx

    @contextmanager
    def _cursor(self, keep: bool = False) -> Iterator[tuple[PoolProxiedConnection, OnCursor]]:
        """Yield a cursor that begins no transaction by itself, whatever the engine's settings."""
        if self.in_memory and self._in_transaction:
            raise self._nested()
        if self.in_memory and self._closed:  # A new connection would be to a new, empty database.
            raise _unavailable(self.engine, "its orchestrator is closed")
        pooled = self._take_kept() if keep else None
        try:
            pooled = pooled or self.engine.raw_connection()
        except self._errors as error:
            raise _unavailable(self.engine, error) from error
        raw: Any = pooled.dbapi_connection
        # sqlite3 has this attribute too, from Python 3.12.
        switch = getattr(raw, "autocommit", None) is False
        try:
            if switch:
                raw.autocommit = True
            if (cursors := pooled.info.get(_CURSORS)) is None:
                (engines.prepare_postgres if self.postgres else engines.prepare_sqlite)(raw)
                cursors = pooled.info[_CURSORS] = Cursors(raw)
            tx = OnCursor(cursors, self._compiler, self.postgres)
            if self.user_keys:
                self.give_keyring(tx)
            yield pooled, tx
        except UnicodeEncodeError as error:
            raise faults.refusal(error) or error from None
        except self._errors as error:
            if refusal := faults.refusal(error):
                raise refusal from None
            if faults.is_from_guard(error):
                raise self.refused_by_guard() from None
            broken = self.postgres and raw.closed
            demoted = self.postgres and faults.sqlstate(error) == _READ_ONLY
            # The pool's other connections are broken too, or were opened while the database was read-only.
            if broken or demoted or not (self.postgres or self.in_memory):
                if pooled.is_valid:  # SQLAlchemy may have noticed first, during a tool's own writes.
                    pooled.invalidate()
                self._disconnect()
            raise _unavailable(self.engine, error, Disconnected if broken else StoreUnavailable) from error
        finally:
            if switch and not self._owned and pooled.is_valid:
                try:
                    raw.autocommit = False
                except self._errors:
                    pooled.invalidate()
            if keep and self._keeps and not self._kept and pooled.is_valid and not self._is_busy(raw):
                self._kept.append(pooled)
            else:
                pooled.close()

    def _is_busy(self, raw: Any) -> bool:
        return bool(raw.pgconn.transaction_status if self.postgres else raw.in_transaction)

    def _take_kept(self) -> PoolProxiedConnection | None:
        try:
            return self._kept.pop()
        except IndexError:
            return None

    def _disconnect(self) -> None:
        while kept := self._take_kept():
            kept.close()
        self.engine.dispose()

    @contextmanager
    def _transaction(self, tx: OnCursor, limits: str) -> Iterator[None]:
        cursor = tx.cursor
        if self._in_transaction:
            raise self._nested()
        try:
            self._in_transaction = not self.postgres
            if self.postgres:
                cursor.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {limits}")
            elif not cursor.connection.in_transaction:
                cursor.execute("BEGIN IMMEDIATE")
            yield
            cursor.execute("COMMIT")
        except BaseException:
            with suppress(*self._errors):
                cursor.execute("ROLLBACK")
            raise
        finally:
            self._in_transaction = False

    def _nested(self) -> StoreUnavailable:
        return _unavailable(
            self.engine, "this thread is inside a transaction already; in a tool, pass db=ctx.db"
        )

    def close(self) -> None:
        self._keeps = False
        if self._owned:
            # All threads share the one connection to a database in memory, and closing it under a statement
            # would crash the process. If it stays in use, it is left to the garbage collector.
            with suppress(StoreUnavailable), self._writing if self.in_memory else nullcontext():
                self._closed = True
                self._disconnect()


def _unavailable(
    engine: Engine, cause: object, kind: type[StoreUnavailable] = StoreUnavailable
) -> StoreUnavailable:
    reason = " ".join(str(getattr(cause, "orig", cause)).split())
    where = engine.url.set(query={}).render_as_string(hide_password=True)
    return kind(f"cannot use the database {where}: {reason}")


# A connection must not cross a fork. With SQLite even an idle one does harm: the child would believe that it
# holds file locks which stayed with the parent, and the parent could delete a log that the child writes to.
_OPEN: weakref.WeakSet[Database] = weakref.WeakSet()
_forking = threading.local()


def _before_fork() -> None:
    _forking.held = held = ExitStack()
    for database in sorted(_OPEN, key=id):
        if not database.postgres:
            with suppress(StoreUnavailable):
                held.enter_context(database._writing)
                held.enter_context(database._reading)
                held.enter_context(database._unsynced)
                if not database.in_memory:
                    database._disconnect()


def _in_child() -> None:
    _forking.held.pop_all()
    for database in _OPEN:
        database._make_locks()
        if database.postgres:
            database.engine.dispose(close=False)
            database._kept.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=lambda: _forking.held.close(), after_in_child=_in_child
    )
