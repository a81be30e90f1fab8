"""How many runs are where."""

from sqlalchemy import func, select

from fsm_agent.core.lifecycle import State
from fsm_agent.store.sql import Transaction
from fsm_agent.store.tables import runs


def by_place(tx: Transaction, agent: str | None) -> dict[tuple[str, str | None], int]:
    """Runs by state and stage. Stages are told apart only for one agent, since each has its own."""
    place = [runs.c.state] if agent is None else [runs.c.state, runs.c.stage]
    query = (
        select(func.count(), *place)
        .where(runs.c.tenant == tx.tenant, runs.c.state.in_([state.value for state in State]))
        .group_by(*place)
    )
    rows = tx.rows(query if agent is None else query.where(runs.c.agent == agent))
    return {(state, stage[0] if stage else None): count for count, state, *stage in rows}
