"""Counts of runs and actions, for diagrams and monitoring. All but `by_place` cover every tenant."""

from sqlalchemy import func, select

from fsm_agent.store.encrypted import ACTION
from fsm_agent.store.runs import REMOVED
from fsm_agent.store.sql import NOW, Statement, Transaction
from fsm_agent.store.tables import actions, runs
from fsm_agent.values import policy
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import State

FOR_PEOPLE = "approval", "question", "in_doubt"

_now = select(NOW).scalar_subquery()
_BY_STATE = Statement(
    lambda _: (
        select(runs.c.agent, runs.c.state, func.count())
        .where(runs.c.state != REMOVED)
        .group_by(runs.c.agent, runs.c.state)
    )
)
_DUE = Statement(
    lambda _: (
        select(runs.c.agent, _now - func.min(runs.c.wake_at))
        .where(runs.c.wake_at <= _now)
        .group_by(runs.c.agent)
    )
)
_queues = (
    select(func.min(actions.c.pk).label("oldest"), func.count().label("size"))
    .where(actions.c.status == "pending")
    .group_by(actions.c.agent, actions.c.kind)
    .subquery()
)
_WAITING = Statement(
    lambda _: select(_queues.c.size, _now, *ACTION.with_row).where(actions.c.pk == _queues.c.oldest)
)


def by_place(tx: Transaction, agent: str | None) -> dict[tuple[str, str | None], int]:
    """Count the tenant's runs by state and, for one agent, by stage. Each agent has its own stages."""
    place = [runs.c.state] if agent is None else [runs.c.state, runs.c.stage]
    query = (
        select(func.count(), *place)
        .where(runs.c.tenant == tx.tenant, runs.c.state.in_([state.value for state in State]))
        .group_by(*place)
    )
    rows = tx.rows(query if agent is None else query.where(runs.c.agent == agent))
    return {(state, stage[0] if stage else None): count for count, state, *stage in rows}


def by_state(tx: Transaction) -> dict[tuple[str, str], int]:
    """Return how many runs each agent has in each state."""
    return {(agent, state): count for agent, state, count in tx.rows(_BY_STATE)}


def overdue(tx: Transaction, now: float | None) -> dict[str, float]:
    """Return for how many seconds each agent's most urgent run has been due for a worker."""
    return {agent: float(age) for agent, age in tx.rows(_DUE, {"now": now})}


def waiting(tx: Transaction, now: float | None) -> dict[tuple[str, str], tuple[int, float]]:
    """Return, by agent and kind, how many actions wait for a person and how long the oldest has waited."""
    result = {}
    for size, at, text in ACTION.intact(tx, tx.rows(_WAITING, {"now": now})):
        if (first := Action.model_validate_json(text)).kind in FOR_PEOPLE:
            result[first.agent, str(first.kind)] = size, float(at) - policy.asked_at(first).timestamp()
    return result
