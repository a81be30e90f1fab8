"""The rows that carry a reply's text, while the model writes it, from its driver to readers in any process.

A process that watches a run's text keeps one row for that run, and deletes it when it stops. The driver only
updates rows, so with no reader nothing is stored. The row of a reader that died expires, and is deleted.
"""

import time
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import BigInteger, Double, bindparam, delete, func, literal, select, true, update

from fsm_agent.store.database import Database
from fsm_agent.store.sql import NOW, Params, Statement, Transaction, listed, placeholders, upsert
from fsm_agent.store.tables import live_text, runs
from fsm_agent.values import data

LIFETIME = 30.0  # A reader's row expires this many seconds after it was last renewed.

_ROW = live_text.c
_OF_RUN = _ROW.run_pk == bindparam("target")
_EXPIRY = NOW + bindparam("lifetime", type_=Double)


def _unsynced(dialect: str) -> Any:
    """Return a true condition that spares PostgreSQL the wait for its disk, in this one transaction."""
    if dialect == "sqlite":
        return true()
    return select(func.set_config("synchronous_commit", "off", true())).scalar_subquery().is_not(None)


def _renewing(dialect: str) -> Any:
    key = [bindparam(name, type_=BigInteger) for name in ("target", "who")]
    row = select(*key, _EXPIRY, literal(0), literal(0))
    return (
        upsert(dialect, live_text)
        .from_select(["run_pk", "reader", "expires_at", "effect", "revision"], row.where(_unsynced(dialect)))
        .on_conflict_do_update(index_elements=["run_pk", "reader"], set_={"expires_at": _EXPIRY})
    )


_RENEW = Statement(_renewing)
_LEAVE = Statement(
    lambda dialect: delete(live_text).where(_OF_RUN, _ROW.reader == bindparam("who"), _unsynced(dialect))
)
# A driver that lost its lease has a lower effect than its successor, whose text it therefore cannot replace.
_WRITE = Statement(
    lambda dialect: (
        update(live_text)
        .where(_OF_RUN, _ROW.effect <= bindparam("own"), _unsynced(dialect))
        .values(effect=bindparam("own"), **placeholders("revision", "text"))
    )
)
_READ = Statement(
    lambda _: (
        select(_ROW.text)
        .where(_OF_RUN, _ROW.effect == bindparam("own"))
        .order_by(_ROW.revision.desc())
        .limit(1)
    )
)
_STATUS = Statement(
    lambda dialect: (
        select(runs.c.pk, runs.c.version, _ROW.reader, _ROW.effect, _ROW.revision)
        .outerjoin(live_text, (_ROW.run_pk == runs.c.pk) & (_ROW.expires_at > NOW))
        .where(runs.c.pk.in_(listed(dialect, "pks", BigInteger)))
    )
)
_REMOVE = Statement(lambda _: delete(live_text).where(_OF_RUN))
_REMOVE_EXPIRED = Statement(lambda _: delete(live_text).where(_ROW.expires_at <= NOW))


class Status:
    """A run's version, its readers, and the effect and revision of the latest text that they were sent."""

    def __init__(self, version: int) -> None:
        self.version, self.readers, self.latest = version, set[int](), (0, 0)


def _now(postgres: bool) -> Params:
    """Return the time as a parameter. Readers live in real time, whatever an orchestrator's `clock` says."""
    return {"now": None if postgres else time.time()}


def statuses(tx: Transaction, pks: Sequence[int]) -> dict[int, Status]:
    found: dict[int, Status] = {}
    rows = tx.rows(_STATUS, {"pks": data.dumps(pks), **_now(tx.postgres)})
    for pk, version, reader, effect, revision in rows:
        status = found.setdefault(pk, Status(version))
        if reader is not None:
            status.readers.add(reader)
            status.latest = max(status.latest, (effect, revision))
    return found


# These three writes return False if the database was busy.


def renew(database: Database, run_pk: int, reader: int) -> bool:
    params = {"target": run_pk, "who": reader, "lifetime": LIFETIME, **_now(database.postgres)}
    return database.write_unsynced(_RENEW, params)


def leave(database: Database, run_pk: int, reader: int) -> bool:
    return database.write_unsynced(_LEAVE, {"target": run_pk, "who": reader})


def write(database: Database, run_pk: int, effect: int, revision: int, text: str) -> bool:
    params = {"target": run_pk, "own": effect, "revision": revision, "text": data.dumps(text)}
    return database.write_unsynced(_WRITE, params)


def read(tx: Transaction, run_pk: int, effect: int) -> str | None:
    """Return the text so far of the model call that has this effect's id, or None if none was sent."""
    rows = tx.rows(_READ, {"target": run_pk, "own": effect}) if effect else ()
    return str(from_json(rows[0][0])) if rows else None


def remove(tx: Transaction, run_pk: int) -> None:
    tx.run(_REMOVE, {"target": run_pk})


def remove_expired(tx: Transaction) -> None:
    tx.run(_REMOVE_EXPIRED, _now(tx.postgres))
