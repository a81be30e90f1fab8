"""Lists of runs and actions, oldest first, a page at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Table, func, literal_column, select, union, union_all

from fsm_agent.core import data, policy
from fsm_agent.core.actions import Action, Actor
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.lifecycle import State
from fsm_agent.core.runs import Run
from fsm_agent.store import queries, runs, tables
from fsm_agent.store.sql import Rows, Transaction

_RUNS, _ACTIONS, _AUDIENCE = tables.runs, tables.actions, tables.audience
# Spelled out, since a database does not use a partial index for a value that is passed as a parameter.
_PENDING = _ACTIONS.c.status == literal_column("'pending'")
_ANYONE = _ACTIONS.c.restricted == literal_column("0")
_INDEXED = "id", "state", "parent_id", "session_id", "user_id"
_TABLES: dict[type, Table] = {Run: _RUNS, Action: _ACTIONS}
_BATCH = 500
_ROLES_AT_ONCE = 100  # SQLite limits the terms of a UNION


@dataclass(frozen=True)
class Page:
    """`equal` has a value, or None for any, for each column."""

    equal: Mapping[str, object]
    after: str | None
    limit: int | None
    id_prefix: str | None = None

    def conditions(self, tx: Transaction, table: Table) -> list[Any]:
        if self.limit is not None:
            data.whole(self.limit, "limit")
        given = {
            name: data.name(value, name.removesuffix("_id"))
            for name, value in self.equal.items()
            if value is not None
        }
        where = [
            table.c.tenant == tx.tenant,
            *(table.c[name] == given.pop(name) for name in list(given) if name in table.c),
        ]
        if given:  # of an action's run
            of_run = (_RUNS.c[name] == value for name, value in given.items())
            where.append(table.c.run_pk.in_(select(_RUNS.c.pk).where(_RUNS.c.tenant == tx.tenant, *of_run)))
        if self.id_prefix is not None:
            where.append(
                func.substr(table.c.id, 1, len(data.name(self.id_prefix, "id_prefix"))) == self.id_prefix
            )
        return where


def list_runs(tx: Transaction, page: Page) -> list[Checkpoint]:
    after = 0 if page.after is None else queries.head(tx, page.after).pk
    while True:
        rows = _runs(tx, runs.COLUMNS, page, after)
        found = [run for row in rows if (run := queries.unless_removed(tx, runs.HeadRow(*row)))]
        if len(found) == len(rows):  # else read again, since a short page would pass for the last
            return found


def _runs(tx: Transaction, columns: Sequence[Any], page: Page, after: int) -> Rows:
    query = select(*columns).where(_RUNS.c.pk > after, *page.conditions(tx, _RUNS))
    query = query.order_by(_RUNS.c.pk).limit(page.limit)
    if any(page.equal.get(name) for name in _INDEXED):
        return tx.rows(query.where(_RUNS.c.state != runs.REMOVED))
    # One index range for each state, which passes by tombstones and other tenants.
    ranges = union_all(
        *(query.where(_RUNS.c.state == state.value).subquery().select() for state in State)
    ).subquery()
    return tx.rows(ranges.select().order_by(ranges.c.pk).limit(page.limit))


class Outline(NamedTuple):
    pk: int
    id: str
    agent: str
    parent_id: str | None
    stage: str | None


def outlines(tx: Transaction, page: Page, after: int) -> list[Outline]:
    """Runs after this pk, without loading them."""
    return [Outline(*row) for row in _runs(tx, [_RUNS.c[name] for name in Outline._fields], page, after)]


def list_actions(tx: Transaction, run_id: str | None, page: Page) -> list[Action]:
    where = [] if run_id is None else [_ACTIONS.c.run_pk == queries.head(tx, run_id).pk]
    return _actions(tx, [*where, *page.conditions(tx, _ACTIONS)], page)


def list_pending(
    tx: Transaction, run_id: str | None, page: Page, actor: Actor | None, now: float | None
) -> list[Action]:
    where = [_PENDING, *page.conditions(tx, _ACTIONS)]
    if page.equal["kind"] is None:
        where.append(_ACTIONS.c.kind != "child")  # nobody settles that, and the child's own actions show
    if run_id is not None:
        run = runs.bare(queries.head(tx, run_id))
        own = [call.pending for call in run.head.calls if call.pending]
        where.append(_ACTIONS.c.id.in_([action.id for action in (*own, *run.pending)]))
    if not actor:
        return _actions(tx, where, page)
    now = queries.now(tx, now)
    at = data.instant(now)
    settles = (
        action
        for action in _offered_to(tx, actor, where, _after(tx, page), now, min(page.limit or _BATCH, _BATCH))
        if not (action.expires_at and action.expires_at <= at) and not policy.refusal(action, actor, at)
    )
    return list(islice(settles, page.limit))


def _offered_to(
    tx: Transaction, actor: Actor, where: list[Any], after: int, now: float, size: int
) -> Iterator[Action]:
    """One index range for what anyone may settle, and one for each of the person's name and roles."""
    while True:
        ranges = [select(_ACTIONS.c.pk).where(_ANYONE, *where, _ACTIONS.c.pk > after).order_by(_ACTIONS.c.pk)]
        ranges += [
            select(_AUDIENCE.c.action_pk)
            .join(_ACTIONS, _ACTIONS.c.pk == _AUDIENCE.c.action_pk)
            .where(
                _AUDIENCE.c.tenant == tx.tenant,
                _AUDIENCE.c.who == who,
                _AUDIENCE.c.action_pk > after,
                _AUDIENCE.c.since <= now,
                *where,
            )
            .order_by(_AUDIENCE.c.action_pk)
            for who in dict.fromkeys([actor.name, *actor.roles])
        ]
        found: set[int] = set()
        for start in range(0, len(ranges), _ROLES_AT_ONCE):
            some = [each.limit(size).subquery().select() for each in ranges[start : start + _ROLES_AT_ONCE]]
            found.update(pk for (pk,) in tx.rows(union(*some)))
        if not (batch := sorted(found)[:size]):
            return
        query = select(_ACTIONS.c.data).where(_ACTIONS.c.pk.in_(batch), _PENDING).order_by(_ACTIONS.c.pk)
        yield from (Action.model_validate_json(text) for (text,) in tx.rows(query))
        if len(batch) < size:
            return
        after, size = batch[-1], min(size * 2, _BATCH)


def _actions(tx: Transaction, where: list[Any], page: Page) -> list[Action]:
    query = select(_ACTIONS.c.data).where(_ACTIONS.c.pk > _after(tx, page), *where)
    return [
        Action.model_validate_json(text)
        for (text,) in tx.rows(query.order_by(_ACTIONS.c.pk).limit(page.limit))
    ]


def _after(tx: Transaction, page: Page) -> int:
    if page.after is None:
        return 0
    queries.action(tx, page.after)
    ((pk,),) = tx.rows(
        select(_ACTIONS.c.pk).where(_ACTIONS.c.id == page.after, _ACTIONS.c.tenant == tx.tenant)
    )
    return int(pk)


def id_at(tx: Transaction, kind: type[Run | Action], number: int) -> str | None:
    """Of the tenant's last run or action up to this number."""
    table = _TABLES[kind]
    # As an expression, the tenant does not draw the planner away from the primary key.
    query = select(table.c.id).where(table.c.pk <= number, table.c.tenant.concat("") == tx.tenant)
    if kind is Run:
        query = query.where(table.c.state != runs.REMOVED)
    return next((str(row[0]) for row in tx.rows(query.order_by(table.c.pk.desc()).limit(1))), None)


def number_of(tx: Transaction, kind: type[Run | Action], row_id: str | None) -> int | None:
    table = _TABLES[kind]
    query = select(table.c.pk).where(table.c.id == row_id, table.c.tenant == tx.tenant)
    return next((int(row[0]) for row in tx.rows(query)), None)
