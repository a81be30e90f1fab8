"""Sessions. A session's history is kept once, in the journals of its runs."""

from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select, update

from fsm_agent.core import data, payloads
from fsm_agent.core.checkpoint import Checkpoint, Summary
from fsm_agent.core.lifecycle import DONE
from fsm_agent.core.messages import Message
from fsm_agent.errors import InvalidInput, UnknownSession
from fsm_agent.store import journal, tables
from fsm_agent.store.runs import NO_HEAD
from fsm_agent.store.sql import TENANT, Statement, Transaction, placeholders, upsert
from fsm_agent.store.tables import runs, sessions

VARS = "vars"  # the name of the shared value that holds them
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


_COLUMNS = [sessions.c[name] for name in SessionRow._fields]
_THIS = sessions.c.tenant == TENANT, sessions.c.id == bindparam("target")
_GET = Statement(lambda _: select(*_COLUMNS).where(*_THIS))
_LOCK = Statement(
    lambda dialect: (
        upsert(dialect, sessions)
        .values(tenant=TENANT, id=bindparam("target"), used_at=0)
        .on_conflict_do_update(index_elements=["tenant", "id"], set_={"used_at": sessions.c.used_at})
        .returning(*_COLUMNS)
    )
)
_LOCK_EXISTING = Statement(lambda _: select(*_COLUMNS).where(*_THIS).with_for_update())
_SET = Statement(lambda _: update(sessions).where(*_THIS).values(placeholders(*SessionRow._fields)))
_HISTORY = Statement(
    lambda _: (
        select(runs.c.pk, tables.journal.c.payload)
        .join(tables.journal, journal.of_run(runs.c.pk))
        .where(runs.c.session_id == bindparam("target"), runs.c.tenant == TENANT, runs.c.root_pk.is_(None))
        .where(
            runs.c.pk.between(bindparam("first"), bindparam("last")), tables.journal.c.payload.is_not(None)
        )
        .order_by(runs.c.pk, tables.journal.c.pk)
    )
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
    """The session, which is made if it is new."""
    return SessionRow(*tx.rows(_LOCK, _this(tx, session_id))[0])


def lock_existing(tx: Transaction, session_id: str) -> SessionRow | None:
    return next((SessionRow(*row) for row in tx.rows(_LOCK_EXISTING, _this(tx, session_id))), None)


def lock_if_removing(tx: Transaction, session_id: str) -> bool:
    session = lock_existing(tx, session_id)
    return session is not None and session.used_at == BEING_REMOVED


def save(tx: Transaction, session_id: str, row: SessionRow) -> None:
    tx.run(_SET, _this(tx, session_id) | row._asdict())


def history(tx: Transaction, session_id: str, first_pk: int, last_pk: int) -> list[Transcript]:
    rows = tx.rows(_HISTORY, _this(tx, session_id) | {"first": first_pk, "last": last_pk})
    result = []
    for pk, lines in groupby(rows, key=lambda row: row[0]):
        run = Checkpoint(pk, "", "", DONE, 0, 0, None, NO_HEAD)
        payloads.fold(run, (journal.content(text) for _, text in lines))
        result.append(Transcript(pk, run.messages, run.summary))
    return result
