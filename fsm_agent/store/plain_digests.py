"""The part of `db rekey` that converts or drops the digests of content from before encryption was turned on.

The guards are up by then, so no more are written. Each conversion can be repeated, and none waits for a row.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Table, bindparam, delete, func, select, tuple_, update

from fsm_agent.errors import DamagedData
from fsm_agent.store import (
    actions,
    digests,
    keys,
    memories,
    queries,
    runs,
    secrets,
    tables,
    terms,
    timelines,
)
from fsm_agent.store.database import Database
from fsm_agent.store.encrypted import FILE, FILE_REF, MEMORY, SECRET, Encrypted, log_skipped
from fsm_agent.store.sql import TENANT, Locked, Statement, Transaction, placeholders
from fsm_agent.values import words
from fsm_agent.values.masking import NO_SECRETS

Row = dict[str, Any]

_RETRY_DELAY = 0.02

_KEYS, _FILES, _HOLDERS = tables.keys.c, tables.files.c, tables.file_holders.c
_SET_FINGERPRINT = Statement(
    lambda _: (
        update(tables.keys)
        .where(_KEYS.tenant == TENANT, _KEYS.key == bindparam("target"))
        .values(placeholders("fingerprint"))
    )
)


def _is_plain(column: Any) -> ColumnElement[bool]:
    return func.substr(column, 1, len(digests.KEYED)) != digests.KEYED


def _convert_run(tx: Transaction, row: Row) -> None:
    """Drop the run's words but those of its labels, and key the terms of its calls."""
    if tx.postgres and row["root_pk"] and not runs.lock_unless_taken(tx, row["root_pk"]):
        raise Locked
    run = runs.without_journal(*queries.heads(tx, [row["pk"]]))
    known = secrets.get(tx, secrets.owner_of(run)) if run.head.labels else NO_SECRETS
    kept = terms.of_words(tx.tenant, words.of_labels(run.head.labels, known))
    kept |= terms.of_people(tx.tenant, terms.people(run.head))
    kept |= {term for each in run.pending for term, _ in terms.offers(tx.tenant, each, run.head)}
    terms.keep_only(tx, run.pk, kept)
    for action_pk, action in actions.at(tx, timelines.listed_actions(tx, run.pk)).items():
        timelines.convert_call(tx, action_pk, action)


def _convert_key(tx: Transaction, row: Row) -> None:
    fingerprint = digests.stored(tx, row["fingerprint"], row["key"])
    tx.run(_SET_FINGERPRINT, {"whose": tx.tenant, "target": row["key"], "fingerprint": fingerprint})


def _rename(tx: Transaction, column: Encrypted[Any], stored: Any, old: Row, new: Row) -> None:
    """Give a row a new primary key, to which its content is then bound. If that is taken, delete the row.

    The row is updated in place, since a removal that is waiting for it would not see a new one.
    """
    table = column.table
    if tx.rows(select(table.c.tenant).filter_by(**new)):
        tx.run(delete(table).filter_by(**old))
        return
    content = {}
    try:
        plain = column.decrypt(tx, stored, *old.values())
        content[column.column.name] = column.encrypt(tx, plain, *new.values())
    except DamagedData as error:  # The row moves all the same, so that a file's other holders follow it.
        log_skipped(error)
    tx.run(update(table).filter_by(**old).values(new | content))


def _convert_secret(tx: Transaction, row: Row) -> None:
    old = {name: row[name] for name in ("tenant", "owner", "digest")}
    _rename(tx, SECRET, row["value"], old, old | {"digest": digests.stored(tx, row["digest"], row["owner"])})


def _convert_memory(tx: Transaction, row: Row) -> None:
    text = from_json(MEMORY.decrypt(tx, row["text"], tx.tenant, row["owner"], row["id"]))
    memories.convert_id(tx, row["owner"], row["id"], text)


def _convert_file(tx: Transaction, row: Row) -> None:
    """Move a file and all its holders to the keyed digest. Its lock keeps new holders out."""
    old = {"tenant": tx.tenant, "digest": row["digest"]}
    new = old | {"digest": digests.stored(tx, row["digest"])}
    held = select(_HOLDERS.run_pk, _HOLDERS.key, _HOLDERS.ref).filter_by(**old)
    if len(holders := tx.rows(held.with_for_update(skip_locked=True))) < len(tx.rows(held)):
        raise Locked
    _rename(tx, FILE, row["data"], old, new)
    # An upload may have a row under each form of its key. The keyed one is newer, so it is moved first.
    for run_pk, key, ref in sorted(holders, key=lambda each: not each[1].startswith(digests.KEYED)):
        digest, space, uploader = key.partition(" ")
        keyed = key if key.startswith(digests.KEYED) else digests.stored(tx, digest) + space + uploader
        _rename(
            tx, FILE_REF, ref, old | {"run_pk": run_pk, "key": key}, new | {"run_pk": run_pk, "key": keyed}
        )


class _Conversion:
    """Calls a function for each row that matches `where`, with the row locked.

    The function may raise `Locked` before it has written anything, and is then called again later.
    """

    def __init__(
        self, table: Table, where: Any, convert: Callable[[Transaction, Row], None], batch: int = 100
    ) -> None:
        self._table, self._where, self._convert, self._batch = table, where, convert, batch
        self._key = list(table.primary_key.columns)
        this = where, *(each == bindparam(f"key_{number}") for number, each in enumerate(self._key))
        self._find = Statement(lambda _: select(*self._key).where(*this))
        self._lock = Statement(lambda _: select(table).where(*this).with_for_update(skip_locked=True))

    def count(self, tx: Transaction) -> int:
        return int(tx.rows(select(func.count()).select_from(self._table).where(self._where))[0][0])

    def steps(self, database: Database) -> Iterator[int]:
        query = first = select(*self._key).where(self._where).order_by(*self._key).limit(self._batch)
        while batch := database.read(lambda tx: tx.rows(query)):  # noqa: B023
            query = first.where(tuple_(*self._key) > tuple_(*batch[-1]))
            while batch:
                began = time.monotonic()
                locked = database.write(lambda tx: [key for key in batch if not self._try(tx, key)])  # noqa: B023
                if locked or not database.postgres:  # Other processes only poll for SQLite's one lock.
                    time.sleep(_RETRY_DELAY if locked else time.monotonic() - began)
                yield len(batch) - len(locked)
                batch = locked

    def _try(self, tx: Transaction, key: Sequence[Any]) -> bool:
        """Convert one row. Return False if another transaction is in the way."""
        this = {f"key_{number}": each for number, each in enumerate(key)}
        if not (found := tx.rows(self._lock, this)):
            return not tx.rows(self._find, this)
        row = dict(zip(self._table.c.keys(), found[0], strict=True))
        tx.tenant = row["tenant"]
        try:
            self._convert(tx, row)
        except Locked:
            return False
        except DamagedData as error:
            log_skipped(error)
        return True


_CONVERSIONS = (
    _Conversion(tables.runs, tables.runs.c.state != runs.REMOVED, _convert_run),
    _Conversion(tables.keys, _is_plain(_KEYS.fingerprint) & (_KEYS.fingerprint != keys.ERASED), _convert_key),
    _Conversion(tables.secrets, _is_plain(tables.secrets.c.digest), _convert_secret),
    _Conversion(tables.memories, _is_plain(tables.memories.c.id), _convert_memory),
    _Conversion(tables.files, _is_plain(_FILES.digest), _convert_file, batch=1),
)


def count(tx: Transaction) -> int:
    """Return how many rows `convert` has to go through."""
    return sum(each.count(tx) for each in _CONVERSIONS)


def convert(database: Database) -> Iterator[int]:
    """Convert every tenant's plain digests, and yield how many rows each transaction has gone through."""
    for each in _CONVERSIONS:
        yield from each.steps(database)
