"""The rows of sessions. A session's history is kept once, in the journals of its runs."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, func, select, update

from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.journal import Content, fold
from fsm_agent.errors import InvalidInput, UnknownSession
from fsm_agent.store import journal, owners, shared, tables, undos
from fsm_agent.store.encrypted import HEAD, PAYLOAD
from fsm_agent.store.runs import (
    COLUMNS,
    NO_HEAD,
    REMOVED,
    HeadRow,
    head_row,
    lock_unless_taken,
    tombstone,
    without_journal,
)
from fsm_agent.store.sql import NOW, TENANT, LockOrCreate, Statement, Transaction, placeholders
from fsm_agent.store.tables import runs, sessions
from fsm_agent.store.undos import UndoState
from fsm_agent.values import data
from fsm_agent.values.messages import Message, closed, with_distinct_ids
from fsm_agent.values.records import Summary
from fsm_agent.values.runs import DONE, ENDED, Session, State

VARS = "vars"  # A session's vars are the shared value of this name.
BEING_REMOVED = -1.0


class SessionRow(NamedTuple):
    user_id: str | None
    last_run_pk: int | None
    used_at: float

    def require_user(self, session_id: str, user: str | None) -> None:
        if user and self.user_id not in (None, user):
            raise InvalidInput(
                f"session {data.brief(session_id)} belongs to another user; give {user} one of their own"
            )


class Transcript(NamedTuple):
    """What one run has added to its session."""

    run_pk: int
    messages: tuple[Message, ...]
    summary: Summary
    undos: Sequence[UndoState] = ()  # This is empty unless the run has begun to undo its calls.


class Retired(NamedTuple):
    """What a session keeps of a run that clean-up has removed. Most of the head is blank."""

    messages: tuple[Message, ...]
    state: State
    head: Head


class Revision(NamedTuple):
    """Totals over some of a session's runs, which differ once any of those runs has changed or is deleted.

    That holds because versions only rise, and no pk is used twice.
    """

    runs: int
    versions: int
    last_end: float  # This tells the runs from those of a database that was made anew at the same address.

    def plus(self, other: "Revision") -> "Revision":
        return Revision(
            self.runs + other.runs, self.versions + other.versions, max(self.last_end, other.last_end)
        )


NO_RUNS = Revision(0, 0, 0)


_COLUMNS = [sessions.c[name] for name in SessionRow._fields]
_THIS = sessions.c.tenant == TENANT, sessions.c.id == bindparam("target")
_GET = Statement(lambda _: select(*_COLUMNS).where(*_THIS))
_LOCK = LockOrCreate(sessions, {"tenant": TENANT, "id": bindparam("target")}, {"used_at": 0}, _COLUMNS)
_LOCK_EXISTING = Statement(lambda _: select(*_COLUMNS).where(*_THIS).with_for_update())
_LOCK_IF_FREE = Statement(lambda _: select(*_COLUMNS).where(*_THIS).with_for_update(skip_locked=True))
_SET = Statement(lambda _: update(sessions).where(*_THIS).values(placeholders(*SessionRow._fields)))
_OF_SESSION = (
    runs.c.session_id == bindparam("target"),
    runs.c.tenant == TENANT,
    runs.c.root_pk.is_(None),
    runs.c.pk.between(bindparam("first"), bindparam("last")),
)
# A run that has not ended, though a later run has begun, was cancelled and is undoing its calls.
_LIVE = and_(*(runs.c.state != str(state) for state in (REMOVED, *ENDED)))
_HISTORY = Statement(
    lambda _: (
        select(runs.c.pk, _LIVE, tables.journal.c.pk, tables.journal.c.payload)
        .join(tables.journal, journal.of_run(runs.c.pk))
        .where(*_OF_SESSION, tables.journal.c.payload.is_not(None))
        .order_by(runs.c.pk, tables.journal.c.pk)
    )
)
_RETIRED = Statement(
    lambda _: (
        select(tables.journal.c.pk, tables.journal.c.payload, tables.journal.c.dest, *COLUMNS)
        .select_from(runs)
        .join(tables.journal, journal.of_run(runs.c.pk))
        .where(*_OF_SESSION, runs.c.state == REMOVED)
    )
)
_DUE = Statement(
    lambda _: (
        select(*COLUMNS)
        .where(runs.c.session_id == bindparam("target"), runs.c.tenant == TENANT)
        .where(runs.c.wake_at <= select(NOW).scalar_subquery())
        .order_by(runs.c.pk)
    )
)
_REVISION = Statement(
    lambda _: select(func.count(), func.sum(runs.c.version), func.max(runs.c.ended_at)).where(*_OF_SESSION)
)
_HAS_UNDONE = '"undone":true'
_LATEST_FIRST = _LIVE.desc(), func.coalesce(runs.c.ended_at, 0).desc(), runs.c.pk.desc()
_UNDONE = Statement(
    lambda _: (
        select(runs.c.pk)
        .where(*_OF_SESSION, _LIVE | runs.c.head.contains(_HAS_UNDONE))
        .order_by(*_LATEST_FIRST)
        .limit(bindparam("limit"))
    )
)
_HEADS = Statement(
    lambda _: select(runs.c.pk, _LIVE, *HEAD.with_row).where(*_OF_SESSION).order_by(*_LATEST_FIRST)
)


def _this(tx: Transaction, session_id: str) -> dict[str, Any]:
    return {"whose": tx.tenant, "target": session_id}


def get(tx: Transaction, session_id: str) -> SessionRow:
    for row in tx.rows(_GET, _this(tx, session_id)) if data.is_name(session_id) else ():
        return SessionRow(*row)
    raise unknown(session_id)


def unknown(session_id: object) -> UnknownSession:
    return UnknownSession(f"there is no session {data.brief(session_id)}; `start` begins one")


def lock(tx: Transaction, session_id: str) -> SessionRow:
    """Lock the session and return its row, creating the row if the session is new."""
    return SessionRow(*_LOCK(tx, _this(tx, session_id)))


def lock_existing(tx: Transaction, session_id: str) -> SessionRow | None:
    return next((SessionRow(*row) for row in tx.rows(_LOCK_EXISTING, _this(tx, session_id))), None)


def lock_if_free(tx: Transaction, session_id: str) -> bool:
    """Lock the session and its latest run without waiting. Return whether a run can now start or join.

    A caller that holds a run's lock must not wait for these, since they come earlier in the order of locks.
    """
    found = [SessionRow(*row) for row in tx.rows(_LOCK_IF_FREE, _this(tx, session_id))]
    if not found or found[0].used_at == BEING_REMOVED:
        return False
    return not tx.postgres or lock_unless_taken(tx, found[0].last_run_pk)


def lock_if_removing(tx: Transaction, session_id: str) -> bool:
    session = lock_existing(tx, session_id)
    return session is not None and session.used_at == BEING_REMOVED


def live_runs(tx: Transaction, column: str, value: str) -> list[Checkpoint]:
    """Return the live runs of a session or a user, without their journals."""
    theirs = select(*COLUMNS).where(runs.c[column] == value, runs.c.tenant == tx.tenant, _LIVE)
    return [without_journal(head_row(tx, row)) for row in tx.rows(theirs)] if data.is_name(value) else []


def due_runs(tx: Transaction, session_id: str, now: float | None) -> list[HeadRow]:
    """Return the session's runs that need a driver now, oldest first."""
    return [head_row(tx, row) for row in tx.rows(_DUE, _this(tx, session_id) | {"now": now})]


def save(tx: Transaction, session_id: str, row: SessionRow) -> None:
    tx.run(_SET, _this(tx, session_id) | row._asdict())


def _span(tx: Transaction, session_id: str, first_pk: int, last_pk: int) -> dict[str, Any]:
    return _this(tx, session_id) | {"first": first_pk, "last": last_pk}


def history(tx: Transaction, session_id: str, first_pk: int, last_pk: int) -> list[Transcript]:
    """Return what each of the session's runs between these pks has added, oldest first."""
    rows = tx.rows(_HISTORY, _span(tx, session_id, first_pk, last_pk))
    result = []
    for (pk, live), lines in groupby(rows, key=lambda row: (row[0], bool(row[1]))):
        run = Checkpoint(pk, "", "", DONE, 0, 0, None, NO_HEAD)
        contents = [_content(tx, line_pk, stored) for *_, line_pk, stored in lines]
        fold(run, contents)
        began_undo = (live and run.undo_records) or any("undone" in each for each in contents)
        states = undos.of_run(tx, pk, run.messages, undoing=live) if began_undo else ()
        result.append(Transcript(pk, run.messages, run.summary, states))
    return result


def _content(tx: Transaction, line_pk: int, stored: str) -> Content:
    return journal.content(PAYLOAD.decrypt(tx, stored, tx.tenant, line_pk))


def retired(tx: Transaction, session_id: str, last_pk: int) -> dict[int, Retired]:
    """Return the session's removed runs up to this pk, by pk. The journal has one line for each."""
    found = {}
    for line_pk, payload, state, *columns in tx.rows(_RETIRED, _span(tx, session_id, 0, last_pk)):
        run = tombstone(head_row(tx, columns))
        fold(run, [_content(tx, line_pk, payload)])
        found[run.pk] = Retired(run.messages, State(state), run.head)
    return found


def conversation(tx: Transaction, session_id: str) -> Session:
    """Return the session as a user sees it, with the messages of all its runs."""
    row = get(tx, session_id)
    if row.used_at == BEING_REMOVED:  # A part of the session is gone already.
        raise unknown(session_id)
    *earlier, last = [each.messages for each in history(tx, session_id, 0, row.last_run_pk or 0)] or [()]
    ((run_id,),) = tx.rows(select(runs.c.id).where(runs.c.pk == row.last_run_pk))
    return Session(
        id=session_id,
        user=row.user_id,
        run_id=run_id,
        messages=with_distinct_ids([*(message for each in earlier for message in closed(each)), *last]),
        vars=shared.get(tx, owners.session(session_id), VARS).value or {},
    )


def revision(tx: Transaction, session_id: str, first_pk: int, last_pk: int) -> Revision:
    ((count, versions, last_end),) = tx.rows(_REVISION, _span(tx, session_id, first_pk, last_pk))
    return Revision(count, int(versions or 0), last_end or 0)


def latest_undone(tx: Transaction, session_id: str, last_pk: int, limit: int) -> list[Transcript]:
    """Return the `limit` runs up to this pk that undid calls most recently, oldest first."""
    span = _span(tx, session_id, 0, last_pk)
    if tx.keyring:  # The database cannot look inside an encrypted head.
        heads = HEAD.intact(tx, tx.rows(_HEADS, span))
        pks = [pk for pk, live, head in heads if live or _HAS_UNDONE in head][:limit]
    else:
        pks = [pk for (pk,) in tx.rows(_UNDONE, span | {"limit": limit})]
    return [each for pk in sorted(pks) for each in history(tx, session_id, pk, pk)]
