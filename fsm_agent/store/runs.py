"""The rows of runs: loading, saving and locking them, and renewing their leases."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Boolean, ColumnElement, Double, Text, bindparam, func, select, true, update

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.draft import Draft
from fsm_agent.core.lifecycle import INITIAL
from fsm_agent.core.stored_call import StoredCall
from fsm_agent.errors import DamagedData
from fsm_agent.store import actions, journal, labels, outbox, secrets, tables, terms, usage
from fsm_agent.store.encrypted import HEAD, log_skipped
from fsm_agent.store.sql import (
    NOW,
    TENANT,
    Locked,
    LockOrCreate,
    Statement,
    Transaction,
    Writes,
    is_among,
    is_listed,
    listed,
    placeholders,
)
from fsm_agent.store.tables import runs
from fsm_agent.values import data
from fsm_agent.values.records import BackgroundCall
from fsm_agent.values.runs import ENDED, RUNNING, State

CHANNEL = "fsm_agent"
REMOVED = "removed"  # A removed run's row stays in this state, as a tombstone.
NO_HEAD = Head(0, 0, "")
_MANY_CALLS = 8
_CHILD = operator.attrgetter("child")


class HeadRow(NamedTuple):
    """A run's row, with the store's time if that was read with it, as it is under a lock."""

    pk: int
    id: str
    agent: str
    state: str
    version: int
    epoch: int
    wake_at: float | None
    head: str | DamagedData  # Reading a damaged head raises the error. The row can still be locked.
    root_pk: int | None
    tenant: str
    now: float = 0


COLUMNS = [runs.c[name] for name in HeadRow._fields[:-1]]
_THIS_RUN = runs.c.pk == bindparam("target")


def head_row(tx: Transaction, columns: Sequence[Any]) -> HeadRow:
    """Return the row for the values of `COLUMNS`, which the time may follow, with its head decrypted."""
    row = HeadRow(*columns)
    try:
        head = HEAD.decrypt(tx, stored := str(row.head), row.tenant, row.pk, row.id)
    except DamagedData as error:
        return row._replace(head=error)
    return row if head is stored else row._replace(head=head)


_SAVE = Statement(
    lambda _: (
        update(runs)
        .where(_THIS_RUN)
        .values(placeholders("state", "version", "epoch", "wake_at", "head", "stage", "ended_at"))
    )
)
_PLACE = Statement(
    lambda _: (
        update(runs).where(_THIS_RUN).values(placeholders("parent_id", "root_pk", "session_id", "user_id"))
    )
)
_WAKE_AT = Statement(lambda _: update(runs).where(_THIS_RUN).values(placeholders("wake_at")))
_WAKING_AFTER = Statement(
    lambda dialect: select(*COLUMNS).where(
        runs.c.agent.in_(listed(dialect, "agents", Text)),
        runs.c.wake_at > bindparam("after"),
        runs.c.state != State.AWAITING_INPUT.value,
    )
)
_WITH_IDS = Statement(
    lambda dialect: (
        select(*COLUMNS)
        .where(is_listed(dialect, runs.c.id, "ids"), runs.c.tenant == TENANT, runs.c.state != REMOVED)
        .order_by(runs.c.pk)
    )
)
_NOTIFY = Statement(lambda _: select(func.pg_notify(CHANNEL, "")))
_due = runs.alias("due")


def _renewing(dialect: str) -> Any:
    held = select(_due.c.pk).where(
        is_listed(dialect, _due.c.pk, "pks"), _due.c.epoch == bindparam("held"), _due.c.state == RUNNING.value
    )
    free = is_among(dialect, runs.c.pk, held.with_for_update(skip_locked=True))
    return update(runs).where(free).values(wake_at=NOW + bindparam("lease", type_=Double))


_RENEW = Statement(_renewing)


@cache
def _heads() -> TypeAdapter[Head]:
    return TypeAdapter(Head)


@cache
def _calls() -> TypeAdapter[Call]:
    return TypeAdapter(StoredCall)


def dump_head(head: Head) -> str:
    return _heads().serializer.to_json(head, exclude_defaults=True).decode()


def _dump_head_of(run: Checkpoint) -> str:
    """Return the run's head as JSON.

    A step changes few of a run's many open calls, so the JSON of the others is used again.
    """
    calls, before = run.head.calls, run.dumped_calls
    run.dumped_calls = now = {}
    if len(calls) < _MANY_CALLS:
        return dump_head(run.head)
    for call in calls:
        fields = tuple(vars(call).values())
        entry = before.get(call.id)
        if not (entry and all(map(operator.is_, entry[0], fields))):
            entry = fields, _calls().serializer.to_json(call, exclude_defaults=True).decode()
        now[call.id] = entry
    rest = dump_head(replace(run.head, calls=[]))
    return f'{rest[:-1]},"calls":[{",".join([text for _, text in now.values()])}]}}'


def head_of(row: HeadRow) -> Head:
    if isinstance(row.head, DamagedData):
        raise row.head
    head: Head = _heads().validator.validate_json(row.head)
    return head


def without_journal(row: HeadRow) -> Checkpoint:
    """Return the run as its row has it, without the parts that its journal holds."""
    head = head_of(row)
    return Checkpoint(
        row.pk, row.id, row.agent, State(row.state), row.version, row.epoch, row.wake_at, head, row.tenant
    )


def tombstone(row: HeadRow) -> Checkpoint:
    """Return what a removed run's row still tells, which is a submitted call's tool and status."""
    return without_journal(row._replace(state=State.DONE, head=row.head or dump_head(NO_HEAD)))


def load(
    tx: Transaction, row: HeadRow, known: Checkpoint | None = None, *, new_secrets: bool = False
) -> Checkpoint:
    """Return the run at the row's version, reading only what `known` lacks.

    With `new_secrets`, also read the secrets that its session or family has gained, since those make no new
    version.
    """
    if known and known.version == row.version:
        checkpoint = known.copy()
        checkpoint.wake_at = row.wake_at  # Renewing a lease makes no new version.
    else:
        checkpoint, new_secrets = without_journal(row), True
        journal.replay(tx, checkpoint, known if known and known.version < row.version else None)
    head = checkpoint.head
    if new_secrets and (head.has_secrets or head.session_id or head.parent or any(map(_CHILD, head.calls))):
        checkpoint.secrets = secrets.get(tx, secrets.owner_of(checkpoint), checkpoint.secrets)
    if head.background:
        checkpoint.background = of_background(tx, head.background)
    return checkpoint


def of_background(
    tx: Transaction, calls: Sequence[BackgroundCall], *, lock: bool = False
) -> dict[str, Checkpoint | None]:
    """Return the runs of these background calls by id. With `lock`, the live ones are locked first."""
    ids = [each.run_id for each in calls]
    params = {"ids": data.dumps(ids), "whose": tx.tenant}
    rows = [head_row(tx, each) for each in tx.rows(_WITH_IDS, params)]
    if lock and tx.postgres:
        rows = [(row.state not in ENDED and lock_by_pk(tx, row.pk, None)) or row for row in rows]
    return dict.fromkeys(ids) | {row.id: without_journal(row) for row in rows if row.state != REMOVED}


def save(tx: Transaction, before: Checkpoint, draft: Draft, nonce: int, records: Writes) -> None:
    """Store a step: the run's row, its journal lines, actions, records, secrets and notifications."""
    run, parent = draft.run, draft.head.parent
    ended_at = run.head.updated_at if run.state in ENDED and not parent else None
    if ended_at and (run.head.disputes or run.wake_at):
        # Clean-up counts from `ended_at`, and must leave a run that waits for a person or holds an outcome.
        ended_at += data.MAX_SECONDS
    row = {
        "target": run.pk,
        "state": str(run.state),
        "version": run.version,
        "epoch": run.epoch,
        "wake_at": run.wake_at,
        "head": HEAD.encrypt(tx, _dump_head_of(run), tx.tenant, run.pk, run.run_id),
        "stage": run.head.stage,
        "ended_at": ended_at,
    }
    lines = journal.appending(tx, run.pk, draft.lines, nonce)
    run.journal_bytes += sum(len(line["payload"] or "") for _, line in lines)
    is_new = draft.lines[0].source is None
    if is_new and run.head.labels:
        lines += labels.of_new_run(tx, run.pk, run.head.labels)
    lines += usage.of_step(tx, draft)
    actions.save(tx, draft, [(_SAVE, row), *lines, *terms.of_step(tx, before, draft), *records])
    if draft.new_secrets:
        secrets.add(tx, secrets.owner_of(run), draft.new_secrets)
    if run.head.receivers:
        outbox.add(tx, draft.announced, run.head.receivers, draft.context.now)
    if is_new and (parent or run.head.session_id or run.head.user):
        root_pk = run.pk if run.head.background_call else parent and parent.root_pk
        family = {"parent_id": parent and parent.run_id, "root_pk": root_pk}
        tx.run(
            _PLACE, {"target": run.pk, "session_id": run.head.session_id, "user_id": run.head.user, **family}
        )
    if tx.postgres and run.wants_driver:
        tx.rows(_NOTIFY)


def stored_after(tx: Transaction, agents: Sequence[str], time: float) -> list[HeadRow]:
    """Return these agents' runs that need a driver, and whose last commit claims to be later than `time`."""
    rows = tx.rows(_WAKING_AFTER, {"agents": data.dumps(agents), "after": time})
    return [row for row in intact(head_row(tx, each) for each in rows) if head_of(row).updated_at > time]


def intact(rows: Iterable[HeadRow]) -> Iterator[HeadRow]:
    """Yield the rows whose heads can be read, and log the others."""
    for row in rows:
        if isinstance(row.head, DamagedData):
            log_skipped(row.head)
        else:
            yield row


def set_wake_at(tx: Transaction, pk: int, wake_at: float | None) -> None:
    tx.run(_WAKE_AT, {"target": pk, "wake_at": wake_at})


def renew(tx: Transaction, held: Mapping[tuple[int, int], float], now: float | None) -> None:
    """Extend each lease that is still held by its length. A locked run is skipped, and delays no other."""
    alike: dict[tuple[int, float], list[int]] = {}
    for (pk, epoch), lease in held.items():
        alike.setdefault((epoch, lease), []).append(pk)
    for (epoch, lease), pks in alike.items():
        tx.run(_RENEW, {"pks": data.dumps(pks), "held": epoch, "lease": lease, "now": now})


# Locking a run's row is the first thing that every write does. A child is locked after the root of its
# family, so one transaction may change any of them. On SQLite, a transaction that writes has locked the whole
# file from its start.

_TARGET: Any = bindparam("target")
_other, _root = runs.alias("other"), runs.alias("root")


class RootLocked(Exception):
    """The due run is a child whose root is locked. The caller must roll back, to unlock the child."""


def _locking(which: ColumnElement[bool], on_postgres: ColumnElement[bool] | None = None) -> Statement:
    def build(dialect: str) -> Any:
        if dialect == "sqlite":
            return select(*COLUMNS, NOW).where(which)
        where = which, true() if on_postgres is None else on_postgres
        return update(runs).where(*where).values(version=runs.c.version).returning(*COLUMNS, NOW)

    return Statement(build)


def _unless_locked(*where: ColumnElement[bool]) -> ColumnElement[bool]:
    first = select(_other.c.pk).where(*where).order_by(_other.c.wake_at).limit(1)
    return runs.c.pk == first.with_for_update(skip_locked=True).scalar_subquery()


def _locked_row(tx: Transaction, statement: Statement, target: object, now: float | None) -> HeadRow | None:
    rows = tx.rows(statement, {"target": target, "whose": tx.tenant, "now": now})
    return head_row(tx, rows[0]) if rows else None


class _Lock:
    """A function that locks the run that matches a condition. For a child, it locks the root first."""

    def __init__(self, which: ColumnElement[bool]) -> None:
        self._unless_child = _locking(which, runs.c.root_pk.is_(None))
        free = select(*COLUMNS, NOW).where(which, runs.c.root_pk.is_(None)).with_for_update(skip_locked=True)
        self._unless_child_or_locked = Statement(lambda _: free)
        self._find = Statement(lambda _: select(runs.c.root_pk, runs.c.pk).where(which))

    def __call__(self, tx: Transaction, target: object, now: float | None) -> HeadRow | None:
        row = _locked_row(tx, self._unless_child if tx.waits else self._unless_child_or_locked, target, now)
        if not row and tx.postgres:
            for family in tx.rows(self._find, {"target": target, "whose": tx.tenant}):
                for pk in filter(None, family):
                    row = _locked_row(tx, _BY_PK if tx.waits else _BY_PK_IF_FREE, pk, now)
                    if not (row or tx.waits):
                        raise Locked
        return row


_BY_PK = _locking(runs.c.pk == _TARGET)
_BY_PK_IF_FREE = _locking(_unless_locked(_other.c.pk == _TARGET))
_IS_DUE = _other.c.agent == _TARGET, _other.c.wake_at <= select(NOW).scalar_subquery()
_DUE = _locking(_unless_locked(*_IS_DUE))
_DUE_IN_TENANT = _locking(_unless_locked(*_IS_DUE, _other.c.tenant == TENANT))
_DUE_WITH_A_FREE_ROOT = Statement(
    lambda _: (
        select(_other.c.pk)
        .join(_root, _root.c.pk == func.coalesce(_other.c.root_pk, _other.c.pk))
        .where(*_IS_DUE, bindparam("any_tenant", type_=Boolean) | (_other.c.tenant == TENANT))
        .order_by(_other.c.wake_at)
        .limit(1)
        .with_for_update(skip_locked=True, of=_root)
    )
)
_FREE_ROOTS = Statement(
    lambda dialect: (
        select(*COLUMNS, NOW)
        .where(is_listed(dialect, runs.c.pk, "pks"), runs.c.root_pk.is_(None))
        .with_for_update(skip_locked=True)
    )
)
_NEW_OR_BY_ID = LockOrCreate(
    runs,
    {"id": _TARGET, "tenant": TENANT},
    {"version": 0, "agent": bindparam("agent"), "state": INITIAL.value, "epoch": 0, "head": ""},
    [*COLUMNS, NOW],
)

lock_by_pk = _Lock(runs.c.pk == _TARGET)
lock_by_id = _Lock((runs.c.id == _TARGET) & (runs.c.tenant == TENANT))
lock_by_action = _Lock(
    runs.c.pk
    == select(tables.actions.c.run_pk)
    .where(tables.actions.c.id == _TARGET, tables.actions.c.tenant == TENANT)
    .scalar_subquery()
)


def lock_free_roots(tx: Transaction, pks: Sequence[int], now: float | None) -> dict[int, HeadRow]:
    """Lock those of these runs that are free and are not children. Return their rows by pk."""
    rows = tx.rows(_FREE_ROOTS, {"pks": data.dumps(pks), "now": now}) if pks else ()
    return {each[0]: head_row(tx, each) for each in rows}


def lock_unless_taken(tx: Transaction, pk: int | None) -> bool:
    """Lock the run unless another transaction has it, and return whether that worked (PostgreSQL only)."""
    return _locked_row(tx, _BY_PK_IF_FREE, pk, None) is not None


def lock_due(tx: Transaction, agent: str, now: float | None, *, any_tenant: bool) -> HeadRow | None:
    """Lock this agent's run that has been due the longest, skipping any that another worker is taking."""
    row = _locked_row(tx, _DUE if any_tenant else _DUE_IN_TENANT, agent, now)
    # Here a child is locked before its root, so waiting for the root could deadlock.
    if row and row.root_pk and tx.postgres and not _locked_row(tx, _BY_PK_IF_FREE, row.root_pk, now):
        raise RootLocked
    return row


def lock_due_root_first(
    tx: Transaction, agent: str, now: float | None, *, any_tenant: bool
) -> HeadRow | None:
    """Do as `lock_due`, but skip every family that is locked, at the cost of a join (PostgreSQL only)."""
    found = tx.rows(
        _DUE_WITH_A_FREE_ROOT, {"target": agent, "now": now, "whose": tx.tenant, "any_tenant": any_tenant}
    )
    return _locked_row(tx, _BY_PK, found[0][0], now) if found else None


def lock_or_create(tx: Transaction, run_id: str, now: float | None, agent: str) -> HeadRow:
    """Lock the run with this id, creating its row if there is none.

    A new run is a row at version 0 until its first step is saved, in the same transaction.
    """
    return head_row(tx, _NEW_OR_BY_ID(tx, {"target": run_id, "whose": tx.tenant, "now": now, "agent": agent}))
