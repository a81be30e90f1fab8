"""Reads of runs and actions that take no lock."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Double, bindparam, func, select, text, union_all

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import FsmAgentError, UnknownAction, UnknownRun
from fsm_agent.store import actions, runs, tables
from fsm_agent.store.sql import NOW, TENANT, Statement, Transaction, is_listed
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import ENDED, State

_RUNS = tables.runs
_BY_ID = Statement(
    lambda _: select(*runs.COLUMNS, NOW).where(_RUNS.c.id == bindparam("target"), _RUNS.c.tenant == TENANT)
)
_NOW = select(NOW).scalar_subquery()
_OF_THE_TENANTS = bindparam("any_tenant", type_=Boolean) | (_RUNS.c.tenant == TENANT)
_OVERDUE_CALLS = Statement(
    lambda _: (
        select(*(_RUNS.c[name] for name in DueRun._fields))
        .where(text(tables.SUBMITTED_WITH_TIMER), _RUNS.c.wake_at <= _NOW, _OF_THE_TENANTS)
        .order_by(_RUNS.c.wake_at)
        .limit(bindparam("limit"))
    )
)
_NEXT_ENDED_RUN = Statement(
    lambda dialect: select(func.min(_RUNS.c.wake_at) - _NOW).where(
        is_listed(dialect, _RUNS.c.agent, "agents"),
        _RUNS.c.wake_at > _NOW,
        _RUNS.c.wake_at <= _NOW + bindparam("within", type_=Double),
        # With `state IN (…)` the planner would use the index of states, and read every ended run.
        *(_RUNS.c.state != state.value for state in State if state not in ENDED),
        _OF_THE_TENANTS,
    )
)
_AGENTS_AT_ONCE = 100  # SQLite limits the terms of a UNION.


_HEADS = Statement(
    lambda dialect: select(*runs.COLUMNS).where(
        is_listed(dialect, _RUNS.c.pk, "pks"), _RUNS.c.state != runs.REMOVED
    )
)


def unknown_run(run_id: object) -> FsmAgentError:
    return UnknownRun(f"there is no run {data.brief(run_id)}; `runs` lists those that exist")


def unknown_action(action_id: object) -> FsmAgentError:
    return UnknownAction(f"there is no action {data.brief(action_id)}; `pending` lists those that wait")


@cache
def _heads_with(column: str) -> Statement:
    where = _RUNS.c[column] == bindparam("target"), _RUNS.c.tenant == TENANT, _RUNS.c.state != runs.REMOVED
    return Statement(lambda _: select(*runs.COLUMNS).where(*where))


def heads_with(tx: Transaction, column: str, value: str) -> list[runs.HeadRow]:
    return [
        runs.head_row(tx, row) for row in tx.rows(_heads_with(column), {"target": value, "whose": tx.tenant})
    ]


def find(tx: Transaction, run_id: str) -> runs.HeadRow | None:
    rows = heads_with(tx, "id", run_id) if data.is_name(run_id) else []
    return rows[0] if rows else None


def family(tx: Transaction, root: runs.HeadRow) -> list[runs.HeadRow]:
    """Return the rows of a run and its descendants."""
    for each in (rows := [root]):
        rows += heads_with(tx, "parent_id", each.id)
    return rows


def find_even_removed(tx: Transaction, run_id: str, now: float | None = None) -> runs.HeadRow | None:
    """Return the row of the run that has this id, or had it before it was removed, with the store's time."""
    rows = tx.rows(_BY_ID, {"target": run_id, "whose": tx.tenant, "now": now})
    return runs.head_row(tx, rows[0]) if rows else None


def head(tx: Transaction, run_id: str) -> runs.HeadRow:
    if row := find(tx, run_id):
        return row
    raise unknown_run(run_id)


def run(tx: Transaction, run_id: str) -> Checkpoint:
    if found := unless_removed(tx, head(tx, run_id)):
        return found
    raise unknown_run(run_id)


def unless_removed(tx: Transaction, row: runs.HeadRow) -> Checkpoint | None:
    """Load the run, or return None if it has been removed since its row was read.

    A removed run has lost its journal, and so its input.
    """
    loaded = runs.load(tx, row)
    return loaded if loaded.input is not None or find(tx, row.id) else None


def action(tx: Transaction, action_id: str) -> Action:
    if data.is_name(action_id) and (found := actions.get(tx, action_id)):
        return found
    raise unknown_action(action_id)


def heads(tx: Transaction, pks: Iterable[int]) -> list[runs.HeadRow]:
    """Return the rows of those of these runs that have not been removed."""
    return [runs.head_row(tx, row) for row in tx.rows(_HEADS, {"pks": data.dumps(list(pks))})]


class DueRun(NamedTuple):
    wake_at: float
    id: str
    agent: str
    tenant: str


def due_runs(
    tx: Transaction, agents: tuple[str, ...], now: float | None, limit: int, *, any_tenant: bool
) -> list[DueRun]:
    """Return the runs that have been due the longest, oldest first, up to `limit` of each agent."""
    params = {"now": now, "limit": limit, "whose": tx.tenant}
    return sorted(
        DueRun(*row)
        for start in range(0, len(agents), _AGENTS_AT_ONCE)
        for row in tx.rows(due_statement(agents[start : start + _AGENTS_AT_ONCE], any_tenant), params)
    )


def overdue_calls(tx: Transaction, now: float | None, limit: int, *, any_tenant: bool) -> list[DueRun]:
    """Return the submitted calls whose deadline or escalation has come, or whose driver's lease has ended."""
    params = {"now": now, "limit": limit, "whose": tx.tenant, "any_tenant": any_tenant}
    return [DueRun(*row) for row in tx.rows(_OVERDUE_CALLS, params)]


def seconds_to_next_ended_run(
    tx: Transaction, agents: tuple[str, ...], now: float | None, within: float, *, any_tenant: bool
) -> float | None:
    """Return how soon an ended run of these agents comes due, or None if none does `within` that time."""
    params = {"agents": data.dumps(list(agents)), "now": now, "within": within}
    (row,) = tx.rows(_NEXT_ENDED_RUN, params | {"whose": tx.tenant, "any_tenant": any_tenant})
    seconds: float | None = row[0]
    return seconds


@cache
def due_statement(agents: tuple[str, ...], any_tenant: bool = True) -> Statement:
    """Return a query with one index range for each agent, so that other agents' runs cost nothing."""

    def build(_: str) -> Any:
        ranges = [
            select(*(_RUNS.c[name] for name in DueRun._fields))
            .where(*[] if any_tenant else [_RUNS.c.tenant == TENANT])
            .where(_RUNS.c.agent == agent, _RUNS.c.wake_at <= _NOW)
            .order_by(_RUNS.c.wake_at)
            .limit(bindparam("limit"))
            .subquery()
            .select()
            for agent in agents
        ]
        return union_all(*ranges)

    return Statement(build)
