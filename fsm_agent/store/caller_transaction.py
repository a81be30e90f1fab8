"""Reads and writes inside the caller's own transaction, which is passed as `db`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, event, exc, false, update
from sqlalchemy.orm import Session, SessionTransaction

from fsm_agent.errors import InvalidInput, StoreUnavailable
from fsm_agent.store import engines, faults
from fsm_agent.store.database import Database
from fsm_agent.store.sql import OnConnection, Transaction
from fsm_agent.store.tables import runs

_CALLBACKS = "fsm_agent.after_commit"
_TOUCH_NOTHING = update(runs).where(false()).values(version=runs.c.version)


@contextmanager
def joined(database: Database, session: object, tenant: str, *, write: bool) -> Iterator[Transaction]:
    """Yield the session's transaction.

    If the block fails, its work is undone and the transaction stays usable.
    """
    if not isinstance(session, Session):
        raise InvalidInput(
            f"db must be a Session (or an AsyncSession, on AsyncOrchestrator), not {type(session).__name__}"
        )
    try:
        connection = session.connection()
        if connection.dialect.name != database.engine.name:
            raise InvalidInput(
                f"db is a session on {connection.dialect.name}, but the runs are in {database.engine.name}"
            )
        tx = OnConnection(connection, engines.schema_option(database.engine))
        tx.tenant = tenant
        if write and not tx.postgres:
            # sqlite3 opens a transaction only for a write, and a savepoint taken before that would commit
            # alone. This statement also takes the file's write lock, which the locking of runs relies on.
            tx.rows(_TOUCH_NOTHING)
        in_transaction = _in_transaction(connection)
        if write and not in_transaction:
            raise InvalidInput(
                "db is a session in autocommit mode, with no transaction to join; leave db out"
            )
        # A read needs the savepoint too: on PostgreSQL, any statement that fails spoils the transaction.
        with connection.begin_nested() if in_transaction else nullcontext():
            database.give_keyring(tx)
            yield tx
    except exc.UnboundExecutionError:
        raise InvalidInput("db must be a session with a bind: the engine of the runs' database") from None
    except (exc.DBAPIError, UnicodeEncodeError) as error:
        if refusal := faults.refusal(error):
            raise refusal from None
        if faults.is_from_guard(error):
            raise database.refused_by_guard() from None
        reason = " ".join(str(getattr(error, "orig", error)).split())
        raise StoreUnavailable(f"cannot use the runs' tables through the session in db: {reason}") from error


def _in_transaction(connection: Connection) -> bool:
    """Ask the driver whether a transaction is open. SQLAlchemy says yes even in autocommit mode."""
    pooled: Any = connection.connection
    driver = pooled.driver_connection
    if connection.dialect.name == "sqlite":
        return bool(driver.in_transaction)
    # The transaction of `ctx.db` is begun in this way.
    begun_by_hand = hasattr(driver, "info") and driver.info.transaction_status
    return bool(begun_by_hand or not pooled.dbapi_connection.autocommit)


@dataclass
class _PendingCallback:
    callback: Callable[[], None]
    connection: Connection
    within: SessionTransaction | None  # This is None once every enclosing transaction has committed.


def after_commit(session: Session, callback: Callable[[], None]) -> None:
    """Call back once what the session has just written is committed for good, if that can be known."""
    if _CALLBACKS not in session.info:
        session.info[_CALLBACKS] = []
        event.listen(session, "after_commit", _committed)
        event.listen(session, "after_transaction_end", _ended)
    session.info[_CALLBACKS].append(_PendingCallback(callback, session.connection(), _innermost(session)))


def _innermost(session: Session) -> SessionTransaction | None:
    return session.get_nested_transaction() or session.get_transaction()


def _committed(session: Session) -> None:
    committed = _innermost(session)
    for each in session.info[_CALLBACKS]:
        # A session may have been lent a connection whose own transaction can still be rolled back.
        lent = committed and not committed.parent and each.connection.in_transaction()
        if committed and each.within is committed and not lent:
            each.within = committed.parent


def _ended(session: Session, ended: SessionTransaction) -> None:
    """Run the callbacks whose writes are committed, and drop those that were rolled back.

    By now the session has given back its connection, which a callback may need.
    """
    waiting = session.info[_CALLBACKS]
    session.info[_CALLBACKS] = [each for each in waiting if ended.parent and each.within is not ended]
    for each in waiting:
        if each.within is None:
            each.callback()
