"""Working inside the caller's own transaction."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import event, exc, false, update
from sqlalchemy.orm import Session

from fsm_agent.errors import InvalidInput
from fsm_agent.store import engines
from fsm_agent.store.database import Database
from fsm_agent.store.sql import OnConnection, Transaction
from fsm_agent.store.tables import runs

_CALLBACKS = "fsm_agent.after_commit"
_TOUCH_NOTHING = update(runs).where(false()).values(version=runs.c.version)


@contextmanager
def joined(database: Database, session: object, *, write: bool) -> Iterator[Transaction]:
    """The session's transaction. What fails in the block is undone, and leaves the transaction usable."""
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
        if not write:
            yield tx
            return
        if not tx.postgres:
            # sqlite3 opens a transaction only for a write. A savepoint taken before that would commit alone.
            tx.rows(_TOUCH_NOTHING)
        with connection.begin_nested():
            yield tx
    except exc.DBAPIError as error:
        raise database.unavailable(error) from error


def after_commit(session: Session, callback: Callable[[], None]) -> None:
    """Call back once the session's transaction commits. Any rollback, even of a savepoint, cancels that."""
    if _CALLBACKS not in session.info:
        session.info[_CALLBACKS] = []
        event.listen(session, "after_commit", _committed)
        event.listen(session, "after_soft_rollback", _drop)
        event.listen(session, "after_transaction_end", _ended)
    session.info[_CALLBACKS].append(callback)


def _committed(session: Session) -> None:
    if not session.in_nested_transaction():
        for callback in session.info[_CALLBACKS]:
            callback()


def _drop(session: Session, _: object) -> None:
    session.info[_CALLBACKS] = []


def _ended(session: Session, transaction: Any) -> None:
    if transaction.parent is None:
        _drop(session, transaction)
