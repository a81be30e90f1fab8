"""The removal of data that has expired or that someone asks to delete, in short transactions.

A run that has not ended is never removed, and nor is its session, its parent or a child of it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import delete, false, select

from fsm_agent.errors import DamagedData, RunBusy, SessionBusy
from fsm_agent.store import (
    files,
    grants,
    live_text,
    memories,
    owners,
    removal,
    runs,
    secrets,
    sessions,
    sql,
    tables,
    usage,
)
from fsm_agent.store.database import Database
from fsm_agent.store.encrypted import log_skipped
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import Actor
from fsm_agent.values.runs import ENDED, Removed

T = TypeVar("T")

BATCH = 50
_FOUND_AT_ONCE = 100 * BATCH
_RUNS, _SESSIONS = tables.runs, tables.sessions
_LIVE = _RUNS.c.state.not_in(removal.GONE_OR_ENDED)


@dataclass(frozen=True)
class Lifetimes:
    """How many seconds idle sessions and ended runs are kept. None keeps them for ever."""

    session_ttl: float | None = None
    retention: float | None = None

    @property
    def any(self) -> bool:
        return bool(self.session_ttl or self.retention)

    def session_cutoff(self, now: float) -> float:
        """Return the time before which an idle session has expired."""
        return now - self.session_ttl if self.session_ttl else sessions.BEING_REMOVED


class _ExpiredRun(NamedTuple):
    pk: int
    tenant: str
    session_id: str | None
    ended_at: float


class Cleanup:
    """Removes one tenant's data, or every tenant's if `tenant` is None.

    The methods that remove are generators, which yield what each of their transactions has removed.
    """

    def __init__(self, database: Database, tenant: str | None) -> None:
        self._database, self._tenant = database, tenant
        self._damaged: set[int] = set()  # These runs have expired, but cannot be read.

    def count(self, lifetimes: Lifetimes) -> Removed:
        """Return what `collect` would remove."""
        now, total = self._now(), Removed()
        expired = self._expired_sessions(lifetimes, now)
        for tenant, session_id in expired:
            in_it = _RUNS.c.tenant == tenant, _RUNS.c.session_id == session_id, _RUNS.c.state != runs.REMOVED
            total += Removed(sessions=1, runs=len(self._rows(select(_RUNS.c.pk).where(*in_it))))
        going = set(expired)
        for *columns, session_id in self._rows(
            self._expired_runs(lifetimes, now, *runs.COLUMNS, _RUNS.c.session_id)
        ):
            # The head stays as it is stored, since only the ids are needed.
            if ((root := runs.HeadRow(*columns)).tenant, session_id) not in going:
                total += Removed(
                    runs=len(self._database.read(partial(removal.family, root=root), root.tenant))
                )
        return total + Removed(
            memories=self._database.read(lambda tx: memories.count_expired(tx, self._tenant, now))
        )

    def collect(self, lifetimes: Lifetimes) -> Iterator[Removed]:
        """Remove the sessions, runs, grants and memories that have expired, and then unused files."""
        now = self._now()
        for tenant, session_id in self._expired_sessions(lifetimes, now):
            with suppress(SessionBusy):  # The session has been used since it was found.
                yield from self._delete(tenant, session_id, idle_since=lifetimes.session_cutoff(now))
        old = self._expired_runs(lifetimes, now, *(_RUNS.c[name] for name in _ExpiredRun._fields)).limit(
            _FOUND_AT_ONCE
        )
        while found := [_ExpiredRun(*row) for row in self._rows(old.where(_RUNS.c.pk.not_in(self._damaged)))]:
            for start in range(0, len(found), BATCH):
                yield self._write("", partial(self._retire, found=found[start : start + BATCH]))
        self._write("", live_text.remove_expired)
        if retention := lifetimes.retention:
            self._write("", lambda tx: grants.remove_ended(tx, self._tenant, now - retention))
        while count := self._write("", lambda tx: memories.remove_expired(tx, self._tenant, now, 10 * BATCH)):
            yield Removed(memories=count)
        yield from self._sweep_files(self._tenant)

    def delete_session(self, session_id: str) -> Iterator[Removed]:
        tenant = self._tenant or ""
        self._database.read(partial(sessions.get, session_id=session_id), tenant)
        yield from self._delete(tenant, session_id, sweeps=True)

    def delete_user(self, user: str) -> Iterator[Removed]:
        tenant = self._tenant or ""
        theirs = _RUNS.c.tenant == tenant, _RUNS.c.user_id == user
        for (run_id,) in self._rows(select(_RUNS.c.id).where(*theirs, _LIVE).limit(1)):
            raise RunBusy(f"user {data.brief(user)} has a live run, {run_id}; cancel it, or let it end")
        for (session_id,) in self._rows(
            select(_SESSIONS.c.id).where(_SESSIONS.c.tenant == tenant, _SESSIONS.c.user_id == user)
        ):
            yield from self._delete(tenant, session_id, user=user)
        # A session that has begun meanwhile stays whole.
        yield from self._erase(tenant, *theirs, _RUNS.c.session_id.is_(None))
        yield from self._remove_owned(tenant, owners.user(user), counted=True)
        self._write(tenant, lambda tx: grants.remove_scoped(tx, "user_id", user))
        while self._write(tenant, partial(usage.anonymize, user=user, most=10 * BATCH)):
            yield Removed()
        self._write(tenant, partial(files.release_uploads, by=Actor(name=user)))
        yield from self._sweep_files(tenant)

    def _sweep_files(self, tenant: str | None) -> Iterator[Removed]:
        sweep = partial(files.sweep, tenant=tenant, now=self._now(), most=BATCH)
        while self._write("", sweep):
            yield Removed()

    def _expired_sessions(self, lifetimes: Lifetimes, now: float) -> list[tuple[str, str]]:
        """Return the tenant and id of each session that has expired, or whose removal was interrupted."""
        cutoff = lifetimes.session_cutoff(now)
        its_runs = select(_RUNS.c.pk).where(*_in_session(_SESSIONS.c.tenant, _SESSIONS.c.id))
        in_use = its_runs.where(_in_use(cutoff)).exists()
        query = select(_SESSIONS.c.tenant, _SESSIONS.c.id).where(
            _SESSIONS.c.used_at <= cutoff, (_SESSIONS.c.used_at == sessions.BEING_REMOVED) | ~in_use
        )
        return [(tenant, name) for tenant, name in self._rows(query.where(*self._in_tenant(_SESSIONS)))]

    def _expired_runs(self, lifetimes: Lifetimes, now: float, *columns: Any) -> Any:
        if not lifetimes.retention:
            return select(*columns).where(false())
        # Once the run is gone, nothing would lead `delete_user` to its notifications.
        unsent = _RUNS.c.pk.in_(removal.with_unsent_notifications())
        query = select(*columns).where(_RUNS.c.ended_at <= now - lifetimes.retention, ~unsent)
        if self._tenant is None:
            return query.order_by(_RUNS.c.ended_at)
        # Naming the states lets the tenant's index skip its tombstones.
        return query.where(*self._in_tenant(_RUNS), _RUNS.c.state.in_([state.value for state in ENDED]))

    def _retire(self, tx: Transaction, found: Sequence[_ExpiredRun]) -> Removed:
        # A session must remember when its runs ended. As in `start`, it is locked before them.
        for tx.tenant, session_id, ended_at in sorted(
            (each.tenant, each.session_id, each.ended_at) for each in found if each.session_id
        ):
            session = sessions.lock_existing(tx, session_id)
            if session and sessions.BEING_REMOVED < session.used_at < ended_at:
                sessions.save(tx, session_id, session._replace(used_at=ended_at))
        count = 0
        for pk, tx.tenant, _, ended_at in sorted(found):
            root = runs.lock_by_pk(tx, pk, self._database.now())
            # The run may have been retried since it was found.
            if root and tx.rows(select(_RUNS.c.ended_at).where(_RUNS.c.pk == pk))[0][0] == ended_at:
                try:
                    count += removal.retire(tx, root)
                except DamagedData as error:
                    log_skipped(error)
                    self._damaged.add(pk)
        return Removed(runs=count)

    def _delete(
        self,
        tenant: str,
        session_id: str,
        idle_since: float = float("inf"),
        user: str | None = None,
        *,
        sweeps: bool = False,
    ) -> Iterator[Removed]:
        def close(tx: Transaction) -> bool:
            """Let no run start or go on in the session. Return False if another process has removed it."""
            session = sessions.lock_existing(tx, session_id)
            if not session or user not in (None, session.user_id):
                return False
            if session.used_at != sessions.BEING_REMOVED:
                runs.lock_by_pk(tx, session.last_run_pk, self._database.now())
                in_use = select(_RUNS.c.pk).where(*_in_session(tenant, session_id), _in_use(idle_since))
                if session.used_at > idle_since or tx.rows(in_use.limit(1)):
                    raise _busy(session_id)
                sessions.save(tx, session_id, session._replace(used_at=sessions.BEING_REMOVED))
            return True

        if self._write(tenant, close):
            yield from self._empty(tenant, session_id, sweeps)

    def _empty(self, tenant: str, session_id: str, sweeps: bool) -> Iterator[Removed]:
        """Remove everything in a session that is marked as being removed, and then the session itself.

        With `sweeps` its files' bytes go first, so that a repeat after a crash still finds the session.
        """

        def while_closed(tx: Transaction) -> bool:
            """Return whether the session is still being removed.

            Another process may have finished the removal, and a new conversation may have taken the id.
            """
            return sessions.lock_if_removing(tx, session_id)

        yield from self._erase(tenant, *_in_session(tenant, session_id), only=while_closed)
        left = select(_RUNS.c.pk).where(*_in_session(tenant, session_id)).limit(1)
        if self._write(tenant, lambda tx: while_closed(tx) and tx.rows(left)):
            raise _busy(session_id)  # A failed run has been cancelled meanwhile, and is undoing its calls.
        yield from self._remove_owned(tenant, owners.session(session_id), only=while_closed)
        self._write(
            tenant,
            lambda tx: grants.remove_scoped(tx, "session_id", session_id) if while_closed(tx) else None,
        )
        if sweeps:
            yield from self._sweep_files(tenant)
        gone = delete(_SESSIONS).where(
            _SESSIONS.c.tenant == tenant,
            _SESSIONS.c.id == session_id,
            _SESSIONS.c.used_at == sessions.BEING_REMOVED,
        )
        yield Removed(sessions=len(self._write(tenant, lambda tx: tx.rows(gone.returning(_SESSIONS.c.id)))))

    def _erase(
        self, tenant: str, *where: Any, only: Callable[[Transaction], bool] = bool
    ) -> Iterator[Removed]:
        """Erase the ended runs that match `where`, in batches, for as long as `only` holds."""

        def batch(tx: Transaction) -> Removed | None:
            query = select(_RUNS.c.pk).where(*where, _RUNS.c.parent_id.is_(None), ~_LIVE).order_by(_RUNS.c.pk)
            if not (only(tx) and (found := tx.rows(query.limit(BATCH)))):
                return None
            roots = (runs.lock_by_pk(tx, pk, self._database.now()) for (pk,) in found)
            ended = (root for root in roots if root and root.state in removal.GONE_OR_ENDED)
            return Removed(runs=sum(removal.erase(tx, root) for root in ended))

        while removed := self._write(tenant, batch):
            yield removed

    def _remove_owned(
        self, tenant: str, owner: str, only: Callable[[Transaction], bool] = bool, *, counted: bool = False
    ) -> Iterator[Removed]:
        """Remove an owner's shared values, secrets and memories, for as long as `only` holds."""

        def batch(tx: Transaction) -> int:
            if not only(tx):
                return 0
            removal.remove_shared(tx, owner)
            secrets.remove(tx, owner)
            return memories.remove_owner(tx, owner, 10 * BATCH)

        while count := self._write(tenant, batch):
            yield Removed(memories=count * counted)

    def _in_tenant(self, table: Any) -> list[Any]:
        return [] if self._tenant is None else [table.c.tenant == self._tenant]

    def _now(self) -> float:
        return self._database.read(lambda tx: sql.current_time(tx, self._database.now()))

    def _rows(self, query: Any) -> Sequence[Sequence[Any]]:
        return self._database.read(lambda tx: tx.rows(query))

    def _write(self, tenant: str, work: Callable[[Transaction], T]) -> T:
        return self._database.write(work, tenant=tenant)


def _busy(session_id: str) -> SessionBusy:
    return SessionBusy(f"session {data.brief(session_id)} has a live run; cancel it, or let it end")


def _in_session(tenant: Any, session_id: Any) -> tuple[Any, Any]:
    return _RUNS.c.session_id == session_id, _RUNS.c.tenant == tenant


def _in_use(since: float) -> Any:
    return _LIVE | (_RUNS.c.ended_at > since)
