"""The rows that carry a reply's text, while the model writes it, from its driver to readers in any process.

A process that watches a run's text keeps one row for that run, and deletes it when it stops. The driver only
updates rows, so with no reader nothing is stored. The row of a reader that died expires, and is deleted.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import (
    JSON,
    BigInteger,
    Double,
    Text,
    bindparam,
    cast,
    column,
    delete,
    func,
    literal,
    select,
    true,
    update,
)

from fsm_agent.store.database import Database
from fsm_agent.store.encrypted import LIVE_TEXT
from fsm_agent.store.sql import NOW, Params, Statement, Transaction, is_listed, listed, upsert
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


def _writing(dialect: str) -> Any:
    """Return the update of every run in a JSON list of drafts, each with its run's `pk`."""
    given = bindparam("drafts", type_=Text)
    kinds = {"pk": BigInteger, "effect": BigInteger, "revision": BigInteger, "text": Text}
    if dialect == "sqlite":
        item = func.json_each(given).table_valued("value").c.value
        fields: Any = [func.json_extract(item, f"$.{name}") for name in kinds]
    else:
        rows = func.json_to_recordset(cast(given, JSON)).table_valued(*map(column, kinds, kinds.values()))
        fields = rows.render_derived(with_types=True).c
    pk, effect, revision, text = fields
    # A driver that lost its lease has a lower effect than its successor, whose text it thus cannot replace.
    return (
        update(live_text)
        .where(_ROW.run_pk == pk, _ROW.effect <= effect, _ROW.expires_at > NOW, _unsynced(dialect))
        .values(effect=effect, revision=revision, text=text)
    )


_WRITE = Statement(_writing)
_RENEW = Statement(_renewing)
_LEAVE = Statement(
    lambda dialect: delete(live_text).where(_OF_RUN, _ROW.reader == bindparam("who"), _unsynced(dialect))
)
_READ = Statement(
    lambda dialect: (
        select(_ROW.run_pk, _ROW.effect, _ROW.revision, *LIVE_TEXT.with_row)
        .where(is_listed(dialect, _ROW.run_pk, "pks"), _ROW.text.is_not(None))
        .order_by(_ROW.effect, _ROW.revision)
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


class Draft(NamedTuple):
    """A reply so far. `effect` is the id of its model call, and `revision` rises as the text grows."""

    effect: int = 0
    revision: int = 0
    text: str = ""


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


def write(database: Database, drafts: Mapping[int, Draft]) -> bool:
    """Send each draft to the readers of the run with that pk, all in one statement."""
    rows = [
        each._asdict()
        | {"pk": pk, "text": LIVE_TEXT.encrypt(database, data.dumps(each.text), pk, each.effect)}
        for pk, each in drafts.items()
    ]
    return database.write_unsynced(_WRITE, {"drafts": data.dumps(rows), **_now(database.postgres)})


def read(tx: Transaction, pks: Sequence[int]) -> dict[int, Draft]:
    """Return the latest draft of each of these runs that has one."""
    rows = LIVE_TEXT.intact(tx, tx.rows(_READ, {"pks": data.dumps(pks)}))
    return {pk: Draft(effect, revision, from_json(text)) for pk, effect, revision, text in rows}


def remove(tx: Transaction, run_pk: int) -> None:
    tx.run(_REMOVE, {"target": run_pk})


def remove_expired(tx: Transaction) -> None:
    tx.run(_REMOVE_EXPIRED, _now(tx.postgres))
