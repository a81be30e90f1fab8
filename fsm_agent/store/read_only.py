"""Reading the live runs of a database that must stay as it is, even if its tables are those of release 1."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar
from urllib.parse import quote

from sqlalchemy import MetaData, Table, column, insert, select

from fsm_agent.crypto.encryption import Key
from fsm_agent.store import encryption, engines, journal, runs, schema, tables
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction, current_time, is_listed
from fsm_agent.values import data
from fsm_agent.values.runs import LIVE

T = TypeVar("T")
Visit = Callable[[Transaction, runs.HeadRow], T]

# This says when a new orchestrator opens its database, and so creates or upgrades the tables.
Opening = Literal["at once", "on first use", "never"]
opening: ContextVar[Opening] = ContextVar("opening", default="at once")

RELEASE_1 = "0001"
_PAGE = 200
_RUNS = tables.runs


@contextmanager
def databases_open(when: Opening) -> Iterator[None]:
    """Let the block import an application whose orchestrator opens its database later, or never."""
    token = opening.set(when)
    try:
        yield
    finally:
        opening.reset(token)


class LiveRuns:
    """The live runs in the database of `source`, which need not have been opened.

    Every read is in a read-only transaction on PostgreSQL, and on a read-only connection to an SQLite file.
    """

    def __init__(self, source: Database, user_keys: tuple[Key, ...]) -> None:
        self._database = database = Database(_read_only(source), clock=source.clock)
        try:
            self.revision = schema.revision(database)
            if self.revision == schema.REVISIONS[-1]:
                encryption.read_keyring(database, user_keys)
            elif self.revision != RELEASE_1:
                raise schema.needs_upgrade(self.revision)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def has_had_runs(self, tenant: str) -> bool:
        """Return whether the tenant has any run, even one that has ended or is only a tombstone."""
        any_run = select(_RUNS.c.pk).where(_RUNS.c.tenant == tenant).limit(1)
        return bool(self._database.read_snapshot(lambda tx: tx.rows(any_run)))

    def visit(self, visit: Visit[T], tenant: str | None, agent: str | None) -> Iterator[T]:
        """Yield what `visit` returns for each live run, oldest first. One page is in memory at a time."""
        where: list[Any] = [_RUNS.c.state.in_(list(map(str, LIVE)))]
        where += [] if tenant is None else [_RUNS.c.tenant == tenant]
        where += [] if agent is None else [_RUNS.c.agent == agent]
        page, after = select(_RUNS.c.pk).where(*where).order_by(_RUNS.c.pk).limit(_PAGE), 0

        def next_page(tx: Transaction) -> tuple[list[int], float]:
            pks = [pk for (pk,) in tx.rows(page.where(_RUNS.c.pk > after))]
            return pks, current_time(tx, self._database.now())

        while True:
            pks, now = self._database.read_snapshot(next_page)
            if not pks:
                return
            work, after = partial(_visit_all, visit=visit, pks=pks, now=now), pks[-1]
            if self.revision != RELEASE_1:
                yield from self._database.read_snapshot(work)
                continue
            with closing(self._database.read_snapshot(partial(_copy_of_release_1, pks=pks))) as copy:
                schema.ensure(copy, migrate=True)
                yield from copy.read(work)


def _read_only(source: Database) -> object:
    url = source.engine.url
    if source.postgres or engines.in_memory(url):
        return source.engine
    path = str(url.database)
    uri = path if url.query.get("uri") else f"file:{quote(Path(path).as_posix())}"
    return url.set(database=uri).update_query_dict({"uri": "true", "mode": "ro"})


def _visit_all(tx: Transaction, visit: Visit[T], pks: list[int], now: float) -> list[T]:
    results = []
    for columns in _rows(tx, runs.COLUMNS, _RUNS.c.pk, pks):
        row = runs.head_row(tx, columns)._replace(now=now)
        if row.state in LIVE:  # The run may have ended since its page was listed.
            tx.tenant = row.tenant
            results.append(visit(tx, row))
    return results


def _rows(tx: Transaction, columns: Sequence[Any], key: Any, values: Sequence[Any]) -> Sequence[Any]:
    """Return the rows of the key's table that have one of these values, in the order of their pks."""
    listed = is_listed("postgresql" if tx.postgres else "sqlite", key, "listed")
    query = select(*columns).where(listed).order_by(key.table.c.pk)
    return tx.rows(query.params(listed=data.dumps(values))) if values else []


def _copy_of_release_1(tx: Transaction, pks: list[int]) -> Database:
    """Copy these runs to a database in memory, which can be upgraded as a deploy would the real one."""
    copy, related = Database("sqlite://"), _with_relatives(tx, pks)
    with copy.connection(write=True) as (connection, _):
        schema.run_revisions(connection, RELEASE_1)

        old = MetaData()
        old.reflect(connection, only=[_RUNS.name, tables.actions.name, tables.journal.name])

        def columns(table: Table) -> list[Any]:
            return list(map(column, old.tables[table.name].c.keys()))

        def add(table: Table, rows: Sequence[Any]) -> None:
            target = old.tables[table.name]
            if values := [dict(zip(target.c.keys(), row, strict=True)) for row in rows]:
                connection.execute(insert(target), values)

        for key in _RUNS.c.pk, tables.actions.c.run_pk:
            add(key.table, _rows(tx, columns(key.table), key, related))
        lines = select(*columns(tables.journal))
        for pk in related:
            add(tables.journal, tx.rows(lines.where(journal.of_run(pk))))
    return copy


def _with_relatives(tx: Transaction, pks: list[int]) -> list[int]:
    """Return these runs with their families and sessions, from which an upgrade takes holds and secrets."""
    columns = _RUNS.c.pk, _RUNS.c.id, _RUNS.c.tenant, _RUNS.c.root_pk, _RUNS.c.session_id
    own = _rows(tx, columns, _RUNS.c.pk, pks)
    sessions = {(tenant, session_id) for _, _, tenant, _, session_id in own if session_id}
    alike = _rows(tx, columns, _RUNS.c.session_id, [session_id for _, session_id in sessions])
    found = {pk for pk, _, tenant, _, session_id in alike if (tenant, session_id) in sessions}
    generation = _rows(tx, columns, _RUNS.c.pk, [root_pk or pk for pk, _, _, root_pk, _ in own])
    roots = {pk for pk, *_ in generation}
    while generation:
        found.update(pk for pk, *_ in generation)
        children = _rows(tx, columns, _RUNS.c.parent_id, [run_id for _, run_id, *_ in generation])
        generation = [each for each in children if each[3] in roots]
    return sorted(found)
