"""Removing what has expired, or what someone asks to have deleted, in short transactions.

A run that has not ended is never removed, and nor is its session, its parent or a child of it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import delete, select

from fsm_agent.core import data
from fsm_agent.core.runs import Removed
from fsm_agent.errors import RunBusy, SessionBusy
from fsm_agent.store import locks, memories, owners, queries, removal, runs, sessions, tables
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction

T = TypeVar("T")

BATCH = 50
_RUNS, _SESSIONS = tables.runs, tables.sessions
_LIVE = _RUNS.c.state.not_in(removal.GONE_OR_ENDED)


@dataclass(frozen=True)
class Lifetimes:
    """In seconds. None is for ever."""

    session_ttl: float | None = None
    retention: float | None = None

    @property
    def any(self) -> bool:
        return bool(self.session_ttl or self.retention)


class Cleanup:
    """For one tenant, or with None for all. Each method yields what each of its transactions has removed."""

    def __init__(self, database: Database, tenant: str | None) -> None:
        self._database, self._tenant = database, tenant

    def count(self, lifetimes: Lifetimes) -> Removed:
        """What `collect` would remove."""
        now, total = self._now(), Removed()
        expired = self._expired_sessions(lifetimes, now)
        for tenant, session_id in expired:
            in_it = _RUNS.c.tenant == tenant, _RUNS.c.session_id == session_id, _RUNS.c.state != runs.REMOVED
            total += Removed(sessions=1, runs=len(self._rows(select(_RUNS.c.pk).where(*in_it))))
        going = set(expired)
        for *columns, session_id in self._rows(
            self._old_runs(lifetimes, now, *runs.COLUMNS, _RUNS.c.session_id)
        ):
            if ((root := runs.HeadRow(*columns)).tenant, session_id) not in going:
                total += Removed(
                    runs=len(self._database.read(partial(removal.family, root=root), root.tenant))
                )
        return total + Removed(
            memories=self._database.read(lambda tx: memories.count_expired(tx, self._tenant, now))
        )

    def collect(self, lifetimes: Lifetimes) -> Iterator[Removed]:
        now = self._now()
        for tenant, session_id in self._expired_sessions(lifetimes, now):
            cutoff = now - lifetimes.session_ttl if lifetimes.session_ttl else sessions.BEING_REMOVED
            if self._write(tenant, partial(self._close, session_id=session_id, idle_since=cutoff)):
                yield from self._empty(tenant, session_id)
        while found := self._rows(self._old_runs(lifetimes, now, _RUNS.c.pk).limit(BATCH)):
            yield self._write("", partial(self._retire, found=found, cutoff=now - (lifetimes.retention or 0)))
        while count := self._write("", lambda tx: memories.remove_expired(tx, self._tenant, now, 10 * BATCH)):
            yield Removed(memories=count)

    def delete_session(self, session_id: str) -> Iterator[Removed]:
        tenant = self._tenant or ""
        self._database.read(partial(sessions.get, session_id=session_id), tenant)
        if not self._write(tenant, partial(self._close, session_id=session_id)):
            raise SessionBusy(f"session {data.brief(session_id)} has a live run; cancel it, or let it end")
        yield from self._empty(tenant, session_id)

    def delete_user(self, user: str) -> Iterator[Removed]:
        tenant = self._tenant or ""
        theirs = _RUNS.c.tenant == tenant, _RUNS.c.user_id == user
        for (run_id,) in self._rows(select(_RUNS.c.id).where(*theirs, _LIVE).limit(1)):
            raise RunBusy(f"user {data.brief(user)} has a live run, {run_id}; cancel it, or let it end")
        for (session_id,) in self._rows(
            select(_SESSIONS.c.id).where(_SESSIONS.c.tenant == tenant, _SESSIONS.c.user_id == user)
        ):
            yield from self.delete_session(session_id)
        yield from self._erase(tenant, *theirs)
        yield from self._forget(tenant, owners.user(user), counted=True)

    def _expired_sessions(self, lifetimes: Lifetimes, now: float) -> list[tuple[str, str]]:
        """With those whose removal was cut short."""
        cutoff = now - lifetimes.session_ttl if lifetimes.session_ttl else sessions.BEING_REMOVED
        in_use = (
            select(_RUNS.c.pk)
            .where(*_in_session(_SESSIONS.c.tenant, _SESSIONS.c.id), _in_use(cutoff))
            .exists()
        )
        query = select(_SESSIONS.c.tenant, _SESSIONS.c.id).where(
            _SESSIONS.c.used_at <= cutoff, (_SESSIONS.c.used_at == sessions.BEING_REMOVED) | ~in_use
        )
        return [(tenant, name) for tenant, name in self._rows(query.where(*self._ours(_SESSIONS)))]

    def _old_runs(self, lifetimes: Lifetimes, now: float, *columns: Any) -> Any:
        cutoff = now - lifetimes.retention if lifetimes.retention else float("-inf")
        return (
            select(*columns).where(_RUNS.c.ended_at <= cutoff, *self._ours(_RUNS)).order_by(_RUNS.c.ended_at)
        )

    def _retire(self, tx: Transaction, found: Sequence[Sequence[int]], cutoff: float) -> Removed:
        count = 0
        for pk in sorted(pk for (pk,) in found):
            root = locks.by_pk(tx, pk, self._database.now())
            # It may have been retried since it was found.
            if root and tx.rows(select(_RUNS.c.pk).where(_RUNS.c.pk == pk, _RUNS.c.ended_at <= cutoff)):
                tx.tenant = root.tenant
                count += removal.retire(tx, root)
        return Removed(runs=count)

    def _close(self, tx: Transaction, session_id: str, idle_since: float = float("inf")) -> bool:
        """Let no run start or go on in the session, unless it is in use. False if it is."""
        session = sessions.lock(tx, session_id)
        if session.last_run_pk and session.used_at != sessions.BEING_REMOVED:
            locks.by_pk(tx, session.last_run_pk, self._database.now())
            if tx.rows(
                select(_RUNS.c.pk).where(*_in_session(tx.tenant, session_id), _in_use(idle_since)).limit(1)
            ):
                return False
        sessions.save(tx, session_id, session._replace(used_at=sessions.BEING_REMOVED))
        return True

    def _empty(self, tenant: str, session_id: str) -> Iterator[Removed]:
        def while_closed(tx: Transaction) -> bool:
            """Another process may have finished this, and a new conversation may have taken the id."""
            return sessions.lock_if_removing(tx, session_id)

        yield from self._erase(tenant, *_in_session(tenant, session_id), only=while_closed)
        yield from self._forget(tenant, owners.session(session_id), only=while_closed)
        gone = delete(_SESSIONS).where(
            _SESSIONS.c.tenant == tenant,
            _SESSIONS.c.id == session_id,
            _SESSIONS.c.used_at == sessions.BEING_REMOVED,
        )
        yield Removed(sessions=len(self._write(tenant, lambda tx: tx.rows(gone.returning(_SESSIONS.c.id)))))

    def _erase(
        self, tenant: str, *where: Any, only: Callable[[Transaction], bool] = bool
    ) -> Iterator[Removed]:
        def batch(tx: Transaction) -> Removed | None:
            query = (
                select(_RUNS.c.pk)
                .where(*where, _RUNS.c.root_pk.is_(None), ~_LIVE)
                .order_by(_RUNS.c.pk)
                .limit(BATCH)
            )
            if not (only(tx) and (found := tx.rows(query))):
                return None
            roots = (locks.by_pk(tx, pk, self._database.now()) for (pk,) in found)
            return Removed(
                runs=sum(
                    removal.erase(tx, root) for root in roots if root and root.state in removal.GONE_OR_ENDED
                )
            )

        while removed := self._write(tenant, batch):
            yield removed

    def _forget(
        self, tenant: str, owner: str, only: Callable[[Transaction], bool] = bool, *, counted: bool = False
    ) -> Iterator[Removed]:
        def batch(tx: Transaction) -> int:
            if not only(tx):
                return 0
            removal.remove_shared(tx, owner)
            return memories.remove_owner(tx, owner, 10 * BATCH)

        while count := self._write(tenant, batch):
            yield Removed(memories=count * counted)

    def _ours(self, table: Any) -> list[Any]:
        return [] if self._tenant is None else [table.c.tenant == self._tenant]

    def _now(self) -> float:
        return self._database.read(lambda tx: queries.now(tx, self._database.now()))

    def _rows(self, query: Any) -> Sequence[Sequence[Any]]:
        return self._database.read(lambda tx: tx.rows(query))

    def _write(self, tenant: str, work: Callable[[Transaction], T]) -> T:
        return self._database.write(work, tenant=tenant)


def _in_session(tenant: Any, session_id: Any) -> tuple[Any, Any]:
    return _RUNS.c.session_id == session_id, _RUNS.c.tenant == tenant


def _in_use(since: float) -> Any:
    return _LIVE | (_RUNS.c.ended_at > since)
