"""Reads that take no lock."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import bindparam, select, union_all

from fsm_agent.core import data
from fsm_agent.core.actions import Action
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import FsmAgentError, UnknownAction, UnknownRun
from fsm_agent.store import actions, runs, tables
from fsm_agent.store.sql import NOW, Statement, Transaction

_RUNS = tables.runs
_HEAD = Statement(lambda _: select(*runs.COLUMNS).where(_RUNS.c.id == bindparam("target")))
_CHUNK = 500
_AGENTS_AT_ONCE = 100  # SQLite limits the terms of a UNION


def unknown_run(run_id: object) -> FsmAgentError:
    return UnknownRun(f"there is no run {data.brief(run_id)}; `runs` lists those that exist")


def unknown_action(action_id: object) -> FsmAgentError:
    return UnknownAction(f"there is no action {data.brief(action_id)}; `pending` lists those that wait")


def find(tx: Transaction, run_id: str) -> runs.HeadRow | None:
    rows = tx.rows(_HEAD, {"target": run_id}) if data.is_name(run_id) else []
    return runs.HeadRow(*rows[0]) if rows else None


def head(tx: Transaction, run_id: str) -> runs.HeadRow:
    if row := find(tx, run_id):
        return row
    raise unknown_run(run_id)


def run(tx: Transaction, run_id: str) -> Checkpoint:
    return runs.load(tx, head(tx, run_id))


def action(tx: Transaction, action_id: str) -> Action:
    if data.is_name(action_id) and (found := actions.get(tx, action_id)):
        return found
    raise unknown_action(action_id)


def versions(tx: Transaction, run_ids: Sequence[str]) -> dict[str, int]:
    query = select(_RUNS.c.id, _RUNS.c.version)
    return {
        run_id: version
        for start in range(0, len(run_ids), _CHUNK)
        for run_id, version in tx.rows(query.where(_RUNS.c.id.in_(run_ids[start : start + _CHUNK])))
    }


def due_runs(tx: Transaction, agents: tuple[str, ...], now: float | None, most: int) -> list[tuple[str, str]]:
    """(id, agent) of the runs that have been due the longest, oldest first: `most` of each agent."""
    rows = [
        row
        for start in range(0, len(agents), _AGENTS_AT_ONCE)
        for row in tx.rows(due_statement(agents[start : start + _AGENTS_AT_ONCE]), {"now": now, "most": most})
    ]
    return [(run_id, agent) for run_id, agent, _ in sorted(rows, key=lambda row: row[2])]


@cache
def due_statement(agents: tuple[str, ...]) -> Statement:
    """One index range for each agent, so the runs of other agents cost nothing however many there are."""

    def build(_: str) -> Any:
        ranges = [
            select(_RUNS.c.id, _RUNS.c.agent, _RUNS.c.wake_at)
            .where(_RUNS.c.agent == agent, _RUNS.c.wake_at <= select(NOW).scalar_subquery())
            .order_by(_RUNS.c.wake_at)
            .limit(bindparam("most"))
            .subquery()
            .select()
            for agent in agents
        ]
        return union_all(*ranges)

    return Statement(build)
